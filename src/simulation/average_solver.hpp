#pragma once

#include "simulation/byte_solver.hpp"

namespace emberwave {

/// The articles' averages, several steps a pass. See heat/average.comp.
class AverageSolver final : public ByteSolver {
public:
    AverageSolver(gl::RenderDevice& device, const FrameParameters& frame, FuelMask& fuelMask)
        : ByteSolver(device, frame, fuelMask) {}

private:
    [[nodiscard]] int getMaxStepsPerPass() const override;
    void runPass(StepRange steps, glm::ivec2 rows, bool hasEdgeFuel) override;
    void sweep(StepRange steps, glm::ivec2 rows, bool isNearEdge, bool isMasked);
};

} // namespace emberwave
