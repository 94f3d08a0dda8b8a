// The ignition time of each texel of the fuel image: its distance from the front's origin, plus noise.
#include "common/noise.glsl"
#include "fuel/shape_params.h"

PARAMS(IgnitionParams);
layout(local_size_x = GROUP_SIZE, local_size_y = GROUP_SIZE) in;
layout(binding = TARGET_UNIT, r16ui) writeonly uniform uimage2D ignition;

// Rounded down, however the GPU rounds sqrt().
int getSquareRoot(int square) {
    int root = int(sqrt(float(square)));
    return root * root > square ? root - 1 : (root + 1) * (root + 1) <= square ? root + 1 : root;
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    ivec2 offset = min(abs(texel - params.origin), params.maxOffset) * params.scale >> 8;
    int time = max(getSquareRoot(offset.x * offset.x + offset.y * offset.y) - params.nearest, 0) * params.gain >> 12;
    for (int slice = 0; slice < frontSliceCount; ++slice)
        time += sampleNoise(params.slices[slice], texel).x;
    imageStore(ignition, texel, uvec4(clamp(time, 0, frontCrossing)));
}
