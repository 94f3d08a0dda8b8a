#include "simulation/byte_solver.hpp"

#include <bit>

namespace emberwave {

ByteSolver::ByteSolver(gl::RenderDevice& device, const FrameParameters& frame, FuelMask& fuelMask)
    : Solver(device, frame, fuelMask, Packing::bytes), parameters_(frame), fuel_(device, frame, parameters_) {}

void ByteSolver::configure() {
    parameters_ = ByteParameters(frame_);
    setGrid(parameters_.grid);
}

void ByteSolver::replay(std::int64_t first, std::int64_t end) {
    reset();
    // In a replay of the whole history, the rows that it has not yet reached cannot affect its result.
    step(first, end, end - first == getHistoryLength() ? config_.getTraits().fuelRowCount : grid_.size.y);
}

StepInput ByteSolver::computeStepInput(std::int64_t) {
    fuel_.updateMask(fuelMask_);
    return {fuel_.getMask()};
}

void ByteSolver::onHeatReplaced() {
    firstHotRow_ = isCold_ ? grid_.size.y : 0;
    wrapSides();
}

void ByteSolver::step(std::int64_t first, std::int64_t end, int rowCount) {
    const RuleTraits& traits = config_.getTraits();
    device_.beginPass(Pass::fuel);
    fuel_.updateMask(fuelMask_);
    const bool hasEdgeFuel = parameters_.fuelColumns.y > parameters_.fuelColumns.x;
    while (first < end) {
        const StepRange steps{first, static_cast<int>(std::bit_floor<std::uint64_t>(
                                         std::min<std::int64_t>(end - first, getMaxStepsPerPass())))};
        first += steps.count;
        rowCount = std::min(rowCount + steps.count, grid_.size.y);
        if (hasEdgeFuel || !traits.hasBoundedHistory)
            firstHotRow_ = 0;
        else if (fuel_.getMask() != nullptr)
            firstHotRow_ = std::min(firstHotRow_, fuel_.getMaskRows().begin.y);
        if (firstHotRow_ >= rowCount)
            continue;

        device_.beginPass(Pass::fuel);
        // Without edge fuel, its rows are cleared once.
        fuel_.generate(steps, firstHotRow_ < traits.fuelRowCount, heat_);
        firstHotRow_ = std::max(firstHotRow_, hasEdgeFuel ? 0 : traits.fuelRowCount);
        device_.beginPass(Pass::heat);
        runPass(steps, {std::max(firstHotRow_, traits.fuelRowCount), rowCount}, hasEdgeFuel);
        swapHeat();
        isCold_ = false;
        wrapSides();
        flushPeriodically();
    }
}

void ByteSolver::wrapSides() {
    if (config_.wraps && !isCold_)
        device_.dispatch({"heat/wrap.comp", getCellDefines(packing_, packing_)},
                         shader::WrapParams{config_.layout.uprightSize.x}, {1, grid_.size.y},
                         {gl::read(SOURCE_UNIT, &heat_[0].texture), gl::write(TARGET_UNIT, &heat_[0].texture)});
}

} // namespace emberwave
