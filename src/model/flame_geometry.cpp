#include "model/flame_geometry.hpp"

#include "model/math.hpp"

namespace emberwave {
namespace {

/// What OpenGL guarantees.
constexpr int maxTextureSize = 16384;

/// Heat must rise a row a step, so a low frame is simulated on a finer grid.
int getSupersampling(const SimulationConfig& config, double minRowsPerStep) {
    const glm::ivec2 size = config.layout.uprightSize;
    const int limit = maxTextureSize / std::max(size.x, size.y);
    // Speeding up the rare slowest flow by a third is invisible, and saves nearly half the cells.
    const int factor = std::clamp(ceilToInt(0.75 / minRowsPerStep), 1, limit);
    // Quads can wrap only at an even width. Where the grid cannot be finer, it has one extra column.
    const bool isOdd = config.wraps && size.x * factor % 2 == 1;
    return isOdd ? (factor < limit ? factor + 1 : std::max(1, factor - 1)) : factor;
}

/// `eddyUnit` is the cells in a flame unit, or more if the eddies are coarse.
int getQuadsPerNode(double eddyUnit, int rowCount, int supersampling) {
    // The finest eddy gets four nodes, or as few as two while the frame keeps 135 rows of them, which hides their
    // facets. Eddies smaller than a frame cell need none.
    const int fine = roundToInt(eddyUnit / 260);
    const int coarse = std::min(static_cast<int>(eddyUnit / 150), roundToInt(rowCount / 270.0));
    return std::max({fine, coarse, supersampling / 2, ceilDiv(rowCount, 1080)});
}

/// Simulated seconds.
double getStepSeconds(const FrameParameters& frame, double flameHeight) {
    return getTimeScale(frame.settings.speed, flameHeight) / frame.config.solverClock.stepRate;
}

/// In cells of the frame.
double getUnit(const FrameParameters& frame, double flameHeight) {
    return flameHeight / flameUnitHeight * frame.config.layout.uprightSize.y;
}

/// In cells of the frame.
double getMinRise(const FrameParameters& frame, double flameHeight) {
    return minRiseSpeed * getStepSeconds(frame, flameHeight) * getUnit(frame, flameHeight);
}

/// Interpolation reaches the next row up, so only whole rows count. The margin covers rounding.
int getMinRowsPerStep(const FrameParameters& frame, double flameHeight, int supersampling) {
    return std::max(1, static_cast<int>(getMinRise(frame, flameHeight) * supersampling - 0.01));
}

} // namespace

double getTimeScale(double speed, double flameHeight) {
    return speed / std::sqrt(std::sqrt(flameHeight / flameUnitHeight));
}

FlameGeometry::FlameGeometry(const FrameParameters& frame) : stepSeconds(getStepSeconds(frame, frame.flameHeight)) {
    // Heat is resampled when the cell size changes, and lost when the bottom rises, so both hold for a whole animation.
    // The top and the nodes follow the current settings.
    const glm::dvec2 heightRange = frame.getFlameHeightRange();
    const int factor = getSupersampling(frame.config, getMinRise(frame, heightRange.x));
    const glm::ivec2 frameSize = frame.config.layout.uprightSize * factor;
    const auto getNodePitch = [&](double flameUnit, double detail) {
        return 2 * getQuadsPerNode(flameUnit / std::clamp(detail, 0.45, 1.0), frameSize.y, factor);
    };
    unit = getUnit(frame, frame.flameHeight) * factor;
    nodePitch = getNodePitch(unit, frame.settings.detail);
    const double maxUnit = getUnit(frame, heightRange.y) * factor;
    const std::optional<glm::dvec2> detailRange = frame.animation ? frame.animation->getRange("detail") : std::nullopt;
    const int maxPitch = getNodePitch(maxUnit, detailRange ? detailRange->x : frame.settings.detail);

    const int fuelDepth =
        ceilToInt(2 * riseSpeedAtFuel * getStepSeconds(frame, heightRange.y) * maxUnit) + 3 * maxPitch;
    const std::optional<Rect> shapeBounds = frame.getSweptShapeBounds();
    if (frame.hasSpotFuel && shapeBounds) {
        const double sweptHeight = shapeBounds->extent.y - frame.shapeRect.extent.y;
        baseHeight = (shapeBounds->corner.y + sweptHeight + 0.2 * frame.shapeRect.extent.y) * factor;
        if (frame.isShapeMoving)
            trailHeight = shapeBounds->corner.y * factor;
    } else if (!shapeBounds) {
        baseHeight = frame.settings.showFuel ? fuelDepth : 0;
    }
    double lowestFuel = baseHeight ? *baseHeight - fuelDepth : frameSize.y;
    double highestFuel = baseHeight.value_or(0);
    for (const std::optional<Rect>& bounds : {shapeBounds, frame.paintBounds}) {
        if (bounds) {
            lowestFuel = std::min(lowestFuel, std::max(0.0, bounds->corner.y * factor) - 3 * maxPitch);
            highestFuel = std::max(highestFuel, bounds->getTop() * factor);
        }
    }
    const int bottom =
        frame.isShapeMoving ? -fuelDepth : static_cast<int>(std::floor(std::min(lowestFuel, 1.0 * frameSize.y)));
    const auto countNodeRows = [&](int top) {
        return 1 + std::min(ceilDiv(std::max(1, top - bottom), nodePitch), 2 * maxTextureSize / nodePitch);
    };
    const auto getTop = [&](double flameUnit) {
        return std::min(frameSize.y, ceilToInt(highestFuel + maxHeatDistance * flameUnit));
    };
    maskRowCount = countNodeRows(frameSize.y);
    nodeCount.y = countNodeRows(getTop(unit));
    grid = {{ceilDiv(frameSize.x, 2) * 2, (nodeCount.y - 1) * nodePitch}, {0, -bottom}, factor};
    nodeCount.x = ceilDiv(grid.size.x, nodePitch) + 1;

    if (frame.isShapeMoving || heightRange.x != heightRange.y || detailRange) {
        const int maxRowCount = std::max(1, (frame.isShapeMoving ? frameSize.y : getTop(maxUnit)) - bottom) + maxPitch;
        animatedHistoryLength = ceilDiv(maxRowCount, getMinRowsPerStep(frame, heightRange.x, factor));
    }
}

int FlameGeometry::traceHistory(const FrameParameters& frame) const {
    const SimulationConfig& config = frame.config;
    std::int64_t stepCount = frame.stepCount;
    for (int row = grid.size.y; row >= 0; --stepCount) {
        if (config.getSolverStepCount(stepCount - 1) == config.getSolverStepCount(stepCount))
            continue;
        const double seconds = config.clock.getSeconds(config.clock.getPhase(stepCount));
        row -= getMinRowsPerStep(frame, frame.getAtTime(seconds).flameHeight, grid.supersampling);
    }
    return static_cast<int>(frame.stepCount - stepCount);
}

int FlameGeometry::getFuelExtension() const {
    return ceilToInt(getRisePerStep() / nodePitch) + 2; // The blur that follows erodes two.
}

} // namespace emberwave
