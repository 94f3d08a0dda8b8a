// Drawing in OBS's own context, which must be current.
#pragma once

#include <obs.h>

#include <memory>

namespace emberwave::obs {

struct Size {
    int width = 0;
    int height = 0;
    bool operator==(const Size&) const = default;
};

/// The pixels that a filter adds around its input.
struct Margins {
    int top = 0;
    int sides = 0;
    int bottom = 0;
};

struct GraphicsDeleter {
    void operator()(gs_texture_t* texture) const { gs_texture_destroy(texture); }
    void operator()(gs_samplerstate_t* sampler) const { gs_samplerstate_destroy(sampler); }
    void operator()(gs_texrender_t* renderTarget) const { gs_texrender_destroy(renderTarget); }
};
template <typename T>
using GraphicsPointer = std::unique_ptr<T, GraphicsDeleter>;

Size getTextureSize(gs_texture_t* texture);
/// Blends a frame of the fire over the current render target.
void blendFrame(gs_texture_t* frame, gs_samplerstate_t* pointSampler);
/// Draws a filter's input unchanged, inside the margins.
void drawFilterInput(obs_source_t* filter, Margins margins);
/// Renders a filter's input as the fire takes it: with straight alpha, and its bottom row first. `size` includes the
/// margins.
gs_texture_t* captureFilterInput(obs_source_t* filter, gs_texrender_t* renderTarget, Size size, Margins margins);

} // namespace emberwave::obs
