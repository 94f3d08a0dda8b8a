#include "engine/engine.hpp"

#include "engine/animated_stepping.hpp"
#include "model/media.hpp"
#include "model/waves.hpp"

#include <cmath>
#include <format>

namespace emberwave {
namespace {

/// Whether the heat cannot be carried over.
bool needsRestart(const Settings& from, const Settings& to) {
    return from.rule != to.rule || (!getRuleTraits(to.rule).isContinuous && from.cellSize != to.cellSize);
}

/// A new speed scales the time, so that the noise does not jump. But events are at fixed times, so the time is kept
/// where scaling it would replay, skip or move one.
double getTimeAtNewSpeed(const Settings& from, const Settings& to, glm::ivec2 size, double time) {
    if (from.speed == to.speed)
        return time;
    const double scaled = time * from.speed / to.speed;
    const double waveSeconds = (std::hypot(1.0 * size.x / size.y, 1) + 1 / to.waveSize) / to.waveSpeed;
    const auto isAffected = [&](const Wave& wave) {
        return to.loop || (wave.time <= std::max(time, scaled) && wave.time + waveSeconds >= std::min(time, scaled));
    };
    return to.burn || Animation::isNeeded(to) || std::ranges::any_of(to.waves, isAffected) ? time : scaled;
}

} // namespace

Engine::Engine(gl::RenderDevice& device, const Settings& settings, glm::ivec2 size)
    : device_(device), fuelMask_(device), given_(settings, size), frame_(given_), renderer_(device, frame_, fuelMask_) {
    setParameters(settings, size, 0);
    replaceSolver(settings);
    replacePaint(settings.strokes);
}

void Engine::configure(const Settings& settings, glm::ivec2 size) {
    const Settings previous = given_.settings;
    const SimulationConfig previousConfig = frame_.config;
    const bool restarts = needsRestart(previous, settings);
    const double time = restarts ? 0 : getTimeAtNewSpeed(previous, settings, size, time_);
    try {
        setParameters(settings, size, time);
        if (restarts || frame_.config != previousConfig)
            replaceSolver(previous);
    } catch (...) {
        setParameters(previous, previousConfig.layout.pixelCount, time_);
        throw;
    }
    for (Wave& click : clicks_)
        click.time += time - time_;
    time_ = time;
    if (stepCount_)
        stepCount_ = frame_.config.clock.getStepCount(time);
    if (settings.strokes != previous.strokes)
        replacePaint(settings.strokes);
}

void Engine::setParameters(const Settings& settings, glm::ivec2 size, double time) {
    const Settings resolved = resolveMedia(settings, size);
    fuelMask_.configure(resolved, size);
    FrameParameters initial(resolved, size, fuelMask_.getInfo());
    frame_ = initial.getAtStep(initial.config.clock.getStepCount(time));
    initial.settings = settings;
    given_ = std::move(initial);
    isSolverConfigured_ = false;
    renderer_.configure(scene_);
}

void Engine::setAnimationStep(std::int64_t stepCount) {
    if (frame_.isSimulationAnimated()) {
        frame_ = frame_.getAtStep(stepCount);
        isSolverConfigured_ = false;
    }
}

void Engine::replaceSolver(const Settings& previous) {
    std::unique_ptr<Solver> solver = Solver::create(device_, frame_, fuelMask_);
    solver->configure();
    if (stepCount_ && !needsRestart(previous, frame_.settings))
        solver->load(solver_->getHeatView());
    else
        stepCount_.reset();
    solver_ = std::move(solver);
    isSolverConfigured_ = true;
}

void Engine::setFuel(const gl::ExternalTexture& texture) {
    const std::shared_ptr<const Picture> picture = fuelMask_.setHostImage(texture);
    if (picture == frame_.settings.fuelPicture)
        return onFuelChanged();
    Settings settings = given_.settings;
    settings.fuelPicture = picture;
    settings.fuelClip = nullptr;
    configure(settings, frame_.config.layout.pixelCount);
}

void Engine::setScene(GLuint texture) {
    if (texture != scene_)
        renderer_.configure(texture);
    scene_ = texture;
}

void Engine::paint(const Stroke& stroke) {
    fuelMask_.paint(stroke, frame_.config.layout);
    onFuelChanged();
    if (stroke.douses && stepCount_)
        solver_->erase(stroke);
}

void Engine::clearPaint() {
    fuelMask_.clearPaint();
    onFuelChanged();
}

void Engine::replacePaint(std::span<const Stroke> strokes) {
    fuelMask_.clearPaint();
    for (const Stroke& stroke : strokes)
        fuelMask_.paint(stroke, frame_.config.layout);
    onFuelChanged();
}

void Engine::onFuelChanged() {
    if (fuelMask_.getInfo() != frame_.fuel)
        setParameters(given_.settings, frame_.config.layout.pixelCount, time_);
}

void Engine::addWave(glm::dvec2 center) {
    if (clicks_.size() == shader::maxWaveCount)
        clicks_.erase(clicks_.begin());
    clicks_.push_back({center, time_});
}

Solver& Engine::getSolver() {
    fuelMask_.update(frame_);
    if (!isSolverConfigured_)
        solver_->configure();
    isSolverConfigured_ = true;
    return *solver_;
}

void Engine::seek(double seconds) {
    // Stepping is preferred to a slightly shorter replay, which would also discard heat from earlier settings.
    constexpr int maxExtraStepCount = 256;
    constexpr std::int64_t maxStepCount = 1'000'000;
    Solver& solver = getSolver();
    const bool isColdBeforeZero = startsCold(frame_.settings);
    const std::int64_t end = frame_.config.clock.getStepCount(seconds);
    const auto getReplayStart = [&](int historyLength) {
        return isColdBeforeZero ? std::min(end, std::max<std::int64_t>(end - historyLength, 0)) : end - historyLength;
    };
    const std::int64_t current = stepCount_.value_or(end + 1);
    const std::int64_t latestReplayStart = current + maxExtraStepCount;
    const bool continues = current <= end && !(isColdBeforeZero && current < 0) &&
                           (end <= latestReplayStart || getReplayStart(solver.getHistoryLength()) <= latestReplayStart);
    if (end - (continues ? current : getReplayStart(solver.getHistoryLength())) > maxStepCount)
        throw UsageError(std::format("jare must make every step, so it can seek at most {} steps ahead", maxStepCount));

    stepCount_.reset();
    if (continues) {
        stepAnimated(solver, frame_, current, end);
    } else if (!frame_.isSimulationAnimated()) {
        solver.replay(getReplayStart(solver.getHistoryLength()), end);
    } else {
        solver.reset();
        setAnimationStep(end);
        const std::int64_t first = getReplayStart(findMaxHistoryLength(getSolver(), frame_));
        setAnimationStep(first);
        stepAnimated(getSolver(), frame_, first, end);
    }
    stepCount_ = end;
    time_ = seconds;
    std::erase_if(clicks_, [&](const Wave& click) { return click.time > seconds; });
}

void Engine::setHeat(const Image<std::uint16_t>& heat, std::int64_t stepCount) {
    setAnimationStep(stepCount);
    getSolver().upload(heat);
    stepCount_ = stepCount;
    time_ = frame_.config.clock.getSeconds(stepCount);
}

std::int64_t Engine::getStepCount() {
    if (!stepCount_)
        seek(time_);
    return stepCount_.value();
}

FrameState Engine::getFrameState() {
    const std::int64_t stepCount = getStepCount();
    if (frame_.animation) {
        frame_.setRenderingTime(stepCount, time_);
        renderer_.configure(scene_);
    }
    Solver& solver = getSolver();
    const bool showsInput = frame_.settings.view == Stage::fuel || frame_.settings.view == Stage::flow;
    return {solver.project(frame_.settings.view == Stage::heat ? Projection::maxHeat : Projection::radiance),
            showsInput ? solver.computeStepInput(stepCount - 1) : StepInput{}, stepCount,
            getActiveWaves(frame_.settings, frame_.config.layout.pixelCount, clicks_, time_)};
}

void Engine::draw(GLuint framebuffer) {
    renderer_.draw(getFrameState(), framebuffer);
}

const gl::Texture& Engine::drawToTexture(FrameFormat format) {
    return renderer_.drawToTexture(getFrameState(), format, allowsCompute);
}

void Engine::drawOver(GLuint framebuffer, glm::ivec2 corner) {
    drawToTexture();
    renderer_.blendTexture(framebuffer, corner);
}

Heat Engine::readHeat() {
    getStepCount();
    return emberwave::readHeat(device_, getSolver().project(Projection::maxHeat));
}

const Settings& Engine::readSettings() {
    fuelMask_.readHostImage(given_.settings);
    return given_.settings;
}

} // namespace emberwave
