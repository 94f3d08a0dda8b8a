#include "app/verify/comparison.hpp"

#include "model/hash.hpp"
#include "model/math.hpp"
#include "model/plume.hpp"
#include "model/tone_curve.hpp"
#include "reference/animated_stepping.hpp"
#include "reference/shading.hpp"
#include "reference/simulation.hpp"
#include "simulation/volume_solver.hpp"

#include <glm/gtc/packing.hpp>

#include <format>

namespace emberwave {
namespace {

template <typename T>
Difference findDifferences(const Image<T>& expected, const Image<T>& actual, int tolerance, auto getDistance,
                           auto formatValue) {
    if (expected.size != actual.size)
        throw Error(std::format("the GPU produced {}x{} values, not {}x{}", actual.size.x, actual.size.y,
                                expected.size.x, expected.size.y));
    int brightest = 1;
    for (const T& value : expected.values)
        brightest = std::max(brightest, getDistance(value, T(0)));
    Difference difference{0, 0, "", Picture(expected.size)};
    for (int y = 0; y < expected.size.y; ++y) {
        for (int x = 0; x < expected.size.x; ++x) {
            const int distance = getDistance(expected(x, y), actual(x, y));
            difference.maximum = std::max(difference.maximum, distance);
            const int grey = 160 * getDistance(expected(x, y), T(0)) / brightest;
            difference.image(x, y) =
                distance > tolerance ? glm::ivec4(255, 0, 255, 255) : glm::ivec4(grey, grey, grey, 255);
            if (distance > tolerance && difference.count++ == 0)
                difference.first = std::format("({}, {}) from the top left is {}, not {}", x, y,
                                               formatValue(actual(x, y)), formatValue(expected(x, y)));
        }
    }
    return difference;
}

template <typename T>
Difference compareLevels(const Image<T>& expected, const Image<T>& actual, int tolerance) {
    const auto getDistance = [](glm::ivec4 a, glm::ivec4 b) {
        const glm::ivec4 distance = glm::abs(a - b);
        return std::max({distance.r, distance.g, distance.b, distance.a});
    };
    return findDifferences(expected, actual, tolerance, getDistance,
                           [](glm::ivec4 c) { return std::format("#{:02x}{:02x}{:02x}{:02x}", c.r, c.g, c.b, c.a); });
}

template <typename T>
Image<glm::ivec4> convertToLevels(const Image<T>& colors, double white, FrameFormat format) {
    Image<glm::ivec4> levels(colors.size);
    std::ranges::transform(colors.values, levels.values.begin(), [&](glm::dvec4 color) {
        color /= white;
        return glm::ivec4(
            glm::round(255.0 * (format == FrameFormat::linear16 ? glm::dvec4(encodeSrgb(color), color.a) : color)));
    });
    return levels;
}

/// The same fire on the GPU and in the reference.
struct SimulationPair {
    SimulationPair(gl::RenderDevice& device, const ComparisonCase& comparison)
        : gpu(device, comparison.settings, comparison.size), cpu(comparison.settings, comparison.size, comparison.fuel),
          stepCount(comparison.firstStep) {
        if (comparison.fuel.isLive) {
            const gl::Texture texture = uploadPicture(*comparison.settings.fuelPicture);
            gpu.setFuel({texture.getName(), texture.getSize()});
        }
        for (const Stroke& stroke : comparison.fuel.strokes) {
            gpu.paint(stroke);
            gpu.getSolver().computeStepInput(0); // Each stroke then goes through the incremental update.
        }
        const Image<std::uint16_t> heat =
            makeRandomHeat(cpu.cells.size, cpu.scene.frame.config.getTraits().fullHeat, comparison.settings.seed);
        std::ranges::copy(heat.values, cpu.cells.values.begin());
        Image<std::uint16_t> withHalo(heat.size + glm::ivec2(2 * cpu.grid.origin.x, 0));
        for (int y = 0; y < withHalo.size.y; ++y)
            for (int x = 0; x < withHalo.size.x; ++x)
                withHalo(x, y) = heat(floorMod(x - cpu.grid.origin.x, heat.size.x), y);
        gpu.setHeat(withHalo, stepCount);
    }

    void step(int count) {
        if (cpu.scene.frame.animation || cpu.scene.frame.front)
            reference::stepAnimated(cpu, stepCount, stepCount + count);
        else
            cpu.step(stepCount, stepCount + count);
        stepCount += count;
        gpu.seek(cpu.scene.frame.config.clock.getSeconds(stepCount));
    }

