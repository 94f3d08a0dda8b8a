#pragma once

#include "simulation/solver.hpp"

// Drives any solver through an animation, by changing the FrameParameters that it reads. `frame` is that object, and
// the solver must be configured for it.
namespace emberwave {

/// Makes the steps from `first` up to `end`, each with the parameters at its own time, and leaves `frame` at `end`.
void stepAnimated(Solver& solver, FrameParameters& frame, std::int64_t first, std::int64_t end);

/// The solver's longest history over the whole animation. It may discard heat, so a replay must follow.
int findMaxHistoryLength(Solver& solver, FrameParameters& frame);

} // namespace emberwave
