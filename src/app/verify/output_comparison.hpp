#pragma once

#include "app/verify/comparison.hpp"
#include "settings/pixel_format.hpp"

namespace emberwave {

/// Checks OutputPass against the definitions of straight alpha and BT.709, on a frame with every level of alpha.
Difference compareOutput(gl::RenderDevice& device, PixelFormat format);
/// The same for `rgba16` and `rgbaHalf`, whose frames have 16 bits a channel. The difference is in those bits.
Difference compareOutput16(gl::RenderDevice& device, PixelFormat format);

} // namespace emberwave
