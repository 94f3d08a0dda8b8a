// The maximum heat above the surface level along z, for each pixel, from the cell that holds its centre.
#include "volume/grid.glsl"

PARAMS(ProjectionParams);
layout(local_size_x = GROUP_SIZE, local_size_y = GROUP_SIZE) in;
layout(binding = SOURCE_UNIT, rgba16ui) readonly uniform uimage3D source;
layout(binding = TARGET_UNIT, r16ui) writeonly uniform uimage2D target;

ivec2 getFirstPixel(ivec2 cell) {
    return (2 * cell * params.pixelCount + params.cellCount - 1) / (2 * params.cellCount);
}

void main() {
    ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
    uvec4 hottest = uvec4(surfaceLevel);
    for (int slice = 0; slice < SLICE_COUNT; ++slice)
        hottest = max(hottest, imageLoad(source, ivec3(cell + ivec2(0, params.firstRow) >> 1, slice)));
    uint heat = min((hottest[cell.x & 1 | (cell.y & 1) << 1] - uint(surfaceLevel)) * uint(65536 / unitHeat), 65535u);

    ivec2 first = getFirstPixel(cell), end = getFirstPixel(cell + 1);
    for (int y = first.y; y < end.y; ++y)
        for (int x = first.x; x < end.x; ++x)
            imageStore(target, ivec2(x, y), uvec4(heat));
}
