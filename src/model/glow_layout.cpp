#include "model/glow_layout.hpp"

namespace emberwave {

std::optional<GlowLayout> GlowLayout::create(const FrameParameters& frame) {
    const Settings& settings = frame.settings;
    const FrameLayout& layout = frame.config.layout;
    if (settings.glow == 0 || settings.pixelArt || settings.view != Stage::picture)
        return std::nullopt;
    // In heights of the upright frame. The blur is wider around taller flames.
    const double blurUnit = std::max(frame.flameHeight / 22, 1.0 / 54);
    // On llvmpipe a tile costs as much as several hundred pixels, so tiles are never many or tiny.
    const double tileSize = std::max({blurUnit, 1.0 / 37, std::min(4.0 / layout.uprightSize.y, 2.5 * blurUnit)});
    const glm::ivec2 tileCount =
        glm::clamp(glm::ivec2(glm::round(glm::dvec2(layout.cellCount) / (tileSize * layout.uprightSize.y))), 1, 256);
    const bool wraps = frame.config.wraps && !layout.hasPerimeter();
    return GlowLayout{.tileCount = tileCount,
                      .wraps = {wraps && !layout.isTransposed(), wraps && layout.isTransposed()},
                      .pitch = tileSize / blurUnit,
                      .fadeWidth = frame.isContained ? 0.15 * (std::min(tileCount.x, tileCount.y) + 1) : 0};
}

} // namespace emberwave
