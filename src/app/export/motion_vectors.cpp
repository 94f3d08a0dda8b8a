#include "app/export/motion_vectors.hpp"

#include <glm/gtc/packing.hpp>

#include <cstring>
#include <utility>

namespace emberwave {
namespace {

/// From 0 to 1, and about perceptually uniform.
glm::vec4 decodePixel(std::span<const std::byte> pixels, std::size_t index, PixelFormat format) {
    const auto load = [&]<typename T>(T value) {
        std::memcpy(&value, &pixels[index * sizeof value], sizeof value);
        return value;
    };
    if (format == PixelFormat::rgba)
        return glm::vec4(load(glm::u8vec4())) / 255.0F;
    if (format == PixelFormat::rgba16)
        return glm::vec4(load(glm::u16vec4())) / 65535.0F;
    const glm::vec4 linear = glm::max(glm::unpackHalf(load(glm::u16vec4())), 0.0F);
    return {glm::sqrt(1.0F - glm::exp(-glm::vec3(linear))), linear.a};
}

/// Engines read a cell's vectors both when they blend out of it and when they blend into it.
void averageWithIncomingFlow(std::vector<OpticalFlow>& flows, OpticalFlow incomingFlow) {
    for (OpticalFlow& flow : flows) {
        for (std::size_t index = 0; index < flow.values.size(); ++index) {
            const glm::vec2 incomingVector = std::exchange(incomingFlow.values[index], flow.values[index]);
            flow.values[index] = (flow.values[index] + incomingVector) / 2.0F;
        }
    }
}

/// The largest component, so that the vectors use all levels. It is never 0.
float getMotionScale(const std::vector<OpticalFlow>& flows) {
    float scale = 1e-4F;
    for (const OpticalFlow& flow : flows)
        for (const glm::vec2 vector : flow.values)
            scale = std::max({scale, std::abs(vector.x), std::abs(vector.y)});
    return scale;
}

} // namespace

void MotionEstimator::addCell(std::span<const std::byte> pixels) {
    Image<float> brightness(cellSize_);
    for (std::size_t index = 0; index < brightness.values.size(); ++index) {
        const glm::vec4 color = decodePixel(pixels, index, format_);
        brightness.values[index] = (color.r + color.g + color.b) / 3 * (isPremultiplied_ ? 1 : color.a);
    }
    if (firstCell_.values.empty())
        firstCell_ = brightness;
    else
        flows_.push_back(estimateOpticalFlow(previousCell_, brightness));
    previousCell_ = std::move(brightness);
}

MotionSheet MotionEstimator::finishSheet(glm::ivec2 grid, bool isLoop) {
    // Outside a loop, the motion is taken to continue before the first cell and after the last.
    flows_.push_back(isLoop || flows_.empty() ? estimateOpticalFlow(previousCell_, firstCell_) : flows_.back());
    averageWithIncomingFlow(flows_, isLoop ? flows_.back() : flows_.front());
    MotionSheet sheet{Picture(grid * cellSize_), getMotionScale(flows_)};
    for (int y = 0; y < sheet.picture.size.y; ++y) {
        for (int x = 0; x < sheet.picture.size.x; ++x) {
            const glm::ivec2 cell = glm::ivec2(x, y) / cellSize_;
            const glm::vec2 vector =
                sampleOpticalFlow(flows_[cell.y * grid.x + cell.x], glm::ivec2(x, y) % cellSize_, cellSize_);
            const glm::vec2 levels = glm::round(127.5F + glm::vec2(127.5F, -127.5F) * vector / sheet.scale);
            sheet.picture(x, y) = glm::u8vec4(levels, 0, 255);
        }
    }
    return sheet;
}

} // namespace emberwave
