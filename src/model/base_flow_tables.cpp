#include "model/base_flow_tables.hpp"

#include "model/math.hpp"

#include <span>

namespace emberwave {
namespace {

/// Heat must rise by more than a row a step.
constexpr double minRise = 257;
// These keep the shaders' products within 32 bits.
constexpr double maxMotionPerStep = 2e6;
constexpr double maxMotionGain = 5e5;
constexpr double maxCooling = 65535;

/// See common/fixed_point.glsl.
glm::uvec2 toFixed64(double value) {
    const auto bits = static_cast<std::uint64_t>(static_cast<std::int64_t>(value * 0x1p32));
    return {static_cast<std::uint32_t>(bits), static_cast<std::uint32_t>(bits >> 32)};
}

std::uint32_t toFraction(double value) {
    return static_cast<std::uint32_t>(value * 0x1p31);
}

/// The formulas that shape the flames, in flame units and simulated seconds.
class FlowModel {
public:
    FlowModel(const FrameParameters& frame, const FlameGeometry& geometry)
        : frame_(frame), settings_(frame.settings), geometry_(geometry),
          frameSize_(frame.config.layout.uprightSize * geometry.grid.supersampling),
          motionScale_(geometry.stepSeconds * (256 * geometry.unit)), coolingScale_(geometry.stepSeconds * 65535) {}

    /// `distance` is from the fuel, in cells.
    [[nodiscard]] shader::HeightTerms getHeightTerms(double distance, double coolingFactor) const {
        const double height = std::min(distance / geometry_.unit, maxHeatDistance);
        // Uneven motion or cooling at the fuel would show each step as a horizontal band.
        const double ramp = smoothstep(0, 0.06, height);
        const double rise = riseSpeedAtFuel + 1.15 * height;
        const double eddies = ramp * settings_.turbulence * (0.55 + 2.2 * height);
        const double cooling = ramp * settings_.cooling.value_or(1);
        // A sudden rise in cooling would cut tall flames off flat. This one is gradual, and noise makes it uneven.
        const double proximity = smoothstep(0.68, maxHeatDistance, height);
        const double tipCooling = 6 * proximity / (1.01 - proximity);
        const double meanCooling = cooling * 0.5 + 3 * smoothstep(0.45, 1, height) + tipCooling;
        const double noiseCooling = 2.5 * cooling + 12 * proximity;
        return {.noiseGain = glm::ivec4(std::min(0.3 * eddyAspect * eddies * motionScale_, maxMotionGain),
                                        std::min(0.2 * eddies * motionScale_, maxMotionGain),
                                        std::min(noiseCooling * coolingFactor * coolingScale_, maxCooling),
                                        toRise(std::max(minRiseSpeed, rise / 2))),
                .wind = toFixed64(settings_.wind * rise * motionScale_),
                .cooling = toCooling(meanCooling * coolingFactor),
                .rise = toRise(rise),
                .ramp = toFraction(ramp),
                .maxMaskDistance = 0};
    }

    [[nodiscard]] shader::AxisTerms getRowTerms(double y) const {
        shader::AxisTerms terms = getBorderTerms(frameSize_.y - y);
        if (frame_.hasEdgeFuel)
            terms.edgeFuel = toFraction(smoothstep(0, 2 * geometry_.nodePitch, geometry_.baseHeight.value_or(0) - y));
        return terms;
    }

    [[nodiscard]] shader::AxisTerms getColumnTerms(double x) const {
        const double sideDistance = std::min(x, frameSize_.x - x);
        shader::AxisTerms terms = getBorderTerms(frame_.isContained ? sideDistance : frameSize_.y);
        const double margin = settings_.fuelMargin * frameSize_.x;
        const double fadeWidth = 0.08 * geometry_.unit;
        // As an animated margin closes, its fade moves out of the frame, or it would vanish at once.
        const double fadeShift = frame_.isAnimated("fuel-margin") ? std::max(0.0, fadeWidth - margin) : 0;
        terms.edgeFuel = toFraction(margin > 0 ? smoothstep(0, fadeWidth, sideDistance - margin + fadeShift) : 1);
        const bool followsShape = frame_.shapeBounds && settings_.fuelPosition;
        const double center =
            followsShape ? frame_.shapeRect.getCenter().x * geometry_.grid.supersampling : frameSize_.x / 2;
        terms.taper = toFixed64(settings_.taper * std::clamp((x - center) / geometry_.unit, -0.5, 0.5) * motionScale_);
        // Wind blows in from outside the frame, where nothing burns.
        const double wind = frame_.config.wraps ? 0 : settings_.wind;
        const double windwardDistance = wind > 0 ? x : geometry_.grid.size.x - x;
        terms.windwardCooling =
            toFixed64(40 * wind * wind * (1 - smoothstep(0, 0.06, windwardDistance / geometry_.unit)) * coolingScale_);
        return terms;
    }

