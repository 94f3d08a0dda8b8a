#include "rendering/contrast_map.hpp"

#include "model/math.hpp"

namespace emberwave {

void ContrastMap::update(gl::RenderDevice& device, const ContrastLayout& layout, const FuelMask& fuelMask) {
    if (layout == layout_ && shapeVersion_ == fuelMask.getShapeVersion())
        return;
    const FuelImage& image = *fuelMask.getImage();
    const gl::Texture* source = &image.getMask();
    shader::ContrastMapParams params{layout.mapToBlur, glm::ivec2(layout.imageRect.corner), layout.tentWidths,
                                     layout.isInFront, layout.brightening};
    if (layout.imageRect != Rect{glm::ivec2(params.imageCorner), source->getSize()}) {
        image_.update(device, *source, {layout.size, layout.imageRect}, layout.imageRect);
        source = &image_.getTexture();
        params.imageCorner = glm::ivec2(0);
    }
    coarseImage_.update(device, image.getMask(), {layout.blurSize, layout.blurImageRect}, layout.blurImageRect);

    blurred_.allocate("blurred fuel image", gl::rg8ui, layout.blurSize);
    map_.allocate("contrast map", gl::rg8ui, layout.size);
    constexpr std::array<int, 4> zero{};
    highlight_.upload(std::as_bytes(std::span(zero)));
    device.dispatch({"colour/contrast_blur.comp"}, params, layout.blurSize,
                    {gl::read(SOURCE_UNIT, &coarseImage_.getTexture()), gl::write(TARGET_UNIT, &blurred_),
                     gl::read(FIRST_BUFFER, &image.getStatistics()), gl::write(SECOND_BUFFER, &highlight_)});
    const int rowCount = device.tuning.pixelRowCount;
    device.dispatch({"colour/contrast_map.comp", {{"ROW_COUNT", rowCount}}}, params,
                    {layout.size.x, ceilDiv(layout.size.y, rowCount)},
                    {gl::read(SOURCE_UNIT, source), gl::read(CONTRAST_UNIT, &blurred_), gl::write(TARGET_UNIT, &map_),
                     gl::read(FIRST_BUFFER, &image.getStatistics()), gl::read(SECOND_BUFFER, &highlight_)});
    layout_ = layout;
    shapeVersion_ = fuelMask.getShapeVersion();
}

} // namespace emberwave
