#include "io/shared_library.hpp"

#include <emberwave/error.hpp>

#include <dlfcn.h>

#include <format>

namespace emberwave {

void* SharedLibrary::findSymbol(const char* name) const {
    // Opening a library again only returns its handle.
    void* handle = dlopen(soname_, RTLD_LAZY | RTLD_LOCAL);
    void* symbol = handle != nullptr ? dlsym(handle, name) : nullptr;
    if (symbol == nullptr)
        throw Error(std::format("{} (on Debian: apt install {})", dlerror(), package_));
    return symbol;
}

} // namespace emberwave
