// Fuel that covers most of the frame would burn as a uniform slab. This thins it to its underside, from which flames
// rise through the rest. With MEASURE, one invocation finds how far to thin it; without, each applies that to a line.
#include "fuel/shape_params.h"

PARAMS(ThinningParams);
layout(local_size_x = GROUP_WIDTH) in;
layout(binding = TARGET_UNIT, rg8ui) uniform uimage2D mask;
layout(std140, binding = FIRST_BUFFER) buffer Statistics {
    ImageStatistics statistics;
};

void main() {
    ivec2 size = imageSize(mask);
#if MEASURE
    int sum = 0;
    for (int index = 0; index < 256; ++index)
        sum += int(imageLoad(mask, (2 * ivec2(index & 15, index >> 4) + 1) * size / 32).x);
    // It rises from 0 to 256 as the fuel goes from half of the frame to three quarters.
    statistics.thinning = clamp(4 * ((sum * params.frameFraction >> 16) - 128), 0, 256);
#else
    // The line runs downward, so the texels below are still unchanged.
    ivec2 down = params.down, below = down * params.depth;
    ivec2 texel = abs(down.yx) * int(gl_GlobalInvocationID.x) + max(-down, 0) * (size - 1);
    uint thinning = uint(statistics.thinning);
    for (int count = thinning == 0u ? 0 : down.x == 0 ? size.y : size.x; count > 0; --count, texel += down) {
        uint factor = 256u - thinning * imageLoad(mask, texel + below).x / 255u;
        imageStore(mask, texel, imageLoad(mask, texel) * factor >> 8);
    }
#endif
}
