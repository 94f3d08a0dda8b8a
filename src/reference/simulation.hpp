#pragma once

#include "reference/rules.hpp"

namespace emberwave::reference {

class Simulation {
public:
    /// The grid starts cold.
    Simulation(const Settings& settings, glm::ivec2 size, const FuelInput& input = {});

    /// Makes the steps from `first` up to `end`.
    void step(std::int64_t first, std::int64_t end);
    /// Averages a supersampled grid, with at most `maxTapCount` taps along each side of a cell.
    [[nodiscard]] Heat getVisibleHeat(int maxTapCount = shader::maxFilterTaps) const;
    /// The same for what the palette colours: the heat itself, unless it has depth.
    [[nodiscard]] Heat getDisplayedHeat(int maxTapCount = shader::maxFilterTaps) const;
    /// From 0 to 255: where coals hide what is behind them.
    [[nodiscard]] Heat getSolidCoverage() const;
    [[nodiscard]] bool isVolumetric() const { return scene.frame.config.getTraits().isVolumetric; }

    Scene scene;
    HeatGrid grid; ///< In a volume, that of its projection.
    Cells cells;

private:
    [[nodiscard]] Heat getVisibleCells(const Cells& image, int maxTapCount) const;

    Cells wholeStepCells_; ///< What a partial step in `cells` started from.
    std::int64_t stepCount_ = 0;
};

} // namespace emberwave::reference
