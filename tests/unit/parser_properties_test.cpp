#include "io/output_name.hpp"
#include "io/palette_text.hpp"
#include "settings/options.hpp"
#include "settings/settings_file.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <format>

namespace emberwave {
namespace {

int generateIndex(std::size_t count) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, static_cast<int>(count)));
}

/// Random sequences of a parser's tokens reach more branches than random bytes do.
std::string generateText(const std::vector<std::string>& tokens, int maxTokenCount) {
    std::string text;
    for (int count = generateIndex(maxTokenCount + 1); count > 0; --count)
        text += tokens[generateIndex(tokens.size())];
    return text;
}

/// Any exception other than UsageError fails the property.
bool isAccepted(const std::function<void()>& parse) {
    try {
        parse();
        return true;
    } catch (const UsageError&) {
        return false;
    }
}

TEST(ParserProperties, AcceptedValuesRoundTripThroughASettingsFile) {
    EXPECT_TRUE(rc::check([] {
        SettingsSource source;
        for (const Option& option : getOptions()) {
            const std::string value = generateText(
                {"0", "1", "7", ".3", "e-9", "-", ",", "0,", "x", ";", "/", "nan", "true", "top", "\"", "\n"}, 4);
            if (!option.isFilePath(value))
                isAccepted([&] { option.set(source, value); });
        }
        RC_ASSERT(parseSettingsFile(formatSettingsFile(source, "a.toml"), "a.toml") == source);
    }));
}

TEST(ParserProperties, PaletteIsIndependentOfNotation) {
    EXPECT_TRUE(rc::check([] {
        const std::vector<std::string> colorFormats{"{} {} {}", "{:3}\t{:3}\t{:3} name", "{:02x}{:02x}{:02x}",
                                                    "#{:02X}{:02X}{:02X}", "FF{:02X}{:02X}{:02X}"};
        const std::vector<std::string> lineEndings{"\n", "\r\n", "\r", " \n\n", "\n; ff0000\n"};
        Palette palette(1 + generateIndex(40));
        std::string text = generateText({"\xef\xbb\xbf"}, 1);
        for (glm::u8vec3& color : palette) {
            color = {generateIndex(256), generateIndex(256), generateIndex(256)};
            text += std::vformat(colorFormats[generateIndex(colorFormats.size())],
                                 std::make_format_args(color.r, color.g, color.b));
            text += lineEndings[generateIndex(lineEndings.size())];
        }
        RC_ASSERT(parsePaletteText(text) == palette);
    }));
}

TEST(ParserProperties, ParsedPaletteIsNeverEmpty) {
    EXPECT_TRUE(rc::check([] {
        const std::string text = generateText(
            {"JASC-PAL\n", "GIMP Palette\n", "#", "ff00ff", "1 ", "256 ", "\n", "\r", ",", "0x", "\xff"}, 8);
        for (const auto parse : {parsePaletteText, parseColorList})
            isAccepted([&] { RC_ASSERT(!parse(text).empty()); });
    }));
}

TEST(ParserProperties, OutputNameRoundTripsTheFrameNumber) {
    EXPECT_TRUE(rc::check([] {
        const std::string pattern =
            generateText({"%", "%d", "%04d", "d", "0", "9", "/", "{}", "%s", "-", "é"}, 5) + ".png";
        const int frame = generateIndex(100000);
        isAccepted([&] {
            const OutputName name(pattern);
            RC_ASSERT((name.isNumbered() ? name.parseFrameNumber(name.getPath(frame)) == frame
                                         : name.getPath(frame) == pattern));
        });
    }));
}

} // namespace
} // namespace emberwave
