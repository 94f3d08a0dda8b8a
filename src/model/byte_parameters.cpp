#include "model/byte_parameters.hpp"

#include "model/hash.hpp"
#include "model/math.hpp"

namespace emberwave {
namespace {

/// The first row that stays cold even if all the edge fuel is at full heat.
int findFirstColdRow(const RuleTraits& traits, int cooling, int rowCount) {
    int below[3] = {255, 255, 255};
    for (int y = traits.fuelRowCount; y < rowCount; ++y) {
        const int mean = traits.kernel == Kernel::rise ? below[0]
                         : traits.kernel == Kernel::tee
                             ? (3 * below[0] + below[1] + 2) / 4
                             : (3 * below[0] + 3 * below[1] + below[2] + (traits.roundsEvenly ? 4 : 0)) / 7;
        below[2] = below[1];
        below[1] = below[0];
        below[0] = std::max(0, mean - ((y + 1) * cooling / 256 - y * cooling / 256));
        if (below[0] + below[1] + below[2] == 0)
            return y;
    }
    return rowCount;
}

/// Its time is how far the heat has climbed, so the flames have one shape at any size and step rate.
///
/// A rate that followed the flame height would be multiplied by the time, and a small change would then give unrelated
/// fuel. So the rates are fixed at powers of 2, and the two nearest are cross-faded.
Noise makeFuelNoise(const FrameParameters& frame) {
    const SimulationConfig& config = frame.config;
    const RuleTraits& traits = config.getTraits();
    const auto getPitch = [&](double flameHeight) { return 0.6 / (flameHeight * config.layout.uprightSize.y); };
    const double pitch = getPitch(frame.flameHeight);
    const double width = config.layout.uprightSize.x * pitch;
    const double rowsPerStep = traits.kernel == Kernel::seven ? 12.0 / 7 : 1.25;
    const double stepLength = rowsPerStep * getPitch(traits.defaultFlameHeight);
    Noise noise{hash(config.seed, RandomStream::fuel),
                {},
                {{-width / 2, 0}, pitch, config.wraps ? width : 0, stepLength, config.clock.loopStepCount}};
    if (config.wraps && frame.isAnimated("flame-height")) {
        noise.domain.getAnimatedPeriod = [frame](double phase) {
            const glm::dvec2 size = frame.config.layout.uprightSize;
            return 0.6 * size.x / (frame.getAtTime(phase / frame.config.clock.stepRate).flameHeight * size.y);
        };
    }

    int exponent = 0;
    const double blend = 2 * std::frexp(traits.defaultFlameHeight / frame.flameHeight, &exponent) - 1;
    for (int offset = 0; traits.fuelPattern == FuelPattern::noise && offset < (blend > 0 ? 2 : 1); ++offset) {
        const int level = exponent - 1 + offset;
        for (std::size_t index = 0; index < 3; ++index)
            noise.octaves.push_back(
                {.amplitude = traits.noiseFuel.amplitudes[index] * getCrossFadeWeight(blend, offset),
                 .frequency = {traits.noiseFuel.frequencies[index], 1},
                 .scrollSpeed = 0,
                 .sliceRate = std::ldexp(traits.noiseFuel.sliceRates[index], level),
                 .stream = level * 3 + static_cast<int>(index)});
    }
    return noise;
}

} // namespace

ByteParameters::ByteParameters(const FrameParameters& frame) : fuelNoise(makeFuelNoise(frame)) {
    const Settings& settings = frame.settings;
    const RuleTraits& traits = frame.config.getTraits();
    const glm::ivec2 size = frame.config.layout.uprightSize;
    const double flameRows = frame.flameHeight * size.y;
    const auto& fit = traits.coolingFit;
    const double fitted =
        (fit.decay + fit.slopeCorrection / std::sqrt(std::max(flameRows, 240.0))) / flameRows - fit.roundingLoss;
    cooling = roundToInt(256 * settings.cooling.value_or(std::clamp(fitted, 0.0, 255.0)));
    if (const int margin = roundToInt(settings.fuelMargin * size.x); frame.hasEdgeFuel)
        fuelColumns = {margin, size.x - margin};

    grid.origin = {frame.config.wraps ? shader::blockWidth : 0, settings.showFuel ? 0 : traits.fuelRowCount};
    grid.size = {size.x + 2 * grid.origin.x, size.y + grid.origin.y};
    const bool isCoolingAnimated = frame.isAnimated("cooling") || frame.isAnimated("flame-height");
    const bool coolsByRow =
        traits.solver == SolverKind::average && !frame.shapeBounds && !frame.paintBounds && !isCoolingAnimated;
    historyLength = 1 + (coolsByRow ? findFirstColdRow(traits, cooling, grid.size.y) : grid.size.y);
    if (!traits.hasBoundedHistory) {
        grid.size.y *= 2; // See heat/jare.comp.
        historyLength = std::numeric_limits<int>::max();
    }
}

} // namespace emberwave
