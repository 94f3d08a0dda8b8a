#pragma once

#include "gl/render_device.hpp"
#include "model/simulation_config.hpp"
#include "shaders/common/interface.hpp"

namespace emberwave {

/// See shaders/common/cells.glsl.
enum class Packing { unpacked, bytes, quads };

glm::ivec2 getTexelCount(Packing packing, glm::ivec2 cellCount);

/// A texture of packed heat.
struct HeatTexture {
    HeatTexture() = default;
    HeatTexture(std::string_view label, Packing cellPacking, glm::ivec2 cellCount);
    HeatTexture(std::string_view label, Packing cellPacking, glm::ivec3 cellCount);

    Packing packing = Packing::unpacked;
    glm::ivec2 capacity{0}; ///< Cells.
    gl::Texture texture;
};

/// What cells.glsl and cell_output.glsl need.
gl::Defines getCellDefines(Packing source, Packing target);

/// A solver's current heat. The texture is cold outside `grid`.
struct HeatView {
    [[nodiscard]] shader::View getUniforms() const;
    /// What view.glsl needs.
    [[nodiscard]] gl::Defines getDefines() const;

    const HeatTexture* heat;
    HeatGrid grid;
    const SimulationConfig* config;
    bool isCold = false;                    ///< Known to hold no heat, so that there is nothing to draw.
    const gl::Texture* occupancy = nullptr; ///< See heat/flame.comp.
    glm::ivec2 occupancyBlock{1};           ///< Cells for each of its bits.
    /// Where coals hide what is behind them, however dark they are. It has the grid's lower rows.
    const gl::Texture* solidCoverage = nullptr;
};

/// The visible heat. Waits for the GPU.
Heat readHeat(gl::RenderDevice& device, const HeatView& view);

} // namespace emberwave
