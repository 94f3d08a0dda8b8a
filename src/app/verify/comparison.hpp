#pragma once

#include "engine/engine.hpp"
#include "reference/scene.hpp"

// Runs the GPU and the CPU reference side by side, for `verify` and for the tests.
namespace emberwave {

struct Difference {
    std::size_t count = 0; ///< Of the cells or pixels that exceed the tolerance.
    int maximum = 0;       ///< Over all of them.
    std::string first;     ///< Its position, and both values.
    Picture image;         ///< The expected values in grey, with the wrong ones in magenta.
};

/// Filter weights may have only 8 bits, which costs up to a level along each axis. Blending rounds once more.
constexpr int colorTolerance = 3;
/// Smoke adds a blend. Haze adds a filter, whose rounding the scene light then magnifies.
constexpr int atmosphereTolerance = 5;

Difference compare(const Heat& expected, const Heat& actual);
Difference compare(const Picture& expected, const Picture& actual, int tolerance);
Difference compare(const Image<glm::u16vec4>& expected, const Image<glm::u16vec4>& actual, int tolerance);

struct ComparisonCase {
    Settings settings;
    glm::ivec2 size;
    std::int64_t firstStep = 0;
    /// It starts from random heat, so that every cell is hot. Each number is a count of steps that the GPU makes at
    /// once.
    std::vector<int> stepCounts{1};
    reference::FuelInput fuel{};
    FrameFormat format = FrameFormat::srgb8;
};

/// Bit for bit, after each count of steps.
Difference compareHeat(gl::RenderDevice& device, const ComparisonCase& comparison);
/// The finished frame after the last step, from each entry point that the device's tuning uses. Linear colours
/// are compared as sRGB levels that continue above 255.
Difference compareFrame(gl::RenderDevice& device, const ComparisonCase& comparison);

/// Repeatable noise from 0 to `maximum`.
Image<std::uint16_t> makeRandomHeat(glm::ivec2 size, int maximum, std::uint32_t seed);
/// These two convert between a Picture, top row first, and a texture. Neither changes the colours.
gl::Texture uploadPicture(Picture picture);
Picture downloadPicture(const gl::Texture& texture);
/// A frame of any format, top row first. 1 is white.
Image<glm::vec4> downloadColors(const gl::Texture& texture);

} // namespace emberwave
