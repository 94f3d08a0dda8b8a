#pragma once

#include "model/projection_layout.hpp"
#include "model/volume_flow.hpp"
#include "simulation/continuous_solver.hpp"

namespace emberwave {

/// `volume`: each step advects signed heat through a 3-D grid and injects the fuel. The renderer gets a projection.
class VolumeSolver final : public ContinuousSolver {
public:
    /// Throws Error, with the memory that it needs, if the grid does not fit.
    VolumeSolver(gl::RenderDevice& device, const FrameParameters& frame, FuelMask& fuelMask);

    void configure() override;
    void replay(std::int64_t first, std::int64_t end) override;
    void upload(const Image<std::uint16_t>& heat) override;
    [[nodiscard]] int getHistoryLength() const override;
    [[nodiscard]] HeatView project(Projection projection) override;
    StepInput computeStepInput(std::int64_t step) override;
    /// The whole displayed grid, as upload() takes it. Waits for the GPU.
    [[nodiscard]] Image<std::uint16_t> download() const;

private:
    void advance(std::int64_t step, int fraction) override;
    [[nodiscard]] bool hasFuel() const override { return flow_.geometry.fuelBounds.extent.y > 0; }
    void onHeatReplaced() override;
    void resample(const HeatView& source, HeatTexture& target) override;
    void eraseCapsule(HeatTexture& heat, const shader::Capsule& capsule) override;
    [[nodiscard]] Rect getFrameRect() const override;

    [[nodiscard]] gl::Defines getDefines() const;
    Coverage composeFuel();

    VolumeFlow flow_;
    ProjectionLayout layout_;
    gl::StorageBuffer rows_{"volume rows"};
    gl::StorageBuffer columns_{"volume columns"};
    HeatTexture projection_;
    gl::Texture solidCoverage_;
    gl::Texture inspection_;
    std::optional<std::int64_t> replayEnd_; ///< Of the last replay, in solver steps.
};

} // namespace emberwave