    /// Bounds the drift and the rise, with any noise.
    [[nodiscard]] glm::ivec2 getMaxMotion() const {
        const shader::HeightTerms terms = getHeightTerms(maxHeatDistance * geometry_.unit, 1);
        const int drift = ceilToInt(std::abs(settings_.wind) * (terms.rise + 1) + 0.5 * settings_.taper * motionScale_);
        return glm::ivec2(drift, terms.rise) + shader::maxNoiseSlope * glm::ivec2(terms.noiseGain) + 1;
    }

private:
    /// Cooling that ends flames smoothly before the border: all of it for a spot, and the top above a fuel image.
    [[nodiscard]] shader::AxisTerms getBorderTerms(double borderDistance) const {
        const double distance = borderDistance - geometry_.nodePitch - geometry_.grid.supersampling;
        const double proximity = 1 - smoothstep(0.01, 0.16, distance / std::min(frameSize_.x, frameSize_.y));
        const double cooling = proximity == 1 ? 1e6 : 6 * proximity / (1 - proximity);
        shader::AxisTerms terms{};
        terms.borderCooling = toCooling(frame_.endsBelowTop() ? cooling : 0);
        terms.fuelScale = toFraction(frame_.isContained ? 1 / (1 + cooling / 20) : 1);
        return terms;
    }

    [[nodiscard]] int toRise(double speed) const {
        return static_cast<int>(std::clamp(speed * motionScale_, minRise, maxMotionPerStep));
    }
    [[nodiscard]] glm::uvec2 toCooling(double rate) const {
        return toFixed64(std::min(rate * coolingScale_, maxCooling));
    }

    const FrameParameters& frame_;
    const Settings& settings_;
    const FlameGeometry& geometry_;
    glm::dvec2 frameSize_;
    double motionScale_;
    double coolingScale_;
};

/// Contains the rows of nodes that fuel within `margin` cells of `bounds` reaches, once it is extended and blurred.
Region getNodeRows(const FlameGeometry& geometry, const std::optional<Rect>& bounds, double margin) {
    if (!bounds)
        return {};
    const auto toRow = [&](double y) {
        return static_cast<int>(
            std::floor((y * geometry.grid.supersampling - geometry.getNodePosition({0, 0}).y) / geometry.nodePitch));
    };
    return Region{{0, toRow(bounds->corner.y - margin) - 1},
                  {1, toRow(bounds->getTop() + margin) + 3 + geometry.getFuelExtension()}}
        .clip(geometry.nodeCount);
}

/// The longest that heat can stay in the grid, given the minimum rise in each row of nodes.
int getHistoryLength(const FlameGeometry& geometry, std::span<const int> minRises) {
    int stepCount = 0;
    // Heat at or below row `y` comes from at or below the highest source of any of those rows.
    for (int y = geometry.grid.size.y - 1; y >= 0; ++stepCount) {
        int source = -1;
        for (int block = y / geometry.nodePitch; block >= 0 && y > source; y = block-- * geometry.nodePitch - 1)
            source = std::max(source, y - (std::min(minRises[block], minRises[block + 1]) - 1) / 256);
        y = source;
    }
    return stepCount;
}

} // namespace

BaseFlowTables::BaseFlowTables(const FrameParameters& frame, const FlameGeometry& geometry) {
    const FlowModel model(frame, geometry);
    const Region paintRows = getNodeRows(geometry, frame.paintBounds, frame.getPaintTexelHeight() / 2);
    const Region shapeRows = getNodeRows(geometry, frame.getSweptShapeBounds(),
                                         frame.getShapeMargin(1.0 * geometry.nodePitch / geometry.grid.supersampling));
    // A spot is soft enough to be distorted, so its heights count from its base.
    const Region distanceRows = frame.hasSpotFuel ? paintRows : paintRows.unite(shapeRows);
    Region fueled = paintRows.unite(shapeRows);
    maskRows = {fueled.begin.y, fueled.end.y};

    // Paint beside other fuel has flames of half the height, or each stroke would become a wall.
    const double maskFactor = geometry.baseHeight ? 2 : 1;
    const double chamferCells = maskFactor * geometry.nodePitch / shader::chamferStraight;
    int distanceCount = 0;
    for (int row = 0; row < geometry.nodeCount.y; ++row) {
        const double y = geometry.getNodePosition({0, row}).y;
        const double height =
            geometry.baseHeight ? std::max({0.0, y - *geometry.baseHeight, geometry.trailHeight.value_or(y) - y}) : 1e9;
        heights.push_back(model.getHeightTerms(height, 1));
        if (!distanceRows.isEmpty())
            heights.back().maxMaskDistance =
                ceilToInt((std::min(height, maxHeatDistance * geometry.unit) - 1e-9) / chamferCells);
        distanceCount = std::max(distanceCount, heights.back().maxMaskDistance);
        axes.push_back(model.getRowTerms(y));
        if (axes.back().edgeFuel > 0)
            fueled = fueled.unite({{0, row}, {1, row + 1}});
    }
    for (int distance = 0; distance < distanceCount; ++distance)
        heights.push_back(model.getHeightTerms(distance * chamferCells, maskFactor));
    for (int column = 0; column < geometry.nodeCount.x; ++column)
        axes.push_back(model.getColumnTerms(geometry.getNodePosition({column, 0}).x));
    fuelRows = {fueled.begin.y, fueled.end.y};
    maxMotion = model.getMaxMotion();
    maxMotion.x = std::min(maxMotion.x, 256 * geometry.grid.size.x);

    // The mask may be anywhere within its rows.
    std::vector<int> minRises(geometry.nodeCount.y);
    for (int row = 0; row < geometry.nodeCount.y; ++row) {
        const int distance = shader::chamferStraight * std::max(0, row + 1 - distanceRows.end.y);
        minRises[row] =
            heights[distance < heights[row].maxMaskDistance ? geometry.nodeCount.y + distance : row].noiseGain.w;
    }
    historyLength =
        geometry.animatedHistoryLength ? *geometry.animatedHistoryLength : getHistoryLength(geometry, minRises);
}

} // namespace emberwave
