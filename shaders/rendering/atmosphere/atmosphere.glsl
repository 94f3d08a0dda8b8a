// What the smoke and the haze share. Positions are upright, and count samples of the noise.
#include "common/noise.glsl"
#include "common/orientation.glsl"

layout(local_size_x = GROUP_SIZE, local_size_y = GROUP_SIZE) in;
layout(binding = TARGET_UNIT, rgba16f) writeonly uniform image2D target;
layout(binding = SOURCE_UNIT, rgba16f) readonly uniform image2D plume;

// When all edges burn, a texel lies above two of them.
const int sideCount = EDGE == ALL ? 2 : 1;

ivec2 getSamplePosition(AtmosphereGrid grid, ivec2 texel, int side) {
    ivec4 both = EDGE == ALL ? toPerimeter(grid.view, texel) : toUpright(grid.view, texel).xyxy;
    return (side == 0 ? both.xy : both.zw) * samplesPerTexel + samplesPerTexel / 2;
}

vec2 loadPlume(ivec2 texel) {
    ivec2 size = imageSize(plume);
    texel.x = WRAP == 1 ? (texel.x + size.x) % size.x : texel.x;
    return imageLoad(plume, clamp(texel, ivec2(0), size - 1)).xy;
}

// The densities of the smoke and of the haze.
vec2 samplePlume(AtmosphereGrid grid, ivec2 position) {
    vec2 texel = vec2(position * imageSize(plume)) / vec2(grid.sampleCount) - 0.5, weight = fract(texel);
    ivec2 first = ivec2(floor(texel));
    return mix(mix(loadPlume(first), loadPlume(first + ivec2(1, 0)), weight.x),
               mix(loadPlume(first + ivec2(0, 1)), loadPlume(first + 1), weight.x), weight.y);
}
