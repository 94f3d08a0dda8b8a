#include "model/math.hpp"
#include "reference/rules.hpp"

namespace emberwave::reference {
namespace {

/// Drift, rise, cooling and fuel at each node, for `fraction` 256ths of a step.
Image<glm::ivec4> computeFlow(const FrameParameters& frame, const FlameGeometry& geometry, const BaseFlow& baseFlow,
                              std::int64_t step, int fraction) {
    const double phase = static_cast<double>(frame.config.solverClock.getPhase(step)) - (1 - fraction / 256.0);
    const shader::FlowNoise noise = FlameNoise(frame, geometry).getSlices(phase);
    const auto scale = [&](std::int64_t value) { return static_cast<int>(value * fraction >> 8); };
    const int meanFuel = roundToInt(4096 * frame.settings.fuelHeat);
    const int maxDrift = 256 * geometry.grid.size.x;
    const int maxSlope = 1024 * shader::maxNoiseSlope;
    Image<glm::ivec4> nodes(geometry.nodeCount);
    for (int y = 0; y < nodes.size.y; ++y) {
        for (int x = 0; x < nodes.size.x; ++x) {
            const glm::ivec4 base = baseFlow.flow(x, y);
            const glm::ivec4 gain = baseFlow.noiseGain(x, y);
            const glm::ivec2 slope = sampleNoise(noise.turbulence, x, y).slope;
            const int drift = base.x + (gain.x * std::clamp(slope.y >> 2, -maxSlope, maxSlope) >> 10);
            const int rise = base.y + (gain.y * std::clamp(-slope.x >> 2, -maxSlope, maxSlope) >> 10);
            const int t = std::clamp((sampleNoise(noise.cooling, x, y).value + 1024) * 4312 >> 12, 0, 4096);
            const int cooling = t * t / 4096 * (3 * 4096 - 2 * t) / 4096;
            const int fuel = base.w > 0 ? meanFuel + sampleNoise(noise.fuel, x, y).value : 0;
            nodes(x, y) = {scale(std::clamp(drift, -maxDrift, maxDrift)), std::max(scale(std::max(rise, gain.w)), 1),
                           scale(base.z + gain.z * (cooling / 4) / 1024),
                           std::clamp(fuel * (base.w * frame.getFuelGain(step) / 256) / 256, 0, 65535)};
        }
    }
    return nodes;
}

struct FlowSample {
    glm::ivec4 center;
    glm::ivec4 gradientX; ///< Over half a cell.
    glm::ivec4 gradientY;
};

FlowSample sampleFlow(const Image<glm::ivec4>& nodes, int quadsPerNode, glm::ivec2 quad) {
    const int x = quad.x / quadsPerNode;
    const int y = quad.y / quadsPerNode;
    const int weightX = quad.x % quadsPerNode * 256 / quadsPerNode;
    const int weightY = quad.y % quadsPerNode * (65536 / quadsPerNode) / 256;
    const glm::ivec4 low = nodes(x, y) + ((nodes(x + 1, y) - nodes(x, y)) * weightX >> 8);
    const glm::ivec4 high = nodes(x, y + 1) + ((nodes(x + 1, y + 1) - nodes(x, y + 1)) * weightX >> 8);
    return {low + ((high - low) * weightY >> 8), (nodes(x + 1, y + 1) - nodes(x, y + 1)) * (256 / quadsPerNode) >> 10,
            (high - low) * (256 / quadsPerNode) >> 10};
}

Cells advect(const FrameParameters& frame, const Cells& current, const Image<glm::ivec4>& nodes, int quadsPerNode) {
    const int width = current.size.x;
    const bool isMasked = frame.shapeBounds || frame.paintBounds;
    const auto getHeat = [&](int x, int y) -> std::int64_t {
        x = frame.config.wraps ? floorMod(x, width) : x;
        return current.contains(x, y) ? current(x, y) : 0;
    };
    Cells next(current.size);
    for (int y = 0; y < next.size.y; ++y) {
        for (int x = 0; x < width; ++x) {
            // The quad's centre selects the four cells to average, and at the sides the whole quad is clamped.
            const FlowSample flow = sampleFlow(nodes, quadsPerNode, {x / 2, y / 2});
            int quadOrigin = x / 2 * 512 - flow.center.x;
            if (!frame.config.wraps)
                quadOrigin = std::max(0, std::min(quadOrigin, 256 * (width - 2) - 1));
            const glm::ivec2 origin(quadOrigin + x % 2 * 256, y * 256 - flow.center.y);
            const int left = floorDiv(origin.x, 256);
            const int low = floorDiv(origin.y, 256);
            // The cell's own flow gives their weights.
            const glm::ivec2 ownOrigin =
                origin - glm::ivec2(flow.gradientX * (x % 2 * 2 - 1) + flow.gradientY * (y % 2 * 2 - 1));
            const int weightX = std::clamp(ownOrigin.x - 256 * left, 0, 256);
            const int weightY = std::clamp(ownOrigin.y - 256 * low, 0, 256);
            const std::int64_t sum = getHeat(left, low) * (256 - weightX) * (256 - weightY) +
                                     getHeat(left + 1, low) * weightX * (256 - weightY) +
                                     getHeat(left, low + 1) * (256 - weightX) * weightY +
                                     getHeat(left + 1, low + 1) * weightX * weightY;
            const int fuel =
                flow.center.w + (isMasked ? 2 * (flow.gradientX.w * (x % 2) + flow.gradientY.w * (y % 2)) : 0);
            next(x, y) = std::max({0, static_cast<int>(sum / 65536) - flow.center.z, std::min(fuel, 65535)});
        }
    }
    return next;
}

} // namespace

Cells stepFlame(const Scene& scene, Cells cells, std::int64_t step, int fraction) {
    const FlameGeometry geometry(scene.frame);
    // An animation adds and removes rows at the top.
    cells.size.y = geometry.grid.size.y;
    cells.values.resize(std::size_t{1} * cells.size.x * cells.size.y);
    return advect(scene.frame, cells, computeFlow(scene.frame, geometry, BaseFlow(scene, geometry), step, fraction),
                  geometry.nodePitch / 2);
}

} // namespace emberwave::reference
