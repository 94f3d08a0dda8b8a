#pragma once

#include "rendering/shading_inputs.hpp"

namespace emberwave {

/// Shades the finished frame into a texture, with one dispatch of colour/composite.comp.
void compositeWithCompute(gl::RenderDevice& device, const ShadingInputs& inputs, gl::Texture& target);

} // namespace emberwave
