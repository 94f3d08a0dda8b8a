// Horn and Schunck's optical flow (1981), solved from coarse to fine with warping.
#include "app/export/optical_flow.hpp"

#include "model/math.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

namespace emberwave {
namespace {

constexpr int minFlowSide = 12;
constexpr int maxFlowSide = 128;
constexpr int flowWarpCount = 4;
constexpr int flowSweepCount = 10;
/// The weight of smoothness against the squared gradient. Tuned for the error of in-between frames of the presets.
constexpr float flowSmoothness = 0.03F;

template <typename T>
T fetchClamped(const Image<T>& image, int x, int y) {
    return image(std::clamp(x, 0, image.size.x - 1), std::clamp(y, 0, image.size.y - 1));
}

/// Pixel centres are at integer positions.
template <typename T>
T interpolateClamped(const Image<T>& image, glm::vec2 position) {
    const glm::ivec2 corner(glm::floor(position));
    const glm::vec2 weight = position - glm::vec2(corner);
    const auto interpolateRow = [&](int y) {
        return glm::mix(fetchClamped(image, corner.x, y), fetchClamped(image, corner.x + 1, y), weight.x);
    };
    return glm::mix(interpolateRow(corner.y), interpolateRow(corner.y + 1), weight.y);
}

template <typename Function>
auto generateImage(glm::ivec2 size, Function getValue) {
    Image<decltype(getValue(size))> image(size);
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x)
            image(x, y) = getValue({x, y});
    return image;
}

glm::vec2 mapPixelCenter(glm::ivec2 pixel, glm::ivec2 fromSize, glm::ivec2 toSize) {
    return (glm::vec2(pixel) + 0.5F) * glm::vec2(toSize) / glm::vec2(fromSize) - 0.5F;
}

/// Four bilinear taps give each axis the binomial weights 1, 3, 3, 1.
Image<float> halveImage(const Image<float>& image) {
    const glm::ivec2 size = ceilDiv(image.size, 2);
    return generateImage(size, [&](glm::ivec2 pixel) {
        float sum = 0;
        for (const glm::vec2 offset : {glm::vec2(-1, -1), {1, -1}, {-1, 1}, {1, 1}})
            sum += interpolateClamped(image, mapPixelCenter(pixel, size, image.size) + 0.75F * offset);
        return sum / 4;
    });
}

/// Linearises the images' difference about `flow`, in pixels, as `dot(xy, flow) + z`.
Image<glm::vec3> linearizeDifference(const Image<float>& first, const Image<float>& second, const OpticalFlow& flow) {
    const auto warp = [&](const Image<float>& image, float factor) {
        return generateImage(image.size, [&](glm::ivec2 pixel) {
            return interpolateClamped(image, glm::vec2(pixel) + factor * flow(pixel.x, pixel.y));
        });
    };
    const Image<float> before = warp(first, -0.5F);
    const Image<float> after = warp(second, 0.5F);
    const auto getSum = [&](int x, int y) { return fetchClamped(before, x, y) + fetchClamped(after, x, y); };
    return generateImage(flow.size, [&](glm::ivec2 pixel) {
        const int x = pixel.x;
        const int y = pixel.y;
        const glm::vec2 gradient(getSum(x + 1, y) - getSum(x - 1, y), getSum(x, y + 1) - getSum(x, y - 1));
        return glm::vec3(gradient / 4.0F, after(x, y) - before(x, y) - glm::dot(gradient / 4.0F, flow(x, y)));
    });
}

/// One Gauss-Seidel sweep.
void relaxFlow(OpticalFlow& flow, const Image<glm::vec3>& difference) {
    for (int y = 0; y < flow.size.y; ++y) {
        for (int x = 0; x < flow.size.x; ++x) {
            const glm::vec2 mean = 0.25F * (fetchClamped(flow, x - 1, y) + fetchClamped(flow, x + 1, y) +
                                            fetchClamped(flow, x, y - 1) + fetchClamped(flow, x, y + 1));
            const glm::vec2 gradient(difference(x, y));
            const float residual = glm::dot(gradient, mean) + difference(x, y).z;
            flow(x, y) = mean - gradient * (residual / (flowSmoothness + glm::dot(gradient, gradient)));
        }
    }
}

} // namespace

OpticalFlow estimateOpticalFlow(const Image<float>& first, const Image<float>& second) {
    const int side = std::max(first.size.x, first.size.y);
    OpticalFlow coarseFlow =
        side > minFlowSide ? estimateOpticalFlow(halveImage(first), halveImage(second)) : OpticalFlow({1, 1});
    if (side > maxFlowSide)
        return coarseFlow;
    const glm::vec2 size(first.size);
    OpticalFlow flow = generateImage(
        first.size, [&](glm::ivec2 pixel) { return size * sampleOpticalFlow(coarseFlow, pixel, first.size); });
    for (int warp = 0; warp < flowWarpCount; ++warp) {
        const Image<glm::vec3> difference = linearizeDifference(first, second, flow);
        for (int sweep = 0; sweep < flowSweepCount; ++sweep)
            relaxFlow(flow, difference);
    }
    for (glm::vec2& displacement : flow.values)
        displacement /= size;
    return flow;
}

glm::vec2 sampleOpticalFlow(const OpticalFlow& flow, glm::ivec2 pixel, glm::ivec2 size) {
    return interpolateClamped(flow, mapPixelCenter(pixel, size, flow.size));
}

} // namespace emberwave
