#include "model/math.hpp"
#include "model/volume_flow.hpp"
#include "reference/rules.hpp"

namespace emberwave::reference {
namespace {

constexpr int planeCount = shader::planeIntervalCount + 2;
using Planes = std::array<glm::ivec4, planeCount>;

NoiseSample samplePlane(shader::NoiseSlice slice, glm::ivec2 position, std::uint32_t plane) {
    slice.offset += glm::uvec2(plane * 0x9e377U % 0x100000U, plane * 0x6a09e667U);
    return sampleNoise({&slice, 1}, position.x, position.y);
}

/// A quadratic B-spline, in 256ths of an interval.
glm::ivec4 interpolatePlanes(const Planes& planes, int slice, int sliceCount) {
    const int position = (2 * slice + 1) * 128 * shader::planeIntervalCount / sliceCount;
    const int t = position % 256;
    const glm::ivec4* const near = &planes[position / 256];
    return near[1] + (((near[0] - near[1]) * ((256 - t) * (256 - t) / 512) + (near[2] - near[1]) * (t * t / 512)) >> 8);
}

int getSine(int phase) {
    const int t = static_cast<std::int16_t>(phase) >> 3;
    return t * (4096 - std::abs(t)) >> 10;
}

/// One step, or a part of one.
class VolumeStep {
public:
    VolumeStep(const Scene& scene, std::int64_t step, int fraction)
        : model_(scene.frame), size_(model_.geometry.grid.size), wraps_(scene.frame.config.wraps),
          flow_(model_.getFlowParams(step, fraction)),
          fuel_(model_.getFuelParams(step, fraction, scene.frame.getFuelGain(step))) {
        const VolumeGrid& grid = model_.geometry.grid;
        const glm::dvec2 pitch = glm::dvec2(scene.frame.config.layout.uprightSize) / glm::dvec2(grid.getVisibleSize());
        const glm::dvec2 corner(0, -grid.firstRow * pitch.y);
        mask_ = scene.getShapeCoverage(size_, corner, pitch);
        std::ranges::transform(mask_.values, scene.getPaintCoverage(size_, corner, pitch).values, mask_.values.begin(),
                               std::ranges::max);
    }

    [[nodiscard]] Cells apply(const Cells& current) const {
        Cells next(current.size);
        for (int row = 0; row < size_.y / 2; ++row) {
            for (int column = 0; column < size_.x / 2; ++column) {
                const std::vector<glm::ivec4> flows = getFlows({column, row});
                const Planes fuelNoise = getFuelNoise({column, row});
                for (int z = 0; z < size_.z; ++z) {
                    const glm::ivec4 noise = interpolatePlanes(fuelNoise, z, size_.z);
                    for (int index = 0; index < 4; ++index) {
                        const glm::ivec3 cell(2 * column + index % 2, 2 * row + index / 2, z);
                        const int heat = sampleHeat(current, 256 * cell - glm::ivec3(flows[z])) - flows[z].w;
                        next(cell.x, z * size_.y + cell.y) = std::max(heat, getFuel(cell, noise[index]));
                    }
                }
            }
        }
        return next;
    }

private:
    [[nodiscard]] int getDepth(int z) const { return (2 * z + 1) * 4096 / size_.z - 4096; }

    [[nodiscard]] glm::ivec2 getNoisePosition(glm::ivec2 quad) const {
        glm::ivec2 position = model_.tables.rows[quad.y].noisePosition;
        position.x += quad.x * shader::noiseStepsPerQuad;
        position.x = wraps_ ? position.x % (size_.x / 2 * shader::noiseStepsPerQuad) : position.x;
        return position;
    }

