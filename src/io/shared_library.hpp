#pragma once

namespace emberwave {

/// A C library that is opened on first use and never closed. Linking the image libraries would slow every start-up.
class SharedLibrary {
public:
    /// `package` is the Debian package that the error message suggests.
    constexpr SharedLibrary(const char* soname, const char* package) : soname_(soname), package_(package) {}

    /// Throws Error if the library or the symbol is missing.
    [[nodiscard]] void* findSymbol(const char* name) const;

private:
    const char* soname_;
    const char* package_;
};

/// A pointer to `function` in `library`, with the type that the library's header declares.
#define EMBERWAVE_IMPORT(library, function) reinterpret_cast<decltype(&(function))>((library).findSymbol(#function))

} // namespace emberwave