    Engine gpu;
    reference::Simulation cpu;
    std::int64_t stepCount;
};

} // namespace

Difference compare(const Heat& expected, const Heat& actual) {
    return findDifferences(
        expected.cells, actual.cells, 0, [](int a, int b) { return std::abs(a - b); }, [](int heat) { return heat; });
}

Difference compare(const Picture& expected, const Picture& actual, int tolerance) {
    return compareLevels(expected, actual, tolerance);
}

Difference compare(const Image<glm::u16vec4>& expected, const Image<glm::u16vec4>& actual, int tolerance) {
    return compareLevels(expected, actual, tolerance);
}

Difference compareHeat(gl::RenderDevice& device, const ComparisonCase& comparison) {
    SimulationPair pair(device, comparison);
    Difference difference;
    for (const int count : comparison.stepCounts) {
        pair.step(count);
        difference = compare(pair.cpu.getVisibleHeat(), pair.gpu.readHeat());
        // The visible heat of a volume is only its maximum along z.
        if (const auto* solver = dynamic_cast<VolumeSolver*>(&pair.gpu.getSolver()); solver && difference.count == 0) {
            Heat expected{Image<std::uint16_t>(pair.cpu.cells.size)};
            std::ranges::copy(pair.cpu.cells.values, expected.cells.values.begin());
            difference = compare(expected, {solver->download()});
        }
        if (difference.count > 0) {
            difference.first = std::format("after step {}, cell {}", pair.stepCount, difference.first);
            break;
        }
    }
    return difference;
}

Difference compareFrame(gl::RenderDevice& device, const ComparisonCase& comparison) {
    SimulationPair pair(device, comparison);
    for (const int count : comparison.stepCounts)
        pair.step(count);
    const FrameFormat format = comparison.format;
    Image<glm::ivec4> expected =
        convertToLevels(reference::renderFrame(pair.cpu, pair.stepCount, pair.gpu.getTime(), format), 255, format);
    expected.flip();
    const int tolerance = Plume::isEnabled(comparison.settings) ? atmosphereTolerance : colorTolerance;
    const auto compareEntryPoint = [&](bool usesCompute) {
        pair.gpu.allowsCompute = usesCompute;
        Difference difference = compareLevels(
            expected, convertToLevels(downloadColors(pair.gpu.drawToTexture(format)), 1, format), tolerance);
        difference.first.insert(0, usesCompute ? "from compute shaders, pixel " : "from fragment shaders, pixel ");
        return difference;
    };
    const Difference fragment = compareEntryPoint(false);
    return device.tuning.prefersCompute ? std::ranges::max(fragment, compareEntryPoint(true), {}, &Difference::maximum)
                                        : fragment;
}

Image<std::uint16_t> makeRandomHeat(glm::ivec2 size, int maximum, std::uint32_t seed) {
    Image<std::uint16_t> heat(size);
    std::uint32_t counter = mixBits(seed);
    for (std::uint16_t& cell : heat.values)
        cell = static_cast<std::uint16_t>(mixBits(++counter) % (maximum + 1));
    return heat;
}

gl::Texture uploadPicture(Picture picture) {
    gl::Texture texture("uploaded picture", gl::rgba8, picture.size);
    picture.flip();
    texture.upload(picture.values.data());
    return texture;
}

Picture downloadPicture(const gl::Texture& texture) {
    Picture picture(texture.getSize());
    texture.download(picture.values.data());
    picture.flip();
    return picture;
}

Image<glm::vec4> downloadColors(const gl::Texture& texture) {
    Image<glm::vec4> colors(texture.getSize());
    if (texture.getFormat().type == GL_UNSIGNED_BYTE) {
        std::ranges::transform(downloadPicture(texture).values, colors.values.begin(),
                               [](glm::vec4 levels) { return levels / 255.0F; });
        return colors;
    }
    std::vector<glm::uint64> texels(colors.values.size());
    texture.download(texels.data());
    std::ranges::transform(texels, colors.values.begin(),
                           texture.getFormat().type == GL_HALF_FLOAT ? glm::unpackHalf4x16 : glm::unpackUnorm4x16);
    colors.flip();
    return colors;
}

} // namespace emberwave
