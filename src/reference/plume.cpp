#include "model/plume.hpp"

#include "model/light.hpp"
#include "model/math.hpp"
#include "model/tone_curve.hpp"
#include "reference/outline.hpp"
#include "reference/shading.hpp"

namespace emberwave::reference {
namespace {

/// From 0 to 1, on the plume's grid.
Image<double> getPlumeFuel(const Scene& scene, const Plume& plume, glm::dvec2 edgeColumns) {
    const FrameParameters& frame = scene.frame;
    const glm::ivec2 size = plume.getSize();
    const Mask shape = frame.shapeBounds ? resampleMask(scene.shape, size, plume.toGrid(frame.shapeRect)) : Mask(size);
    const Mask paint = frame.paintBounds ? resampleMask(scene.paint, size, {{0, 0}, size}) : Mask(size);
    Image<double> fuel(size);
    for (std::size_t index = 0; index < fuel.values.size(); ++index)
        fuel.values[index] = std::max(shape.values[index], paint.values[index]) / 255.0;
    for (int x = 0; x < size.x; ++x)
        fuel(x, 0) = std::max(fuel(x, 0), std::min(x + 1.0, edgeColumns.y) - std::max(1.0 * x, edgeColumns.x));
    return fuel;
}

/// The mean densities of the smoke and the haze, in x and y.
Canvas computeDensities(const Scene& scene, const Plume& plume, std::int64_t stepCount) {
    const shader::PlumeParams params = plume.getUniforms(stepCount);
    const Image<double> fuel = getPlumeFuel(scene, plume, glm::vec2(params.edgeColumns));
    Canvas densities(fuel.size);
    for (int y = 0; y < fuel.size.y; ++y) {
        for (int x = 0; x < fuel.size.x; ++x) {
            for (int row = 0; row <= y; ++row) {
                const shader::PlumeTerms& terms = params.terms[y - row];
                const double center = x - double{terms.drift};
                double sum = 0;
                for (int column = ceilToInt(center - terms.halfWidth); column < center + terms.halfWidth; ++column) {
                    const int wrapped = scene.frame.config.wraps ? floorMod(column, fuel.size.x) : column;
                    if (fuel.contains(wrapped, row))
                        sum += fuel(wrapped, row) * smoothstep(terms.halfWidth, 0, std::abs(column - center));
                }
                densities(x, y) = glm::max(densities(x, y), glm::dvec4(terms.density.x, terms.density.y, 0, 0) *
                                                                (1 - std::exp(-3 * sum / terms.halfWidth)));
            }
        }
    }
    return densities;
}

glm::dvec2 sampleDensities(const Scene& scene, const Canvas& densities, const shader::AtmosphereGrid& grid,
                           glm::ivec2 position) {
    const glm::dvec2 texel =
        glm::dvec2(position) * glm::dvec2(densities.size) / glm::dvec2(glm::ivec2(grid.sampleCount));
    // Within half a texel of a joined side, the other side contributes.
    const double overhang =
        scene.frame.config.wraps ? std::max({0.0, 0.5 - texel.x, texel.x + 0.5 - densities.size.x}) : 0;
    return glm::mix(sample(densities, texel, true),
                    sample(densities, {texel.x < 0.5 ? densities.size.x : 0, texel.y}, true), overhang);
}

/// A texel's upright position in samples, above each edge that it is nearest to.
std::vector<glm::ivec2> getSamplePositions(const FrameParameters& frame, glm::ivec2 size, int x, int y) {
    const Edge edge = frame.config.layout.edge;
    const int fromRight = size.x - 1 - x;
    const int fromTop = size.y - 1 - y;
    std::vector<glm::ivec2> positions;
    if (edge == Edge::outward) {
        positions = {toStrip(Outline(frame.settings.keepClear.value(), size), {x, y})};
    } else if (edge == Edge::all) {
        positions = {y <= fromTop ? glm::ivec2(x, y) : glm::ivec2(size.x + size.y + fromRight, fromTop),
                     x <= fromRight ? glm::ivec2(2 * size.x + size.y + fromTop, x) : glm::ivec2(size.x + y, fromRight)};
    } else {
        const glm::ivec2 byEdge[] = {{x, y}, {x, fromTop}, {y, x}, {y, fromRight}};
        positions = {byEdge[static_cast<int>(edge)]};
    }
    for (glm::ivec2& position : positions)
        position = position * shader::samplesPerTexel + shader::samplesPerTexel / 2;
    return positions;
}

NoiseSample sampleOctave(std::span<const shader::NoiseSlice> slices, int octave, glm::ivec2 position) {
    return sampleNoise(slices.subspan(std::size_t{shader::slicesPerOctave} * octave, shader::slicesPerOctave),
                       position.x, position.y);
}

glm::ivec2 applyEddies(const Scene& scene, const shader::SmokeParams& params, glm::ivec2 position,
                       std::initializer_list<int> octaves) {
    for (const int octave : octaves) {
        const glm::ivec2 slope = sampleOctave(params.warp, octave, position).slope;
        position += glm::ivec2(slope.y, -slope.x) * params.warpGains[octave] >> 12;
        if (scene.frame.config.wraps)
            position.x = floorMod(position.x, params.grid.sampleCount.x);
    }
    return position;
}

/// The density, and the same weighted by how far the smoke faces the fire.
glm::dvec2 sampleSmoke(const Scene& scene, const shader::SmokeParams& params, const Canvas& densities,
                       glm::ivec2 position) {
    const glm::ivec2 coarse = applyEddies(scene, params, position, {0, 1});
    double billow = 0;
    double billowSlope = 0;
    for (int octave = 0; octave < shader::smokeSliceCount / shader::slicesPerOctave; ++octave) {
        const NoiseSample noise = sampleOctave(params.billows, octave, coarse);
        const double value = noise.value / 4096.0;
        billow += std::sqrt(value * value + 0.004);
        billowSlope += noise.slope.y / 4096.0 * value / std::sqrt(value * value + 0.004);
    }
    const glm::ivec2 fine = applyEddies(scene, params, coarse, {1, 2, 2});
    const double wisp = sampleNoise(params.wisps, fine.x, fine.y).value / 4096.0;
    const double envelope = sampleDensities(scene, densities, params.grid, coarse).x;
    const double excess = std::max(1.3 * billow + 0.75 * wisp + 0.75 * envelope - 0.65, 0.0);
    return envelope * excess * excess / (excess + 0.3) * glm::dvec2(1, smoothstep(-2, 2, billowSlope));
}

} // namespace

Canvas computeSmoke(const Scene& scene, const Canvas& illumination, std::int64_t stepCount, FrameFormat format) {
    if (!hasSmoke(scene.frame.settings))
        return Canvas({1, 1});
    const Plume plume(scene.frame);
    const Canvas densities = computeDensities(scene, plume, stepCount);
    const shader::SmokeParams params = plume.getSmokeUniforms(stepCount);
    Canvas smoke(params.grid.view.cellCount);
    const auto getFade = [&](int index, int count) {
        return scene.frame.isContained
                   ? smoothstep(0, params.fadeWidth * double(count), std::min(index, count - 1 - index))
                   : 1;
    };
    for (int y = 0; y < smoke.size.y; ++y) {
        for (int x = 0; x < smoke.size.x; ++x) {
            glm::dvec2 sum(0);
            for (const glm::ivec2 position : getSamplePositions(scene.frame, smoke.size, x, y))
                sum += sampleSmoke(scene, params, densities, position);
            if (sum.x == 0)
                continue;
            const double exposed = sum.y / sum.x;
            const double intensity = sampleNodes(illumination, {x, y}, smoke.size).a;
            const glm::dvec3 color =
                glm::mix(glm::dvec3(0.072, 0.07, 0.07) * (1.5 - exposed),
                         glm::dvec3(glm::vec4(params.lightColor)) * (0.2 + 0.8 * exposed), intensity / (3 + intensity));
            const double alpha =
                1 - std::exp(-params.opticalDepth * sum.x * getFade(x, smoke.size.x) * getFade(y, smoke.size.y));
            smoke(x, y) = 255 * alpha * glm::dvec4(format == FrameFormat::linear16 ? color : encodeSrgb(color), 1);
        }
    }
    return smoke;
}

Canvas computeHaze(const Scene& scene, std::int64_t stepCount) {
    if (scene.frame.settings.heatHaze == 0 || !scene.frame.settings.backgroundPicture ||
        !allowsAtmosphere(scene.frame.settings))
        return Canvas({1, 1});
    const Plume plume(scene.frame);
    const Canvas densities = computeDensities(scene, plume, stepCount);
    const shader::HazeParams params = plume.getHazeUniforms(stepCount);
    Canvas haze(params.grid.view.cellCount);
    for (int y = 0; y < haze.size.y; ++y)
        for (int x = 0; x < haze.size.x; ++x)
            for (const glm::ivec2 position : getSamplePositions(scene.frame, haze.size, x, y))
                haze(x, y) += glm::dvec4(sampleNoise(params.slices, position.x, position.y).slope, 0, 0) *
                              (sampleDensities(scene, densities, params.grid, position).y * params.gain / 4096);
    return haze;
}

} // namespace emberwave::reference
