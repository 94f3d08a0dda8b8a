#include "model/volume_flow.hpp"

#include "model/flame_noise.hpp"
#include "model/hash.hpp"
#include "model/math.hpp"

namespace emberwave {

VolumeFlow::VolumeFlow(const FrameParameters& frame)
    : geometry(frame), tables(frame, geometry), clock_(frame.config.solverClock),
      puffsPerStep_(puffRate * frame.settings.speed / clock_.stepRate) {
    if (const auto loopStepCount = static_cast<double>(clock_.loopStepCount); loopStepCount > 0)
        puffsPerStep_ = std::round(puffsPerStep_ * loopStepCount) / loopStepCount;
    initializeNoise(frame);

    const VolumeGrid& grid = geometry.grid;
    const glm::ivec2 tileCells = 2 * glm::ivec2(TILE_WIDTH, TILE_HEIGHT);
    glm::ivec2 maxTileMotion = ceilDiv(glm::ivec2(tables.maxMotion) + 512, 256 * tileCells);
    // The last tile may be narrow, so heat that wraps can pass right over it.
    maxTileMotion.x = std::min(maxTileMotion.x + (frame.config.wraps ? 1 : 0), ceilDiv(grid.size.x, tileCells.x));
    flowParams_.maxMotion = glm::ivec4(tables.maxMotion, 0);
    flowParams_.maxTileMotion = maxTileMotion;
    flowParams_.quadCount = grid.getQuadCount();

    fuelParams_.extension = ceilToInt(VolumeGeometry::riseSpeedAtFuel * geometry.stepSeconds * geometry.unit.y);
    Region quads =
        Region::enclose(geometry.fuelBounds.toGrid({0, -grid.firstRow / geometry.unit.y}, 2.0 / geometry.unit)).grow(1);
    quads.end.y += quads.isEmpty() ? 0 : ceilDiv(fuelParams_.extension, 2);
    fuelParams_.region = quads.clip(grid.getQuadCount()).toVector();
    fuelParams_.quadColumnCount = grid.getQuadCount().x;
    // A spot's mask is full only at its centre.
    const double level = frame.settings.fuelHeat * (frame.hasSpotFuel ? 0.85 : 0.4);
    fuelParams_.level = shader::surfaceLevel + roundToInt(shader::unitHeat * level);
    fuelParams_.tilt = roundToInt(256 * geometry.tilt * geometry.unit.y);
}

void VolumeFlow::initializeNoise(const FrameParameters& frame) {
    const Settings& settings = frame.settings;
    const double width = geometry.frameSize.x;
    // As in FlameNoise, the noise evolves at a rate that does not depend on the flame height.
    const double stepSeconds = settings.speed / clock_.stepRate;
    const NoiseDomain domain{
        {-width / 2, 0},      geometry.getNoisePitch(), frame.config.wraps ? width : 0, stepSeconds,
        clock_.loopStepCount, settings.detail,          getAnimatedNoisePeriod(frame)};
    const auto makeNoise = [&](RandomStream stream, double strength, std::vector<Octave> octaves) {
        for (Octave& octave : octaves) {
            // An octave that the grid cannot resolve would alias.
            octave.amplitude *= strength * smoothstep(2, 5, geometry.unit.x / (settings.detail * octave.frequency.x));
            octave.scrollSpeed = VolumeGeometry::riseSpeedAtFuel * geometry.stepSeconds / stepSeconds;
        }
        return Noise{hash(frame.config.seed, stream), std::move(octaves), domain};
    };
    // Acceleration stretches the eddies along y. Within a mask the gas does not accelerate, so they start long.
    const double aspect = geometry.source == VolumeGeometry::Source::mask ? 0.55 : 1.1;
    // Tuned visually against photographs of gas burners. The fuel varies slowly along y, which makes long ridges.
    // clang-format off
    sway_ = makeNoise(RandomStream::drift, 1, {{0.6, {3.5, 3.5}, 0, 0.7}});
    eddies_ = makeNoise(RandomStream::turbulence, 1,
        {{1.6, {8, 8 * aspect}, 0, 1.2}, {1.04, {16.8, 16.8 * aspect}, 0, 1.8}, {0.68, {34.4, 34.4 * aspect}, 0, 2.4}});
    fuel_ = makeNoise(RandomStream::fuel, settings.flicker,
        {{0.7, {5.3, 0.8}, 0, 0.4}, {1.7, {15, 2.3}, 0, 0.5}, {1, {36, 5.4}, 0, 0.7}});
    // clang-format on
}

shader::VolumeFlowParams VolumeFlow::getFlowParams(std::int64_t step, int fraction) const {
    shader::VolumeFlowParams params = flowParams_;
    const double phase = clock_.getPartialPhase(step, fraction);
    sway_.getSlices(phase, params.sway);
    eddies_.getSlices(phase, params.eddies);
    params.puffPhase = static_cast<int>(65536 * glm::fract(phase * puffsPerStep_ + 0.35));
    params.stepFraction = fraction;
    return params;
}

shader::VolumeFuelParams VolumeFlow::getFuelParams(std::int64_t step, int fraction, int fuelGain) const {
    shader::VolumeFuelParams params = fuelParams_;
    fuel_.getSlices(clock_.getPartialPhase(step, fraction), params.noise);
    params.gain = fuelGain;
    return params;
}

} // namespace emberwave
