#include "io/level_meter.hpp"

#include <kissfft.hh>

#include <cmath>
#include <numbers>
#include <ranges>

namespace emberwave {
namespace {

constexpr int fftLength = 2048;
static_assert(LevelMeter::delayHopCount == fftLength / 2 / LevelMeter::hopLength);

/// In hertz, in the order of Band.
constexpr std::array<std::array<double, 2>, 4> envelopeBands{{{20, 11000}, {20, 150}, {250, 2500}, {4000, 11000}}};
constexpr double minSpectrumFrequency = 40;
constexpr double maxSpectrumFrequency = 11000;

/// -86 dBFS, which is above the dither of a 16-bit recording.
constexpr float silenceAmplitude = 5e-5F;

/// Rises at once, and falls to exactly 0 within half a second.
void updateEnvelope(float& envelope, float target) {
    constexpr float decayPerHop = 0.93F;
    constexpr float fallPerHop = 0.002F;
    envelope = std::max(std::clamp(target, 0.0F, 1.0F), envelope * decayPerHop - fallPerHop);
}

} // namespace

LevelMeter::LevelMeter() : samples_(fftLength) {}

AudioLevels LevelMeter::addHop(Hop hop) {
    std::ranges::replace_if(hop, [](float sample) { return !(std::abs(sample) < 1e6F); }, 0.0F); // NaN too.
    std::ranges::copy(hop, std::shift_left(samples_.begin(), samples_.end(), hopLength));

    const Amplitudes amplitudes = measureAmplitudes();
    const Statistics recent = updateStatistics(amplitudes);
    // Keeps a band that holds only leakage or noise from being amplified to full scale.
    const float minPeak = std::max(0.02F * recent.peak[0], silenceAmplitude);
    for (std::size_t band = 0; band < envelopeCount; ++band) {
        // Compressed music stays near its peak, so the range begins at the mean. A steady sound still gives 1.
        constexpr float maxBaselineFraction = 0.85F;
        constexpr float gain = 1.25F; // Lets the weaker beats reach 1 too.
        const float peak = std::max(recent.peak[band], minPeak);
        const float baseline =
            std::min(recent.sum[band] / static_cast<float>(recent.hopCount), maxBaselineFraction * peak);
        updateEnvelope(levels_.envelopes[band], gain * (amplitudes[band] - baseline) / (peak - baseline));
    }
    // Halfway between one scale for all bands, at which the treble would hardly move, and one for each.
    const float spectrumPeak = std::ranges::max(recent.peak | std::views::drop(envelopeCount));
    for (std::size_t band = envelopeCount; band < amplitudes.size(); ++band)
        updateEnvelope(levels_.spectrum[band - envelopeCount],
                       amplitudes[band] / std::max(std::sqrt(recent.peak[band] * spectrumPeak), minPeak));
    return levels_;
}

LevelMeter::Amplitudes LevelMeter::measureAmplitudes() const {
    constexpr int binCount = fftLength / 2;
    thread_local const kissfft<float> fft(binCount, false);
    static const auto hannWindow =
        std::views::iota(0, fftLength) | std::views::transform([](int index) {
            return static_cast<float>(std::pow(std::sin(std::numbers::pi * index / fftLength), 2));
        }) |
        std::ranges::to<std::vector>();

    std::array<float, fftLength> windowed{};
    std::ranges::transform(samples_, hannWindow, windowed.begin(), std::multiplies());
    std::array<std::complex<float>, binCount> bins;
    fft.transform_real(windowed.data(), bins.data());

    // The lowest bands are narrower than a bin, so each bin counts by its overlap with the band.
    const auto getAmplitude = [&](double lowFrequency, double highFrequency) {
        const double first = lowFrequency * fftLength / sampleRate + 0.5;
        const double last = highFrequency * fftLength / sampleRate + 0.5;
        double power = 0;
        for (int bin = static_cast<int>(first); bin < last; ++bin)
            power += std::norm(bins[bin]) * (std::min(bin + 1.0, last) - std::max(1.0 * bin, first));
        constexpr double windowPower = 3.0 / 8;
        return static_cast<float>(std::sqrt(2 * power / windowPower) / fftLength);
    };
    Amplitudes amplitudes{};
    for (std::size_t band = 0; band < envelopeCount; ++band)
        amplitudes[band] = getAmplitude(envelopeBands[band][0], envelopeBands[band][1]);
    if (amplitudes[0] < silenceAmplitude)
        return {};
    const double ratio = std::pow(maxSpectrumFrequency / minSpectrumFrequency, 1.0 / AudioLevels{}.spectrum.size());
    double frequency = minSpectrumFrequency;
    for (float& amplitude : amplitudes | std::views::drop(envelopeCount)) {
        amplitude = getAmplitude(frequency, frequency * ratio);
        frequency *= ratio;
    }
    return amplitudes;
}

void LevelMeter::Statistics::add(const Statistics& other) {
    std::ranges::transform(peak, other.peak, peak.begin(), std::ranges::max);
    std::ranges::transform(sum, other.sum, sum.begin(), std::plus());
    hopCount += other.hopCount;
}

LevelMeter::Statistics LevelMeter::updateStatistics(const Amplitudes& amplitudes) {
    constexpr int blocksPerSecond = 4;
    constexpr std::size_t maxBlockCount = blocksPerSecond * (historySeconds - 1); // The rest is for the release.
    if (blocks_.back().hopCount == hopsPerSecond / blocksPerSecond)
        blocks_.emplace_back();
    if (blocks_.size() > maxBlockCount)
        blocks_.pop_front();
    blocks_.back().add({amplitudes, amplitudes, 1});
    Statistics total;
    for (const Statistics& block : blocks_)
        total.add(block);
    return total;
}

} // namespace emberwave
