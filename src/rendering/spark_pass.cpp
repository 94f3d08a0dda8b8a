#include "rendering/spark_pass.hpp"

#include "rendering/frame_format.hpp"

namespace emberwave {
namespace {

glm::vec4 toVector(const Rect& rect) {
    return {rect.corner, rect.extent};
}

} // namespace

SparkPass::SparkPass(gl::RenderDevice& device, const FrameParameters& frame, const FuelMask& fuelMask)
    : device_(device), frame_(frame), fuelMask_(fuelMask), trajectories_(shader::maxSparkCount),
      sparks_("sparks", gl::rgba32f, {shader::maxSparkCount, 2}) {
    trajectoryBuffer_.reserve(std::span(trajectories_).size_bytes());
}

int SparkPass::place(std::int64_t stepCount, const HeatView& heat, const ColorLut& colorLut, FrameFormat format) {
    const int count = emitter_.value().getTrajectories(stepCount, trajectories_);
    if (count == 0)
        return 0;
    device_.beginPass(Pass::sparks);
    trajectoryBuffer_.upload(std::as_bytes(std::span(trajectories_).first(count)));

    const FrameLayout& layout = frame_.config.layout;
    const double margin = frame_.settings.fuelMargin * layout.uprightSize.x;
    const shader::SparkPlacementParams params{
        .view = heat.getUniforms(),
        .palette = colorLut.getUniforms(),
        .bounds = {toVector(frame_.shapeBounds.value_or(Rect{})), toVector(frame_.paintBounds.value_or(Rect{})),
                   toVector({{margin, 0}, {layout.uprightSize.x - 2 * margin, 0}})},
        .shapeRect = toVector(frame_.shapeRect),
        .uprightSize = glm::vec2(layout.uprightSize),
        .count = count,
        .wraps = frame_.config.wraps,
        .isContained = frame_.isContained};
    const gl::Texture* const shape = fuelMask_.getShapeMask();
    const gl::Texture* const paint = fuelMask_.getPaintMask();
    device_.dispatch({"colour/spark_placement.comp",
                      {{"EDGE", static_cast<int>(layout.edge)},
                       {"SHAPE", shape != nullptr},
                       {"PAINT", paint != nullptr},
                       getDefine(format)}},
                     params, {count, 1},
                     {gl::write(TARGET_UNIT, &sparks_), gl::read(SHAPE_UNIT, shape), gl::read(PAINT_UNIT, paint),
                      gl::read(FIRST_BUFFER, &trajectoryBuffer_), gl::read(SECOND_BUFFER, &colorLut.getPalette())});
    return count;
}

} // namespace emberwave
