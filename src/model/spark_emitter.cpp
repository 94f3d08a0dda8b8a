#include "model/spark_emitter.hpp"

#include "model/flame_geometry.hpp"
#include "model/hash.hpp"
#include "model/math.hpp"

namespace emberwave {
namespace {

constexpr double maxLifetime = 1.5;  ///< Simulated seconds.
constexpr double sparksPerUnit = 44; ///< Of the fuel's width.
/// Dimmer sparks are barely visible, and 8-bit blending would round most of their light away.
constexpr double minBrightness = 0.02;

class RandomGenerator {
public:
    explicit RandomGenerator(std::uint32_t key) : state_(key) {}
    double getUniform(double minimum, double maximum) {
        state_ = mixBits(state_ + 1);
        return minimum + (maximum - minimum) * toUnitInterval(state_);
    }
    [[nodiscard]] std::uint32_t getState() const { return state_; }

private:
    std::uint32_t state_;
};

} // namespace

SparkEmitter::SparkEmitter(const FrameParameters& frame)
    : frame_(frame), unit_(frame.flameHeight / flameUnitHeight * frame.config.layout.uprightSize.y),
      timeScale_(getTimeScale(frame.settings.speed, frame.flameHeight)),
      minTimeScale_(getTimeScale(frame.settings.speed, 1)) {
    double fuelWidth = 0;
    const auto addSource = [&](int source, double width) {
        if (width > 0)
            sources_.push_back(source);
        fuelWidth += width;
    };
    addSource(shader::shapeSource, frame.shapeBounds.value_or(Rect{}).extent.x);
    addSource(shader::paintSource, frame.paintBounds.value_or(Rect{}).extent.x);
    addSource(shader::edgeSource,
              frame.hasEdgeFuel ? frame.config.layout.uprightSize.x * (1 - 2 * frame.settings.fuelMargin) : 0);
    // A slot is idle for part of its period, so there are more slots than sparks.
    const double slotsPerUnit = frame.settings.sparks * sparksPerUnit * timeScale_ / minTimeScale_;
    const double count = frame.settings.pixelArt ? 0 : slotsPerUnit * fuelWidth / unit_;
    maxSparkCount_ = ceilToInt(std::min<double>(count, shader::maxSparkCount));
}

double SparkEmitter::getMaxLifetimeSeconds() const {
    const bool hasSparks = maxSparkCount_ > 0 || frame_.isAnimated("sparks");
    return hasSparks ? maxLifetime / getTimeScale(frame_.settings.speed, frame_.getFlameHeightRange().y) : 0;
}

glm::dvec2 SparkEmitter::getDisplacement(std::uint32_t key, double age) const {
    RandomGenerator random(hash(key, 1));
    const double height = random.getUniform(0.45, 0.8) * age + 0.05 * age * age;
    double drift = random.getUniform(-0.1, 0.1) * age;
    for (const double rate : {3.0, 8.0}) {
        const double amplitude = random.getUniform(0.1, 0.3) / rate;
        const double frequency = rate * random.getUniform(0.7, 1.4);
        drift += amplitude * age * std::sin(frequency * age + random.getUniform(0, 6.283));
    }
    const Settings& settings = frame_.settings;
    return unit_ * glm::dvec2(drift * std::min(settings.turbulence + 0.2, 1.5) + settings.wind * height, height);
}

glm::dvec2 SparkEmitter::getShapeOffset(std::int64_t stepCount, double seconds) const {
    const StepClock& clock = frame_.config.clock;
    double time = clock.getSeconds(clock.getPhase(stepCount)) - seconds;
    if (frame_.settings.loop)
        time = std::fmod(time, *frame_.settings.loop);
    return frame_.getAtTime(time).shapeRect.getCenter() - frame_.shapeRect.getCenter();
}

int SparkEmitter::getTrajectories(std::int64_t stepCount, std::span<shader::SparkTrajectory> trajectories) const {
    if (maxSparkCount_ == 0)
        return 0;
    const StepClock& clock = frame_.config.clock;
    const double loopSeconds = clock.getSeconds(clock.loopStepCount);
    // Each slot emits a spark once a period. A loop holds whole periods; if it is short, several sparks of a slot
    // are alive at once, from fewer slots.
    // The period is that of the tallest flames, so that a change of flame height does not change the emission times.
    const double minPeriod = maxLifetime / minTimeScale_;
    const auto periodCount = std::max<std::int64_t>(1, static_cast<std::int64_t>(loopSeconds / minPeriod));
    const double period = loopSeconds > 0 ? loopSeconds / static_cast<double>(periodCount) : minPeriod;
    const int sparksPerSlot = ceilToInt(minPeriod / period);

    int count = 0;
    for (int index = 0; index < maxSparkCount_; ++index) {
        const std::uint32_t slot = hash(frame_.config.seed, RandomStream::sparks, index / sparksPerSlot);
        const double periods = clock.getSeconds(clock.getPhase(stepCount)) / period + toUnitInterval(slot);
        const auto emission = static_cast<std::int64_t>(std::floor(periods)) - index % sparksPerSlot;
        const double seconds = (periods - static_cast<double>(emission)) * period;
        const std::uint32_t key = hash(slot, loopSeconds > 0 ? floorMod(emission, periodCount) : emission);
        RandomGenerator random(key);
        const double age = seconds * timeScale_;
        const double progress = age / (maxLifetime * random.getUniform(0.65, 1));

        // A spark thinner than a cell is drawn wider and dimmer, so that it does not flicker as it crosses cells.
        const double size = random.getUniform(0.5, 1);
        const double trueRadius = 0.0095 * size * size * std::sqrt(unit_ * frame_.config.layout.uprightSize.y);
        const double radius = std::max(trueRadius, 2.2);
        const double twinkle = 0.75 + 0.25 * std::sin(age * random.getUniform(14, 30) + 40 * size);
        const double brightness = frame_.getFuelLevel(clock.getSeconds(stepCount) - seconds) * twinkle *
                                  smoothstep(0.1, 0.35, progress) * (1 - smoothstep(0.75, 1, progress)) * trueRadius /
                                  radius;
        // Nothing burns before a front starts, even if the fire does not start cold.
        const bool precedesFront = frame_.front && clock.getSeconds(stepCount) < seconds;
        if (brightness < minBrightness || precedesFront)
            continue;
        RandomGenerator origin(hash(key, 0));
        const int source =
            sources_[static_cast<std::size_t>(origin.getUniform(0, static_cast<double>(sources_.size())))];
        const glm::dvec2 head = getDisplacement(key, age);
        // A spark does not follow the shape that emitted it.
        const bool isLeftBehind = source == shader::shapeSource && frame_.isShapeMoving;
        trajectories[count++] = {.head = glm::vec2(isLeftBehind ? head + getShapeOffset(stepCount, seconds) : head),
                                 .streak = glm::vec2(getDisplacement(key, std::max(0.0, age - 0.018)) - head),
                                 .heat = static_cast<float>(0.62 - 0.32 * progress),
                                 .brightness = static_cast<float>(brightness),
                                 .radius = static_cast<float>(radius),
                                 .source = source,
                                 .randomState = origin.getState()};
    }
    return count;
}

} // namespace emberwave
