#pragma once

#include "model/simulation_config.hpp"

#include <span>

namespace emberwave {

/// The embers' random walk. A position is the sum of the ember's moves, which repeat so that any step can be reached.
class EmberWalk {
public:
    explicit EmberWalk(const SimulationConfig& config);

    /// For each column, and `shader::emberRadius` more at each side: the sum of the distances to the embers on its
    /// left during a step, modulo 65536. It is fastest for consecutive steps.
    std::span<const std::uint16_t> getDistanceSums(std::int64_t step);

private:
    struct Ember {
        std::uint32_t key;
        std::int64_t periodDisplacement; ///< The sum of all its moves.
        std::int64_t displacement;       ///< The sum of the first `moveCount_`.
    };

    void seek(std::int64_t moveCount);

    int width_;
    bool wraps_;
    bool loops_;
    std::int64_t period_;
    std::int64_t moveCount_ = 0;
    std::vector<Ember> embers_;
    std::vector<std::uint16_t> columns_;
};

} // namespace emberwave
