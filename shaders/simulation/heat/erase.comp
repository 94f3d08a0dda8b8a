// Removes the heat inside a capsule. The source and the target are one texture.
#include "common/capsule.glsl"
#include "common/cell_output.glsl"

PARAMS(Capsule);
layout(local_size_x = GROUP_SIZE, local_size_y = GROUP_SIZE) in;

Capsule capsule;

uint computeCell(ivec2 cell) {
    bool isInRegion = all(greaterThanEqual(cell, capsule.region.xy)) && all(lessThan(cell, capsule.region.zw));
    return isInRegion && getSquaredDistance(capsule, cell) < 4096 ? 0u : loadHeat(cell);
}

void main() {
    capsule = params;
    // Folded blocks span two texels, so the first is found from a block's first cell.
    ivec2 firstCell = capsule.region.xy & ivec2(SOURCE == BYTES ? -blockWidth : ~0, ~0);
    ivec2 texel = toTexel(firstCell) + ivec2(gl_GlobalInvocationID.xy);
    imageStore(target, texel, computeTexel(texel));
}
