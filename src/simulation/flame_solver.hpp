#pragma once

#include "model/flame_noise.hpp"
#include "simulation/base_flow_field.hpp"
#include "simulation/continuous_solver.hpp"

namespace emberwave {

/// `flame`: each step computes a flow on a coarse grid of nodes, and advects 16-bit heat along it.
class FlameSolver final : public ContinuousSolver {
public:
    FlameSolver(gl::RenderDevice& device, const FrameParameters& frame, FuelMask& fuelMask);

    void configure() override;
    [[nodiscard]] int getHistoryLength() const override;
    [[nodiscard]] HeatView getHeatView() const override;
    StepInput computeStepInput(std::int64_t step) override;
    /// The heat pass alone, with the last flow that was computed. It writes the next heat texture.
    void advect();

private:
    void advance(std::int64_t step, int fraction) override;
    [[nodiscard]] bool hasFuel() const override { return flowParams_.fuelRows.y > 0; }
    void computeFlow(std::int64_t step, int fraction);
    [[nodiscard]] glm::ivec2 getOccupancyBlock() const;

    FlameGeometry geometry_;
    FlameNoise noise_;
    BaseFlowField baseFlow_;
    shader::FlowParams flowParams_{};
    shader::FlameParams flameParams_{};
    int historyLength_ = 0;
    gl::Texture flow_;
};

} // namespace emberwave
