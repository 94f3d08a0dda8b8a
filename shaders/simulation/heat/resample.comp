// Resamples heat from one grid to another of any size and packing.
#include "common/cell_output.glsl"

PARAMS(HeatResampleParams);
layout(local_size_x = GROUP_SIZE, local_size_y = GROUP_SIZE) in;

HeatResampleParams p;

uint computeCell(ivec2 cell) {
    ivec2 sourceCell = ivec2(floor((vec2(cell) + 0.5) * p.scale + p.offset));
    sourceCell.x = clamp(sourceCell.x, 0, p.sourceWidth - 1);
    return all(lessThan(cell, p.targetSize)) ? loadHeat(sourceCell) : 0u;
}

void main() {
    p = params;
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    imageStore(target, texel, computeTexel(texel));
}
