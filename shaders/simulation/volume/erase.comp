// Removes the heat inside a capsule, at every depth.
#include "common/capsule.glsl"

PARAMS(Capsule);
layout(local_size_x = GROUP_SIZE, local_size_y = GROUP_SIZE) in;
layout(binding = TARGET_UNIT, rgba16ui) uniform uimage3D target;

void main() {
    ivec2 quad = (params.region.xy >> 1) + ivec2(gl_GlobalInvocationID.xy);
    uvec4 isKept;
    for (int index = 0; index < 4; ++index) {
        ivec2 cell = 2 * quad + ivec2(index & 1, index >> 1);
        bool isInRegion = all(greaterThanEqual(cell, params.region.xy)) && all(lessThan(cell, params.region.zw));
        isKept[index] = uint(!isInRegion || getSquaredDistance(params, cell) >= 4096);
    }
    for (int slice = 0; slice < imageSize(target).z; ++slice)
        imageStore(target, ivec3(quad, slice), isKept * imageLoad(target, ivec3(quad, slice)));
}
