#include "model/illumination_layout.hpp"
#include "reference/shading.hpp"

#include <numbers>

namespace emberwave::reference {
namespace {

Image<double> gatherEmission(const Image<double>& heat, glm::ivec2 tileCount) {
    Image<double> emission(tileCount);
    for (int y = 0; y < 4 * tileCount.y; ++y) {
        for (int x = 0; x < 4 * tileCount.x; ++x) {
            const glm::ivec2 cell = glm::ivec2(2 * x + 1, 2 * y + 1) * heat.size / (8 * tileCount);
            emission(x / 4, y / 4) += heat(cell.x, cell.y) * heat(cell.x, cell.y) / 16;
        }
    }
    return emission;
}

/// The weight of each tile (x) at each node (y), along one axis.
Image<double> getGaussianWeights(int tileCount, bool wraps, double deviation) {
    Image<double> weights({tileCount, tileCount + 1});
    for (int node = 0; node <= tileCount; ++node) {
        for (int tile = 0; tile < tileCount; ++tile) {
            const double offset = wraps ? std::remainder(tile + 0.5 - node, tileCount) : tile + 0.5 - node;
            weights(tile, node) = std::exp(-offset * offset / (2 * deviation * deviation)) /
                                  (deviation * std::sqrt(2 * std::numbers::pi));
        }
    }
    return weights;
}

} // namespace

Canvas computeIllumination(const Scene& scene, const Image<double>& heat) {
    const std::optional<IlluminationLayout> layout = IlluminationLayout::create(scene.frame);
    if (!layout)
        return Canvas({1, 1});
    const Settings& settings = scene.frame.settings;
    const glm::dvec4 color = layout->gain * glm::dvec4(settings.sceneLight * getLightColor(settings), 1);
    const Image<double> emission = gatherEmission(heat, layout->tileCount);
    Canvas nodes(emission.size + 1);
    for (int scale = 0; scale < 4; ++scale) {
        const Image<double> columns =
            getGaussianWeights(emission.size.x, layout->wraps.x == 1, layout->blurRadii[scale]);
        const Image<double> rows = getGaussianWeights(emission.size.y, layout->wraps.y == 1, layout->blurRadii[scale]);
        for (int x = 0; x < nodes.size.x; ++x) {
            for (int row = 0; row < emission.size.y; ++row) {
                double rowSum = 0;
                for (int column = 0; column < emission.size.x; ++column)
                    rowSum += columns(column, x) * emission(column, row);
                for (int y = 0; y < nodes.size.y; ++y)
                    nodes(x, y) += color * rows(row, y) * rowSum;
            }
        }
    }
    return nodes;
}

} // namespace emberwave::reference
