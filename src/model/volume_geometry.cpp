#include "model/volume_geometry.hpp"

#include "model/flame_geometry.hpp"
#include "shaders/common/volume_interface.hpp"

namespace emberwave {

VolumeGeometry::VolumeGeometry(const FrameParameters& frame)
    : grid(frame.config.volumeGrid), source(frame.hasEdgeFuel                           ? Source::edge
                                            : frame.hasSpotFuel && !frame.isShapeMoving ? Source::plume
                                                                                        : Source::mask) {
    const Settings& settings = frame.settings;
    const glm::dvec2 uprightSize = frame.config.layout.uprightSize;
    const double uprightUnit = frame.flameHeight / flameUnitHeight * uprightSize.y;
    const auto toUnits = [&](const Rect& rect) { return rect.toGrid(glm::dvec2(0), glm::dvec2(uprightUnit)); };
    frameSize = uprightSize / uprightUnit;
    unit = glm::dvec2(grid.getVisibleSize()) / frameSize;
    // Heat must rise a row a step, so flames that are small for their grid run faster.
    constexpr double minRowsPerStep = 1.2;
    stepSeconds = std::max(getTimeScale(settings.speed, frame.flameHeight) / frame.config.solverClock.stepRate,
                           minRowsPerStep / (riseSpeedAtFuel * unit.y));

    const bool isPlume = source == Source::plume;
    spot = toUnits(frame.shapeRect);
    axis = isPlume ? spot.getCenter().x : frameSize.x / 2;
    radius = std::max((isPlume ? spot.extent.x : frameSize.x) / 2, 2 / unit.x);
    tilt = isPlume ? std::max(0.0, 0.3 * radius - 0.25 * spot.extent.y) : 0;
    if (source == Source::edge)
        base = std::max(settings.showFuel ? 0.05 : 0.0, 0.5 * settings.coals * frameSize.y);
    else if (frame.isFilled())
        base = spot.corner.y;
    else if (frame.shapeBounds && !frame.isShapeMoving)
        base = isPlume ? spot.getCenter().y : toUnits(*frame.shapeBounds).getTop();
    else
        base = frameSize.y;

    glm::dvec2 low = frameSize;
    glm::dvec2 high(0);
    const auto addFuel = [&](const Rect& rect, double margin) {
        low = glm::min(low, rect.corner - margin);
        high = glm::max(high, rect.corner + rect.extent + margin);
    };
    if (frame.hasEdgeFuel)
        addFuel({{0, -frameSize.y}, {frameSize.x, frameSize.y + base}}, 0);
    if (const std::optional<Rect> bounds = frame.getSweptShapeBounds()) {
        const glm::dvec2 texelSize = spot.extent / glm::dvec2(frame.getShapeMaskSize());
        addFuel(toUnits(*bounds), std::max(texelSize.x, texelSize.y) + tilt);
    }
    if (frame.paintBounds)
        addFuel(toUnits(*frame.paintBounds), frame.getPaintTexelHeight() / uprightUnit);
    fuelBounds = {low, high - low};
    // A moving shape leaves flames at any height.
    fuelTop = frame.isShapeMoving ? frameSize.y : high.y;
}

double VolumeGeometry::getNoisePitch() const {
    return 2.0 / shader::noiseStepsPerQuad / unit.x;
}

} // namespace emberwave
