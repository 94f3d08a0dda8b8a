#include "model/contrast_layout.hpp"

#include "model/math.hpp"

#include <tuple>

namespace emberwave {
namespace {

constexpr int maxMapSize = 16384; ///< What OpenGL guarantees.

/// From the centres of one grid's texels to another grid. Corners and pitches are in cells.
shader::GridMapping mapGrid(glm::dvec2 fromCorner, glm::dvec2 fromPitch, glm::dvec2 toCorner, glm::dvec2 toPitch) {
    const auto toFixed = [](glm::dvec2 value) { return glm::ivec2(glm::round(value * 65536.0)); };
    return {toFixed(fromPitch / toPitch), toFixed((fromCorner + fromPitch / 2.0 - toCorner) / toPitch - 0.5)};
}

/// The half-width of a tent filter with the variance of two box filters of `radius` cells. Downsampling to `pitch` and
/// interpolating back already contribute some.
int getTentWidth(int radius, double pitch) {
    const double variance = 2.0 / 3 * radius * (radius + 1) / (pitch * pitch) - (pitch > 1 ? 0.25 : 0);
    return roundToInt(16 * std::sqrt(1 + 6 * std::max(0.0, variance)));
}

} // namespace

std::optional<ContrastLayout> ContrastLayout::create(const FrameParameters& frame) {
    const Settings& settings = frame.settings;
    const FrameLayout& frameLayout = frame.config.layout;
    if (!frame.fuel.image || settings.fuelLayer == FuelLayer::hidden || settings.view == Stage::heat)
        return std::nullopt;
    // An outline would show the part that is unlit or gone.
    if (settings.burnAway || settings.burnReveal)
        return std::nullopt;
    const Rect image = Rect{frame.imagePixels.begin, frame.imagePixels.getSize()}.toGrid(
        glm::dvec2(0), glm::dvec2(frameLayout.cellSize));
    const int outlineWidth = std::max(
        1, roundToInt(std::min(0.09 * std::min(image.extent.x, image.extent.y), 0.018 * frameLayout.cellCount.y)));
    const Region unclipped = Region::enclose(image).grow(3 * outlineWidth);

    ContrastLayout layout{};
    layout.cells = unclipped.clip(frameLayout.cellCount);
    if (layout.cells.isEmpty())
        return std::nullopt;
    // The map of a moving image is not clipped, so that it can move without being computed again.
    if (frame.isShapeMoving && std::max(unclipped.getSize().x, unclipped.getSize().y) <= maxMapSize)
        layout.cells = unclipped;
    const glm::dvec2 texelSize = image.extent / glm::dvec2(frame.fuel.image->maskSize);
    layout.isScaled = frame.fuel.image->isLive && std::min(texelSize.x, texelSize.y) > 1;
    glm::dvec2 pitch(1);
    glm::dvec2 corner = layout.cells.begin;
    layout.size = layout.cells.getSize();
    if (layout.isScaled) {
        pitch = texelSize;
        const Region texels = Region::enclose(Rect{corner, layout.size}.toGrid(image.corner, pitch)).grow(1);
        corner = image.corner + glm::dvec2(texels.begin) * pitch;
        layout.size = texels.getSize();
        layout.imageRect = {-texels.begin, frame.fuel.image->maskSize};
    } else {
        layout.imageRect = image.toGrid(corner, pitch);
    }
    layout.cellToMap = mapGrid(layout.cells.begin, glm::dvec2(1), corner, pitch);

    // Only an image in front can be backlit, which takes the narrower blur.
    layout.isInFront = settings.fuelLayer == FuelLayer::front;
    const int haloWidth = layout.isInFront ? ceilDiv(outlineWidth, 2) : outlineWidth;
    const double blurPitch = std::max({1.0, 0.65 * haloWidth, pitch.x, pitch.y});
    layout.blurSize = glm::ceil(glm::dvec2(unclipped.getSize()) / blurPitch);
    layout.blurSize = glm::min(layout.blurSize, maxMapSize);
    layout.blurImageRect = image.toGrid(unclipped.begin, glm::dvec2(blurPitch));
    layout.mapToBlur = mapGrid(corner, pitch, unclipped.begin, glm::dvec2(blurPitch));
    layout.tentWidths = {getTentWidth(outlineWidth, blurPitch), getTentWidth(haloWidth, blurPitch)};
    layout.brightening = layout.isInFront ? 0 : frame.config.getTraits().textBrightening;
    return layout;
}

bool ContrastLayout::operator==(const ContrastLayout& other) const {
    const auto getMapInputs = [](const ContrastLayout& layout) {
        return std::tie(layout.size, layout.imageRect, layout.blurSize, layout.blurImageRect, layout.mapToBlur,
                        layout.tentWidths, layout.isInFront, layout.brightening);
    };
    return getMapInputs(*this) == getMapInputs(other);
}

} // namespace emberwave
