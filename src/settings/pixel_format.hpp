#pragma once

namespace emberwave {

/// How a frame's texture stores its premultiplied colours. `linear16` is radiance in half floats, before the tone
/// curve.
enum class FrameFormat { srgb8, srgb16, linear16 };

/// How an exported frame is laid out. Alpha is straight, and the top row comes first. YUV is planar, limited-range
/// BT.709, and is followed by a plane of alpha if the frame has any. `rgbaHalf` stays premultiplied, and a sink
/// can ask the same of the other RGBA formats.
enum class PixelFormat { rgba, yuv420, yuv444Depth10, rgba16, rgbaHalf };

constexpr bool isPlanar(PixelFormat format) {
    return format == PixelFormat::yuv420 || format == PixelFormat::yuv444Depth10;
}

} // namespace emberwave
