// Multiplies the colours of the fuel image.
#include "fuel/shape_params.h"

PARAMS(TintParams);
layout(local_size_x = GROUP_SIZE, local_size_y = GROUP_SIZE) in;
layout(binding = SOURCE_UNIT, rgba8) readonly uniform image2D source;
layout(binding = TARGET_UNIT, rgba8) writeonly uniform image2D target;

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    imageStore(target, texel, imageLoad(source, texel) * params.tint);
}
