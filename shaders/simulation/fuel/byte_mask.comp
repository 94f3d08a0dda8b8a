// Packs the fuel mask for the 8-bit fires. A shape burns fully only along its top, as the edge does: heat that rose
// through full fuel would keep the hottest that it met, and come out uniformly white.
#include "common/cell_output.glsl"
#include "fuel/coverage.glsl"

PARAMS(ByteMaskParams);
layout(local_size_x = GROUP_SIZE, local_size_y = GROUP_SIZE) in;

ByteMaskParams p;

uint computeCell(ivec2 cell) {
    bool isInGrid = cell.x < p.width + 2 * p.halo && cell.y >= p.fuelRowCount;
    if (WRAP == 1)
        cell.x = (cell.x + p.halo * (p.width - 1)) % p.width;
    bool isInterior = loadCoverage(cell + ivec2(0, p.surfaceRowCount)).x >= 96u;
    return isInGrid && loadCoverage(cell).x >= 96u ? uint(isInterior ? interiorFuelLevel : p.surfaceLevel) : 0u;
}

void main() {
    p = params;
    ivec2 texel = p.region.xy + ivec2(gl_GlobalInvocationID.xy);
    imageStore(target, texel, computeTexel(texel));
}
