#include "simulation/average_solver.hpp"

#include "model/math.hpp"

namespace emberwave {

int AverageSolver::getMaxStepsPerPass() const {
    const Kernel kernel = config_.getTraits().kernel;
    int stepCount = device_.tuning.maxStepsPerPass;
    // A kernel with sideways taps loses more to the halo of a longer pass than it saves in loads. The mask's shift
    // registers have 8 bits.
    if (kernel != Kernel::rise || fuel_.getMask() != nullptr)
        stepCount = std::min(stepCount, 8);
    // A long pass is slow to compile, which a low grid would not repay.
    while (stepCount > 1 && static_cast<int>(kernel) * stepCount * 16 > grid_.size.y)
        stepCount /= 2;
    return stepCount;
}

void AverageSolver::runPass(StepRange steps, glm::ivec2 rows, bool hasEdgeFuel) {
    // Fuel affects only a few rows above it during a pass. Each range of rows gets the simplest variant that serves.
    const RuleTraits& traits = config_.getTraits();
    const int depth = static_cast<int>(traits.kernel);
    const Region& maskRows = fuel_.getMaskRows();
    const int maskEnd = maskRows.isEmpty() ? 0 : maskRows.end.y + depth * steps.count;
    int row = rows.x;
    const auto sweepUpTo = [&](int end, bool isNearEdge) {
        end = std::min(end, rows.y);
        if (end > row)
            sweep(steps, {row, end}, isNearEdge, row < maskEnd && end > maskRows.begin.y);
        row = std::max(row, end);
    };
    if (hasEdgeFuel)
        sweepUpTo(traits.fuelRowCount + depth * (steps.count - 1), true);
    sweepUpTo(maskRows.isEmpty() ? 0 : maskRows.begin.y, false);
    sweepUpTo(maskEnd, false);
    sweepUpTo(rows.y, false);
}

void AverageSolver::sweep(StepRange steps, glm::ivec2 rows, bool isNearEdge, bool isMasked) {
    const RuleTraits& traits = config_.getTraits();
    // A long pass has a long prologue, so it sweeps further. An even count keeps two threads equally busy.
    const int maxRowCount = device_.tuning.sweepRowCount * steps.count * (1 + steps.count / 8);
    const int sweepCount = isNearEdge ? 1 : 2 * ceilDiv(rows.y - rows.x, 2 * maxRowCount);
    shader::AverageParams params{
        rows, ceilDiv(rows.y - rows.x, sweepCount),           grid_.size.x, parameters_.cooling,
        0,    static_cast<std::uint32_t>(traits.surfaceLevel)};
    for (int index = 0; index < steps.count; ++index)
        params.parity |= static_cast<std::uint32_t>(config_.clock.getPhase(steps.first + index) & 1) << index;
    device_.dispatch({"heat/average.comp", getCellDefines(packing_, packing_)
                                               .with({{"KERNEL", static_cast<int>(traits.kernel)},
                                                      {"ROUND_EVENLY", traits.roundsEvenly},
                                                      {"STEPS", steps.count},
                                                      {"FUEL_ROWS", isNearEdge ? traits.fuelRowCount : 0},
                                                      {"MASKED", isMasked},
                                                      {"SWEEP_GROUP_SIZE", device_.tuning.sweepGroupSize}})},
                     params, {heat_[0].texture.getSize().x / 2, sweepCount},
                     {gl::read(SOURCE_UNIT, &heat_[0].texture), gl::write(TARGET_UNIT, &heat_[1].texture),
                      gl::read(FUEL_UNIT, isNearEdge || isMasked ? &fuel_.getPassFuel() : nullptr),
                      gl::read(MASK_UNIT, isMasked ? fuel_.getMask() : nullptr)});
}

} // namespace emberwave
