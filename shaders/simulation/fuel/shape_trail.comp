// Adds copies of a stamp to the trail of a moving shape. See model/shape_sweep.hpp.
#include "fuel/shape_params.h"

PARAMS(ShapeTrailParams);
layout(local_size_x = GROUP_SIZE, local_size_y = GROUP_SIZE) in;
layout(binding = SOURCE_UNIT, rg8ui) readonly uniform uimage2D stamp;
layout(binding = TARGET_UNIT, rg8ui) uniform uimage2D trail;

void main() {
    ivec2 texel = params.region.xy + ivec2(gl_GlobalInvocationID.xy);
    uvec2 coverage = imageLoad(trail, texel).xy;
    int index = 0;
    do
        coverage = max(coverage, imageLoad(stamp, texel - params.corners[index].xy).xy);
    while (++index < params.count);
    imageStore(trail, texel, uvec4(coverage, 0, 0));
}
