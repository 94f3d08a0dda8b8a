#include "graphics.hpp"

#include <graphics/matrix4.h>

#include <array>
#include <bit>
#include <format>
#include <stdexcept>

namespace emberwave::obs {
namespace {

/// Whether a sprite of `size` would cover the viewport pixel for pixel.
bool fillsViewport(Size size) {
    gs_rect viewport{};
    gs_get_viewport(&viewport);
    matrix4 transform{};
    gs_matrix_get(&transform);
    matrix4 identity{};
    matrix4_identity(&identity);
    using Elements = std::array<float, 16>;
    return size == Size(viewport.cx, viewport.cy) &&
           std::bit_cast<Elements>(transform) == std::bit_cast<Elements>(identity);
}

} // namespace

Size getTextureSize(gs_texture_t* texture) {
    return {static_cast<int>(gs_texture_get_width(texture)), static_cast<int>(gs_texture_get_height(texture))};
}

void blendFrame(gs_texture_t* frame, gs_samplerstate_t* pointSampler) {
    // The fire is premultiplied in sRGB, so it equals `render` only if it is blended without linearisation. A
    // floating-point target holds linear light, and leaves no choice.
    const char* technique = gs_get_color_space() == GS_CS_SRGB ? "Draw" : "DrawSrgbDecompress";
    const bool wasSrgbEnabled = gs_framebuffer_srgb_enabled();
    gs_enable_framebuffer_srgb(false);
    gs_blend_state_push();
    gs_blend_function(GS_BLEND_ONE, GS_BLEND_INVSRCALPHA);
    gs_effect_t* effect = obs_get_base_effect(OBS_EFFECT_DEFAULT);
    gs_eparam_t* image = gs_effect_get_param_by_name(effect, "image");
    gs_effect_set_texture(image, frame);
    if (fillsViewport(getTextureSize(frame)))
        gs_effect_set_next_sampler(image, pointSampler); // A software renderer takes twice as long to filter.
    while (gs_effect_loop(effect, technique))
        gs_draw_sprite(frame, GS_FLIP_V, 0, 0);
    gs_blend_state_pop();
    gs_enable_framebuffer_srgb(wasSrgbEnabled);
}

void drawFilterInput(obs_source_t* filter, Margins margins) {
    gs_matrix_push();
    gs_matrix_translate3f(static_cast<float>(margins.sides), static_cast<float>(margins.top), 0);
    obs_source_skip_video_filter(filter);
    gs_matrix_pop();
}

gs_texture_t* captureFilterInput(obs_source_t* filter, gs_texrender_t* renderTarget, Size size, Margins margins) {
    gs_texrender_reset(renderTarget);
    if (!gs_texrender_begin(renderTarget, size.width, size.height))
        throw std::runtime_error(std::format("OBS cannot create a render target of {}x{}", size.width, size.height));
    const vec4 transparent{};
    gs_clear(GS_CLEAR_COLOR, &transparent, 0, 0);
    gs_ortho(0, static_cast<float>(size.width), static_cast<float>(size.height), 0, -1, 1);
    gs_matrix_translate3f(static_cast<float>(margins.sides), static_cast<float>(margins.top), 0);
    // Indirect rendering gives a premultiplied image, however the source draws itself.
    if (obs_source_process_filter_begin(filter, GS_RGBA, OBS_NO_DIRECT_RENDERING)) {
        gs_blend_state_push();
        gs_blend_function(GS_BLEND_ONE, GS_BLEND_ZERO);
        obs_source_process_filter_tech_end(filter, obs_get_base_effect(OBS_EFFECT_DEFAULT), 0, 0, "DrawAlphaDivide");
        gs_blend_state_pop();
    }
    gs_texrender_end(renderTarget);
    return gs_texrender_get_texture(renderTarget);
}

} // namespace emberwave::obs
