#include "model/volume_tables.hpp"

#include "model/flame_geometry.hpp"
#include "model/math.hpp"

namespace emberwave {
namespace {

using Source = VolumeGeometry::Source;

/// Removes any heat in one step.
constexpr int totalCooling = 131072;

/// Eddies slow the gas to no less than this fraction of its row's speed.
constexpr double minRiseFraction = 0.55;

class VolumeModel {
public:
    VolumeModel(const FrameParameters& frame, const VolumeGeometry& geometry)
        : frame_(frame), settings_(frame.settings), geometry_(geometry),
          perStep_(geometry.stepSeconds *
                   glm::dvec4(256.0 * geometry.unit, 128.0 * geometry.grid.size.z, shader::unitHeat)) {}

    [[nodiscard]] shader::VolumeRow getRow(double y) const {
        constexpr double initialSpeed = VolumeGeometry::riseSpeedAtFuel;
        const bool isMask = geometry_.source == Source::mask;
        const double offset = y - geometry_.base;
        const double height = std::clamp(offset, 0.0, 1.5);
        const double rise = std::sqrt(initialSpeed * initialSpeed + 2 * VolumeGeometry::acceleration * height);
        const double age = (rise - initialSpeed) / VolumeGeometry::acceleration + (offset - height) / rise;
        // Uneven motion or cooling at the fuel would show each step as a horizontal band.
        const double ramp = isMask ? 1 : smoothstep(0, 0.04, std::abs(offset));
        const double eddies = 0.25 * settings_.turbulence * std::lerp(0.7 * ramp, 1.0, smoothstep(0, 0.3, height));
        const double cooling =
            ramp * settings_.cooling.value_or(1) * (0.5 + 0.5 * (frame_.isShapeMoving ? 0.3 : std::min(height, 0.7)));
        const double endCooling = getEndCooling(smoothstep(0.55, maxHeatDistance, y - geometry_.fuelTop)) +
                                  (frame_.endsBelowTop() ? getBorderCooling(geometry_.frameSize.y - y, 0.3) : 0);

        shader::VolumeRow row{};
        row.flow = toStep({settings_.wind * rise, rise, 0, cooling + endCooling}, totalCooling);
        const double coolingNoise = 1.5 * settings_.flicker * (cooling + std::min(endCooling, 8.0));
        row.noiseGain = toStep({eddies, eddies, 14 * eddies, row.flow.w == totalCooling ? 0 : coolingNoise});
        row.minRise = std::max(257, roundToInt(minRiseFraction * rise * perStep_.y));
        row.edgeFuel = frame_.hasEdgeFuel && offset < 0 ? 256 : 0;
        addRadialFlow(row, height, ramp);

        const double lean = settings_.wind * offset;
        const int shift = roundToInt(-lean / geometry_.getNoisePitch());
        const int period = geometry_.grid.getQuadCount().x * shader::noiseStepsPerQuad;
        // The eddies lag a little behind the gas, which rolls through them.
        const double noiseY = std::lerp(initialSpeed * age, offset, 0.2);
        row.noisePosition = {frame_.config.wraps ? floorMod(shift, period) : shift,
                             roundToInt(noiseY / geometry_.getNoisePitch())};
        row.axis = roundToInt(4096 * lean / geometry_.radius);
        row.puffPhase = roundToInt(65536 * puffRate * age);
        return row;
    }

    [[nodiscard]] shader::VolumeColumn getColumn(double x) const {
        const double width = geometry_.frameSize.x;
        const double sideDistance = std::min(x, width - x);
        // Wind blows in from outside the frame, where nothing burns.
        const double wind = frame_.config.wraps ? 0 : settings_.wind;
        const double cooling = (frame_.isContained ? getBorderCooling(sideDistance, 0.16) : 0) +
                               40 * wind * wind * (1 - smoothstep(0, 0.06, wind > 0 ? x : width - x));
        const double margin = settings_.fuelMargin * width;
        return {.cooling = toStep({0, 0, 0, cooling}, 2 * totalCooling).w,
                .edgeFuel = roundToInt(256 * (margin > 0 ? smoothstep(-0.06, 0.14, sideDistance - margin) : 1)),
                .position = roundToInt(4096 * (x - geometry_.axis) / geometry_.radius)};
    }

private:
    /// Rises gradually, and then without bound. A sudden rise would cut the flames off flat.
    static double getEndCooling(double proximity) { return 6 * proximity / (1.001 - proximity); }

