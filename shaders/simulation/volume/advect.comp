// The heat pass of volume: flame.comp with one more dimension. A cell is the trilinear average of eight cells below
// it, less some cooling.
//
//                   K K      A quad moves as one, so its four averages share 3 x 3 cells
//                   K K      in each of two slices, which lie in eight texels.
//           # # #   /
//         # # # #  /  flow
//         # # # #
//         # # #
//
// A group steps one tile, and skips the layers that no heat can reach.
#include "volume/flow.glsl"

PARAMS(VolumeFlowParams);
layout(local_size_x = TILE_WIDTH, local_size_y = TILE_HEIGHT, local_size_z = GROUP_DEPTH) in;
layout(binding = SOURCE_UNIT, rgba16ui) restrict readonly uniform uimage3D source;
layout(binding = TARGET_UNIT, rgba16ui) restrict writeonly uniform uimage3D target;
layout(binding = OCCUPANCY_UNIT, r32ui) readonly uniform uimage2D sourceOccupancy;
layout(binding = SECOND_TARGET_UNIT, r32ui) uniform uimage2D targetOccupancy;

shared uint tileOccupancy;

ivec4 mixCells(ivec4 from, ivec4 to, int weight) {
    return from + ((to - from) * weight + 128 >> 8);
}

// One texel, between two slices. Outside the grid is cold.
ivec4 loadQuad(int x, int y, int originZ) {
    return mixCells(ivec4(imageLoad(source, ivec3(x, y, originZ >> 8))),
                    ivec4(imageLoad(source, ivec3(x, y, (originZ >> 8) + 1))), originZ & 255);
}

// Of two quads side by side, the one that starts `originX` 256ths of a cell into the left one.
ivec4 shiftQuad(ivec4 left, ivec4 right, int originX) {
    ivec4 between = ivec4(left.y, right.x, left.w, right.z);
    bool isOdd = (originX & 256) != 0;
    return mixCells(isOdd ? between : left, isOdd ? right : between, originX & 255);
}

uvec4 advectQuad(ivec3 quad, ivec4 flow, int columnCount) {
    ivec3 origin = quad * ivec3(512, 512, 256) - flow.xyz;
    int left = wrapColumn(origin.x >> 9, columnCount), right = wrapColumn((origin.x >> 9) + 1, columnCount);
    int y = origin.y >> 9;
    ivec4 low = shiftQuad(loadQuad(left, y, origin.z), loadQuad(right, y, origin.z), origin.x);
    ivec4 high = shiftQuad(loadQuad(left, y + 1, origin.z), loadQuad(right, y + 1, origin.z), origin.x);
    return uvec4(max(shiftQuad(low.xzyw, high.xzyw, origin.y).xzyw - flow.w, 0));
}

// Returns the occupancy bits of what it wrote.
uint advectColumn(ivec2 quad, int firstSlice, int endSlice) {
    VolumeFlowParams p = params;
    ColumnFlow column = getColumnFlow(p, quad);
    uint occupancy = 0u;
    ivec4 front = ivec4(0), middle = ivec4(0);
    int slice = firstSlice, plane = firstSlice / slicesPerInterval;
    do {
        ivec4 back = sampleEddies(p.eddies, column.noisePosition, plane);
        int intervalStart = (plane - 2) * slicesPerInterval;
        int intervalEnd = min(intervalStart + slicesPerInterval, endSlice);
        // It tests at the bottom, as in flame.comp.
        if (slice < intervalEnd) {
            do {
                ivec4 eddies = interpolatePlanes(front, middle, back, slice - intervalStart);
                ivec4 flow = getFlow(column, eddies, slice, p.maxMotion.xyz, p.stepFraction);
                uvec4 heat = advectQuad(ivec3(quad, slice), flow, p.quadCount.x);
                imageStore(target, ivec3(quad, slice), heat);
                occupancy |= getOccupancyBits(heat, slice);
            } while (++slice < intervalEnd);
        }
        front = middle;
        middle = back;
        ++plane;
    } while (slice < endSlice);
    return occupancy;
}

// The layers that heat can move into, or whose target still holds heat from two steps ago.
uint findActiveLayers(ivec2 tile) {
    ivec2 motion = params.maxTileMotion, offset = -motion;
    int columnCount = imageSize(sourceOccupancy).x;
    uint layers = 0u;
    do {
        layers |= imageLoad(sourceOccupancy, ivec2(wrapColumn(tile.x + offset.x, columnCount), tile.y + offset.y)).x;
        offset = offset.x < motion.x ? offset + ivec2(1, 0) : ivec2(-motion.x, offset.y + 1);
    } while (offset.y <= 0);
    layers &= 0xffffu;
    return (layers | layers << 1 | layers >> 1 | imageLoad(targetOccupancy, tile).x) & 0xffffu;
}

void main() {
    // Columns count along y so that llvmpipe, which gives each thread a run of groups, shares the hot bottom evenly.
    ivec2 tile = ivec2(gl_WorkGroupID.yx), quad = tile * tileSize + ivec2(gl_LocalInvocationID.xy);
    const int layersPerInvocation = layerCount / GROUP_DEPTH;
    uint layers = findActiveLayers(tile) &
                  (1u << layersPerInvocation) - 1u << layersPerInvocation * int(gl_LocalInvocationID.z);
    if (gl_LocalInvocationIndex == 0u)
        tileOccupancy = 0u;
    memoryBarrierShared();
    barrier();
    if (layers != 0u && all(lessThan(quad, params.quadCount)))
        atomicOr(tileOccupancy,
                 advectColumn(quad, findLSB(layers) * slicesPerLayer, (findMSB(layers) + 1) * slicesPerLayer));
    memoryBarrierShared();
    barrier();
    if (gl_LocalInvocationIndex == 0u)
        imageStore(targetOccupancy, tile, uvec4(tileOccupancy));
}
