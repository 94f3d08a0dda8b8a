#include "simulation/flame_solver.hpp"

#include "model/math.hpp"

namespace emberwave {

FlameSolver::FlameSolver(gl::RenderDevice& device, const FrameParameters& frame, FuelMask& fuelMask)
    : ContinuousSolver(device, frame, fuelMask, Packing::quads), geometry_(frame), noise_(frame, geometry_),
      baseFlow_(device) {}

void FlameSolver::configure() {
    const int previousPitch = std::exchange(geometry_, FlameGeometry(frame_)).nodePitch;
    noise_ = FlameNoise(frame_, geometry_);
    const BaseFlowTables tables(frame_, geometry_);
    baseFlow_.configure(frame_, geometry_, tables);
    flow_.allocate("flow", gl::rgba32i, getNodeCapacity(geometry_));
    historyLength_ = tables.historyLength;
    flowParams_.fuelRows = tables.fuelRows;
    flowParams_.maxDrift = tables.maxMotion.x;
    flowParams_.meanFuel = roundToInt(4096 * frame_.settings.fuelHeat);

    const int blockRowCount = geometry_.nodeCount.y - 1;
    const glm::ivec2 wordCount(ceilDiv(geometry_.grid.size.x, getOccupancyBlock().x),
                               ceilDiv(geometry_.maskRowCount - 1, shader::blocksPerWord));
    bool isOccupancyLost = previousPitch != geometry_.nodePitch;
    for (gl::Texture& occupancy : occupancy_)
        isOccupancyLost = occupancy.allocate("occupancy", gl::r32ui, wordCount) || isOccupancyLost;
    setGrid(geometry_.grid);
    if (isOccupancyLost)
        for (gl::Texture& occupancy : occupancy_)
            occupancy.fill(isCold_ ? 0 : ~0U);

    glm::ivec2 maxBlockMotion = ceilDiv(ceilDiv(tables.maxMotion, 256), getOccupancyBlock());
    // The last column may be narrow, so heat that wraps can pass right over it.
    maxBlockMotion.x = std::min(maxBlockMotion.x + (config_.wraps ? 1 : 0), wordCount.x);
    glm::ivec2 fuelBlockRows = tables.fuelRows - glm::ivec2(1, 0);
    if (maxBlockMotion.y >= shader::blocksPerWord) { // Further than the shader searches, so it must skip nothing.
        maxBlockMotion.y = 0;
        fuelBlockRows = {0, blockRowCount};
    }
    flameParams_ = {maxBlockMotion, fuelBlockRows, geometry_.nodePitch / 2, grid_.size.x, blockRowCount};
}

void FlameSolver::advance(std::int64_t step, int fraction) {
    device_.beginPass(Pass::fuel);
    computeFlow(step, fraction);
    device_.beginPass(Pass::heat);
    advect();
}

int FlameSolver::getHistoryLength() const {
    return geometry_.animatedHistoryLength ? geometry_.traceHistory(frame_)
                                           : config_.convertHistoryLength(historyLength_);
}

HeatView FlameSolver::getHeatView() const {
    const int index = getDisplayedIndex();
    HeatView view = Solver::getHeatView();
    view.heat = &heat_[index];
    view.occupancy = &occupancy_[index];
    view.occupancyBlock = getOccupancyBlock();
    return view;
}

StepInput FlameSolver::computeStepInput(std::int64_t step) {
    computeFlow(config_.getSolverStepCount(step), fullStep);
    return {&flow_, geometry_.nodePitch, static_cast<float>(256 * 2 * geometry_.getRisePerStep())};
}

void FlameSolver::computeFlow(std::int64_t step, int fraction) {
    baseFlow_.update(frame_, geometry_, fuelMask_);
    flowParams_.noise = noise_.getSlices(config_.solverClock.getPartialPhase(step, fraction));
    flowParams_.stepFraction = fraction;
    flowParams_.fuelGain = frame_.getFuelGain(step);
    const int rowCount = device_.tuning.flowRowCount;
    device_.dispatch({"fuel/flow.comp", {{"ROW_COUNT", rowCount}}}, flowParams_,
                     {geometry_.nodeCount.x, ceilDiv(geometry_.nodeCount.y, rowCount)},
                     {gl::read(BASE_FLOW_UNIT, &baseFlow_.getFlow()),
                      gl::read(NOISE_GAIN_UNIT, &baseFlow_.getNoiseGain()), gl::write(TARGET_UNIT, &flow_)});
}

void FlameSolver::advect() {
    const glm::ivec2 groupSize(device_.tuning.flameGroupWidth, device_.tuning.flameGroupHeight);
    const glm::ivec2 groupCount(ceilDiv(flameParams_.blockRowCount, shader::blocksPerWord), occupancy_[0].getSize().x);
    device_.dispatch({"heat/flame.comp", getCellDefines(packing_, packing_)
                                             .with({{"GROUP_WIDTH", groupSize.x},
                                                    {"GROUP_HEIGHT", groupSize.y},
                                                    {"MASKED", frame_.shapeBounds || frame_.paintBounds},
                                                    {"WRAP", config_.wraps}})},
                     flameParams_, groupCount * groupSize,
                     {gl::read(SOURCE_UNIT, &heat_[0].texture), gl::read(FLOW_UNIT, &flow_),
                      gl::read(OCCUPANCY_UNIT, &occupancy_[0]), gl::write(TARGET_UNIT, &heat_[1].texture),
                      gl::write(SECOND_TARGET_UNIT, &occupancy_[1])});
}

glm::ivec2 FlameSolver::getOccupancyBlock() const {
    return {2 * device_.tuning.flameGroupWidth, geometry_.nodePitch};
}

} // namespace emberwave
