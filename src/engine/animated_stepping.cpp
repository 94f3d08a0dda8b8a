#include "engine/animated_stepping.hpp"

namespace emberwave {

void stepAnimated(Solver& solver, FrameParameters& frame, std::int64_t first, std::int64_t end) {
    // Steps with equal parameters go to the solver together, since it may make several in one pass.
    std::int64_t pending = first;
    for (std::int64_t step = first; step < end && frame.isSimulationAnimated(); ++step) {
        FrameParameters next = frame.getAtStep(step + 1);
        if (next.settings == frame.settings && next.shapePath == frame.shapePath && next.front == frame.front &&
            next.fuelFrame == frame.fuelFrame) {
            frame.stepCount = next.stepCount;
            continue;
        }
        // In slow motion most steps are partial. Those are only displayed, so all but the last are skipped.
        if (frame.config.getSolverStepCount(pending) < frame.config.getSolverStepCount(step))
            solver.step(pending, step);
        pending = step;
        frame = std::move(next);
        solver.configure();
    }
    solver.step(pending, end);
}

int findMaxHistoryLength(Solver& solver, FrameParameters& frame) {
    int maxLength = solver.getHistoryLength();
    if (!frame.animation)
        return maxLength;
    // The length is monotonic in each setting, so one setting after another is moved to its worse extreme.
    const FrameParameters original = frame;
    Settings worst = frame.settings;
    for (const Animation::Track& track : original.animation->getTracks()) {
        if (track.setting->scope != Animation::Scope::simulation)
            continue;
        for (const Keyframe::Value& extreme : track.extremes) {
            Settings candidate = worst;
            track.setting->setValue(candidate, extreme);
            frame = original.withSettings(candidate);
            solver.configure();
            if (solver.getHistoryLength() >= maxLength) {
                maxLength = solver.getHistoryLength();
                worst = std::move(candidate);
            }
        }
    }
    frame = original;
    solver.configure();
    return maxLength;
}

} // namespace emberwave
