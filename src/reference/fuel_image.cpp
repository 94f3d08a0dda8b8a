#include "model/resample.hpp"
#include "reference/scene.hpp"

namespace emberwave::reference {
namespace {

using Colors = Image<glm::ivec4>;

/// Straight alpha, bottom row first.
Colors loadColors(const Picture& picture, glm::ivec2 stillSize, bool isLive) {
    const glm::ivec2 size = isLive ? picture.size : stillSize;
    const Image<glm::u8vec4> premultiplied = resamplePicture(picture, size, {{0, 0}, size});
    Colors colors(size);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const glm::ivec4 color = premultiplied(x, y);
            colors(x, y) = isLive ? glm::ivec4(picture(x, size.y - 1 - y))
                                  : glm::ivec4((glm::ivec3(color) * 255 + color.a / 2) / std::max(color.a, 1), color.a);
        }
    }
    return colors;
}

/// The median of 32 samples of the border, with transparent ones first and then from dark to bright.
glm::ivec4 findBorderColor(const Colors& colors) {
    std::vector<glm::ivec4> border;
    for (const int y : {0, colors.size.y - 1})
        for (int x = 0; x < colors.size.x; ++x)
            border.push_back(colors(x, y));
    for (const int x : {0, colors.size.x - 1})
        for (int y = 0; y < colors.size.y; ++y)
            border.push_back(colors(x, y));
    std::vector<glm::ivec4> samples(32);
    for (std::size_t index = 0; index < samples.size(); ++index)
        samples[index] = border[(2 * index + 1) * border.size() / 64];
    std::ranges::stable_sort(samples, {}, [](glm::ivec4 color) {
        return color.a < 128 ? std::tuple(-1, 0, 0) : std::tuple(color.r + color.g + color.b, color.r, color.g);
    });
    return samples[16];
}

int getLuma(glm::ivec3 color) {
    return (54 * color.r + 183 * color.g + 19 * color.b + 128) / 256;
}

glm::ivec4 multiply(glm::ivec4 color, int level) {
    return (2 * color * level + 255) / 510;
}

/// Separates an opaque image from the colour of its border.
class BackgroundKey {
public:
    explicit BackgroundKey(const Colors& colors) : colors_(colors), background_(findBorderColor(colors)) {
        isOpaque_ = background_.a >= 128;
        for (int y = 0; y < colors.size.y; ++y) {
            for (int x = 0; x < colors.size.x; ++x) {
                if (colors(x, y).a >= 128)
                    contrast_ = std::max(contrast_, getDistance(x, y));
                else if (x > 0 && y > 0 && x < colors.size.x - 1 && y < colors.size.y - 1)
                    isOpaque_ = false;
            }
        }
    }

    /// Premultiplied by its coverage, but not by its own alpha.
    [[nodiscard]] glm::ivec4 getForeground(int x, int y) const {
        const glm::ivec3 color = colors_(x, y);
        if (!isOpaque_ || contrast_ < 4)
            return isOpaque_ && std::max({background_.r, background_.g, background_.b}) < 4 ? glm::ivec4(0)
                                                                                            : glm::ivec4(color, 255);
        const int noise = 8 * contrast_; // In hundredths of a level.
        const int solid = std::max(2 * noise, 50 * std::max({getDistance(x - 2, y), getDistance(x + 2, y),
                                                             getDistance(x, y - 2), getDistance(x, y + 2)}));
        const int coverage = std::clamp(255 * (100 * getDistance(x, y) - noise) / (solid - noise), 0, 255);
        return {glm::clamp(color - glm::ivec3(multiply(background_, 255 - coverage)), 0, coverage), coverage};
    }

private:
    [[nodiscard]] int getDistance(int x, int y) const {
        const glm::ivec4 difference =
            glm::abs(colors_(std::clamp(x, 0, colors_.size.x - 1), std::clamp(y, 0, colors_.size.y - 1)) - background_);
        return std::max({difference.r, difference.g, difference.b});
    }

    const Colors& colors_;
    glm::ivec4 background_;
    bool isOpaque_;
    int contrast_ = 0;
};

void applyThinning(Scene& scene, const FuelThinning& thinning) {
    const glm::ivec2 size = scene.imageCoverage.size;
    int sum = 0;
    for (int y = 0; y < 16; ++y)
        for (int x = 0; x < 16; ++x)
            sum += scene.imageCoverage((2 * x + 1) * size.x / 32, (2 * y + 1) * size.y / 32);
    scene.thinning = std::clamp(4 * (sum * thinning.frameFraction / 65536 - 128), 0, 256);
    const Mask original = scene.imageCoverage;
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const glm::ivec2 below = glm::ivec2(x, y) + thinning.depth * thinning.down;
            const int factor =
                256 - scene.thinning * (original.contains(below.x, below.y) ? original(below.x, below.y) : 0) / 255;
            scene.imageCoverage(x, y) = scene.imageCoverage(x, y) * factor / 256;
            scene.imageLuma(x, y) = scene.imageLuma(x, y) * factor / 256;
        }
    }
}

} // namespace

FuelImageInfo deriveFuelImage(Scene& scene, const Settings& settings, glm::ivec2 frameSize, bool isLive) {
    const Picture& picture = *settings.fuelPicture;
    const Colors colors = loadColors(picture, getMaxFuelImageSize(settings, frameSize, picture.size), isLive);
    const BackgroundKey key(colors);
    scene.imageColor = Image<glm::u8vec4>(colors.size);
    scene.imageCoverage = scene.imageLuma = Mask(colors.size);
    Region bounds;
    for (int y = 0; y < colors.size.y; ++y) {
        for (int x = 0; x < colors.size.x; ++x) {
            glm::ivec4 color =
                multiply(settings.fuelMask == MaskChannel::automatic ? key.getForeground(x, y)
                                                                     : glm::ivec4(glm::ivec3(colors(x, y)), 255),
                         colors(x, y).a);
            if (settings.fuelMask == MaskChannel::luminance)
                color = glm::ivec4(glm::min(glm::ivec3(color), getLuma(color)), getLuma(color));
            scene.imageColor(x, y) = color;
            scene.imageCoverage(x, y) = settings.fuelMask == MaskChannel::all ? 255 : color.a;
            scene.imageLuma(x, y) = getLuma(color);
            if (isLive || scene.imageCoverage(x, y) > 0)
                bounds = bounds.unite({{x, y}, {x + 1, y + 1}});
        }
    }
    const FuelThinning thinning = getFuelThinning(settings, frameSize, colors.size);
    applyThinning(scene, thinning);
    return {picture.size, colors.size, bounds, isLive, isLive ? thinning.depth > 0 : scene.thinning > 0};
}

} // namespace emberwave::reference
