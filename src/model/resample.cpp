#include "model/resample.hpp"

#include <cmath>

namespace emberwave {
namespace {

glm::vec4 premultiply(glm::u8vec4 pixel) {
    const float alpha = static_cast<float>(pixel.a) * (1.0F / 255);
    return glm::vec4(pixel) * glm::vec4(alpha, alpha, alpha, 1);
}

} // namespace

std::vector<Footprint> getFootprints(int sourceCount, int targetCount, double corner, double extent,
                                     EdgeMode edgeMode) {
    const double ratio = sourceCount / extent;
    const double width = std::max(1.0, ratio);
    std::vector<Footprint> footprints(targetCount);
    for (int target = 0; target < targetCount; ++target) {
        double start = (target + 0.5 - corner) * ratio - width / 2;
        if (edgeMode == EdgeMode::clamp)
            start = std::clamp(start, 0.0, std::max(0.0, sourceCount - width));
        const double first = std::clamp(std::floor(start), 0.0, 1.0 * sourceCount);
        const double end = std::clamp(std::ceil(start + width), first, 1.0 * sourceCount);
        const auto getWeight = [&](double source) {
            return std::max(0.0, std::min(source + 1, start + width) - std::max(source, start)) / width;
        };
        footprints[target] = {static_cast<int>(first), static_cast<int>(end - first), getWeight(first), 1 / width,
                              getWeight(end - 1)};
    }
    return footprints;
}

Image<glm::u8vec4> resamplePicture(const Picture& picture, glm::ivec2 size, const Rect& rect) {
    const auto columns = getFootprints(picture.size.x, size.x, rect.corner.x, rect.extent.x, EdgeMode::clamp);
    const auto rows = getFootprints(picture.size.y, size.y, rect.corner.y, rect.extent.y, EdgeMode::clamp);
    Image<glm::u8vec4> image(size);
    std::vector<glm::vec4> rowSums(picture.size.x);
    for (int y = 0; y < size.y; ++y) {
        std::ranges::fill(rowSums, glm::vec4(0));
        for (int index = 0; index < rows[y].count; ++index) {
            const auto weight = static_cast<float>(rows[y].getWeight(index));
            const glm::u8vec4* const row = &picture(0, picture.size.y - 1 - rows[y].first - index);
            for (int x = 0; x < picture.size.x; ++x)
                rowSums[x] += premultiply(row[x]) * weight;
        }
        for (int x = 0; x < size.x; ++x) {
            glm::vec4 sum(0.5F);
            for (int index = 0; index < columns[x].count; ++index)
                sum += rowSums[columns[x].first + index] * static_cast<float>(columns[x].getWeight(index));
            image(x, y) = sum;
        }
    }
    return image;
}

Image<glm::u8vec4> resampleToCover(const Picture& picture, glm::ivec2 size) {
    // Each frame of a video comes here, and has this size already.
    if (picture.size == size) {
        Picture image = picture;
        image.flip();
        for (glm::u8vec4& pixel : image.values)
            if (pixel.a != 255)
                pixel = premultiply(pixel) + 0.5F;
        return image;
    }
    const glm::dvec2 ratio = glm::dvec2(size) / glm::dvec2(picture.size);
    const glm::dvec2 extent = glm::dvec2(picture.size) * std::max(ratio.x, ratio.y);
    return resamplePicture(picture, size, {(glm::dvec2(size) - extent) / 2.0, extent});
}

} // namespace emberwave
