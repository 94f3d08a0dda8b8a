#include "model/palette.hpp"

#include "model/math.hpp"
#include "model/tone_curve.hpp"
#include "reference/shading.hpp"

namespace emberwave::reference {

PaletteFunction::PaletteFunction(const Settings& settings)
    : palette_(getOrderedPalette(settings)), isStepped_(settings.paletteStepped || settings.pixelArt),
      coldColorCount_(getColdColorCount(palette_, settings.pixelArt)), exposure_(settings.exposure) {}

glm::dvec3 PaletteFunction::getColor(double heat) const {
    const int count = static_cast<int>(palette_.size());
    const int band = std::min(count - 1, static_cast<int>(heat * count + 1e-9));
    return isStepped_ ? glm::dvec3(palette_[band < coldColorCount_ ? 0 : band]) : interpolatePalette(palette_, heat);
}

glm::dvec3 PaletteFunction::getLight(double heat) const {
    const glm::dvec3 color = getColor(heat);
    if (isStepped_)
        return heat * static_cast<double>(std::max<std::size_t>(palette_.size(), 2)) + 1e-9 < coldColorCount_
                   ? glm::dvec3(0)
                   : color;
    return color - glm::min(color, getColor(0)) * (1 - smoothstep(0, 0.2, heat));
}

glm::dvec3 PaletteFunction::getExposedRadiance(glm::dvec3 color) const {
    const glm::dvec3 radiance = invertToneCurve(color / 255.0);
    const glm::dvec3 excess = glm::max(radiance - invertToneCurve(glm::dvec3(palette_.front()) / 255.0), 0.0);
    return 255.0 * (radiance + excess * (std::exp2(exposure_) - 1));
}

glm::dvec3 PaletteFunction::applyExposure(glm::dvec3 color) const {
    return exposure_ == 0 ? color : 255.0 * applyToneCurve(getExposedRadiance(color) / 255.0);
}

} // namespace emberwave::reference
