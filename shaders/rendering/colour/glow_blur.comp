// Blurs the glow along one direction.
#include "colour/glow_grid.glsl"

layout(binding = SOURCE_UNIT, rgba16f) readonly uniform image2D source;

void main() {
    ivec2 node = ivec2(gl_GlobalInvocationID.xy), last = imageSize(target) - 1;
    vec4 light = vec4(0.0);
    float totalWeight = 0.0;
    for (int tap = -glowRadius; tap <= glowRadius; ++tap) {
        // Two Gaussians: a bright core and a long tail.
        float offset = float(tap) * params.pitch, squared = offset * offset;
        float weight = exp(-0.2 * squared) + 0.6 * exp(-0.055 * squared);
        light += weight * imageLoad(source, wrapOrClamp(node + tap * params.direction, last, last));
        totalWeight += weight;
    }
    float borderDistance = dot(vec2(min(node, last - node) - 1), vec2(params.direction));
    float fade = params.fadeWidth > 0.0 ? smoothstep(0.0, params.fadeWidth, borderDistance) : 1.0;
    imageStore(target, node, light * (params.strength * fade / totalWeight));
}
