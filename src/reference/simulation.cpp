#include "reference/simulation.hpp"

#include "model/byte_parameters.hpp"
#include "model/projection_layout.hpp"
#include "reference/outline.hpp"

namespace emberwave::reference {
namespace {

HeatGrid getGrid(const FrameParameters& frame) {
    const RuleTraits& traits = frame.config.getTraits();
    return traits.isVolumetric   ? ProjectionLayout(frame, VolumeGeometry(frame)).image
           : traits.isContinuous ? FlameGeometry(frame).grid
                                 : ByteParameters(frame).grid;
}

} // namespace

Simulation::Simulation(const Settings& settings, glm::ivec2 size, const FuelInput& input)
    : scene(settings, size, input), grid(getGrid(scene.frame)) {
    const glm::ivec3 volume = scene.frame.config.volumeGrid.size;
    cells = Cells(isVolumetric() ? glm::ivec2(volume.x, volume.y * volume.z)
                                 : grid.size - glm::ivec2(2 * grid.origin.x, 0));
}

void Simulation::step(std::int64_t first, std::int64_t end) {
    const SimulationConfig& config = scene.frame.config;
    stepCount_ = end;
    if (!config.getTraits().isContinuous)
        return (config.rule == Rule::jare ? stepJare : stepBytes)(scene, cells, first, end);

    const auto advance = [&](std::int64_t step, int fraction) {
        return isVolumetric() ? stepVolume(scene, wholeStepCells_, step, fraction)
                              : stepFlame(scene, wholeStepCells_, step, fraction);
    };
    if (wholeStepCells_.values.empty() || config.getStepFraction(first) == 0)
        wholeStepCells_ = cells;
    for (std::int64_t step = config.getSolverStepCount(first); step < config.getSolverStepCount(end); ++step)
        wholeStepCells_ = advance(step, 256);
    const int fraction = config.getStepFraction(end);
    cells = fraction > 0 ? advance(config.getSolverStepCount(end), fraction) : wholeStepCells_;
}

Heat Simulation::getVisibleHeat(int maxTapCount) const {
    return getVisibleCells(isVolumetric() ? projectMaxHeat(scene, cells, grid.size) : cells, maxTapCount);
}

Heat Simulation::getDisplayedHeat(int maxTapCount) const {
    return getVisibleCells(isVolumetric() ? projectRadiance(scene, cells, stepCount_) : cells, maxTapCount);
}

Heat Simulation::getSolidCoverage() const {
    return getVisibleCells(isVolumetric() ? getCoalCoverage(scene, grid.size, stepCount_) : Cells(), 1);
}

Heat Simulation::getVisibleCells(const Cells& image, int maxTapCount) const {
    const int factor = grid.supersampling;
    const int tapCount = std::min(factor, maxTapCount);
    const int stride = factor * 256 / tapCount;
    const auto getUpright = [&](int column, int row) {
        int sum = 0;
        for (int j = 0; j < tapCount; ++j) {
            for (int i = 0; i < tapCount; ++i) {
                const int x = column * factor + (i * stride + stride / 2) / 256;
                const int y = row * factor + (j * stride + stride / 2) / 256 + grid.origin.y;
                sum += image.contains(x, y) ? image(x, y) : 0;
            }
        }
        return sum / (tapCount * tapCount);
    };

    const FrameLayout& layout = scene.frame.config.layout;
    const int width = layout.cellCount.x;
    const int height = layout.cellCount.y;
    Heat heat{Image<std::uint16_t>(layout.cellCount), scene.frame.config.getTraits().bitDepth};
    for (int fromTop = 0; fromTop < height; ++fromTop) {
        for (int fromLeft = 0; fromLeft < width; ++fromLeft) {
            const int fromBottom = height - 1 - fromTop;
            const int fromRight = width - 1 - fromLeft;
            int value = 0;
            switch (layout.edge) {
            case Edge::bottom:
                value = getUpright(fromLeft, fromBottom);
                break;
            case Edge::top:
                value = getUpright(fromLeft, fromTop);
                break;
            case Edge::left:
                value = getUpright(fromBottom, fromLeft);
                break;
            case Edge::right:
                value = getUpright(fromBottom, fromRight);
                break;
            case Edge::outward: {
                const glm::ivec2 upright = toStrip(layout.outline, {fromLeft, fromBottom});
                value = getUpright(upright.x, upright.y);
                break;
            }
            case Edge::all:
                value = std::max(fromBottom <= fromTop ? getUpright(fromLeft, fromBottom)
                                                       : getUpright(width + height + fromRight, fromTop),
                                 fromLeft <= fromRight ? getUpright(2 * width + height + fromTop, fromLeft)
                                                       : getUpright(width + fromBottom, fromRight));
            }
            heat.cells(fromLeft, fromTop) = static_cast<std::uint16_t>(value);
        }
    }
    return heat;
}

} // namespace emberwave::reference
