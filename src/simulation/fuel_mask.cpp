#include "simulation/fuel_mask.hpp"

#include "model/brush.hpp"
#include "model/math.hpp"
#include "settings/option_applicability.hpp"

#include <glm/geometric.hpp>

#include <format>

namespace emberwave {
namespace {

FuelImage::MaskOptions getMaskOptions(const Settings& settings, glm::ivec2 frameSize, glm::ivec2 maskSize) {
    return {settings.fuelMask, getEffectiveFuelLayer(settings) == FuelLayer::front,
            getFuelThinning(settings, frameSize, maskSize)};
}

/// A disc that is hottest in the centre, so that its flame comes to a point.
gl::Texture makeSpotMask() {
    Image<glm::u8vec2> mask{glm::ivec2(spotMaskSize)};
    for (int y = 0; y < spotMaskSize; ++y) {
        for (int x = 0; x < spotMaskSize; ++x) {
            const double radius = glm::length(glm::dvec2(x + 0.5, y + 0.5) * (2.0 / spotMaskSize) - 1.0);
            mask(x, y) = {roundToInt(255 * std::max(0.0, 1 - radius * radius)), 0};
        }
    }
    gl::Texture texture("spot mask", gl::rg8ui, mask.size);
    texture.upload(mask.values.data());
    return texture;
}

} // namespace

std::shared_ptr<const Picture> FuelMask::setHostImage(const gl::ExternalTexture& texture) {
    liveImage_.setTexture(texture);
    // A picture that has been read belongs to the caller, and must not change.
    if (!hostPicture_ || std::exchange(isHostPictureRead_, false))
        hostPicture_ = std::make_shared<Picture>(glm::ivec2(1));
    return hostPicture_;
}

void FuelMask::readHostImage(const Settings& settings) {
    if (hostPicture_ && settings.fuelPicture == hostPicture_ && !isHostPictureRead_) {
        *hostPicture_ = liveImage_.download();
        isHostPictureRead_ = true;
    }
}

void FuelMask::configure(const Settings& settings, glm::ivec2 frameSize) {
    const std::shared_ptr<const Picture>& picture = settings.fuelPicture;
    if (settings.fuelClip != clip_ || (clip_ && picture->size != liveImage_.getInfo().sourceSize)) {
        clip_ = settings.fuelClip;
        clipFrame_ = clip_ ? picture : nullptr;
        if (clip_)
            liveImage_.setFrame(*picture);
    }
    if (!picture || clip_ || picture == hostPicture_) {
        image_ = picture ? &liveImage_ : nullptr;
        maskOptions_ = getMaskOptions(settings, frameSize, glm::max(liveImage_.getInfo().maskSize, 1));
        pictureImage_.reset();
        pictureKey_ = {};
        return;
    }
    const glm::ivec2 size = getMaxFuelImageSize(settings, frameSize, picture->size);
    maskOptions_ = getMaskOptions(settings, frameSize, size);
    if (const PictureKey key{picture, size, maskOptions_}; key != pictureKey_) {
        auto image = std::make_unique<FuelImage>(device_);
        image->setPicture(*picture, key.size, key.options);
        pictureImage_ = std::move(image);
        pictureKey_ = key;
        ++shapeVersion_;
    }
    image_ = pictureImage_.get();
}

void FuelMask::paint(const Stroke& stroke, const FrameLayout& layout) {
    if (paintBounds_.isEmpty()) {
        if (stroke.douses)
            return;
        paint_.allocate("paint", gl::rg8ui, getPaintSize(layout));
        paint_.fill(0);
        changedPaint_ = {{0, 0}, paint_.getSize()};
    }
    for (const shader::Capsule& capsule : getCapsules(stroke, layout, {{0, 0}, paint_.getSize()}, paint_.getSize())) {
        const Region region = getRegion(capsule);
        device_.dispatch({"fuel/brush.comp"}, shader::BrushParams{capsule, stroke.douses}, region.getSize(),
                         {gl::write(TARGET_UNIT, &paint_)});
        changedPaint_ = changedPaint_.unite(region);
        // Only its rows are used, and the full width spares a change of parameters at each stroke.
        if (!stroke.douses)
            paintBounds_ = paintBounds_.unite({{0, region.begin.y}, {paint_.getSize().x, region.end.y}});
    }
}

void FuelMask::clearPaint() {
    paintBounds_ = {};
}

FuelInfo FuelMask::getInfo() const {
    std::optional<FuelImageInfo> image = image_ != nullptr ? std::optional(image_->getInfo()) : std::nullopt;
    if (image && image->isLive)
        image->mayFillFrame = maskOptions_.thinning.depth > 0;
    return {image, paint_.getSize(), paintBounds_};
}

void FuelMask::update(const FrameParameters& frame) {
    updateImage(frame);
    if (image_ != nullptr)
        image_->updateColor(frame.settings);
    if (frame.hasSpotFuel && spot_.getName() == 0)
        spot_ = makeSpotMask();
    const gl::Texture* const mask = image_ != nullptr ? &image_->getFuel() : frame.hasSpotFuel ? &spot_ : nullptr;
    if (std::exchange(shapeMask_, mask) != mask)
        ++shapeVersion_;
}

void FuelMask::updateImage(const FrameParameters& frame) {
    if (image_ == nullptr)
        return;
    if (frame.fuelFrame && frame.fuelFrame != clipFrame_) {
        if (const glm::ivec2 size = clipFrame_->size; frame.fuelFrame->size != size)
            throw Error(std::format("the fuel clip's frames changed size from {}x{} to {}x{}", size.x, size.y,
                                    frame.fuelFrame->size.x, frame.fuelFrame->size.y));
        clipFrame_ = frame.fuelFrame;
        liveImage_.setFrame(*clipFrame_);
    }
    if (!image_->isMaskCurrent(maskOptions_)) {
        image_->updateMask(maskOptions_);
        ++shapeVersion_;
    }
    if (image_->updateFront(frame.front))
        ++shapeVersion_;
}

Coverage FuelMask::composeShape(const FrameParameters& frame, const MaskGrid& grid) {
    updateImage(frame); // A clip and a front change at each step.
    const bool isMaskChanged = std::exchange(composedShapeVersion_, shapeVersion_) != shapeVersion_;
    const auto resample = [&](glm::ivec2 size, const Rect& rect) {
        return shapeCoverage_.update(device_, *shapeMask_, {size, rect, frame.config.layout.edge},
                                     isMaskChanged ? std::optional(rect) : std::nullopt);
    };
    if (!frame.isShapeMoving) {
        const Region changed = resample(grid.size, frame.shapeRect.toGrid(grid.corner, grid.pitch));
        const bool hadTrail = std::exchange(trail_, std::nullopt).has_value();
        return {.shape = &shapeCoverage_.getTexture(), .changed = hadTrail ? Region{{0, 0}, grid.size} : changed};
    }
    if (!trail_)
        trail_.emplace();
    const ShapeSweep sweep(frame, grid.corner, grid.pitch);
    const bool isStampChanged = !resample(sweep.stampSize, sweep.stampRect).isEmpty();
    return {.shape = &trail_->getTexture(),
            .changed = trail_->update(device_, shapeCoverage_.getTexture(), isStampChanged, sweep, grid.size)};
}

Coverage FuelMask::compose(const FrameParameters& frame, const MaskGrid& grid) {
    const auto toGrid = [&](const Rect& rect) { return rect.toGrid(grid.corner, grid.pitch); };
    Coverage coverage = frame.shapeBounds ? composeShape(frame, grid) : Coverage{};
    coverage.hasFront = frame.front.has_value();
    if (frame.paintBounds) {
        const Region changed = std::exchange(changedPaint_, {});
        coverage.changed = coverage.changed.unite(paintCoverage_.update(
            device_, paint_, {grid.size, toGrid({{0, 0}, frame.config.layout.uprightSize})},
            changed.isEmpty() ? std::nullopt : std::optional(toGrid(frame.convertPaintRegion(changed)))));
        coverage.paint = &paintCoverage_.getTexture();
    }
    return coverage;
}

} // namespace emberwave
