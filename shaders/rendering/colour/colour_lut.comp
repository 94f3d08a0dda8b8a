// Builds the lookup table from the palette.
#include "colour/colour_lut.glsl"
#include "colour/palette.glsl"

PARAMS(ColorLutParams);
layout(local_size_x = 64) in;
layout(binding = TARGET_UNIT, LUT_FORMAT) writeonly uniform image2D lut;

// The fraction of the radiance that the lens scatters, at a glow of 1.
const float bloomFraction = 0.012;

void main() {
    int entry = int(gl_GlobalInvocationID.x), level = min(entry, params.fullEntry);
    // A stepped palette is sampled in the centre of a band, which integers select exactly.
    float heat = float(level) / float(params.fullEntry);
    float bandHeat = (float(level * params.colorCount / params.fullEntry) + 0.5) / float(params.colorCount);
    float position = params.isStepped == 1 ? bandHeat : heat;
    vec3 light = getLight(params, position), color = params.isTransparent == 1 ? light : getColor(params, position);
#if LUT_CONTENT == RADIANCE
    vec4 texel = vec4(getExposedRadiance(params, color), 0.0);
    vec3 glow = bloomFraction * getExposedRadiance(params, light);
#else
    vec4 texel = toLight(applyExposure(params, color));
    texel = LUT_CONTENT == LEVELS ? vec4(toLevels(texel)) / 255.0 : texel;
    // A glow in the cooler colours is saturated, where the flames' own would be a pale haze.
    vec3 glow = applyExposure(params, getLight(params, 0.08 + 0.16 * heat) * min(1.0, 2.2 * heat));
#endif
    if (params.isTransparent == 0 || params.hasHardAlpha == 1 && texel.rgb != vec3(0.0))
        texel.a = 1.0;
    imageStore(lut, getLutTexel(entry, colorRow), texel);
    imageStore(lut, getLutTexel(entry, glowRow), vec4(glow, 0.0));
}
