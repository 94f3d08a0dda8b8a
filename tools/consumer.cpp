// A host program for tools/check-release. It may use an older libstdc++ than the copy inside the library.
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <emberwave/fire.hpp>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>
#include <stdexcept>
#include <string_view>

namespace {

// operator new offsets its blocks, so that a block from any other allocator crashes in operator delete.
constexpr std::size_t blockOffset = alignof(std::max_align_t);

void require(bool condition, const char* expected) {
    if (!condition) {
        std::fprintf(stderr, "consumer: expected %s\n", expected);
        std::exit(1);
    }
}

struct UnwindObserver {
    int& uncaughtCount;
    ~UnwindObserver() { uncaughtCount = std::uncaught_exceptions(); }
};

void checkLibraryException() {
    int uncaughtCount = 0;
    try {
        const UnwindObserver observer{uncaughtCount};
        (void)emberwave::preset("no-such-preset");
    } catch (const std::exception& error) {
        require(dynamic_cast<const emberwave::UsageError*>(&error) != nullptr, "a UsageError");
        require(std::string_view(error.what()).find("no-such-preset") != std::string_view::npos, "the preset's name");
    }
    require(uncaughtCount == 1, "1 uncaught exception during unwinding");
    require(std::uncaught_exceptions() == 0, "no uncaught exception after the handler");
}

void checkHostException(emberwave::Fire& fire) {
    fire.onPass([](emberwave::Pass pass) {
        if (pass != emberwave::Pass::none)
            throw std::domain_error("listener");
    });
    try {
        fire.seek(fire.time() + 1);
    } catch (const std::domain_error&) {
        return;
    }
    require(false, "the listener's exception to propagate through the library");
}

/// This also loads the driver, and with it LLVM, which uses the system's libstdc++.
void createContext() {
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr);
    eglInitialize(display, nullptr, nullptr);
    eglBindAPI(EGL_OPENGL_API);
    const EGLint attributes[] = {EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes);
    require(context != EGL_NO_CONTEXT && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE,
            "an OpenGL 4.3 context");
}

} // namespace

void* operator new(std::size_t size) {
    auto* block = static_cast<char*>(std::malloc(size + blockOffset));
    if (block == nullptr)
        throw std::bad_alloc();
    return block + blockOffset;
}

void operator delete(void* pointer) noexcept {
    if (pointer != nullptr)
        std::free(static_cast<char*>(pointer) - blockOffset);
}

void operator delete(void* pointer, std::size_t /*size*/) noexcept {
    operator delete(pointer);
}

int main() try {
    checkLibraryException();
    createContext();
    emberwave::Fire fire(eglGetProcAddress, {64, 64}, emberwave::preset("torch"));
    fire.seek(1);
    require(std::ranges::max(fire.readHeat().cells.values) > 0, "non-zero heat after 1 second");
    checkHostException(fire);
} catch (const std::exception& error) {
    std::fprintf(stderr, "consumer: %s\n", error.what());
    return 1;
}