    /// `width` is of the zone that cools, as a fraction of the frame's shorter side.
    [[nodiscard]] double getBorderCooling(double distance, double width) const {
        const double side = std::min(geometry_.frameSize.x, geometry_.frameSize.y);
        return getEndCooling(1 - smoothstep(0, width * side, distance - 4 / geometry_.unit.y));
    }

    /// The air that a plume draws in at its base, and the puffing that then necks and swells it.
    void addRadialFlow(shader::VolumeRow& row, double height, double ramp) const {
        const double puff = 2.5 * settings_.flicker * smoothstep(0, 0.12, height);
        const double pinch = 1.5 * ramp; // Keeps the flames within the grid's depth.
        if (geometry_.source == Source::plume) {
            // Above a wick, which is a tall spot, the hot gas expands instead.
            const double expansion = 15 * smoothstep(0.5, 1.4, geometry_.spot.extent.y / geometry_.spot.extent.x);
            const double inflow = (22 * settings_.taper - expansion) * smoothstep(0, 0.09, height) /
                                  (1 + 11 * height * (1 + 11 * height));
            row.inflow = toStep({-inflow * geometry_.radius, 0, -0.6 * inflow - pinch, 0});
            row.puff = toStep({puff * geometry_.radius, 0, puff, 0});
        } else {
            row.inflow = toStep({-ramp * settings_.taper * std::min(geometry_.radius, 0.5), 0, -pinch, 0});
            row.puff = toStep({0, 0, puff, 0});
        }
    }

    /// The default limit keeps the shaders' products within 32 bits.
    [[nodiscard]] glm::ivec4 toStep(glm::dvec4 rates, double limit = 32768) const {
        return glm::clamp(rates * perStep_, -limit, limit);
    }

    const FrameParameters& frame_;
    const Settings& settings_;
    const VolumeGeometry& geometry_;
    glm::dvec4 perStep_;
};

/// Follows the slowest heat down from the highest row that can be hot, until it is below all fuel.
std::vector<int> traceHistory(const FrameParameters& frame, const VolumeGeometry& geometry,
                              std::span<const shader::VolumeRow> rows) {
    // An animation can move the fuel, and with it the rows in which the heat is slowest or ends.
    const bool isAnimated = frame.isShapeMoving || frame.isAnimated("flame-height") || frame.isAnimated("coals");
    const int minRise = rows.front().minRise;
    const int bottom = isAnimated ? 0
                                  : std::max(0, static_cast<int>(geometry.fuelBounds.corner.y * geometry.unit.y) +
                                                    geometry.grid.firstRow - 4);
    int top = geometry.grid.size.y - 1;
    while (!isAnimated && top > 0 && rows[top / 2].flow.w == totalCooling)
        --top;

    std::vector<int> rowCounts;
    while (top >= bottom) {
        rowCounts.push_back(top + 1);
        int source = -1;
        for (int y = top; y > source; --y)
            source = std::max(source, y - (isAnimated ? minRise : rows[y / 2].minRise) / 256);
        top = source;
    }
    return rowCounts;
}

} // namespace

VolumeTables::VolumeTables(const FrameParameters& frame, const VolumeGeometry& geometry) {
    const VolumeModel model(frame, geometry);
    const glm::ivec2 quadCount = geometry.grid.getQuadCount();
    for (int column = 0; column < quadCount.x; ++column)
        columns.push_back(model.getColumn(geometry.getQuadPosition({column, 0}).x));
    for (int index = 0; index < quadCount.y; ++index) {
        const shader::VolumeRow& row = rows.emplace_back(model.getRow(geometry.getQuadPosition({0, index}).y));
        const glm::ivec4 motion = glm::abs(glm::ivec4(row.flow)) + 2 * glm::abs(glm::ivec4(row.inflow)) + row.puff +
                                  shader::maxNoiseSlope * row.noiseGain;
        maxMotion = glm::max(maxMotion, glm::ivec3(motion.x, std::max(motion.y, row.minRise), 0));
    }
    // Half the width keeps a wrapped index within one period, and one layer is as far as occupancy spreads.
    maxMotion.x = std::min(maxMotion.x, 128 * geometry.grid.size.x);
    maxMotion.z = 256 * geometry.grid.size.z / shader::layerCount;
    historyRowCounts = traceHistory(frame, geometry, rows);
}

} // namespace emberwave
