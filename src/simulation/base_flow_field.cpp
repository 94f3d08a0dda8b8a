#include "simulation/base_flow_field.hpp"

#include <bit>

namespace emberwave {

template <typename Row>
bool BaseFlowField::Table<Row>::update(const std::vector<Row>& newRows) {
    if (newRows == rows)
        return false;
    const glm::ivec2 extent(sizeof(Row) / sizeof(glm::uvec4), newRows.size());
    if (extent.y > texture.getSize().y)
        texture = gl::Texture("base flow table", gl::rgba32ui, {extent.x, std::bit_ceil(newRows.size())});
    texture.upload(newRows.data(), extent);
    rows = newRows;
    return true;
}

void BaseFlowField::configure(const FrameParameters& frame, const FlameGeometry& geometry,
                              const BaseFlowTables& tables) {
    const std::array changes{flow_.allocate("base flow", gl::rgba32i, getNodeCapacity(geometry)),
                             noiseGain_.allocate("noise gain", gl::rgba32i, getNodeCapacity(geometry)),
                             heights_.update(tables.heights), axes_.update(tables.axes)};
    isFlowValid_ = isFlowValid_ && !std::ranges::contains(changes, true);
    const MaskLayout layout{getNodeCapacity(geometry),     tables.maskRows,
                            geometry.getFuelExtension(),   frame.shapeBounds.has_value(),
                            frame.paintBounds.has_value(), frame.hasSpotFuel};
    if (std::exchange(maskLayout_, layout) != layout)
        isMaskedFuelValid_ = isFlowValid_ = false;
}

void BaseFlowField::update(const FrameParameters& frame, const FlameGeometry& geometry, FuelMask& fuelMask) {
    const bool isMasked = maskLayout_.rows.y > maskLayout_.rows.x;
    if (isMasked && updateMaskedFuel(frame, geometry, fuelMask))
        isFlowValid_ = false;
    if (isFlowValid_)
        return;
    device_.dispatch(
        {"fuel/base_flow.comp", {{"MASKED", isMasked}, {"BURNS_IN_BAND", frame.front && frame.front->isBand()}}},
        shader::BaseFlowParams{geometry.nodeCount, maskLayout_.rows}, geometry.nodeCount,
        {gl::read(SOURCE_UNIT, isMasked ? &maskedFuel_ : nullptr), gl::write(BASE_FLOW_UNIT, &flow_),
         gl::write(NOISE_GAIN_UNIT, &noiseGain_), gl::read(HEIGHT_TABLE_UNIT, &heights_.texture),
         gl::read(AXIS_TABLE_UNIT, &axes_.texture)});
    isFlowValid_ = true;
}

bool BaseFlowField::updateMaskedFuel(const FrameParameters& frame, const FlameGeometry& geometry, FuelMask& fuelMask) {
    const double factor = geometry.grid.supersampling;
    const glm::dvec2 pitch(geometry.nodePitch / factor);
    const Coverage coverage =
        fuelMask.compose(frame, {maskLayout_.size, geometry.getNodePosition({0, 0}) / factor - pitch / 2.0, pitch});
    glm::ivec2 rows = maskLayout_.rows;
    if (isMaskedFuelValid_) {
        if (coverage.changed.isEmpty())
            return false;
        rows = {std::max(rows.x, coverage.changed.begin.y - 1),
                std::min(rows.y, coverage.changed.end.y + maskLayout_.extension + 1)};
    }
    maskedFuel_.allocate("masked fuel", gl::r32ui, maskLayout_.size);
    const int groupSize = device_.tuning.prefersCompute ? 256 : 8;
    device_.dispatch({"fuel/flame_fuel.comp",
                      coverage.addDefines(
                          {{"ROW_GROUP_SIZE", groupSize}, {"WRAP", frame.config.wraps}, {"SPOT", maskLayout_.isSpot}})},
                     shader::FlameFuelParams{maskLayout_.size, rows.x, maskLayout_.extension},
                     {groupSize, rows.y - rows.x},
                     {gl::read(SHAPE_UNIT, coverage.shape), gl::read(PAINT_UNIT, coverage.paint),
                      gl::write(TARGET_UNIT, &maskedFuel_)});
    isMaskedFuelValid_ = true;
    return true;
}

} // namespace emberwave
