#pragma once

#include "simulation/area_resampler.hpp"
#include "simulation/fuel_image.hpp"
#include "simulation/shape_trail.hpp"

namespace emberwave {

/// A solver's grid of cells or nodes, in upright cells.
struct MaskGrid {
    glm::ivec2 size;
    glm::dvec2 corner;
    glm::dvec2 pitch;
};

/// The fuel mask on a MaskGrid. See fuel/coverage.glsl.
struct Coverage {
    [[nodiscard]] gl::Defines addDefines(const gl::Defines& defines) const {
        return defines.with({{"SHAPE", shape == nullptr ? 0 : hasFront ? 2 : 1}, {"PAINT", paint != nullptr}});
    }

    const gl::Texture* shape = nullptr;
    const gl::Texture* paint = nullptr;
    Region changed; ///< Since the previous call.
    bool hasFront = false;
};

/// All the fuel but the edge's: a picture, a host's texture or a spot, and paint. Its pixels stay on the GPU.
class FuelMask {
public:
    explicit FuelMask(gl::RenderDevice& device) : device_(device), liveImage_(device) {}

    /// Copies the texture. Settings select the copy by having the result as their `fuelPicture`: it is a placeholder
    /// until readHostImage() fills it.
    std::shared_ptr<const Picture> setHostImage(const gl::ExternalTexture& texture);
    /// Fills in the placeholder, if `settings` select it. Only then does it wait for the GPU.
    void readHostImage(const Settings& settings);
    /// Selects the fuel image, and uploads it if it is a new picture.
    void configure(const Settings& settings, glm::ivec2 frameSize);
    void paint(const Stroke& stroke, const FrameLayout& layout);
    void clearPaint();
    [[nodiscard]] FuelInfo getInfo() const;

    /// Brings the shape's mask up to date. The functions below need that.
    void update(const FrameParameters& frame);
    /// A moving shape covers its whole path during the step.
    Coverage compose(const FrameParameters& frame, const MaskGrid& grid);
    /// Each is null if there is none.
    [[nodiscard]] const FuelImage* getImage() const { return image_; }
    [[nodiscard]] const gl::Texture* getShapeMask() const { return shapeMask_; }
    [[nodiscard]] const gl::Texture* getPaintMask() const { return paintBounds_.isEmpty() ? nullptr : &paint_; }
    /// Changes whenever the shape's mask does.
    [[nodiscard]] std::uint64_t getShapeVersion() const { return shapeVersion_; }

private:
    struct PictureKey {
        std::shared_ptr<const Picture> picture;
        glm::ivec2 size{0};
        FuelImage::MaskOptions options;

        bool operator==(const PictureKey&) const = default;
    };

    void updateImage(const FrameParameters& frame);
    Coverage composeShape(const FrameParameters& frame, const MaskGrid& grid);

    gl::RenderDevice& device_;
    FuelImage liveImage_; ///< A host's texture, or the current frame of a clip.
    std::shared_ptr<Clip> clip_;
    std::shared_ptr<const Picture> clipFrame_; ///< What `liveImage_` holds of `clip_`.
    std::shared_ptr<Picture> hostPicture_;
    bool isHostPictureRead_ = false;
    std::unique_ptr<FuelImage> pictureImage_;
    PictureKey pictureKey_;
    FuelImage* image_ = nullptr;
    FuelImage::MaskOptions maskOptions_;
    gl::Texture spot_;

    const gl::Texture* shapeMask_ = nullptr;
    std::uint64_t shapeVersion_ = 0;
    std::uint64_t composedShapeVersion_ = 0;
    AreaResampler shapeCoverage_;
    std::optional<ShapeTrail> trail_; ///< Of a moving shape. `shapeCoverage_` is then its stamp.

    gl::Texture paint_;
    Region paintBounds_;
    Region changedPaint_;
    AreaResampler paintCoverage_;
};

} // namespace emberwave
