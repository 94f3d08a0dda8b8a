#pragma once

#include "simulation/solver.hpp"

namespace emberwave {

/// What `flame` and `volume` share: an occupancy mask beside each heat texture, and a clock of their own. A frame
/// between two of its steps shows a partial step.
class ContinuousSolver : public Solver {
public:
    void step(std::int64_t first, std::int64_t end) override;
    /// Makes the next heat texture the current one.
    void swapTargets();

protected:
    using Solver::Solver;

    /// Writes `fraction` 256ths of a solver step to the next heat texture.
    virtual void advance(std::int64_t step, int fraction) = 0;
    [[nodiscard]] virtual bool hasFuel() const = 0;
    /// Of the heat texture and the occupancy mask to show. A partial step is in the next, and the current stays at the
    /// last whole step.
    [[nodiscard]] int getDisplayedIndex() const { return stepFraction_ > 0 ? 1 : 0; }
    void onHeatReplaced() override;

    std::array<gl::Texture, 2> occupancy_;
    std::int64_t stepCount_ = 0; ///< Of the frames' clock.

private:
    void onHeatErased() override { updatePartialStep(); }
    /// Returns false, and does nothing, if the grid stays cold.
    bool advanceIfHot(std::int64_t step, int fraction);
    void updatePartialStep();

    int stepFraction_ = 0;
};

} // namespace emberwave
