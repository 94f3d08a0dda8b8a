#include "model/math.hpp"
#include "reference/rules.hpp"

namespace emberwave::reference {
namespace {

/// Extended upward by a step's rise, and blurred over 3 x 3 nodes.
Mask spreadFuel(const Mask& coverage, int extension) {
    Mask extended(coverage.size);
    for (int y = 0; y < coverage.size.y; ++y)
        for (int x = 0; x < coverage.size.x; ++x)
            for (int below = std::max(0, y - extension); below <= y; ++below)
                extended(x, y) = std::max(extended(x, y), coverage(x, below));
    const auto get = [&](int x, int y) { return extended.contains(x, y) ? extended(x, y) : 0; };
    const auto blurRow = [&](int x, int y) { return (get(x - 1, y) + get(x, y) + get(x + 1, y) + 1) / 3; };
    Mask fuel(coverage.size);
    for (int y = 0; y < fuel.size.y; ++y)
        for (int x = 0; x < fuel.size.x; ++x)
            fuel(x, y) = (blurRow(x, y - 1) + blurRow(x, y) + blurRow(x, y + 1) + 1) / 3;
    return fuel;
}

/// The chamfer distance to the nearest fuel, in fifths of a node, by relaxation.
Image<int> getDistances(const Mask& fuel, bool wraps) {
    Image<int> distances(fuel.size);
    std::ranges::transform(fuel.values, distances.values.begin(), [](int level) { return level > 24 ? 0 : 1 << 28; });
    const int period = fuel.size.x - 1;
    for (Image<int> previous; previous != distances;) {
        previous = distances;
        for (const int direction : {1, -1}) {
            for (int y = direction > 0 ? 0 : fuel.size.y - 1; y >= 0 && y < fuel.size.y; y += direction) {
                for (int x = direction > 0 ? 0 : period; x >= 0 && x <= period; x += direction) {
                    const auto relax = [&](int fromX, int fromY, int length) {
                        if (distances.contains(fromX, fromY))
                            distances(x, y) = std::min(distances(x, y), distances(fromX, fromY) + length);
                    };
                    relax(x - direction, y, 5);
                    relax(x, y - direction, 5);
                    relax(x - 1, y - direction, 7);
                    relax(x + 1, y - direction, 7);
                    if (wraps && x % period == 0) // The first and last columns are the same position.
                        relax(period - x, y, 0);
                }
            }
        }
    }
    return distances;
}

double getEdgeFuel(const FrameParameters& frame, const FlameGeometry& geometry, glm::dvec2 position) {
    const double width = frame.config.layout.uprightSize.x * geometry.grid.supersampling;
    double marginDistance = std::min(position.x, width - position.x) - frame.settings.fuelMargin * width;
    if (frame.isAnimated("fuel-margin"))
        marginDistance += std::max(0.0, 0.08 * geometry.unit - frame.settings.fuelMargin * width);
    const double level = frame.settings.fuelMargin > 0 ? smoothstep(0, 0.08 * geometry.unit, marginDistance) : 1;
    return frame.hasEdgeFuel
               ? level * smoothstep(0, 2 * geometry.nodePitch, geometry.baseHeight.value_or(0) - position.y)
               : 0;
}

double getBorderCooling(const FrameParameters& frame, const FlameGeometry& geometry, glm::dvec2 position) {
    if (!frame.endsBelowTop())
        return 0;
    const glm::dvec2 size = frame.config.layout.uprightSize * geometry.grid.supersampling;
    const double sideDistance = frame.isContained ? std::min(position.x, size.x - position.x) : size.y;
    const double distance =
        std::min(sideDistance, size.y - position.y) - geometry.nodePitch - geometry.grid.supersampling;
    const double proximity = 1 - smoothstep(0.01, 0.16, distance / std::min(size.x, size.y));
    return proximity == 1 ? 1e6 : 6 * proximity / (1 - proximity);
}

} // namespace

BaseFlow::BaseFlow(const Scene& scene, const FlameGeometry& geometry)
    : flow(geometry.nodeCount), noiseGain(geometry.nodeCount) {
    const FrameParameters& frame = scene.frame;
    const Settings& settings = frame.settings;
    const double factor = geometry.grid.supersampling;
    const glm::dvec2 pitch(geometry.nodePitch / factor);
    const glm::dvec2 corner = geometry.getNodePosition({0, 0}) / factor - pitch / 2.0;
    const Mask paint = scene.getPaintCoverage(geometry.nodeCount, corner, pitch);
    const auto addPaint = [&](Mask coverage) {
        std::ranges::transform(coverage.values, paint.values, coverage.values.begin(), std::ranges::max);
        return spreadFuel(coverage, geometry.getFuelExtension());
    };
    const Mask maskedFuel = addPaint(scene.getShapeCoverage(geometry.nodeCount, corner, pitch));
    const Image<int> distances = getDistances(
        addPaint(frame.hasSpotFuel ? paint : scene.getWholeShapeCoverage(geometry.nodeCount, corner, pitch)),
        frame.config.wraps);

    const double center = frame.shapeBounds && settings.fuelPosition ? frame.shapeRect.getCenter().x * factor
                                                                     : frame.config.layout.uprightSize.x * factor / 2;
    const double wind = frame.config.wraps ? 0 : settings.wind;
    const glm::dvec3 perStep = geometry.stepSeconds * glm::dvec3(256 * geometry.unit, 256 * geometry.unit, 65535);
    for (int y = 0; y < geometry.nodeCount.y; ++y) {
        for (int x = 0; x < geometry.nodeCount.x; ++x) {
            const glm::dvec2 position = geometry.getNodePosition({x, y});
            double aboveBase = geometry.baseHeight ? std::max(0.0, position.y - *geometry.baseHeight) : 1e9;
            if (geometry.trailHeight && position.y < *geometry.trailHeight)
                aboveBase = *geometry.trailHeight - position.y;
            const double paintFactor = geometry.baseHeight ? 2 : 1;
            int distance = distances(x, y);
            if (frame.front && frame.front->isBand()) {
                const int maxDistance =
                    ceilToInt((maxHeatDistance * geometry.unit - 1e-9) / (geometry.nodePitch / 5.0));
                distance += maxDistance * (255 - maskedFuel(x, y)) / 1024;
            }
            const double fromMask = distance * (paintFactor * geometry.nodePitch / 5);
            const bool isMaskNearer = fromMask < std::min(aboveBase, maxHeatDistance * geometry.unit) - 1e-9;
            const double height = std::min((isMaskNearer ? fromMask : aboveBase) / geometry.unit, maxHeatDistance);

            const double ramp = smoothstep(0, 0.06, height);
            const double rise = riseSpeedAtFuel + 1.15 * height;
            const double eddies = ramp * settings.turbulence * (0.55 + 2.2 * height);
            const double drift = ramp * (settings.wind * rise -
                                         settings.taper * std::clamp((position.x - center) / geometry.unit, -0.5, 0.5));
            const double cooling = ramp * settings.cooling.value_or(1);
            const double coolingFactor = isMaskNearer ? paintFactor : 1;
            const double windwardDistance = (wind > 0 ? position.x : geometry.grid.size.x - position.x) / geometry.unit;
            const double borderCooling = getBorderCooling(frame, geometry, position);
            const double proximity = smoothstep(0.68, maxHeatDistance, height);
            const double meanCooling =
                coolingFactor * (cooling * 0.5 + 3 * smoothstep(0.45, 1, height) + 6 * proximity / (1.01 - proximity)) +
                40 * wind * wind * ramp * (1 - smoothstep(0, 0.06, windwardDistance)) + borderCooling;
            const double fuel = std::max(getEdgeFuel(frame, geometry, position), maskedFuel(x, y) / 255.0) /
                                (frame.isContained ? 1 + borderCooling / 20 : 1);

            flow(x, y) = {glm::clamp(glm::dvec3(drift, rise, meanCooling) * perStep, {-2e6, 257, 0}, {2e6, 2e6, 65535}),
                          4096 * fuel};
            noiseGain(x, y) = {glm::min(glm::dvec3(0.3 * eddyAspect * eddies, 0.2 * eddies,
                                                   (2.5 * cooling + 12 * proximity) * coolingFactor) *
                                            perStep,
                                        {5e5, 5e5, 65535}),
                               std::clamp(std::max(minRiseSpeed, rise / 2) * perStep.y, 257.0, 2e6)};
        }
    }
}

} // namespace emberwave::reference
