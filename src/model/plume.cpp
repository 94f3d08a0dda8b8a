#include "model/plume.hpp"

#include "model/flame_geometry.hpp"
#include "model/hash.hpp"
#include "model/illumination_layout.hpp"
#include "model/light.hpp"
#include "model/math.hpp"

#include <glm/exponential.hpp>

namespace emberwave {
namespace {

constexpr double plumeRiseSpeed = 0.4; ///< Flame units in a simulated second.
constexpr double maxPlumeLength = 4;   ///< Flame heights.

/// Numbered apart from RandomStream.
enum class PlumeStream { warp = 100, billows, wisps, haze };

/// Heights of the upright frame in a second.
double getPlumeSpeed(const Settings& settings, double flameHeight) {
    return plumeRiseSpeed * getTimeScale(settings.speed, flameHeight) * flameHeight / flameUnitHeight;
}

/// Smoke is soft, so a large frame computes it at half the resolution, or less.
shader::AtmosphereGrid getAtmosphereGrid(const Settings& settings, const FrameLayout& layout) {
    const double shorterSide = std::min(layout.pixelCount.x, layout.pixelCount.y);
    const double scale = std::min(std::clamp(shorterSide / 2, 270.0, 720.0) / shorterSide, 1.0);
    const glm::ivec2 size = glm::round(glm::dvec2(layout.pixelCount) * scale);
    const Outline outline = layout.edge == Edge::outward ? Outline(settings.keepClear.value(), size) : Outline();
    const int perimeter = layout.edge == Edge::outward ? outline.getLength() : 2 * (size.x + size.y);
    const glm::ivec2 uprightSize = layout.hasPerimeter()   ? glm::ivec2(perimeter, std::min(size.x, size.y))
                                   : layout.isTransposed() ? glm::ivec2(size.y, size.x)
                                                           : size;
    return {{size, {}, 1, 0, 0, outline.cornerLength, outline.cells.toVector()}, uprightSize * shader::samplesPerTexel};
}

} // namespace

bool Plume::isEnabled(const Settings& settings) {
    return (settings.smoke > 0 || settings.heatHaze > 0) && allowsAtmosphere(settings);
}

Plume::Plume(const FrameParameters& frame)
    : frame_(frame), grid_(getAtmosphereGrid(frame.settings, frame.config.layout)),
      samplesPerUnit_(std::max(frame.flameHeight, 0.3) / flameUnitHeight * grid_.sampleCount.y),
      lightColor_(getLightColor(frame.settings)) {
    const Settings& settings = frame.settings;
    const SimulationConfig& config = frame.config;
    const double aspect = 1.0 * config.layout.uprightSize.x / config.layout.uprightSize.y;
    size_ = {std::clamp(roundToInt(shader::plumeRowCount * aspect), 1, 1024), shader::plumeRowCount};

    // As in FlameNoise, the noise evolves at a rate that does not depend on the flame height.
    const double width = grid_.sampleCount.x / samplesPerUnit_;
    const NoiseDomain domain{{-width / 2, 0},
                             1 / samplesPerUnit_,
                             config.wraps ? width : 0,
                             settings.speed / config.clock.stepRate,
                             config.clock.loopStepCount};
    const double riseSpeed =
        getPlumeSpeed(settings, frame.flameHeight) / settings.speed * grid_.sampleCount.y / samplesPerUnit_;
    const auto makeNoise = [&](PlumeStream stream, std::vector<Octave> octaves) {
        for (Octave& octave : octaves) {
            octave.scrollSpeed *= riseSpeed;
            octave.wind = settings.wind;
        }
        return Noise{hash(config.seed, stream), std::move(octaves), domain};
    };
    // The eddies rise a little slower than the smoke, which therefore rolls through them. Tuned visually.
    // clang-format off
    warp_ = makeNoise(PlumeStream::warp, {{1, {1.8, 1.6}, 0.85, 0.2}, {1, {4.2, 4}, 0.92, 0.3}, {1, {12, 11}, 0.97, 0.45}});
    billows_ = makeNoise(PlumeStream::billows, {{1, {2.2, 1.7}, 0.95, 0.2}, {0.45, {5.5, 4.8}, 0.95, 0.35}, {0.16, {14, 12}, 0.95, 0.6}});
    wisps_ = makeNoise(PlumeStream::wisps, {{0.9, {4.5, 1.8}, 1.03, 0.2}, {0.45, {12, 4.5}, 1.03, 0.3}, {0.22, {42, 16}, 1.03, 0.5}});
    haze_ = makeNoise(PlumeStream::haze, {{1, {17, 11}, 1.5, 2}, {0.55, {38, 26}, 1.7, 3.5}});
    // clang-format on
}

Rect Plume::toGrid(const Rect& rect) const {
    return rect.toGrid({0, 0}, glm::dvec2(frame_.config.layout.uprightSize) / glm::dvec2(size_));
}

shader::PlumeParams Plume::getUniforms(std::int64_t stepCount) const {
    const Settings& settings = frame_.settings;
    const FrameLayout& layout = frame_.config.layout;
    shader::PlumeParams params{};
    // Limited for a frame that is narrower than one column, to keep the shader's loops short.
    const double columnsPerHeight =
        std::min(1.0 * size_.x * layout.uprightSize.y / layout.uprightSize.x, 2.0 * size_.y);
    for (int row = 0; row < shader::plumeRowCount; ++row) {
        const double distance = 1.0 * row / shader::plumeRowCount;
        const double height = distance / frame_.flameHeight;
        const double age = distance / getPlumeSpeed(settings, frame_.flameHeight);
        // Plumes from opposite edges must end before they meet.
        const double level = frame_.getFuelLevel(frame_.config.clock.getSeconds(stepCount) - age) *
                             (1 - smoothstep(2, maxPlumeLength, height)) *
                             (layout.hasPerimeter() ? 1 - smoothstep(0.2, 0.45, distance) : 1);
        params.terms[row] = {.density =
                                 glm::vec2(level * smoothstep(0.05, 0.75, height),
                                           level * smoothstep(0, 0.4, height) * (1 - smoothstep(0.9, 2.5, height))),
                             .drift = static_cast<float>(settings.wind * distance * columnsPerHeight),
                             .halfWidth = static_cast<float>(1.5 + 0.25 * distance * columnsPerHeight)};
    }

    Region fuel;
    for (const std::optional<Rect>& bounds : {frame_.shapeBounds, frame_.paintBounds})
        if (bounds)
            fuel = fuel.unite(Region::enclose(toGrid(*bounds)).grow(1).clip(size_));
    // jare burns along its whole edge, whatever the settings are.
    if (frame_.hasEdgeFuel || !frame_.config.getTraits().hasBoundedHistory) {
        const double margin = frame_.hasEdgeFuel ? settings.fuelMargin : 0;
        params.edgeColumns = glm::vec2(margin * size_.x, (1 - margin) * size_.x);
        fuel = fuel.unite({{0, 0}, {size_.x, 1}});
    }
    params.fuelRows = {fuel.begin.y, fuel.end.y};
    return params;
}

shader::SmokeParams Plume::getSmokeUniforms(std::int64_t stepCount) const {
    const auto phase = static_cast<double>(frame_.config.clock.getPhase(stepCount));
    shader::SmokeParams params{};
    params.grid = grid_;
    warp_.getSlices(phase, params.warp);
    billows_.getSlices(phase, params.billows);
    wisps_.getSlices(phase, params.wisps);
    params.warpGains = glm::ivec4(glm::dvec4(0.06, 0.024, 0.009, 0) * samplesPerUnit_);
    // Desaturated, since grey under deep orange light would look mauve.
    params.lightColor = glm::vec4(0.3 * glm::pow(lightColor_, glm::dvec3(0.7)), 0);
    params.opticalDepth = static_cast<float>(2.2 * frame_.settings.smoke);
    params.fadeWidth = frame_.isContained ? 0.1F : 0;
    return params;
}

shader::HazeParams Plume::getHazeUniforms(std::int64_t stepCount) const {
    const FrameLayout& layout = frame_.config.layout;
    const double pixelsPerSample = 1.0 * layout.pixelCount.y / (grid_.view.cellCount.y * shader::samplesPerTexel);
    shader::HazeParams params{};
    params.grid = grid_;
    haze_.getSlices(static_cast<double>(frame_.config.clock.getPhase(stepCount)), params.slices);
    params.gain = static_cast<float>(0.004 * frame_.settings.heatHaze * samplesPerUnit_ * pixelsPerSample);
    return params;
}

double getMaxPlumeLifetime(const Settings& settings) {
    // A shorter plume ends sooner, and a longer one leaves the frame sooner.
    return Plume::isEnabled(settings) ? 1 / getPlumeSpeed(settings, 1 / maxPlumeLength) : 0;
}

} // namespace emberwave
