#include "model/flame_noise.hpp"

#include "model/hash.hpp"

namespace emberwave {

std::function<double(double)> getAnimatedNoisePeriod(const FrameParameters& frame) {
    if (!frame.config.wraps || (!frame.isAnimated("flame-height") && !frame.isAnimated("detail")))
        return {};
    return [frame](double phase) {
        const FrameParameters then = frame.getAtTime(phase / frame.config.solverClock.stepRate);
        const glm::dvec2 size = frame.config.layout.uprightSize;
        return then.settings.detail * flameUnitHeight * size.x / (then.flameHeight * size.y);
    };
}

FlameNoise::FlameNoise(const FrameParameters& frame, const FlameGeometry& geometry) {
    const Settings& settings = frame.settings;
    const SimulationConfig& config = frame.config;
    const double width = config.layout.uprightSize.x * geometry.grid.supersampling / geometry.unit;
    // The noise evolves at the rate of the default flame height, and only scrolls at the true one. A rate that followed
    // the height would be multiplied by the time, and a small change would then give unrelated noise.
    const double stepSeconds =
        getTimeScale(settings.speed, config.getTraits().defaultFlameHeight) / config.solverClock.stepRate;
    const NoiseDomain domain{geometry.getNodePosition({0, 0}) / geometry.unit - glm::dvec2(width / 2, 0),
                             geometry.nodePitch / geometry.unit,
                             config.wraps ? width : 0,
                             stepSeconds,
                             config.solverClock.loopStepCount,
                             settings.detail,
                             getAnimatedNoisePeriod(frame)};
    const auto makeNoise = [&](RandomStream stream, double strength, std::vector<Octave> octaves) {
        for (Octave& octave : octaves) {
            octave.amplitude *= strength;
            octave.scrollSpeed *= geometry.stepSeconds / stepSeconds;
            octave.wind = stream == RandomStream::fuel ? 0 : settings.wind;
        }
        return Noise{hash(config.seed, stream), std::move(octaves), domain};
    };
    const auto makeEddy = [](double amplitude, double frequency, double sliceRate) {
        return Octave{amplitude, {frequency, eddyAspect * frequency}, 0.72, sliceRate};
    };
    // Tuned visually for long tongues that stay attached to the fuel. The fuel evolves slowly, because fast changes
    // leave horizontal bands.
    // clang-format off
    turbulence_ = makeNoise(RandomStream::turbulence, 1,
        {makeEddy(0.75, 4, 0.96), makeEddy(0.7, 8.4, 1.68), makeEddy(0.55, 17.6, 2.4), makeEddy(0.4, 37, 3.12)});
    cooling_ = makeNoise(RandomStream::cooling, settings.flicker,
        {{1.08, {7, 1.375}, 0.64, 0.8}, {0.9, {17, 3.3}, 0.64, 1.5}, {0.72, {37, 6.6}, 0.64, 2}});
    fuel_ = makeNoise(RandomStream::fuel, settings.flicker,
        {{0.56, {6, 2.5}, riseSpeedAtFuel, 0.2}, {0.45, {19, 6}, riseSpeedAtFuel, 0.25},
         {0.27, {40, 9}, riseSpeedAtFuel, 0.3}});
    // clang-format on
}

shader::FlowNoise FlameNoise::getSlices(double phase) const {
    shader::FlowNoise slices{};
    turbulence_.getSlices(phase, slices.turbulence);
    cooling_.getSlices(phase, slices.cooling);
    fuel_.getSlices(phase, slices.fuel);
    return slices;
}

} // namespace emberwave
