// libFuzzer target. The environment variable FUZZ selects the parser. Accepted input must satisfy its invariants.
#include "io/output_name.hpp"
#include "io/palette_binary.hpp"
#include "io/palette_text.hpp"
#include "settings/options.hpp"
#include "settings/settings_file.hpp"

#include <cstdlib>
#include <map>

namespace emberwave {
namespace {

void assertTrue(bool condition) {
    if (!condition)
        std::abort();
}

/// Formatting and then parsing each option must reproduce `source`.
void checkRoundTrip(const SettingsSource& source) {
    SettingsSource reparsed;
    try {
        for (const Option& option : getOptions())
            option.set(reparsed, option.get(source));
    } catch (const Error&) {
        std::abort();
    }
    assertTrue(reparsed == source);
}

const std::map<std::string_view, void (*)(std::string_view)> parsers{
    {"palette",
     [](std::string_view text) {
         const Palette palette = parsePaletteText(text);
         assertTrue(!palette.empty() && palette.size() <= maxPaletteColors);
     }},
    {"binary-palette",
     [](std::string_view bytes) {
         const auto palette = hasColorTableSize(bytes) ? parseColorTable(bytes) : parseBinaryPalette(bytes);
         assertTrue(!palette || (!palette->empty() && palette->size() <= maxPaletteColors));
     }},
    {"colours", [](std::string_view text) { assertTrue(!parseColorList(text).empty()); }},
    // The first byte picks the option, so this covers sizes, numbers, frame rates, boxes and waves.
    {"option",
     [](std::string_view text) {
         if (text.empty())
             return;
         SettingsSource source;
         getOptions()[static_cast<unsigned char>(text[0]) % getOptions().size()].set(source, text.substr(1));
         checkRoundTrip(source);
     }},
    {"settings", [](std::string_view text) { checkRoundTrip(parseSettingsFile(text, "fuzzed.toml")); }},
    {"output",
     [](std::string_view text) {
         const OutputName name{std::string(text)};
         assertTrue(name.isNumbered() ? name.getPath(7) != name.getPath(8) : name.getPath(7) == text);
     }},
};

} // namespace
} // namespace emberwave

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer requires this name.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    static const auto parser = emberwave::parsers.at(std::getenv("FUZZ"));
    try {
        parser({bytes, size});
    } catch (const emberwave::Error&) {
        return 0;
    }
    return 0;
}
