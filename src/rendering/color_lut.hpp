#pragma once

#include "gl/render_device.hpp"
#include "settings/pixel_format.hpp"
#include "shaders/common/interface.hpp"

namespace emberwave {

/// The palette, and the texture that maps heat to colour. See colour/colour_lut.comp.
class ColorLut {
public:
    /// See colour/colour_lut.glsl.
    enum class Content { levels, colors, radiance };

    /// Rebuilds the texture if any of its inputs has changed.
    void update(gl::RenderDevice& device, const Settings& settings, int fullEntry, bool isTransparent,
                Content content = Content::levels);

    [[nodiscard]] const gl::Texture& getTexture() const { return texture_; }
    /// What colour/colour_lut.glsl needs.
    [[nodiscard]] gl::Define getDefine() const { return {"LUT_CONTENT", static_cast<int>(content_)}; }
    /// What colour/palette.glsl needs.
    [[nodiscard]] const gl::StorageBuffer& getPalette() const { return colors_; }
    [[nodiscard]] const shader::ColorLutParams& getUniforms() const { return params_; }
    /// The colour of heat 0 in an opaque frame.
    [[nodiscard]] glm::vec4 getColdColor(FrameFormat format) const;

private:
    Palette palette_;
    shader::ColorLutParams params_{};
    Content content_ = Content::levels;
    gl::StorageBuffer colors_{"palette"};
    gl::Texture texture_;
};

} // namespace emberwave
