#include "io/palette_binary.hpp"

#include "io/palette_text.hpp"
#include "settings/palettes.hpp"
#include "settings/parse.hpp"

#include <glm/common.hpp>
#include <glm/gtc/color_space.hpp>
#include <glm/mat3x3.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <format>

namespace emberwave {
namespace {

constexpr std::size_t tableColorCount = 256;
constexpr std::size_t tableByteCount = 3 * tableColorCount;

/// Consumes bytes from the front. Throws UsageError at the end of the input.
class ByteReader {
public:
    ByteReader(std::string_view bytes, std::endian byteOrder) : bytes_(bytes), byteOrder_(byteOrder) {}

    std::string_view readBytes(std::size_t count) {
        if (count > bytes_.size())
            throw UsageError(std::format("it is truncated: expected {} more bytes", count - bytes_.size()));
        const std::string_view result = bytes_.substr(0, count);
        bytes_.remove_prefix(count);
        return result;
    }

    template <std::unsigned_integral T>
    T readInteger() {
        T value = 0;
        const std::string_view field = readBytes(sizeof value);
        std::memcpy(&value, field.data(), field.size());
        return byteOrder_ == std::endian::native ? value : std::byteswap(value);
    }

    double readFloat() {
        const auto value = std::bit_cast<float>(readInteger<std::uint32_t>());
        if (!std::isfinite(value))
            throw UsageError(std::format("expected a finite colour component, not {}", value));
        return value;
    }

    glm::dvec3 readFloatTriple() { return {readFloat(), readFloat(), readFloat()}; }
    glm::u8vec3 readRgb() {
        return {readInteger<std::uint8_t>(), readInteger<std::uint8_t>(), readInteger<std::uint8_t>()};
    }
    [[nodiscard]] bool isAtEnd() const { return bytes_.empty(); }

private:
    std::string_view bytes_;
    std::endian byteOrder_;
};

/// The "data" chunk holds a Windows LOGPALETTE: a version, a count, then red, green, blue and flags for each colour.
Palette parseRiffPalette(std::string_view bytes) {
    ByteReader reader(bytes, std::endian::little);
    reader.readBytes(12);
    while (reader.readBytes(4) != "data") {
        const std::size_t chunkSize = reader.readInteger<std::uint32_t>();
        reader.readBytes(chunkSize + chunkSize % 2);
    }
    reader.readBytes(6); // The chunk size, which some programs get wrong, and the version.
    Palette palette(reader.readInteger<std::uint16_t>());
    checkPaletteLength(palette.size());
    for (glm::u8vec3& color : palette) {
        color = reader.readRgb();
        reader.readBytes(1);
    }
    removePadding(palette);
    return palette;
}

/// CIELAB relative to D50, as Adobe's programs use it.
glm::dvec3 convertLabToSrgb(glm::dvec3 lab) {
    const auto expand = [](double value) {
        constexpr double delta = 6.0 / 29;
        return value > delta ? value * value * value : 3 * delta * delta * (value - 4.0 / 29);
    };
    const double y = (lab.x + 16) / 116;
    const glm::dvec3 xyz(0.96422 * expand(y + lab.y / 500), expand(y), 0.82521 * expand(y - lab.z / 200));
    // Includes the Bradford adaptation from D50 to D65. Each column here is a row of the usual matrix.
    constexpr glm::dmat3 xyzToLinear({3.1338561, -1.6168667, -0.4906146}, {-0.9787684, 1.9161415, 0.0334540},
                                     {0.0719453, -0.2289914, 1.4052427});
    return glm::convertLinearToSRGB(glm::clamp(xyz * xyzToLinear, 0.0, 1.0));
}

/// A colour block is a UTF-16 name, a colour model and its components. Returns sRGB from 0 to 1.
glm::dvec3 parseSwatch(std::string_view block) {
    ByteReader reader(block, std::endian::big);
    reader.readBytes(std::size_t{2} * reader.readInteger<std::uint16_t>());
    const std::string model = toLowerCase(reader.readBytes(4));
    if (model == "rgb ")
        return reader.readFloatTriple();
    if (model == "gray")
        return glm::dvec3(reader.readFloat());
    if (model == "lab ")
        return convertLabToSrgb(reader.readFloatTriple() * glm::dvec3(100, 1, 1));
    if (model != "cmyk")
        throw UsageError("expected each swatch's colour model to be RGB, CMYK, LAB or Gray");
    // The file names no press profile, so this is the device conversion.
    const glm::dvec3 cmy = reader.readFloatTriple();
    return (1.0 - cmy) * (1 - reader.readFloat());
}

/// Groups are marked by start and end blocks, so skipping those flattens them.
Palette parseSwatchExchange(std::string_view bytes) {
    constexpr std::uint16_t colorBlockType = 1;
    constexpr std::uint16_t groupEndBlockType = 0xc002;
    ByteReader reader(bytes, std::endian::big);
    reader.readBytes(8);
    const auto declaredBlockCount = reader.readInteger<std::uint32_t>();
    Palette palette;
    // Some programs leave group blocks out of the count, so read on to the end of the file.
    for (std::uint32_t index = 0; index < declaredBlockCount || !reader.isAtEnd(); ++index) {
        const auto type = reader.readInteger<std::uint16_t>();
        if (type == groupEndBlockType && reader.isAtEnd())
            break;
        const std::string_view block = reader.readBytes(reader.readInteger<std::uint32_t>());
        if (type == colorBlockType)
            palette.emplace_back(glm::round(255.0 * glm::clamp(parseSwatch(block), 0.0, 1.0)));
    }
    checkPaletteLength(palette.size());
    return palette;
}

} // namespace

std::optional<Palette> parseBinaryPalette(std::string_view bytes) {
    if (bytes.starts_with("RIFF") && bytes.size() >= 12 && bytes.substr(8, 4) == "PAL ")
        return parseRiffPalette(bytes);
    if (bytes.starts_with("ASEF"))
        return parseSwatchExchange(bytes);
    return std::nullopt;
}

bool hasColorTableSize(std::string_view bytes) {
    return bytes.size() == tableByteCount || bytes.size() == tableByteCount + 4;
}

Palette parseColorTable(std::string_view bytes) {
    ByteReader reader(bytes, std::endian::big);
    Palette palette(tableColorCount);
    for (glm::u8vec3& color : palette)
        color = reader.readRgb();

    constexpr std::uint8_t maxVgaLevel = 63;
    if (!reader.isAtEnd()) {
        // Adobe's trailer is the number of colours, then a transparent index, which a fire has no use for.
        if (const auto colorCount = reader.readInteger<std::uint16_t>();
            colorCount > 0 && colorCount < palette.size()) {
            palette.resize(colorCount);
            return palette;
        }
    } else if (std::ranges::all_of(bytes, [](std::uint8_t level) { return level <= maxVgaLevel; })) {
        for (glm::u8vec3& color : palette)
            color = glm::round(glm::dvec3(color) * (255.0 / maxVgaLevel));
    }
    removePadding(palette);
    return palette;
}

} // namespace emberwave
