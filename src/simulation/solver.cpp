#include "simulation/solver.hpp"

#include "model/brush.hpp"
#include "simulation/average_solver.hpp"
#include "simulation/cellwise_solver.hpp"
#include "simulation/flame_solver.hpp"
#include "simulation/volume_solver.hpp"

namespace emberwave {

std::unique_ptr<Solver> Solver::create(gl::RenderDevice& device, const FrameParameters& frame, FuelMask& fuelMask) {
    switch (frame.config.getTraits().solver) {
    case SolverKind::flame:
        return std::make_unique<FlameSolver>(device, frame, fuelMask);
    case SolverKind::volume:
        return std::make_unique<VolumeSolver>(device, frame, fuelMask);
    case SolverKind::average:
        return std::make_unique<AverageSolver>(device, frame, fuelMask);
    case SolverKind::doom:
        return std::make_unique<CellwiseSolver>(device, frame, fuelMask, "heat/doom.comp");
    case SolverKind::jare:
        return std::make_unique<CellwiseSolver>(device, frame, fuelMask, "heat/jare.comp");
    }
    std::unreachable();
}

Solver::Solver(gl::RenderDevice& device, const FrameParameters& frame, FuelMask& fuelMask, Packing packing)
    : device_(device), frame_(frame), config_(frame.config), fuelMask_(fuelMask), packing_(packing) {}

void Solver::replay(std::int64_t first, std::int64_t end) {
    reset();
    step(first, end);
}

void Solver::reset() {
    for (HeatTexture& heat : heat_)
        heat.texture.fill(0);
    isCold_ = true;
    onHeatReplaced();
}

void Solver::load(const HeatView& source) {
    if (source.isCold)
        return reset();
    resample(source, heat_[1]);
    swapHeat();
    heat_[1].texture.fill(0);
    isCold_ = false;
    onHeatReplaced();
}

void Solver::upload(const Image<std::uint16_t>& heat) {
    HeatTexture unpacked("heat upload", Packing::unpacked, heat.size);
    unpacked.texture.upload(heat.values.data());
    load({&unpacked, grid_, &config_});
}

Rect Solver::getFrameRect() const {
    return {grid_.origin, config_.layout.uprightSize * grid_.supersampling};
}

void Solver::erase(const Stroke& stroke) {
    for (const shader::Capsule& capsule : getCapsules(stroke, config_.layout, getFrameRect(), grid_.size))
        eraseCapsule(heat_[0], capsule);
    onHeatErased();
}

void Solver::setGrid(const HeatGrid& grid) {
    if (grid == grid_)
        return;
    const bool fits = grid.size.x == heat_[0].capacity.x && grid.size.y <= heat_[0].capacity.y;
    if (fits && grid.origin == grid_.origin && grid.supersampling == grid_.supersampling) {
        // A capsule with a basis of 0 covers its whole region.
        const Region removed{{0, grid.size.y}, grid_.size};
        for (HeatTexture& heat : heat_)
            eraseCapsule(heat, {removed.toVector(), {}, {}, 0, 12});
        grid_ = grid;
        return;
    }

    const HeatView previous = Solver::getHeatView();
    if (fits) {
        grid_ = grid;
        return load(previous);
    }
    // A grid that has grown is likely to grow again, as far as the top of the frame and a little more fuel.
    const int maxRowCount = std::min(grid.origin.y + config_.layout.uprightSize.y * grid.supersampling + 256, 16384);
    const int rowCount = grid.size.x == grid_.size.x ? std::min(grid.size.y * 3 / 2, maxRowCount) : 0;
    const glm::ivec2 capacity(grid.size.x, std::max(grid.size.y, rowCount));
    std::array<HeatTexture, 2> replaced{HeatTexture("heat", packing_, capacity),
                                        HeatTexture("heat", packing_, capacity)};
    std::swap(heat_, replaced);
    grid_ = grid;
    load({&replaced[0], previous.grid, &config_, previous.isCold});
}

void Solver::flushPeriodically() {
    // Windows resets a driver that stays busy with one batch for 2 seconds.
    if (++unflushedPassCount_ == 16) {
        unflushedPassCount_ = 0;
        glFlush();
    }
}

void Solver::resample(const HeatView& source, HeatTexture& target) {
    const glm::dvec2 scale = glm::dvec2(source.config->layout.uprightSize * source.grid.supersampling) /
                             glm::dvec2(config_.layout.uprightSize * grid_.supersampling);
    if (source.heat->packing == packing_ && source.heat->capacity == target.capacity && source.grid == grid_ &&
        scale == glm::dvec2(1))
        return target.texture.copyFrom(source.heat->texture);
    const glm::dvec2 offset = glm::dvec2(source.grid.origin) - glm::dvec2(grid_.origin) * scale;
    device_.dispatch({"heat/resample.comp", getCellDefines(source.heat->packing, packing_)},
                     shader::HeatResampleParams{glm::vec2(scale), glm::vec2(offset), grid_.size, source.grid.size.x},
                     target.texture.getSize(),
                     {gl::read(SOURCE_UNIT, &source.heat->texture), gl::write(TARGET_UNIT, &target.texture)});
}

void Solver::eraseCapsule(HeatTexture& heat, const shader::Capsule& capsule) {
    const Region region = getRegion(capsule);
    if (region.isEmpty() || isCold_)
        return;
    // The region need not be aligned to texels, so it may touch one more.
    device_.dispatch({"heat/erase.comp", getCellDefines(packing_, packing_)}, capsule,
                     getTexelCount(packing_, region.getSize() + glm::ivec2(shader::blockWidth, 1)),
                     {gl::read(SOURCE_UNIT, &heat.texture), gl::write(TARGET_UNIT, &heat.texture)});
}

} // namespace emberwave
