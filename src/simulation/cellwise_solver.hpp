#pragma once

#include "simulation/byte_solver.hpp"

namespace emberwave {

/// doom.comp and jare.comp, which compute one cell at a time and one step a pass.
class CellwiseSolver final : public ByteSolver {
public:
    CellwiseSolver(gl::RenderDevice& device, const FrameParameters& frame, FuelMask& fuelMask, std::string_view shader)
        : ByteSolver(device, frame, fuelMask), shader_(shader) {}

private:
    [[nodiscard]] int getMaxStepsPerPass() const override { return 1; }
    void runPass(StepRange steps, glm::ivec2 rows, bool hasEdgeFuel) override;

    std::string_view shader_;
};

} // namespace emberwave
