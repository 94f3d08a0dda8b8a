#include "model/hash.hpp"
#include "model/math.hpp"
#include "model/projection_layout.hpp"
#include "reference/rules.hpp"

#include <glm/geometric.hpp>

namespace emberwave::reference {
namespace {

double getCubicSplineWeight(double distance) {
    const double t = std::abs(distance);
    return t < 1 ? (4 - 6 * t * t + 3 * t * t * t) / 6 : (2 - t) * (2 - t) * (2 - t) / 6;
}

/// The filtered heat above the surface level along a ray, in units, with two cold slices beyond each end. `position`
/// is in cells of the frame.
std::vector<double> sampleRay(const SimulationConfig& config, const Cells& cells, glm::dvec2 position) {
    const VolumeGrid& grid = config.volumeGrid;
    std::vector<double> heats(grid.size.z + 4, -1.0 * shader::surfaceLevel / shader::unitHeat);
    const glm::ivec2 first = glm::floor(position - 1.5);
    // Beyond the grid, its outermost quads repeat.
    const auto repeat = [](int index, int count) { return 2 * std::clamp(index >> 1, 0, count / 2 - 1) + (index & 1); };
    for (int y = first.y; y < first.y + 4; ++y) {
        for (int x = first.x; x < first.x + 4; ++x) {
            const double weight =
                getCubicSplineWeight(x + 0.5 - position.x) * getCubicSplineWeight(y + 0.5 - position.y);
            const int column = config.wraps ? floorMod(x, grid.size.x) : repeat(x, grid.size.x);
            const int row = repeat(y + grid.firstRow, grid.size.y);
            for (int z = 0; z < grid.size.z; ++z)
                heats[z + 2] += weight * cells(column, z * grid.size.y + row) / shader::unitHeat;
        }
    }
    return heats;
}

double shadeRay(const ProjectionLayout& layout, std::span<const double> heats, glm::dvec2 position) {
    constexpr double shell = 0.011;
    const shader::ProjectionParams& params = layout.params;
    const auto sliceCount = static_cast<double>(heats.size() - 4);
    const double zoneDistance =
        std::abs(std::floor(position.x + 0.5 + 1e-9) - params.darkZoneColumns.x) - params.darkZoneColumns.y;
    const double darkZone = layout.hasDarkZone ? 1 - smoothstep(0, 32, zoneDistance) : 0;
    double emission = 0;
    double maxHeat = 0;
    for (std::size_t index = 2; index < heats.size(); ++index) {
        const double from = (heats[index - 2] + heats[index - 1]) / 2;
        const double to = (heats[index - 1] + heats[index]) / 2;
        const double first = std::max(from, 0.0);
        const double second = std::max(to, 0.0);
        const double row = position.y - params.tilt * (2 * static_cast<double>(index - 2) / sliceCount - 1);
        const glm::dvec4 zone = params.darkZoneRows;
        const double soot = 1 - darkZone * (smoothstep(zone.x, zone.y, row) - smoothstep(zone.z, zone.w, row));
        const double burningFraction = (first + second) / (std::abs(from) + std::abs(to) + 0.016);
        emission += soot * burningFraction / ((1 + first / shell) * (1 + second / shell)) / sliceCount;
        maxHeat = std::max(maxHeat, to);
    }
    const double fadeHeat = std::lerp(0.04, 0.15, smoothstep(params.tipRows.x, params.tipRows.y, position.y));
    const double radiance = params.gain * emission * maxHeat / (maxHeat + fadeHeat);
    return radiance / (radiance + 1);
}

/// Returns the palette position over `level`, and the coverage.
glm::dvec2 drawCoals(const shader::CoalParams& params, glm::ivec2 pixel, double level) {
    const auto sample = [&](std::span<const shader::NoiseSlice> slices) {
        const NoiseSample noise = sampleNoise(slices, pixel.x, pixel.y);
        return glm::dvec3(noise.value, noise.slope) / 4096.0;
    };
    const auto getBedDepth = [&](glm::dvec2 point) {
        return 1 - std::pow(point.x / params.bedSize.x, 4) - point.y / params.bedSize.y;
    };
    const glm::dvec3 coarse = sample(std::span(params.texture).first(2));
    const glm::dvec3 fine = sample(std::span(params.texture).last(2));
    const glm::dvec2 position =
        glm::dvec2(pixel.x + 0.5 - params.center, 1.5 * (pixel.y + 0.5)) * double(params.lumpsPerPixel);
    const double heat = params.brightness * (1 + 0.7 * sample(params.glow).x) *
                        (0.7 + 0.3 * smoothstep(-0.2, 0.7, getBedDepth(position)));
    const double cracks = 1 - smoothstep(0, 0.14, std::abs(coarse.x + 0.3 * fine.x));

    glm::dvec2 result =
        glm::mix(glm::dvec2(level, 0), glm::dvec2(0.66 * heat, 1), smoothstep(0.1, 0.4, getBedDepth(position)));
    const glm::ivec2 nearest = glm::floor(position);
    for (int y = nearest.y + 2; y >= nearest.y - 2; --y) {
        for (int x = nearest.x + 2; x >= nearest.x - 2; --x) {
            const std::uint32_t bits = mixBits(mixBits(params.key + x) + y);
            const glm::dvec4 random = glm::dvec4(glm::uvec4(bits) >> glm::uvec4(0, 8, 16, 24) & 255U) / 255.0;
            const glm::dvec2 center = glm::dvec2(x, y) + 0.1 + 0.8 * glm::dvec2(random);
            const glm::dvec2 offset =
                (position - center + 0.05 * glm::dvec2(coarse.y, coarse.z)) / (0.5 + 0.35 * random.z);
            const glm::dvec2 axis = glm::normalize(glm::dvec2(1, 1.6 * random.w - 0.8));
            const double radius = std::pow(
                std::pow(glm::dot(offset, axis), 4) + std::pow(offset.y * axis.x - offset.x * axis.y, 4), 0.25);
            const double rim = std::pow(radius, 3) * std::clamp(0.5 - 0.55 * offset.y, 0.0, 1.0);
            const double surface =
                0.1 + 0.24 * random.x * random.w + 0.42 * rim + 0.08 * cracks + 0.09 * fine.x + 0.04 * coarse.z;
            const double coverage = std::clamp((1 - radius) * 0.35 / params.lumpsPerPixel, 0.0, 1.0);
            result = glm::mix(result, glm::dvec2(heat * surface, 1),
                              coverage * std::clamp(100 * getBedDepth(center), 0.0, 1.0));
        }
    }
    return glm::clamp(result, 0.0, 1.0);
}

} // namespace

Cells projectMaxHeat(const Scene& scene, const Cells& cells, glm::ivec2 imageSize) {
    const VolumeGrid& grid = scene.frame.config.volumeGrid;
    Cells image(imageSize);
    for (int y = 0; y < imageSize.y; ++y) {
        for (int x = 0; x < imageSize.x; ++x) {
            const glm::ivec2 cell = (2 * glm::ivec2(x, y) + 1) * grid.getVisibleSize() / (2 * imageSize);
            for (int z = 0; z < grid.size.z; ++z) {
                const int heat = cells(cell.x, z * grid.size.y + grid.firstRow + cell.y) - shader::surfaceLevel;
                image(x, y) = std::max(image(x, y), std::min(2 * heat, 65535));
            }
        }
    }
    return image;
}

Cells getCoalCoverage(const Scene& scene, glm::ivec2 imageSize, std::int64_t stepCount) {
    const CoalBed coals(scene.frame, imageSize, stepCount);
    Cells image(imageSize);
    for (int y = 0; y < coals.rowCount; ++y)
        for (int x = 0; x < imageSize.x; ++x)
            image(x, y) = roundToInt(255 * coals.params.opacity * drawCoals(coals.params, {x, y}, 0).y);
    return image;
}

Cells projectRadiance(const Scene& scene, const Cells& cells, std::int64_t stepCount) {
    const ProjectionLayout layout(scene.frame, VolumeGeometry(scene.frame));
    const CoalBed coals(scene.frame, layout.image.size, stepCount);
    Cells image(layout.image.size);
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x) {
            const glm::dvec2 position =
                glm::dvec2(x + 0.5, y + 0.5) * glm::dvec2(layout.params.cellCount) / glm::dvec2(image.size);
            const double level = shadeRay(layout, sampleRay(scene.frame.config, cells, position), position);
            image(x, y) = roundToInt(65535 * (y < coals.rowCount ? drawCoals(coals.params, {x, y}, level).x : level));
        }
    }
    return image;
}

} // namespace emberwave::reference
