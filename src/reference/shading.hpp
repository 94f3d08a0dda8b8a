#pragma once

#include "reference/canvas.hpp"
#include "reference/simulation.hpp"
#include "settings/pixel_format.hpp"

#include <glm/vec3.hpp>

namespace emberwave::reference {

/// The palette as a function of heat, which runs from 0 to 1.
class PaletteFunction {
public:
    explicit PaletteFunction(const Settings& settings);

    [[nodiscard]] glm::dvec3 getColor(double heat) const;
    /// The same, fading to nothing at heat 0.
    [[nodiscard]] glm::dvec3 getLight(double heat) const;
    /// The linear radiance of a colour, after exposure.
    [[nodiscard]] glm::dvec3 getExposedRadiance(glm::dvec3 color) const;
    [[nodiscard]] glm::dvec3 applyExposure(glm::dvec3 color) const;

private:
    Palette palette_;
    bool isStepped_;
    int coldColorCount_;
    double exposure_;
};

/// Applies the contrast map to visible heat, given with its bottom row first.
void applyContrast(const Scene& scene, Image<int>& heat, std::int64_t stepCount);

/// The light of the glow at each cell, for visible heat from 0 to 1.
Image<glm::dvec3> computeGlow(const Scene& scene, const Image<double>& heat, FrameFormat format);
/// Calls `addLight` for each cell that a spark lights.
void drawSparks(const Scene& scene, std::int64_t stepCount, FrameFormat format,
                const std::function<void(glm::ivec2 cell, glm::dvec3 light)>& addLight);

// Each of these three covers the frame, and is 0 if its effect is off.
/// The scene light at each node, and in alpha the intensity of the fire's light, for visible heat from 0 to 1.
Canvas computeIllumination(const Scene& scene, const Image<double>& heat);
Canvas computeSmoke(const Scene& scene, const Canvas& illumination, std::int64_t stepCount, FrameFormat format);
/// The shift in pixels, in x and y.
Canvas computeHaze(const Scene& scene, std::int64_t stepCount);

/// The finished frame after `stepCount` steps, with the settings' waves as they are at `time`, each once.
Canvas renderFrame(const Simulation& simulation, std::int64_t stepCount, double time, FrameFormat format);

} // namespace emberwave::reference
