#include "simulation/fuel_image.hpp"

#include "model/math.hpp"
#include "model/resample.hpp"
#include "shaders/simulation/fuel/shape_params.h"

#include <bit>

namespace emberwave {

void FuelImage::setPicture(const Picture& picture, glm::ivec2 size, const MaskOptions& options) {
    gl::Texture staging("fuel image", gl::rgba8, size);
    staging.upload(resamplePicture(picture, size, {{0, 0}, size}).values.data());
    import({staging.getName(), size}, Encoding::premultiplied);
    info_ = {picture.size, size, {}, false};
    updateMask(options);
    copy_ = {};

    shader::ImageStatistics statistics{};
    statistics_.download(std::as_writable_bytes(std::span(&statistics, 1)));
    const glm::ivec4 bounds = statistics.bounds;
    if (bounds.z > 0)
        info_.bounds = {{bounds.x, bounds.y}, {bounds.z, bounds.w}};
    info_.mayFillFrame = statistics.thinning > 0;
}

void FuelImage::setTexture(const gl::ExternalTexture& texture) {
    import(texture, Encoding::straight);
    info_ = {texture.size, texture.size, {{0, 0}, texture.size}, true};
}

void FuelImage::setFrame(const Picture& frame) {
    frame_.allocate("fuel clip frame", gl::rgba8, frame.size);
    frame_.upload(frame.values.data());
    import({frame_.getName(), frame.size}, Encoding::topRowFirst);
    info_ = {frame.size, frame.size, {{0, 0}, frame.size}, true};
}

void FuelImage::import(const gl::ExternalTexture& texture, Encoding encoding) {
    copy_.allocate("fuel image", gl::rgba8, texture.size);
    maskOptions_.reset();
    shader::ImageStatistics initial{};
    initial.minColor = glm::uvec4(255);
    initial.bounds = glm::ivec4(texture.size, 0, 0);
    statistics_.upload(std::as_bytes(std::span(&initial, 1)));
    const int rowCount = device_.tuning.pixelRowCount;
    device_.dispatch(
        {"fuel/image_import.comp",
         {{"ROW_COUNT", rowCount},
          {"SRGB", texture.isSrgb},
          {"PREMULTIPLIED", encoding == Encoding::premultiplied},
          {"FLIPPED", encoding == Encoding::topRowFirst}}},
        shader::ImageImportParams{texture.size}, {texture.size.x, ceilDiv(texture.size.y, rowCount)},
        {gl::sample(SOURCE_UNIT, texture), gl::write(TARGET_UNIT, &copy_), gl::write(FIRST_BUFFER, &statistics_)});
}

void FuelImage::updateMask(const MaskOptions& options) {
    if (isMaskCurrent(options))
        return;
    const glm::ivec2 size = copy_.getSize();
    mask_.allocate("fuel image mask", gl::rg8ui, size);
    if (options.storesColor)
        color_.allocate("fuel image colour", gl::rgba8, size, GL_LINEAR);
    const int rowCount = device_.tuning.pixelRowCount;
    const int sumShift = std::max(0, std::bit_width(1U * size.x * size.y) - 22);
    device_.dispatch({"fuel/image_mask.comp",
                      {{"ROW_COUNT", rowCount},
                       {"CHANNEL", static_cast<int>(options.channel)},
                       {"STORE_COLOR", options.storesColor},
                       {"MEASURE_BOUNDS", !info_.isLive}}},
                     shader::ImageMaskParams{size, sumShift}, {size.x, ceilDiv(size.y, rowCount)},
                     {gl::read(SOURCE_UNIT, &copy_), gl::write(TARGET_UNIT, &mask_),
                      gl::write(SECOND_TARGET_UNIT, options.storesColor ? &color_ : nullptr),
                      gl::write(FIRST_BUFFER, &statistics_)});
    if (options.thinning.depth > 0 || (maskOptions_ && maskOptions_->thinning.depth > 0))
        applyThinning(options.thinning);
    maskOptions_ = options;
    tint_ = noTint;
    front_.reset();
}

void FuelImage::applyThinning(const FuelThinning& thinning) {
    const shader::ThinningParams params{thinning.down, thinning.frameFraction, thinning.depth};
    const int lineCount = thinning.down.x == 0 ? mask_.getSize().x : mask_.getSize().y;
    for (const bool measures : {true, false})
        device_.dispatch({"fuel/thinning.comp", {{"MEASURE", measures}, {"GROUP_WIDTH", measures ? 1 : 32}}}, params,
                         {measures ? 1 : lineCount, 1},
                         {gl::write(TARGET_UNIT, &mask_), gl::write(FIRST_BUFFER, &statistics_)});
}

bool FuelImage::updateFront(const std::optional<BurnFront>& front) {
    if (!front)
        return std::exchange(front_, std::nullopt).has_value();
    if (!front_)
        front_.emplace();
    return front_->updateFuel(device_, mask_, *front);
}

void FuelImage::updateColor(const Settings& settings) {
    if (!maskOptions_ || !maskOptions_->storesColor)
        return;
    const bool isTintChanged = std::exchange(tint_, settings.fuelTint) != settings.fuelTint;
    if (isTintChanged && tint_ != noTint) {
        tintedColor_.allocate("tinted fuel image", gl::rgba8, color_.getSize(), GL_LINEAR);
        device_.dispatch({"fuel/tint.comp"}, shader::TintParams{glm::vec4(glm::vec3(tint_) / 255.0F, 1)},
                         color_.getSize(), {gl::read(SOURCE_UNIT, &color_), gl::write(TARGET_UNIT, &tintedColor_)});
    }
    if (!front_)
        return;
    if (isTintChanged)
        front_->invalidateColor();
    front_->updateColor(device_, getTintedColor(), getFrontColor(settings));
}

const gl::Texture& FuelImage::getColor() const {
    const gl::Texture* const burning = front_ ? front_->getColor() : nullptr;
    return burning != nullptr ? *burning : getTintedColor();
}

Picture FuelImage::download() const {
    Picture picture(copy_.getSize());
    copy_.download(picture.values.data());
    picture.flip();
    return picture;
}

} // namespace emberwave
