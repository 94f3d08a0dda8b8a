// Unpacks the visible heat, top row first, for the CPU.
#include "common/view.glsl"

PARAMS(View);
layout(local_size_x = GROUP_SIZE, local_size_y = GROUP_SIZE) in;
layout(binding = TARGET_UNIT, r16ui) writeonly uniform uimage2D target;

void main() {
    ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
    imageStore(target, ivec2(cell.x, params.cellCount.y - 1 - cell.y), uvec4(loadVisibleHeat(params, cell)));
}
