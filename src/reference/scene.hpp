#pragma once

#include "model/frame_parameters.hpp"

#include <emberwave/fire.hpp>

// The CPU reference: plain loops that derive again whatever a shader computes, and are never optimised. From the
// model it takes only choices that no rule determines: grid sizes, noise slices and spark trajectories.
namespace emberwave::reference {

/// Values from 0 to 255, bottom row first.
using Mask = Image<int>;

struct FuelInput {
    bool isLive = false; ///< The settings' `fuelPicture` arrives as a texture, so it is neither reduced nor cropped.
    std::vector<Stroke> strokes{};
};

/// The settings, with their fuel derived.
struct Scene {
    Scene(const Settings& settings, glm::ivec2 size, const FuelInput& input = {});

    /// Moves `frame` and the fuel image to the time at which `stepCount` steps are complete.
    void setStepCount(std::int64_t stepCount);
    /// The shape's and the paint's coverage of a grid whose lower left corner is at `corner` upright cells.
    [[nodiscard]] Mask getShapeCoverage(glm::ivec2 size, glm::dvec2 corner, glm::dvec2 pitch) const;
    [[nodiscard]] Mask getPaintCoverage(glm::ivec2 size, glm::dvec2 corner, glm::dvec2 pitch) const;
    /// The shape's, with the part that a front leaves unlit.
    [[nodiscard]] Mask getWholeShapeCoverage(glm::ivec2 size, glm::dvec2 corner, glm::dvec2 pitch) const;

    Image<glm::u8vec4> imageColor; ///< Of the fuel image: premultiplied, bottom row first.
    Mask imageCoverage;
    Mask imageLuma;
    int thinning = 0; ///< Of those two, in 256ths. See FuelThinning.
    Mask shape;       ///< Upright.
    Mask paint;
    FrameParameters frame;

private:
    [[nodiscard]] Mask getCoverage(const Mask& mask, glm::ivec2 size, glm::dvec2 corner, glm::dvec2 pitch) const;

    FuelImageInfo loadFuelImage(const Settings& settings, bool isLive);

    // Without the tint and the front.
    Image<glm::u8vec4> originalColor_;
    Mask originalCoverage_;
    Mask originalLuma_;
    Mask wholeShape_;
};

/// Changes the scene's three images.
void applyBurnFront(Scene& scene, const BurnFront& front);

/// The area average of `source`, which covers `rect` of the result, with weights rounded to 23 bits.
Mask resampleMask(const Mask& source, glm::ivec2 size, const Rect& rect);

/// Fills in the scene's three images, and returns what the CPU may know of them.
FuelImageInfo deriveFuelImage(Scene& scene, const Settings& settings, glm::ivec2 frameSize, bool isLive);

} // namespace emberwave::reference
