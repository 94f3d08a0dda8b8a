#pragma once

#include "reference/simulation.hpp"

namespace emberwave::reference {

/// Makes the steps from `first` up to `end`, each with the settings at its own time. The scene is left at `end`.
inline void stepAnimated(Simulation& simulation, std::int64_t first, std::int64_t end) {
    for (std::int64_t step = first; step < end; ++step) {
        simulation.scene.setStepCount(step + 1);
        simulation.step(step, step + 1);
    }
}

} // namespace emberwave::reference
