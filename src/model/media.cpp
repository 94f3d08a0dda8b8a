#include "model/media.hpp"

#include "model/math.hpp"
#include "settings/rule_traits.hpp"

#include <format>

namespace emberwave {
namespace {

/// Of the frame, for the loudest band.
constexpr double spectrumHeight = 0.5;

/// A bar for each band, which is hottest at its base and so burns as a flame of that height.
class SpectrumClip final : public Clip {
public:
    SpectrumClip(std::shared_ptr<AudioSource> audio, glm::ivec2 frameSize)
        : audio_(std::move(audio)),
          size_(width, std::clamp(roundToInt(spectrumHeight * width * frameSize.y / frameSize.x), 1, 4 * width)) {}

    std::shared_ptr<const Picture> getFrame(double seconds) override {
        const auto spectrum = audio_->getLevels(seconds).spectrum;
        if (frame_ && spectrum == spectrum_)
            return frame_;
        auto frame = std::make_shared<Picture>(size_, glm::u8vec4(255, 255, 255, 0));
        for (int x = 0; x < size_.x; ++x) {
            const double offset = (x % barWidth + 0.5) / barWidth * 2 - 1;
            const double level = std::min(1.0F, std::max(0.0F, spectrum[x / barWidth]));
            const double height = level * size_.y * (1 - offset * offset);
            for (int y = 0; y < height; ++y)
                (*frame)(x, size_.y - 1 - y).a =
                    static_cast<std::uint8_t>(255 * std::min(1.0, 4 * level) * std::min(1.0, 1.5 * (1 - y / height)));
        }
        spectrum_ = spectrum;
        frame_ = std::move(frame);
        return frame_;
    }

private:
    static constexpr int barWidth = 8;
    static constexpr int width = barWidth * std::tuple_size_v<decltype(AudioLevels::spectrum)>;

    std::shared_ptr<AudioSource> audio_;
    glm::ivec2 size_;
    decltype(AudioLevels::spectrum) spectrum_{};
    std::shared_ptr<const Picture> frame_;
};

bool hasSpectrumFuel(const Settings& settings) {
    return settings.fuel == Fuel::spectrum && settings.audio;
}

} // namespace

Settings resolveMedia(Settings settings, glm::ivec2 frameSize) {
    if (hasSpectrumFuel(settings) && !settings.fuelClip && !settings.fuelPicture) {
        settings.fuelClip = std::make_shared<SpectrumClip>(settings.audio, frameSize);
        settings.fuelBox = {0, 1 - spectrumHeight, 1, spectrumHeight};
        settings.fuelLayer = FuelLayer::hidden;
        settings.fuelMask = MaskChannel::alpha;
    }
    for (const auto& [clip, picture] : {std::tie(settings.fuelClip, settings.fuelPicture),
                                        std::tie(settings.backgroundClip, settings.backgroundPicture),
                                        std::tie(settings.foregroundClip, settings.foregroundPicture)})
        if (clip && !picture)
            picture = getCheckedFrame(*clip, 0);
    return settings;
}

std::vector<Reaction> getEffectiveReactions(const Settings& settings) {
    if (!settings.audio)
        return {};
    if (!settings.reactions.empty())
        return settings.reactions;
    // Flames take time to rise, so a beat shows at once in the exposure.
    if (hasSpectrumFuel(settings))
        return {{"exposure", 0.5, Band::bass}};
    if (!getRuleTraits(settings.rule).isContinuous)
        return {{"exposure", 1, Band::bass}, {"flame-height", 0.25, Band::level}};
    // A quick change of flame-height would rescale the noise, and so sweep the flames sideways.
    return {{"exposure", 1, Band::bass}, {"fuel-heat", 0.12, Band::bass}, {"cooling", -0.8, Band::level}};
}

std::shared_ptr<const Picture> getCheckedFrame(Clip& clip, double seconds) {
    std::shared_ptr<const Picture> frame = clip.getFrame(seconds);
    if (!frame || frame->size.x < 1 || frame->size.y < 1 ||
        std::ssize(frame->values) != std::int64_t{frame->size.x} * frame->size.y)
        throw Error(std::format("a clip's frame at {} s is null, empty, or not of its stated size", seconds));
    return frame;
}

} // namespace emberwave
