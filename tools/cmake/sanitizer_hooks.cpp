// Linked into every executable of a build with EMBERWAVE_SANITIZE.
#include <chrono>
#include <cstddef>
#include <semaphore>

// NOLINTBEGIN(clang-diagnostic-reserved-identifier, readability-identifier-naming): other libraries define the names.
#pragma GCC visibility push(default)
extern "C" {

/// Keeps the GL driver loaded until the leak check, so that its globals remain roots and its stack frames resolve.
int dlclose(void* /*handle*/) noexcept {
    return 0;
}

/// llvmpipe frees many small blocks that each occupy a page, so the default quarantine would grow to gigabytes.
const char* __asan_default_options() {
    return "quarantine_size_mb=2:thread_local_quarantine_size_kb=64";
}

const char* __ubsan_default_options() {
    return "print_stacktrace=1";
}

[[gnu::weak]] std::size_t g_type_from_name(const char* name);
[[gnu::weak]] void g_object_set_data_full(void* object, const char* key, void* data, void (*destroy)(void*));
[[gnu::weak]] void* pango_cairo_font_map_get_default();
[[gnu::weak]] void pango_cairo_font_map_set_default(void* fontMap);
[[gnu::weak]] void cairo_debug_reset_static_data();
[[gnu::weak]] void FcFini();
[[gnu::weak]] const char* const* g_content_type_get_mime_dirs();
}
#pragma GCC visibility pop
// NOLINTEND(clang-diagnostic-reserved-identifier, readability-identifier-naming)

namespace {

/// GLib 2.74 leaks its MIME tables once if it guesses a type before it has set its MIME directories.
[[gnu::constructor]] void initializeMimeDirectories() {
    if (g_content_type_get_mime_dirs != nullptr)
        g_content_type_get_mime_dirs();
}

/// Pango sorts fonts on a worker thread, which holds a reference to the font map and so to cairo's fonts. Resetting
/// cairo before that thread has finished fails an assertion.
void destroyFontMap() {
    static std::binary_semaphore finalized(0);
    g_object_set_data_full(pango_cairo_font_map_get_default(), "emberwave-finalized", &finalized,
                           [](void*) { finalized.release(); });
    pango_cairo_font_map_set_default(nullptr);
    // After a timeout the font map has leaked, and the checks that follow report it.
    static_cast<void>(finalized.try_acquire_for(std::chrono::seconds(30)));
}

/// Fontconfig stores pointers as offsets, which LeakSanitizer cannot follow, so its live caches would count as leaks.
[[gnu::destructor]] void releaseFontCaches() {
    if (pango_cairo_font_map_set_default != nullptr && g_type_from_name("PangoCairoFcFontMap") != 0)
        destroyFontMap();
    if (cairo_debug_reset_static_data != nullptr)
        cairo_debug_reset_static_data();
    if (FcFini != nullptr)
        FcFini();
}

} // namespace
