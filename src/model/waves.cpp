#include "model/waves.hpp"

#include "model/math.hpp"
#include "model/palette.hpp"

#include <glm/geometric.hpp>

#include <array>

namespace emberwave {
namespace {

struct ActiveWave {
    glm::dvec2 center;
    double age;
};

/// Keeps the waves with the lowest ages, in ascending order.
class NewestWaves {
public:
    void insert(ActiveWave wave) {
        ActiveWave* const position =
            std::ranges::lower_bound(waves_.data(), waves_.data() + count_, wave.age, {}, &ActiveWave::age);
        if (wave.age < 0 || position == waves_.data() + waves_.size())
            return;
        count_ = std::min(count_ + 1, waves_.size());
        std::shift_right(position, waves_.data() + count_, 1);
        *position = wave;
    }
    std::span<ActiveWave> getWaves() { return {waves_.data(), count_}; }

private:
    std::array<ActiveWave, shader::maxWaveCount> waves_{};
    std::size_t count_ = 0;
};

} // namespace

shader::WaveParams getActiveWaves(const Settings& settings, glm::ivec2 frameSize, std::span<const Wave> clicks,
                                  double time) {
    NewestWaves newest;
    for (const Wave& wave : settings.waves) {
        if (!settings.loop) {
            newest.insert({wave.centre, time - wave.time});
            continue;
        }
        // Snapped to a microsecond, so that rounding cannot make one repetition differ from the next.
        const double loopCount = std::floor((time - wave.time) / *settings.loop + 1e-9);
        const double age = std::max(0.0, std::round((time - wave.time - loopCount * *settings.loop) * 1e6) / 1e6);
        for (int loop = 0; loop < shader::maxWaveCount && !(settings.ignite && loop > loopCount); ++loop)
            newest.insert({wave.centre, age + loop * *settings.loop});
    }
    for (const Wave& wave : clicks)
        newest.insert({wave.centre, time - wave.time});

    const glm::dvec2 extent = glm::dvec2(frameSize) / double(frameSize.y);
    shader::WaveParams params{};
    for (const ActiveWave& wave : newest.getWaves()) {
        const glm::dvec2 center = glm::dvec2(wave.center.x, 1 - wave.center.y) * extent;
        const double radius = settings.waveSpeed * wave.age;
        const double glint = settings.pixelArt ? 0 : settings.waveGlint * 0.25 / (1 + 4 * radius);
        if (radius - 1 / settings.waveSize <= glm::length(glm::max(center, extent - center)))
            params.waves[params.count++] = glm::vec4(center, radius, glint);
    }
    // Tiles under a third of the default ring's width waste few pixels, and are few. llvmpipe shades 4x4 blocks.
    params.tileSize = 4 * std::max({4, frameSize.y / 135, frameSize.x / 1024});
    params.tileCount = ceilDiv(frameSize, params.tileSize);
    params.frameSize = glm::vec2(frameSize);
    params.glintColor = params.count > 0 ? glm::vec4(getGlintColor(settings.palette), 1) : glm::vec4(0);
    params.inverseWidth = static_cast<float>(settings.waveSize);
    params.intensity = static_cast<float>(settings.waveIntensity);
    return params;
}

} // namespace emberwave
