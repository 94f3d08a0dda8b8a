// The wave as a post-process: each pixel of a ring samples the finished frame at its shifted position.
#include "wave/wave.glsl"

PARAMS(WaveParams);
layout(binding = SOURCE_UNIT) uniform sampler2D frame;
flat in uint tileWaves;
flat in vec2 pixelSize; // The reciprocal of the frame's size.
flat in vec2 profile;
flat in vec4 glintColor;
out vec4 color;

void main() {
    vec2 position = gl_FragCoord.xy * pixelSize.y;
    Displacement displacement = Displacement(vec2(0.0), 0.0, 0.0);
    uint waves = tileWaves;
    do {
        addWave(displacement, params.waves[findLSB(waves)], position, pixelSize.y, profile);
        waves &= waves - 1u;
    } while (waves != 0u);
    if (displacement.depth == 0.0)
        discard;
#if SHOW_SHIFT
    color = vec4(0.5 + displacement.shift * profile.x * 2.0, 1.0, 1.0);
#else
    color = textureLod(frame, (position + displacement.shift) * vec2(pixelSize.x / pixelSize.y, 1.0), 0.0);
    color = addGlint(color, glintColor, displacement.glint);
#endif
}
