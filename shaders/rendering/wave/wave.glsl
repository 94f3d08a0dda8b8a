// The wave of "Effet de vague avec GLSL et SFML", with lengths in frame heights so that the ring is round.
//
//     d = length(p - c) - radius
//     shift = normalize(p - c) * d * (1 - abs(d * size) ^ intensity)     where abs(d * size) <= 1
//
// A wave is its centre, its radius and the strength of its glint.
#include "common/colour.glsl"

struct Displacement {
    vec2 shift;
    float glint;
    float depth; // The greatest inside any ring: 1 on its centre line, and 0 outside.
};

bool overlapsRing(vec4 wave, float inverseWidth, vec2 tileCenter, vec2 tileHalfSize) {
    vec2 offset = abs(wave.xy - tileCenter);
    float nearest = length(max(offset - tileHalfSize, 0.0)), farthest = length(offset + tileHalfSize);
    return nearest <= wave.z + 1.0 / inverseWidth && farthest >= wave.z - 1.0 / inverseWidth;
}

// `profile` is the article's size and intensity.
void addWave(inout Displacement displacement, vec4 wave, vec2 position, float pixelSize, vec2 profile) {
    vec2 offset = position - wave.xy;
    float centerDistance = length(offset), d = centerDistance - wave.z;
    float t = clamp(abs(d) * profile.x, 1e-9, 1.0), depth = 1.0 - t;
    // Very near the centre a float cannot resolve the direction, so the shift there is 0.
    float inverseDistance = centerDistance > 0.01 * pixelSize ? 1.0 / centerDistance : 0.0;
    displacement.shift += offset * (inverseDistance * d * (1.0 - pow(t, profile.y)));
    float bell = depth * depth * (3.0 - 2.0 * depth);
    displacement.glint += wave.w * bell * bell;
    displacement.depth = max(displacement.depth, depth);
}

vec4 addGlint(vec4 color, vec4 glintColor, float glint) {
    vec4 light = glintColor * min(glint, 1.0), screened = blendScreen(light, color);
    return FRAME_FORMAT == LINEAR_16 ? vec4(color.rgb + decodeSrgb(light.rgb), screened.a) : screened;
}
