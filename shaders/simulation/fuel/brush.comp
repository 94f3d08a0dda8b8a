// Adds one stroke to the paint layer, or erases it.
#include "common/capsule.glsl"

PARAMS(BrushParams);
layout(local_size_x = GROUP_SIZE, local_size_y = GROUP_SIZE) in;
layout(binding = TARGET_UNIT, rg8ui) uniform uimage2D paint;

void main() {
    ivec2 texel = params.capsule.region.xy + ivec2(gl_GlobalInvocationID.xy);
    int squaredDistance = getSquaredDistance(params.capsule, texel);
    if (any(greaterThanEqual(texel, params.capsule.region.zw)) || squaredDistance == 4096)
        return;
    // A smoothstep, which is half way at three quarters of the radius.
    int t = min((4096 - squaredDistance) * 8 / 7, 4096);
    uint level = uint(((t * t >> 12) * (3 * 4096 - 2 * t) >> 12) * 255 >> 12);
    imageStore(paint, texel, uvec4(params.erases == 1 ? 0u : max(imageLoad(paint, texel).x, level)));
}
