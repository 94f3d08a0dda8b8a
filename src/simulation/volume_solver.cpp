#include "simulation/volume_solver.hpp"

#include "model/math.hpp"

#include <format>

namespace emberwave {
namespace {

/// Where a cell of an image of stacked slices lies in a texture of quads, in 16-bit values.
std::size_t getQuadIndex(int x, int y, int width) {
    return 4 * (std::size_t{1} * (y / 2) * (width / 2) + x / 2) + (x % 2) + std::size_t{2} * (y % 2);
}

/// Larger blocks share more loads, but a GPU would run out of registers.
int getMaxBlockSide(const gl::RenderDevice& device) {
    return device.tuning.prefersCompute ? 4 : 6;
}

} // namespace

VolumeSolver::VolumeSolver(gl::RenderDevice& device, const FrameParameters& frame, FuelMask& fuelMask)
    : ContinuousSolver(device, frame, fuelMask, Packing::quads), flow_(frame),
      layout_(frame, flow_.geometry, getMaxBlockSide(device)),
      projection_("projection", Packing::unpacked, layout_.image.size) {
    const VolumeGrid& grid = config_.volumeGrid;
    try {
        for (HeatTexture& heat : heat_)
            heat = HeatTexture("volume", Packing::quads, grid.size);
    } catch (const Error&) {
        throw Error(
            std::format("the {}x{}x{} volume needs {:.0f} MB, which the GPU cannot allocate: try a lower quality",
                        grid.size.x, grid.size.y, grid.size.z, 4e-6 * grid.size.x * grid.size.y * grid.size.z));
    }
    for (gl::Texture& occupancy : occupancy_)
        occupancy.allocate("occupancy", gl::r32ui, ceilDiv(grid.getQuadCount(), glm::ivec2(TILE_WIDTH, TILE_HEIGHT)));
    grid_ = {grid.size, {0, grid.firstRow}};
    reset();
}

void VolumeSolver::configure() {
    flow_ = VolumeFlow(frame_);
    layout_ = ProjectionLayout(frame_, flow_.geometry, getMaxBlockSide(device_));
    rows_.upload(std::as_bytes(std::span(flow_.tables.rows)));
    columns_.upload(std::as_bytes(std::span(flow_.tables.columns)));
}

void VolumeSolver::replay(std::int64_t first, std::int64_t end) {
    reset();
    replayEnd_ = config_.getSolverStepCount(end);
    step(first, end);
}

void VolumeSolver::onHeatReplaced() {
    ContinuousSolver::onHeatReplaced();
    replayEnd_.reset();
}

void VolumeSolver::advance(std::int64_t step, int fraction) {
    // The early steps of a replay omit the upper rows, whose heat will have left the grid by its end.
    const std::vector<int>& rowCounts = flow_.tables.historyRowCounts;
    const std::int64_t remainingCount = replayEnd_.value_or(step) - step - 1;
    const int rowCount = remainingCount > 0 && !rowCounts.empty()
                             ? rowCounts[std::min(remainingCount, std::ssize(rowCounts) - 1)]
                             : grid_.size.y;
    const gl::Defines defines = getDefines().with({{"GROUP_DEPTH", device_.tuning.volumeGroupDepth}});
    device_.beginPass(Pass::heat);
    device_.dispatch({"volume/advect.comp", defines}, flow_.getFlowParams(step, fraction),
                     {ceilDiv(rowCount, 2 * TILE_HEIGHT) * TILE_WIDTH, occupancy_[0].getSize().x * TILE_HEIGHT},
                     {gl::read(SOURCE_UNIT, &heat_[0].texture), gl::read(OCCUPANCY_UNIT, &occupancy_[0]),
                      gl::read(FIRST_BUFFER, &rows_), gl::read(SECOND_BUFFER, &columns_),
                      gl::write(TARGET_UNIT, &heat_[1].texture), gl::write(SECOND_TARGET_UNIT, &occupancy_[1])});

    const shader::VolumeFuelParams fuel = flow_.getFuelParams(step, fraction, frame_.getFuelGain(step));
    if (fuel.gain == 0)
        return;
    device_.beginPass(Pass::fuel);
    const Coverage coverage = composeFuel();
    device_.dispatch({"volume/inject.comp", coverage.addDefines(defines.with({{"TILTED", fuel.tilt != 0}}))}, fuel,
                     {fuel.region.z - fuel.region.x, fuel.region.w - fuel.region.y},
                     {gl::read(SHAPE_UNIT, coverage.shape), gl::read(PAINT_UNIT, coverage.paint),
                      gl::read(FIRST_BUFFER, &rows_), gl::read(SECOND_BUFFER, &columns_),
                      gl::write(TARGET_UNIT, &heat_[1].texture), gl::write(SECOND_TARGET_UNIT, &occupancy_[1])});
}

int VolumeSolver::getHistoryLength() const {
    return config_.convertHistoryLength(static_cast<int>(flow_.tables.historyRowCounts.size()));
}

HeatView VolumeSolver::project(Projection projection) {
    const gl::Binding source = gl::read(SOURCE_UNIT, &heat_[getDisplayedIndex()].texture);
    const gl::Binding target = gl::write(TARGET_UNIT, &projection_.texture);
    const shader::ProjectionParams& params = layout_.params;
    HeatView view{&projection_, layout_.image, &config_, isCold_};
    device_.beginPass(Pass::colour);
    if (projection == Projection::maxHeat) {
        device_.dispatch({"volume/max_heat.comp", getDefines()}, params, params.cellCount, {source, target});
        return view;
    }
    device_.dispatch({"volume/project.comp", getDefines().with({{"BLOCK_WIDTH", layout_.blockSize.x},
                                                                {"BLOCK_HEIGHT", layout_.blockSize.y},
                                                                {"DARK_ZONE", layout_.hasDarkZone}})},
                     params, (params.cellCount + 1) * params.blocksPerCell,
                     {source, gl::read(OCCUPANCY_UNIT, &occupancy_[getDisplayedIndex()]), target});
    const CoalBed coals(frame_, layout_.image.size, stepCount_);
    if (coals.rowCount > 0) {
        solidCoverage_.allocate("coal coverage", gl::r8, {layout_.image.size.x, coals.rowCount});
        device_.dispatch({"volume/coals.comp"}, coals.params, solidCoverage_.getSize(),
                         {target, gl::write(SECOND_TARGET_UNIT, &solidCoverage_)});
        view.solidCoverage = &solidCoverage_;
    }
    return view;
}

StepInput VolumeSolver::computeStepInput(std::int64_t step) {
    const std::int64_t solverStep = config_.getSolverStepCount(step);
    const glm::dvec2 quadsPerPixel = glm::dvec2(layout_.params.cellCount) / (2.0 * glm::dvec2(layout_.image.size));
    const int nodePitch = ceilToInt(1 / quadsPerPixel.y);
    inspection_.allocate("volume inspection", gl::rgba32i, ceilDiv(layout_.image.size, nodePitch) + 1);
    const Coverage coverage = composeFuel();
    const shader::VolumeInspectParams params{flow_.getFlowParams(solverStep, fullStep),
                                             flow_.getFuelParams(solverStep, fullStep, frame_.getFuelGain(solverStep)),
                                             glm::vec2(quadsPerPixel * double(nodePitch)), grid_.origin.y / 2};
    device_.dispatch({"volume/inspect.comp", coverage.addDefines(getDefines())}, params, inspection_.getSize(),
                     {gl::read(SHAPE_UNIT, coverage.shape), gl::read(PAINT_UNIT, coverage.paint),
                      gl::read(FIRST_BUFFER, &rows_), gl::read(SECOND_BUFFER, &columns_),
                      gl::write(TARGET_UNIT, &inspection_)});
    return {&inspection_, nodePitch,
            static_cast<float>(256 * 1.5 * flow_.geometry.stepSeconds * flow_.geometry.unit.y)};
}

void VolumeSolver::upload(const Image<std::uint16_t>& heat) {
    std::vector<std::uint16_t> quads(heat.values.size());
    for (int y = 0; y < heat.size.y; ++y)
        for (int x = 0; x < heat.size.x; ++x)
            quads[getQuadIndex(x, y, heat.size.x)] = heat(x, y);
    HeatTexture source("volume upload", Packing::quads, config_.volumeGrid.size);
    source.texture.upload(quads.data());
    load({&source, grid_, &config_});
}

Image<std::uint16_t> VolumeSolver::download() const {
    Image<std::uint16_t> heat({grid_.size.x, grid_.size.y * config_.volumeGrid.size.z});
    std::vector<std::uint16_t> quads(heat.values.size());
    heat_[getDisplayedIndex()].texture.download(quads.data());
    for (int y = 0; y < heat.size.y; ++y)
        for (int x = 0; x < heat.size.x; ++x)
            heat(x, y) = quads[getQuadIndex(x, y, heat.size.x)];
    return heat;
}

void VolumeSolver::resample(const HeatView& source, HeatTexture& target) {
    const VolumeGrid& from = source.config->volumeGrid;
    const VolumeGrid& to = config_.volumeGrid;
    const glm::vec3 scale = glm::vec3(from.getVisibleSize(), from.size.z) / glm::vec3(to.getVisibleSize(), to.size.z);
    const float offset = static_cast<float>(from.firstRow) - static_cast<float>(to.firstRow) * scale.y;
    device_.dispatch({"volume/resample.comp"},
                     shader::VolumeResampleParams{glm::vec4(scale, 0), glm::vec4(0, offset, 0, 0)}, to.getQuadCount(),
                     {gl::read(SOURCE_UNIT, &source.heat->texture), gl::write(TARGET_UNIT, &target.texture)});
}

void VolumeSolver::eraseCapsule(HeatTexture& heat, const shader::Capsule& capsule) {
    // The region need not be aligned to quads, so it may touch one more.
    device_.dispatch({"volume/erase.comp"}, capsule,
                     (glm::ivec2(capsule.region.z, capsule.region.w) - glm::ivec2(capsule.region)) / 2 + 1,
                     {gl::write(TARGET_UNIT, &heat.texture)});
}

Rect VolumeSolver::getFrameRect() const {
    return {grid_.origin, config_.volumeGrid.getVisibleSize()};
}

gl::Defines VolumeSolver::getDefines() const {
    return {{"SLICE_COUNT", config_.volumeGrid.size.z}, {"WRAP", config_.wraps}};
}

Coverage VolumeSolver::composeFuel() {
    const glm::dvec2 pitch = glm::dvec2(config_.layout.uprightSize) / glm::dvec2(config_.volumeGrid.getVisibleSize());
    return fuelMask_.compose(frame_, {grid_.size, -glm::dvec2(grid_.origin) * pitch, pitch});
}

} // namespace emberwave
