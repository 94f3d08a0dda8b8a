#include "model/contrast_layout.hpp"
#include "reference/shading.hpp"

#include <numeric>

namespace emberwave::reference {
namespace {

int getOrZero(const Mask& mask, int x, int y) {
    return mask.contains(x, y) ? mask(x, y) : 0;
}

int sampleBilinear(const Mask& mask, const shader::GridMapping& mapping, glm::ivec2 position) {
    const glm::ivec2 mapped = (position * glm::ivec2(mapping.scale) + glm::ivec2(mapping.offset)) >> 8;
    const glm::ivec2 texel = mapped >> 8;
    const glm::ivec2 weight = mapped & 255;
    const auto sampleRow = [&](int y) {
        return getOrZero(mask, texel.x, y) * (256 - weight.x) + getOrZero(mask, texel.x + 1, y) * weight.x;
    };
    return (sampleRow(texel.y) * (256 - weight.y) + sampleRow(texel.y + 1) * weight.y + 32768) / 65536;
}

Mask blurWithTent(const Mask& mask, int width) {
    Mask blurred(mask.size);
    const int radius = width / 16;
    int axisWeight = width;
    for (int i = 1; i <= radius; ++i)
        axisWeight += 2 * (width - 16 * i);
    const int totalWeight = axisWeight * axisWeight;
    for (int y = 0; y < mask.size.y; ++y) {
        for (int x = 0; x < mask.size.x; ++x) {
            int sum = 0;
            for (int j = -radius; j <= radius; ++j) {
                for (int i = -radius; i <= radius; ++i) {
                    const int weight = (width - 16 * std::abs(i)) * (width - 16 * std::abs(j));
                    sum += weight * getOrZero(mask, x + i, y + j);
                }
            }
            blurred(x, y) = (sum + totalWeight / 2) / totalWeight;
        }
    }
    return blurred;
}

} // namespace

void applyContrast(const Scene& scene, Image<int>& heat, std::int64_t stepCount) {
    const std::optional<ContrastLayout> layout = ContrastLayout::create(scene.frame);
    if (!layout)
        return;
    const auto getSum = [](const Mask& mask) { return std::reduce(mask.values.begin(), mask.values.end(), 0.0); };
    const bool isBacklit = layout->isInFront && getSum(scene.imageLuma) < getSum(scene.imageCoverage) / 4;
    const Mask blurred = blurWithTent(resampleMask(scene.imageCoverage, layout->blurSize, layout->blurImageRect),
                                      layout->tentWidths[isBacklit ? 1 : 0]);
    const Mask coarseLuma = resampleMask(scene.imageLuma, layout->blurSize, layout->blurImageRect);
    int highlight = 0;
    for (std::size_t index = 0; index < blurred.values.size(); ++index)
        if (blurred.values[index] > 240 && !layout->isInFront)
            highlight = std::max(highlight, coarseLuma.values[index]);

    const Mask coverage = resampleMask(scene.imageCoverage, layout->size, layout->imageRect);
    const Mask luma = resampleMask(scene.imageLuma, layout->size, layout->imageRect);
    const int strength = 256 - scene.thinning;
    Mask brightening(layout->size);
    Mask dimming(layout->size);
    for (int y = 0; y < layout->size.y; ++y) {
        for (int x = 0; x < layout->size.x; ++x) {
            const int outside = std::max(0, 255 - 2 * sampleBilinear(blurred, layout->mapToBlur, {x, y}));
            const int outline = (255 - outside * outside / 255) * (255 - coverage(x, y)) / 255;
            const int detail = std::clamp(2 * (highlight * coverage(x, y) / 255 - luma(x, y)) - 32, 0, coverage(x, y));
            brightening(x, y) = (isBacklit ? 170 * (255 - outside) : layout->brightening * (coverage(x, y) - detail)) *
                                strength / 256 / 255;
            dimming(x, y) = isBacklit ? 0 : (216 * outline + 172 * detail) * strength / 256 / 255;
        }
    }

    const int gain = scene.frame.getFuelGain(stepCount - 1);
    const int fullHeat = scene.frame.config.getTraits().fullHeat;
    for (int y = 0; y < heat.size.y; ++y) {
        for (int x = 0; x < heat.size.x; ++x) {
            const glm::ivec2 cell = glm::ivec2(x, y) - layout->cells.begin;
            int& value = heat(x, y);
            value -= value * (sampleBilinear(dimming, layout->cellToMap, cell) * gain / 256) / 256;
            value += (fullHeat - value) * (sampleBilinear(brightening, layout->cellToMap, cell) * gain / 256) >> 8;
        }
    }
}

} // namespace emberwave::reference
