#pragma once

#include "simulation/byte_fuel.hpp"
#include "simulation/solver.hpp"

namespace emberwave {

/// What the 8-bit rules share: their fuel, the rows that need stepping, and the wrapping of their sides.
class ByteSolver : public Solver {
public:
    void configure() final;
    void step(std::int64_t first, std::int64_t end) final { step(first, end, grid_.size.y); }
    void replay(std::int64_t first, std::int64_t end) final;
    [[nodiscard]] int getHistoryLength() const final { return parameters_.historyLength; }
    StepInput computeStepInput(std::int64_t step) final;

protected:
    ByteSolver(gl::RenderDevice& device, const FrameParameters& frame, FuelMask& fuelMask);

    /// A power of 2.
    [[nodiscard]] virtual int getMaxStepsPerPass() const = 0;
    /// Computes a range of rows of the next texture. The fuel is ready.
    virtual void runPass(StepRange steps, glm::ivec2 rows, bool hasEdgeFuel) = 0;

    ByteParameters parameters_;
    ByteFuel fuel_;

private:
    void onHeatReplaced() final;
    void onHeatErased() final { wrapSides(); }
    /// Only `rowCount` rows need to be right at first, and one more after each step.
    void step(std::int64_t first, std::int64_t end, int rowCount);
    void wrapSides();

    int firstHotRow_ = 0; ///< The rows below it are cold in both textures.
};

} // namespace emberwave
