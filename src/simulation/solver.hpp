#pragma once

#include "simulation/fuel_mask.hpp"
#include "simulation/heat_texture.hpp"

#include <array>

namespace emberwave {

/// The input of a step that --view shows: the flow, or the packed fuel mask.
struct StepInput {
    const gl::Texture* texture = nullptr;
    int nodePitch = 1;
    float fullSpeed = 1;
};

/// How heat with depth becomes 2-D. Heat without depth is its own projection.
enum class Projection { radiance, maxHeat };

/// A pair of ping-pong heat textures, and the passes of one family of rules that step them.
class Solver {
public:
    /// `frame` may change later, apart from its `config`. Call configure() before anything else.
    static std::unique_ptr<Solver> create(gl::RenderDevice& device, const FrameParameters& frame, FuelMask& fuelMask);
    Solver(const Solver&) = delete;
    Solver& operator=(const Solver&) = delete;
    virtual ~Solver() = default;

    /// Applies a change of the frame's parameters, and preserves the heat.
    virtual void configure() = 0;
    /// Makes the steps from `first` up to `end`.
    virtual void step(std::int64_t first, std::int64_t end) = 0;
    /// The same from a cold grid.
    virtual void replay(std::int64_t first, std::int64_t end);
    /// Makes the grid cold.
    void reset();
    /// Resamples the heat of another grid, so that it keeps its position in the frame.
    void load(const HeatView& source);
    /// Replaces the whole grid, given with its bottom row first. The slices of a volume follow one another along y.
    virtual void upload(const Image<std::uint16_t>& heat);
    /// Removes the heat under a stroke.
    void erase(const Stroke& stroke);

    /// After this many steps, nothing of the earlier heat is left.
    [[nodiscard]] virtual int getHistoryLength() const = 0;
    [[nodiscard]] virtual HeatView getHeatView() const { return {&heat_[0], grid_, &config_, isCold_}; }
    [[nodiscard]] virtual HeatView project(Projection /*projection*/) { return getHeatView(); }
    virtual StepInput computeStepInput(std::int64_t step) = 0;

protected:
    Solver(gl::RenderDevice& device, const FrameParameters& frame, FuelMask& fuelMask, Packing packing);

    /// Rows are added and removed in place while the textures have room. Any other change resamples the heat.
    void setGrid(const HeatGrid& grid);
    /// Called when the current texture has been replaced. The next one is then cold.
    virtual void onHeatReplaced() = 0;
    /// Called when heat has been removed from the current texture.
    virtual void onHeatErased() {}
    void swapHeat() { std::swap(heat_[0], heat_[1]); }
    /// Call after each pass.
    void flushPeriodically();

    gl::RenderDevice& device_;
    const FrameParameters& frame_;
    const SimulationConfig config_;
    FuelMask& fuelMask_;
    const Packing packing_;
    HeatGrid grid_;
    std::array<HeatTexture, 2> heat_; ///< The current one, and the next.
    bool isCold_ = true;

private:
    virtual void resample(const HeatView& source, HeatTexture& target);
    virtual void eraseCapsule(HeatTexture& heat, const shader::Capsule& capsule);
    /// The upright frame, in the grid's cells.
    [[nodiscard]] virtual Rect getFrameRect() const;

    int unflushedPassCount_ = 0;
};

} // namespace emberwave
