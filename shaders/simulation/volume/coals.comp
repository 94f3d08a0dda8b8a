// Draws a bed of coals over the projected flames. Each lump is a rounded square near a point of a lattice, dark on top
// and glowing at its lower rim. The lower ones hide the higher.
#include "common/hash.glsl"
#include "common/noise.glsl"
#include "common/volume_interface.hpp"

PARAMS(CoalParams);
layout(local_size_x = GROUP_SIZE, local_size_y = GROUP_SIZE) in;
layout(binding = TARGET_UNIT, r16ui) uniform uimage2D target;
layout(binding = SECOND_TARGET_UNIT, r8) writeonly uniform image2D solidCoverage;

// From 1 at the centre of the bed's base to 0 on its outline.
float getBedDepth(vec2 position) {
    vec2 scaled = position / params.bedSize;
    return 1.0 - scaled.x * scaled.x * scaled.x * scaled.x - scaled.y;
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (pixel.y >= imageSize(solidCoverage).y)
        return;
    vec3 coarse = vec3(sampleNoise(params.texture[0], pixel) + sampleNoise(params.texture[1], pixel)) / 4096.0;
    vec3 fine = vec3(sampleNoise(params.texture[2], pixel) + sampleNoise(params.texture[3], pixel)) / 4096.0;
    float glow = float(sampleNoise(params.glow[0], pixel).x + sampleNoise(params.glow[1], pixel).x) / 4096.0;
    vec2 position = (vec2(pixel) + 0.5 - vec2(params.center, 0.0)) * params.lumpsPerPixel * vec2(1.0, 1.5);
    float heat = params.brightness * (1.0 + 0.7 * glow) * (0.7 + 0.3 * smoothstep(-0.2, 0.7, getBedDepth(position)));
    float cracks = 1.0 - smoothstep(0.0, 0.14, abs(coarse.x + 0.3 * fine.x));

    float flames = float(imageLoad(target, pixel).x) / 65535.0;
    // The palette position, and the coverage.
    vec2 result = mix(vec2(flames, 0.0), vec2(0.66 * heat, 1.0), smoothstep(0.1, 0.4, getBedDepth(position)));
    ivec2 cell = ivec2(floor(position - 0.5));
    for (int index = 15; index >= 0; --index) {
        ivec2 lump = cell + ivec2(index & 3, index >> 2) - 1;
        vec4 random = unpackUnorm4x8(hash(params.key, lump));
        vec2 center = vec2(lump) + 0.1 + 0.8 * random.xy;
        vec2 offset = (position - center + 0.05 * coarse.yz) / (0.5 + 0.35 * random.z);
        vec2 axis = normalize(vec2(1.0, 1.6 * random.w - 0.8));
        vec2 rotated = vec2(dot(offset, axis), offset.y * axis.x - offset.x * axis.y);
        float radius = sqrt(length(rotated * rotated));
        float rim = radius * radius * radius * clamp(0.5 - 0.55 * offset.y, 0.0, 1.0);
        float surface = 0.1 + 0.24 * random.x * random.w + 0.42 * rim + 0.08 * cracks + 0.09 * fine.x + 0.04 * coarse.z;
        float coverage = clamp((1.0 - radius) * 0.35 / params.lumpsPerPixel, 0.0, 1.0);
        result = mix(result, vec2(heat * surface, 1.0), coverage * clamp(100.0 * getBedDepth(center), 0.0, 1.0));
    }
    imageStore(target, pixel, uvec4(65535.0 * clamp(result.x, 0.0, 1.0) + 0.5));
    imageStore(solidCoverage, pixel, vec4(result.y * params.opacity));
}
