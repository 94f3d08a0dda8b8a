#include "simulation/continuous_solver.hpp"

namespace emberwave {

void ContinuousSolver::step(std::int64_t first, std::int64_t end) {
    stepCount_ = end;
    for (std::int64_t step = config_.getSolverStepCount(first); step < config_.getSolverStepCount(end); ++step) {
        if (advanceIfHot(step, fullStep))
            swapTargets();
        flushPeriodically();
    }
    // An empty replay is a time before ignition, which must not show a part of the first step.
    stepFraction_ = isCold_ && first == end ? 0 : config_.getStepFraction(end);
    updatePartialStep();
}

void ContinuousSolver::swapTargets() {
    swapHeat();
    std::swap(occupancy_[0], occupancy_[1]);
}

void ContinuousSolver::onHeatReplaced() {
    occupancy_[0].fill(isCold_ ? 0 : ~0U);
    occupancy_[1].fill(0);
    stepFraction_ = 0;
}

bool ContinuousSolver::advanceIfHot(std::int64_t step, int fraction) {
    isCold_ = isCold_ && (!hasFuel() || frame_.getFuelGain(step) == 0);
    if (!isCold_)
        advance(step, fraction);
    return !isCold_;
}

void ContinuousSolver::updatePartialStep() {
    if (stepFraction_ > 0)
        advanceIfHot(config_.getSolverStepCount(stepCount_), stepFraction_);
}

} // namespace emberwave
