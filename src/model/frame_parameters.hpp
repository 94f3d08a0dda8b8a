#pragma once

#include "model/animation.hpp"
#include "model/burn_front.hpp"
#include "model/fuel_thinning.hpp"
#include "model/geometry.hpp"
#include "model/simulation_config.hpp"

namespace emberwave {

/// Texels along each side of the spot's mask.
constexpr int spotMaskSize = 64;

/// What the CPU knows of a fuel image, whose pixels are on the GPU.
struct FuelImageInfo {
    glm::ivec2 sourceSize{0}; ///< Gives the aspect ratio.
    glm::ivec2 maskSize{0};
    Region bounds;             ///< Contains every texel of the mask that burns.
    bool isLive = false;       ///< It may change on every frame.
    bool mayFillFrame = false; ///< It is thinned now or, if it is live, could be. See FuelThinning.

    bool operator==(const FuelImageInfo&) const = default;
};

/// What the CPU knows of the fuel mask.
struct FuelInfo {
    std::optional<FuelImageInfo> image;
    glm::ivec2 paintSize{0};
    Region paintBounds;

    bool operator==(const FuelInfo&) const = default;
};

/// The pixels that a fuel image covers when it is fitted into `settings.fuelBox`.
Region fitFuelImage(const Settings& settings, glm::ivec2 frameSize, glm::ivec2 imageSize);

/// The most pixels that it covers at any time.
glm::ivec2 getMaxDisplayedSize(const Settings& settings, glm::ivec2 frameSize, glm::ivec2 imageSize);
/// The texels that a still image is resampled to.
glm::ivec2 getMaxFuelImageSize(const Settings& settings, glm::ivec2 frameSize, glm::ivec2 imageSize);

/// For a mask of `maskSize`. A front leaves room for flames by itself, and so needs none.
FuelThinning getFuelThinning(const Settings& settings, glm::ivec2 frameSize, glm::ivec2 maskSize);

/// Everything that may change from frame to frame, resolved for one size and one time. A change writes only small
/// buffers.
struct FrameParameters {
    /// At time 0.
    FrameParameters(const Settings& givenSettings, glm::ivec2 frameSize, const FuelInfo& fuelInfo = {});

    /// The same with other values of the animatable settings.
    [[nodiscard]] FrameParameters withSettings(Settings newSettings) const;
    /// The same with the simulation's settings at a time.
    [[nodiscard]] FrameParameters getAtTime(double seconds) const;
    /// The same for the step that completes `count` steps, with the shape's path during it.
    [[nodiscard]] FrameParameters getAtStep(std::int64_t count) const;
    /// Sets the renderer's settings to their values at `seconds`, at which `count` steps are complete.
    void setRenderingTime(std::int64_t count, double seconds);
    /// Whether the fuel is a still image that fills the frame.
    [[nodiscard]] bool isFilled() const { return fuel.image && fuel.image->mayFillFrame && !fuel.image->isLive; }
    /// Whether the flames are cooled so that they end before the top of the frame.
    [[nodiscard]] bool endsBelowTop() const { return isContained || (settings.fuelPicture && !isFilled()); }
    [[nodiscard]] bool isSimulationAnimated() const;
    [[nodiscard]] bool isAnimated(std::string_view name) const { return animation && animation->isAnimated(name); }
    /// The minimum and the maximum of `flameHeight` over all time.
    [[nodiscard]] glm::dvec2 getFlameHeightRange() const;
    /// Contains `shapeBounds` all along `shapePath`.
    [[nodiscard]] std::optional<Rect> getSweptShapeBounds() const;
    /// Upright.
    [[nodiscard]] glm::ivec2 getShapeMaskSize() const;

    /// How strongly the fuel burns at a time, from 0 to 1.
    [[nodiscard]] double getFuelLevel(double seconds) const;
    /// The same during a step, in 256ths.
    [[nodiscard]] int getFuelGain(std::int64_t step) const;
    /// Converts a rectangle of upright texels in the paint layer to upright cells.
    [[nodiscard]] Rect convertPaintRegion(const Region& region) const;
    /// In upright cells. Interpolation spreads fuel by half a texel beyond its bounds.
    [[nodiscard]] double getShapeTexelHeight() const;
    [[nodiscard]] double getPaintTexelHeight() const;
    /// How far beyond its swept bounds the shape may cover a grid of this pitch, in upright cells.
    [[nodiscard]] double getShapeMargin(double pitch) const;

    std::shared_ptr<const Animation> animation; ///< Null if nothing depends on the time.
    Settings settings;                          ///< At one time, and without their keyframes.
    std::int64_t stepCount = 0;                 ///< Set by getAtStep().
    SimulationConfig config;
    FuelInfo fuel;
    bool hasEdgeFuel;
    bool hasSpotFuel;
    bool isContained;   ///< No light may touch the frame's border.
    bool isShapeMoving; ///< Whether the position or the size of the shape is animated.
    Region clearPixels; ///< What `keepClear` covers.
    Region imagePixels; ///< Where the fuel image is displayed.

    // In upright cells. The shape is the fuel image or the spot. Bounds are the rows that may burn, at full width.
    Rect shapeRect;
    std::optional<Rect> shapeBounds;
    std::optional<Rect> paintBounds;
    /// Where the shape has been since the previous step, relative to where it is. A jump leaves a gap.
    std::vector<Segment> shapePath;
    std::optional<BurnFront> front;
    std::shared_ptr<const Picture> fuelFrame; ///< Of the fuel clip, during the step.

    double flameHeight = 0; ///< A fraction of the upright frame.

private:
    /// Computes the members that depend on an animatable setting.
    void resolve();
};

} // namespace emberwave
