#pragma once

#include "model/byte_parameters.hpp"
#include "model/ember_walk.hpp"
#include "simulation/fuel_mask.hpp"
#include "simulation/heat_texture.hpp"

namespace emberwave {

/// The steps that one pass makes.
struct StepRange {
    std::int64_t first;
    int count;
};

/// The fuel of the 8-bit rules: the edge's rows, and the packed fuel mask.
class ByteFuel {
public:
    ByteFuel(gl::RenderDevice& device, const FrameParameters& frame, const ByteParameters& parameters);

    /// Repacks the part of the mask that has changed.
    void updateMask(FuelMask& fuelMask);
    /// Computes the fuel of a pass. With `writesEdge`, it writes the edge's rows of the textures that the pass reads
    /// and writes.
    void generate(StepRange steps, bool writesEdge, std::array<HeatTexture, 2>& heat);

    /// See fuel/fuel.comp.
    [[nodiscard]] const gl::Texture& getPassFuel() const { return passFuel_.texture; }
    /// Null if there is no masked fuel.
    [[nodiscard]] const gl::Texture* getMask() const { return maskRows_.isEmpty() ? nullptr : &mask_.texture; }
    /// Contains the grid's rows with masked fuel.
    [[nodiscard]] const Region& getMaskRows() const { return maskRows_; }

private:
    gl::RenderDevice& device_;
    const FrameParameters& frame_;
    const ByteParameters& parameters_;
    HeatTexture passFuel_;
    HeatTexture mask_;
    Region maskRows_;
    glm::bvec2 maskSources_{false}; ///< Whether `mask_` has the shape, and the paint.
    std::optional<EmberWalk> embers_;
    std::vector<std::uint16_t> emberSumRows_;
    gl::Texture emberSums_;
};

} // namespace emberwave
