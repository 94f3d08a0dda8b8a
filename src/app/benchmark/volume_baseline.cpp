#include "app/benchmark/volume_baseline.hpp"

#include "app/benchmark/baselines.hpp"
#include "model/math.hpp"

namespace emberwave {

TextbookVolume::TextbookVolume(gl::RenderDevice& device, const FrameParameters& frame, const Image<std::uint16_t>& heat)
    : device_(device), model_(frame), layout_(frame, model_.geometry),
      defines_{{"SLICE_COUNT", frame.config.volumeGrid.size.z}, {"WRAP", 0}, {"SHAPE", 0}, {"PAINT", 0}},
      palette_(makePaletteTexture(frame.settings.palette)),
      output_("textbook frame", gl::rgba8, frame.config.layout.pixelCount) {
    // Half floats that are uploaded as floats.
    constexpr gl::Format r16f{GL_R16F, GL_RED, GL_FLOAT, 2, "r16f"};
    const VolumeGrid& grid = frame.config.volumeGrid;
    const glm::ivec3 nodeCount(grid.getQuadCount(), shader::planeIntervalCount + 2);
    flow_ = gl::Texture::createVolume("textbook flow", gl::rgba16f, nodeCount, GL_LINEAR);
    fuelNoise_ = gl::Texture::createVolume("textbook fuel", r16f, nodeCount, GL_LINEAR);
    for (gl::Texture& texture : heat_)
        texture = gl::Texture::createVolume("textbook heat", r16f, grid.size, GL_LINEAR);
    std::vector<float> values(heat.values.begin(), heat.values.end());
    for (float& value : values)
        value /= shader::unitHeat;
    heat_[0].upload(values.data());
    rows_.upload(std::as_bytes(std::span(model_.tables.rows)));
    columns_.upload(std::as_bytes(std::span(model_.tables.columns)));
}

void TextbookVolume::step(std::int64_t index) {
    const VolumeGrid& grid = model_.geometry.grid;
    const shader::VolumeInspectParams flowParams{
        model_.getFlowParams(index, fullStep), model_.getFuelParams(index, fullStep, 256), {}, 0};
    device_.dispatch({"baseline/volume_flow.comp", defines_}, flowParams, grid.getQuadCount(),
                     {gl::read(FIRST_BUFFER, &rows_), gl::read(SECOND_BUFFER, &columns_),
                      gl::write(TARGET_UNIT, &flow_), gl::write(SECOND_TARGET_UNIT, &fuelNoise_)});
    const shader::TextbookVolumeParams params{16 * ceilDiv(grid.size.y, 16), grid.firstRow,
                                              static_cast<float>(flowParams.fuel.level) / shader::unitHeat};
    device_.dispatch({"baseline/volume.comp"}, params, {grid.size.x, params.paddedRowCount * grid.size.z},
                     {gl::sample(SOURCE_UNIT, &heat_[0]), gl::sample(FLOW_UNIT, &flow_),
                      gl::sample(MASK_UNIT, &fuelNoise_), gl::write(TARGET_UNIT, &heat_[1])});
    std::swap(heat_[0], heat_[1]);
}

const gl::Texture& TextbookVolume::draw() {
    device_.dispatch(
        {"baseline/projection.comp", defines_}, layout_.params, output_.getSize(),
        {gl::sample(SOURCE_UNIT, &heat_[0]), gl::sample(PALETTE_UNIT, &palette_), gl::write(TARGET_UNIT, &output_)});
    return output_;
}

} // namespace emberwave
