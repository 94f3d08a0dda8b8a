#pragma once

#include "gl/shader_source.hpp"
#include "gl/texture.hpp"
#include "settings/pixel_format.hpp"

namespace emberwave {

inline const gl::Format& getTextureFormat(FrameFormat format) {
    return format == FrameFormat::srgb8 ? gl::rgba8 : format == FrameFormat::srgb16 ? gl::rgba16 : gl::rgba16f;
}

/// See common/colour.glsl.
inline gl::Define getDefine(FrameFormat format) {
    return {"FRAME_FORMAT", static_cast<int>(format)};
}

} // namespace emberwave
