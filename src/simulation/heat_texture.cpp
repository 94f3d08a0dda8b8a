#include "simulation/heat_texture.hpp"

#include "model/math.hpp"

namespace emberwave {
namespace {

/// The colour lookup table has at most 4096 entries.
constexpr int maxLutBits = 12;

const gl::Format& getFormat(Packing packing) {
    return packing == Packing::quads ? gl::rgba16ui : packing == Packing::bytes ? gl::rgba32ui : gl::r16ui;
}

} // namespace

glm::ivec2 getTexelCount(Packing packing, glm::ivec2 cellCount) {
    if (packing == Packing::bytes)
        return {2 * ceilDiv(cellCount.x, shader::blockWidth), cellCount.y};
    return packing == Packing::quads ? ceilDiv(cellCount, 2) : cellCount;
}

HeatTexture::HeatTexture(std::string_view label, Packing cellPacking, glm::ivec2 cellCount)
    : packing(cellPacking), capacity(cellCount), texture(label, getFormat(packing), getTexelCount(packing, cellCount)) {
}

HeatTexture::HeatTexture(std::string_view label, Packing cellPacking, glm::ivec3 cellCount)
    : packing(cellPacking), capacity(cellCount),
      texture(gl::Texture::createVolume(label, getFormat(packing), {getTexelCount(packing, cellCount), cellCount.z})) {}

gl::Defines getCellDefines(Packing source, Packing target) {
    return {{"SOURCE", static_cast<int>(source)},
            {"SOURCE_FORMAT", getFormat(source).qualifier},
            {"TARGET", static_cast<int>(target)},
            {"TARGET_FORMAT", getFormat(target).qualifier}};
}

shader::View HeatView::getUniforms() const {
    const RuleTraits& traits = config->getTraits();
    return {config->layout.cellCount,
            grid.origin,
            grid.supersampling,
            traits.fullHeat,
            std::max(0, traits.bitDepth - maxLutBits),
            config->layout.outline.cornerLength,
            config->layout.outline.cells.toVector()};
}

gl::Defines HeatView::getDefines() const {
    return getCellDefines(heat->packing, Packing::unpacked)
        .with({{"EDGE", static_cast<int>(config->layout.edge)}, {"SUPERSAMPLED", grid.supersampling > 1}});
}

Heat readHeat(gl::RenderDevice& device, const HeatView& view) {
    HeatTexture unpacked("heat read-back", Packing::unpacked, view.config->layout.cellCount);
    device.dispatch({"heat/read_heat.comp", view.getDefines()}, view.getUniforms(), unpacked.capacity,
                    {gl::read(SOURCE_UNIT, &view.heat->texture), gl::write(TARGET_UNIT, &unpacked.texture)});
    Heat heat{Image<std::uint16_t>(unpacked.capacity), view.config->getTraits().bitDepth};
    unpacked.texture.download(heat.cells.values.data());
    return heat;
}

} // namespace emberwave
