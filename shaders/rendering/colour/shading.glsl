// The colour of a cell, for the fragment and the compute entry points.
#include "colour/colour_lut.glsl"
#include "colour/glow.glsl"
#include "colour/grid_mapping.glsl"
#include "colour/tone_curve.glsl"
#include "common/view.glsl"

// The values of CONTRAST.
#define NO_MAP 0
#define ALIGNED_MAP 1
#define SCALED_MAP 2

layout(binding = PALETTE_UNIT, LUT_FORMAT) readonly uniform image2D colorLut;
#if CONTRAST != NO_MAP
layout(binding = CONTRAST_UNIT, rg8ui) readonly uniform uimage2D contrastMap;
#endif

#if SOLIDS
layout(binding = SOLID_UNIT, r8) readonly uniform image2D solidCoverage;

float loadSolidCoverage(View view, ivec2 cell) {
    ivec4 upright = EDGE == ALL ? toPerimeter(view, cell) : toUpright(view, cell).xyxy;
    upright = upright * view.supersampling + (view.supersampling >> 1);
    return max(imageLoad(solidCoverage, upright.xy).x, imageLoad(solidCoverage, upright.zw).x);
}
#endif

vec4 getHeatColor(View view, Contrast contrast, ivec2 cell) {
    int heat = int(loadVisibleHeat(view, cell));
#if CONTRAST != NO_MAP
    cell -= contrast.region.xy;
    ivec2 change = CONTRAST == SCALED_MAP ? LOAD_BILINEAR(contrastMap, contrast.cellToMap, cell)
                                          : ivec2(imageLoad(contrastMap, cell).xy);
    change = change * contrast.gain >> 8;
    heat -= heat * change.y >> 8;
    heat += (view.fullHeat - heat) * change.x >> 8;
#endif
    vec4 color = imageLoad(colorLut, getLutTexel(heat >> view.paletteShift, colorRow));
#if SOLIDS
    color.a = max(color.a, loadSolidCoverage(view, cell));
#endif
    return color;
}

// Adds the glow to an entry of the lookup table. Opacity raises only alpha, so the result over black does not change.
vec4 finishColor(vec4 color, vec3 glow, float alphaGain) {
#if LUT_CONTENT == RADIANCE
    vec3 radiance = color.rgb + glow;
    vec4 light = toLight(applyToneCurve(radiance));
    color = vec4(FRAME_FORMAT == LINEAR_16 ? radiance : light.rgb, max(color.a, light.a));
#elif GLOW
    color = blendScreen(toLight(glow), color);
#endif
    return vec4(color.rgb, min(color.a * alphaGain, 1.0));
}

vec4 shadeCell(ColorParams color, ivec2 cell) {
    vec3 glow = GLOW == 1 ? sampleGlow(color.view, cell) : vec3(0.0);
    return finishColor(getHeatColor(color.view, color.contrast, cell), glow, color.alphaGain);
}