    /// Motion and cooling in each slice.
    [[nodiscard]] std::vector<glm::ivec4> getFlows(glm::ivec2 quad) const {
        const shader::VolumeRow& row = model_.tables.rows[quad.y];
        const shader::VolumeColumn& column = model_.tables.columns[quad.x];
        const glm::ivec2 position = getNoisePosition(quad);
        Planes eddies;
        for (int plane = 0; plane < planeCount; ++plane) {
            glm::ivec4 sum(0);
            for (const shader::NoiseSlice& slice : flow_.eddies) {
                const auto [value, slope] = samplePlane(slice, position, plane);
                sum += glm::ivec4(slope.y, -slope.x, plane % 2 == 0 ? value : -value, value);
            }
            eddies[plane] = sum >> 2;
        }

        const NoiseSample sway = sampleNoise(flow_.sway, position.x, position.y);
        const int offset = std::clamp(column.position - row.axis, -8192, 8192);
        const int parabola = 4096 - offset * offset / 16384;
        const int expansion =
            getSine(flow_.puffPhase - row.puffPhase + 6 * sway.value) * (parabola * parabola / 4096) >> 12;
        const glm::ivec4 radial = row.inflow + (row.puff * expansion >> 12);
        const glm::ivec4 swayNoise = glm::ivec4(sway.slope.y, -sway.slope.x, 0, sway.value) >> 2;

        std::vector<glm::ivec4> flows;
        for (int z = 0; z < size_.z; ++z) {
            const glm::ivec4 flow =
                row.flow + (row.noiseGain * swayNoise >> 10) +
                (row.noiseGain * interpolatePlanes(eddies, z, size_.z) >> 10) +
                glm::ivec4(radial.x * offset >> 12, 0, radial.z * getDepth(z) >> 12, column.cooling);
            const glm::ivec3 limit = model_.tables.maxMotion;
            flows.push_back(
                glm::clamp(flow, {-limit.x, row.minRise, -limit.z, 0}, {limit, 65535}) * flow_.stepFraction >> 8);
        }
        return flows;
    }

    /// `position` is in 256ths of a cell. It interpolates along z, then x, then y, and rounds each time.
    [[nodiscard]] int sampleHeat(const Cells& cells, glm::ivec3 position) const {
        const auto load = [&](int x, int y, int z) {
            // Beyond a side, the outermost quad repeats.
            x = wraps_ ? floorMod(x, size_.x) : 2 * std::clamp(x >> 1, 0, size_.x / 2 - 1) + (x & 1);
            return y >= 0 && y < size_.y && z >= 0 && z < size_.z ? cells(x, z * size_.y + y) : 0;
        };
        const auto mix = [](int from, int to, int weight) { return (from * (256 - weight) + to * weight + 128) / 256; };
        const glm::ivec3 cell = position >> 8;
        const glm::ivec3 weight = position & 255;
        const auto alongZ = [&](int x, int y) { return mix(load(x, y, cell.z), load(x, y, cell.z + 1), weight.z); };
        const auto alongX = [&](int y) { return mix(alongZ(cell.x, y), alongZ(cell.x + 1, y), weight.x); };
        return mix(alongX(cell.y), alongX(cell.y + 1), weight.y);
    }

    /// For the four cells of a quad.
    [[nodiscard]] Planes getFuelNoise(glm::ivec2 quad) const {
        Planes planes{};
        for (int plane = 0; plane < planeCount; ++plane) {
            for (const shader::NoiseSlice& slice : fuel_.noise) {
                const auto [value, slope] = samplePlane(slice, getNoisePosition(quad), plane);
                const glm::ivec2 change = slope * glm::min(glm::ivec2(slice.scale / 64U), 1024) >> 12;
                planes[plane] += value + change.x * glm::ivec4(-1, 1, -1, 1) + change.y * glm::ivec4(-1, -1, 1, 1);
            }
        }
        return planes;
    }

    [[nodiscard]] int getFuel(glm::ivec3 cell, int noise) const {
        const auto getCoverage = [&](int y) { return mask_.contains(cell.x, y) ? mask_(cell.x, y) : 0; };
        const int shift = getDepth(cell.z) * fuel_.tilt >> 12;
        int mask = model_.tables.rows[cell.y / 2].edgeFuel * model_.tables.columns[cell.x / 2].edgeFuel / 256;
        for (int below = 0; below <= fuel_.extension; ++below) {
            const int y = cell.y - below - (shift >> 8);
            mask = std::max(mask, getCoverage(y) + ((getCoverage(y - 1) - getCoverage(y)) * (shift & 255) >> 8));
        }
        const int depth = getDepth(cell.z) * 301 >> 8;
        const int heat = (fuel_.level * (mask - depth * depth / 65536) + 8 * noise * std::min(4 * mask, 256)) >> 8;
        return std::clamp(heat, 0, 65535) * fuel_.gain / 256;
    }

    VolumeFlow model_;
    glm::ivec3 size_;
    bool wraps_;
    shader::VolumeFlowParams flow_;
    shader::VolumeFuelParams fuel_;
    Mask mask_;
};

} // namespace

Cells stepVolume(const Scene& scene, const Cells& cells, std::int64_t step, int fraction) {
    return VolumeStep(scene, step, fraction).apply(cells);
}

} // namespace emberwave::reference
