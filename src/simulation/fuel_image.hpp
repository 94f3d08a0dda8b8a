#pragma once

#include "gl/render_device.hpp"
#include "model/frame_parameters.hpp"
#include "simulation/front_layers.hpp"

namespace emberwave {

/// A fuel image on the GPU, and the mask that is derived from it. Its textures have their bottom row first.
class FuelImage {
public:
    struct MaskOptions {
        MaskChannel channel = MaskChannel::automatic;
        bool storesColor = false;
        FuelThinning thinning{};

        bool operator==(const MaskOptions&) const = default;
    };

    explicit FuelImage(gl::RenderDevice& device) : device_(device) {}

    /// Uploads a picture, resampled to `size`. It waits for the GPU once, to read the bounds of what burns.
    void setPicture(const Picture& picture, glm::ivec2 size, const MaskOptions& options);
    /// Copies a host's texture, and never waits. Its bounds are the whole image.
    void setTexture(const gl::ExternalTexture& texture);
    /// The same for a frame of a clip.
    void setFrame(const Picture& frame);
    /// Derives the mask, unless it is current.
    void updateMask(const MaskOptions& options);
    /// Applies a burn front to the current mask. Returns whether getFuel() and getMask() changed.
    bool updateFront(const std::optional<BurnFront>& front);
    /// Applies the tint and that front to getColor().
    void updateColor(const Settings& settings);
    /// The copy that setTexture() made. Waits for the GPU.
    [[nodiscard]] Picture download() const;

    [[nodiscard]] const FuelImageInfo& getInfo() const { return info_; }
    /// Coverage and luma of the part that is lit.
    [[nodiscard]] const gl::Texture& getMask() const { return front_ ? front_->getLitMask() : mask_; }
    /// The same coverage. With a front, the second channel is that of the whole image.
    [[nodiscard]] const gl::Texture& getFuel() const { return front_ ? front_->getFuel() : mask_; }
    /// Premultiplied, without its background. Only with `storesColor`.
    [[nodiscard]] const gl::Texture& getColor() const;
    /// A shader::ImageStatistics.
    [[nodiscard]] const gl::StorageBuffer& getStatistics() const { return statistics_; }
    [[nodiscard]] bool isMaskCurrent(const MaskOptions& options) const { return maskOptions_ == options; }

private:
    static constexpr glm::u8vec3 noTint{255};

    [[nodiscard]] const gl::Texture& getTintedColor() const { return tint_ == noTint ? color_ : tintedColor_; }
    enum class Encoding { straight, premultiplied, topRowFirst };
    void import(const gl::ExternalTexture& texture, Encoding encoding);
    void applyThinning(const FuelThinning& thinning);

    gl::RenderDevice& device_;
    FuelImageInfo info_;
    std::optional<MaskOptions> maskOptions_;
    gl::Texture frame_;
    gl::Texture copy_;
    gl::Texture mask_;
    gl::Texture color_;
    glm::u8vec3 tint_ = noTint;
    gl::Texture tintedColor_;
    std::optional<FrontLayers> front_;
    gl::StorageBuffer statistics_{"fuel image statistics"};
};

} // namespace emberwave
