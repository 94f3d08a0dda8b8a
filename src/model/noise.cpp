#include "model/noise.hpp"

#include "model/hash.hpp"
#include "model/math.hpp"

namespace emberwave {
namespace {

constexpr double maxLatticePeriod = 4096;

glm::uvec2 toFixedPoint(glm::dvec2 lattice) {
    return {std::llround(lattice.x * (1 << 20)), std::llround(lattice.y * (1 << 20))};
}

} // namespace

double getCrossFadeWeight(double blend, int index) {
    return (index == 1 ? blend : 1 - blend) / std::sqrt(1 - 2 * blend * (1 - blend));
}

void Noise::getSlices(double phase, std::span<shader::NoiseSlice> slices) const {
    const bool loops = domain.loopStepCount > 0;
    for (std::size_t index = 0; index < octaves.size(); ++index) {
        Octave octave = octaves[index];
        const int stream = octave.stream.value_or(static_cast<int>(index));
        // A loop holds a whole number of slices.
        const double loopSeconds = static_cast<double>(domain.loopStepCount) * domain.stepSeconds;
        const std::int64_t loopSliceCount = std::max<std::int64_t>(1, std::llround(octave.sliceRate * loopSeconds));
        if (loops)
            octave.sliceRate = static_cast<double>(loopSliceCount) / loopSeconds;
        // The octaves have different offsets, so that they never all change slice at once.
        const double timeOffset = toUnitInterval(hash(key, stream));
        const double time = phase * domain.stepSeconds * octave.sliceRate + timeOffset;
        const double blend = time - std::floor(time);

        for (int offset = 0; offset < shader::slicesPerOctave; ++offset) {
            const std::int64_t slice = static_cast<std::int64_t>(std::floor(time)) + offset;
            const std::int64_t sliceInLoop = loops ? floorMod(slice, loopSliceCount) : slice;
            const std::uint32_t sliceKey = hash(key, stream, sliceInLoop);
            glm::dvec2 frequency = octave.frequency * domain.detail;
            double period = maxLatticePeriod;
            if (domain.period > 0) {
                const double midpoint =
                    (static_cast<double>(sliceInLoop) - timeOffset) / (domain.stepSeconds * octave.sliceRate);
                const double cellCount = domain.getAnimatedPeriod
                                             ? octave.frequency.x * domain.getAnimatedPeriod(midpoint)
                                             : frequency.x * domain.period;
                period = std::clamp(std::round(cellCount), 1.0, maxLatticePeriod);
                frequency.x = period / domain.period;
            }
            const double scroll = octave.scrollSpeed * (blend - offset) / octave.sliceRate;
            // Each slice shifts its lattice, so that no lattice line stays in one position.
            const glm::dvec2 jitter(toUnitInterval(hash(sliceKey, 0)), toUnitInterval(hash(sliceKey, 1)));
            glm::dvec2 corner = frequency * (domain.origin - scroll * glm::dvec2(octave.wind, 1)) + jitter;
            corner.x -= period * std::floor(corner.x / period);
            const double weight = getCrossFadeWeight(blend, offset);
            slices[index * shader::slicesPerOctave + offset] = {.scale = toFixedPoint(frequency * domain.pitch),
                                                                .offset = toFixedPoint(corner),
                                                                .key = sliceKey,
                                                                .period = static_cast<std::uint32_t>(period),
                                                                .weight = roundToInt(4096 * octave.amplitude * weight)};
        }
    }
}

} // namespace emberwave
