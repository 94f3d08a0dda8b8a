// A layer is a texture stretched over a rectangle: a scene, an image, or cells that are larger than a pixel.
#include "atmosphere/illumination.glsl"
#include "common/colour.glsl"

layout(binding = HAZE_UNIT) uniform sampler2D haze;

// The bias decides which cell a pixel shows when its centre lies exactly between two.
const float pixelBias = 0.001;

// `mapping` is the layer's corner and the reciprocal of its extent.
vec4 sampleLayer(sampler2D image, vec4 mapping, float minAlpha, bool isSrgb, vec2 position) {
    vec4 color = textureLod(image, (position + pixelBias - mapping.xy) * mapping.zw, 0.0);
    color.a = max(color.a, minAlpha);
    return isSrgb ? encodeSrgb(color) : color;
}

// Where the pixel at `position`, which is `fraction` of the frame, sees what lies behind the fire.
vec2 applyHaze(vec2 position, vec2 fraction) {
    return HAZE == 1 ? position + textureLod(haze, fraction, 0.0).xy : position;
}

vec3 getSceneLight(vec2 fraction) {
    return SCENE_LIGHT == 1 ? sampleIllumination(fraction).rgb : vec3(0.0);
}

// Lights a premultiplied sRGB colour of a scene or an image, and converts it to the frame's encoding.
vec4 shadeImage(vec4 color, vec3 light) {
#if SCENE_LIGHT || FRAME_FORMAT == LINEAR_16
    vec3 albedo = decodeSrgb(color.rgb / max(color.a, 1e-4));
    // It reflects the light in addition to its own, and approaches white without clipping.
    vec3 lit = albedo * (1.0 + light) / (1.0 + min(albedo, 1.0) * light);
    color.rgb = (FRAME_FORMAT == LINEAR_16 ? lit : encodeSrgb(lit)) * color.a;
#endif
    return color;
}
