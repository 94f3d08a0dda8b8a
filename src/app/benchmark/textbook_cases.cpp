#include "app/benchmark/textbook_cases.hpp"

#include "app/benchmark/baselines.hpp"
#include "app/benchmark/volume_baseline.hpp"
#include "app/verify/comparison.hpp"
#include "model/waves.hpp"
#include "simulation/flame_solver.hpp"

#include <format>
#include <numeric>

namespace emberwave {
namespace {

/// Enough for a baseline that advected wrongly to exceed the tolerance.
constexpr int checkedStepCount = 4;
constexpr double averageCooling = 0.25;

void advance(Engine& engine, int stepCount) {
    const StepClock& clock = engine.getParameters().config.clock;
    engine.seek(clock.getSeconds(clock.getStepCount(engine.getTime()) + stepCount));
}

/// Random, but for the fuel row, which a fire without fuel keeps cold.
Image<std::uint16_t> makeHotGrid(glm::ivec2 size) {
    Image<std::uint16_t> heat = makeRandomHeat(size, 255, 1);
    std::fill_n(heat.values.begin(), size.x, 0);
    return heat;
}

std::shared_ptr<Engine> makeAverageEngine(gl::RenderDevice& device, std::string_view presetName, glm::ivec2 size) {
    Settings settings = preset(presetName);
    settings.cellSize = 1;
    settings.fuel = Fuel::none;
    settings.showFuel = true;
    settings.cooling = averageCooling;
    auto engine = std::make_shared<Engine>(device, settings, size);
    engine->setHeat(makeHotGrid(size), 0);
    return engine;
}

/// The float baseline rounds differently, and moves each cell by its own flow rather than its quad's. That
/// matters more in a low frame, where a quad spans more of an eddy.
double getFlameTolerance(int rowCount) {
    return 0.002 * std::max(1.0, 540.0 / rowCount);
}

template <typename T>
void requireClose(std::string_view name, double tolerance, std::span<const T> expected, std::span<const T> actual) {
    const double sum = std::transform_reduce(expected.begin(), expected.end(), actual.begin(), 0.0, std::plus{},
                                             [](int a, int b) { return std::abs(a - b); });
    const double error = sum / static_cast<double>(expected.size()) / std::numeric_limits<T>::max();
    if (error > tolerance)
        throw Error(
            std::format("the textbook {} has a mean error of {:.4f}; {:.4f} is allowed", name, error, tolerance));
}

std::vector<std::uint8_t> readBytes(const gl::Texture& texture) {
    std::vector<std::uint8_t> bytes(texture.getByteCount());
    texture.download(bytes.data());
    return bytes;
}

/// A step reads and writes each cell that has heat.
double getMinStepBytes(const Heat& heat) {
    return 4.0 * static_cast<double>(std::ssize(heat.cells.values) - std::ranges::count(heat.cells.values, 0));
}

} // namespace

Measurement measureAverage(gl::RenderDevice& device, std::string_view presetName, glm::ivec2 size, int stepCount) {
    const auto engine = makeAverageEngine(device, presetName, size);
    const Kernel kernel = engine->getParameters().config.getTraits().kernel;
    constexpr auto cooling = static_cast<int>(256 * averageCooling);
    Image<std::uint8_t> initial(size);
    std::ranges::copy(makeHotGrid(size).values, initial.values.begin());
    TextbookAverage textbook(device, kernel, cooling, initial);

    advance(*engine, stepCount);
    for (int step = 0; step < stepCount; ++step)
        textbook.step();
    Image<std::uint8_t> result = textbook.readHeat();
    result.flip();
    if (!std::ranges::equal(engine->readHeat().cells.values, result.values))
        throw Error(std::format("the textbook {} differs from the product; run 'emberwave verify'", presetName));

    // Neither side's time depends on the values, so the heat may decay.
    std::vector<Implementation> implementations{{"emberwave", size, [&] { advance(*engine, stepCount); }, stepCount},
                                                {"textbook average", size, [&] { textbook.step(); }}};
    if (kernel == Kernel::tee && stepCount == 1)
        implementations.push_back({"article loop", size, [&] { runArticleLoop(initial, result, cooling); }});
    return {measure(implementations), 2.0 * size.x * size.y / stepCount};
}

Implementation makeTeeStep(gl::RenderDevice& device, glm::ivec2 size) {
    return {"emberwave", size, [engine = makeAverageEngine(device, "classic", size)] { advance(*engine, 1); }};
}

Measurement measureFlameHeat(gl::RenderDevice& device, glm::ivec2 size) {
    Engine engine(device, {}, size);
    TextbookFlame textbook(device, {}, engine.readHeat());
    for (int step = 0; step < checkedStepCount; ++step) {
        advance(engine, 1);
        textbook.computeFlow(step);
        textbook.advect();
    }
    requireClose<std::uint16_t>("flame", getFlameTolerance(size.y), engine.readHeat().cells.values,
                                textbook.readHeat().cells.values);
    auto& solver = dynamic_cast<FlameSolver&>(engine.getSolver());
    const auto advectProduct = [&] {
        solver.advect();
        solver.swapTargets();
    };
    return {measure({{"emberwave", size, advectProduct}, {"textbook flame", size, [&] { textbook.advect(); }}}),
            getMinStepBytes(engine.readHeat())};
}

Measurement measureFrame(gl::RenderDevice& device, glm::ivec2 size, const FrameCase& frameCase) {
    Settings settings;
    settings.glow = settings.sparks = settings.waveGlint = 0;
    // The rings stand still, at radii spread evenly from 0 to 1, so that every frame has the same work.
    settings.waveSpeed = 1e-9;
    for (int index = 0; index < frameCase.waveCount; ++index) {
        const glm::dvec2 center = glm::fract(0.5 + double(index) * glm::dvec2(0.7549, 0.5698));
        settings.waves.push_back({center, -(index + 0.5) / frameCase.waveCount / settings.waveSpeed});
    }
    Engine engine(device, settings, size);
    engine.allowsCompute = !frameCase.isFragmentOnly;
    TextbookFlame textbook(device, settings, engine.readHeat());
    const shader::WaveParams waves = getActiveWaves(settings, size, {}, 0);
    const auto drawProduct = [&] -> auto& {
        advance(engine, 1);
        return engine.drawToTexture();
    };
    auto drawTextbook = [&, step = std::int64_t{0}](bool usesCompute) mutable -> auto& {
        textbook.computeFlow(step++);
        textbook.advect();
        return textbook.draw(waves, usesCompute);
    };
    for (int step = 1; step <= checkedStepCount; ++step) {
        const gl::Texture& product = drawProduct();
        const gl::Texture& baseline = drawTextbook(step % 2 == 0);
        if (step > checkedStepCount - 2)
            requireClose<std::uint8_t>("frame", getFlameTolerance(size.y), readBytes(product), readBytes(baseline));
    }
    if (frameCase.hasEffects) {
        settings.glow = settings.sparks = settings.waveGlint = 1;
        engine.configure(settings, size);
    }

    std::vector<Implementation> implementations{{"emberwave", size, drawProduct},
                                                {"textbook, fragment", size, [&] { drawTextbook(false); }}};
    if (!frameCase.isFragmentOnly)
        implementations.push_back({"textbook, compute", size, [&] { drawTextbook(true); }});
    std::vector<Timing> timings = measure(implementations);
    std::ranges::sort(timings.begin() + 1, timings.end(), {}, &Timing::ratio);
    return {timings, getMinStepBytes(engine.readHeat()) + 4.0 * size.x * size.y};
}

Measurement measureVolumeFrame(gl::RenderDevice& device, glm::ivec2 size, Quality quality) {
    Settings settings = preset("firewall");
    settings.glow = settings.sparks = settings.exposure = 0;
    settings.quality = quality;
    Engine engine(device, settings, size);
    engine.seek(0);
    TextbookVolume textbook(device, engine.getParameters(), dynamic_cast<VolumeSolver&>(engine.getSolver()).download());
    const auto drawProduct = [&] -> auto& {
        advance(engine, 1);
        return engine.drawToTexture();
    };
    auto drawTextbook = [&, step = std::int64_t{0}] mutable -> auto& {
        textbook.step(step++);
        return textbook.draw();
    };
    // The baseline filters linearly where the product uses splines.
    constexpr double tolerance = 0.006;
    for (int step = 0; step < 2; ++step)
        requireClose<std::uint8_t>("volume", tolerance, readBytes(drawProduct()), readBytes(drawTextbook()));
    return {measure({{"emberwave", size, drawProduct}, {"textbook volume", size, [&] { drawTextbook(); }}})};
}

double measureCopyRate(gl::RenderDevice& device) {
    double best = 0;
    // A small copy stays in the cache, and a large one hides the cost of starting it.
    for (const int side : {256, 1024, 2048, 4096}) {
        const glm::ivec2 size(side);
        gl::Texture source("copy source", gl::rgba32ui, size);
        gl::Texture target("copy target", gl::rgba32ui, size);
        // Random, since a GPU may compress uniform data.
        source.upload(makeRandomHeat({8 * side, side}, 65535, 1).values.data());
        const auto copyWithCompute = [&] {
            device.dispatch({"baseline/copy.comp"}, gl::NoUniforms{}, {side, side / 4},
                            {gl::read(SOURCE_UNIT, &source), gl::write(TARGET_UNIT, &target)});
        };
        for (const Timing& timing :
             measure({{"", size, copyWithCompute}, {"", size, [&] { target.copyFrom(source); }}}))
            best = std::max(best, 2.0 * static_cast<double>(source.getByteCount()) / timing.median);
    }
    return best;
}

} // namespace emberwave
