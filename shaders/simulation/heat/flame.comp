// The heat pass of flame. As in the articles, a cell is an average of four cells below it, less some cooling; but the
// flow says where those four lie and what their weights are.
//
//                 K K      A quad of cells moves nearly as one, so its averages
//                 K K      share nine cells, which always lie in four texels.
//         # # #   /
//         # # #  /  flow
//         # # #
//
// The grid is divided into blocks, GROUP_WIDTH quads wide and one node high. The occupancy mask has a bit for each
// block that holds heat, and a block that no heat can reach is skipped.
#include "common/cells.glsl"

PARAMS(FlameParams);
layout(local_size_x = GROUP_WIDTH, local_size_y = GROUP_HEIGHT) in;
layout(binding = TARGET_UNIT, TARGET_FORMAT) restrict writeonly uniform uimage2D target;
layout(binding = FLOW_UNIT, rgba32i) readonly uniform iimage2D flowField;
layout(binding = OCCUPANCY_UNIT, r32ui) readonly uniform uimage2D sourceOccupancy;
layout(binding = SECOND_TARGET_UNIT, r32ui) uniform uimage2D targetOccupancy;

shared uint occupiedBlocks;
int quadsPerNode, width; // Copies, since llvmpipe reads a uniform block slowly inside a loop.

// 256 times the mix.
uvec4 blendCells(uvec4 from, uvec4 to, uvec4 weight) {
    return (from << 8) + (to - from) * weight;
}

// `flow` is drift and rise in 256ths of a cell, cooling, and fuel.
uvec4 advectQuad(ivec2 quad, ivec4 flow, ivec4 cellOffsets[3]) {
    ivec2 origin = quad * 512 - flow.xy;
#if WRAP
    origin.x += origin.x < 0 ? width * 256 : origin.x >= width * 256 ? -width * 256 : 0;
    int right = (origin.x >> 9) + 1 == width >> 1 ? 0 : (origin.x >> 9) + 1;
#else
    origin.x = max(min(origin.x, (width - 2) * 256 - 1), 0);
    int right = (origin.x >> 9) + 1;
#endif
    ivec2 texel = origin >> 9;
    uvec4 a = imageLoad(source, texel), b = imageLoad(source, ivec2(right, texel.y));
    uvec4 c = imageLoad(source, texel + ivec2(0, 1)), d = imageLoad(source, ivec2(right, texel.y + 1));

    // Two cells of a row to a word: three rows of the left texels and of the right, then their three columns.
    uvec4 lefts = uvec4(a.xz | a.yw << 16, c.xz | c.yw << 16), rights = uvec4(b.xz | b.yw << 16, d.xz | d.yw << 16);
    bool oddX = (origin.x & 256) != 0, oddY = (origin.y & 256) != 0;
    uvec3 l = oddY ? lefts.yzw : lefts.xyz, r = oddY ? rights.yzw : rights.xyz;
    uvec3 first = oddX ? l >> 16 : l & 0xffffu;
    uvec3 second = oddX ? r & 0xffffu : l >> 16;
    uvec3 third = oddX ? r >> 16 : r & 0xffffu;

    // Each cell's weights follow its own flow, as far as its four cells reach. Otherwise sharp edges become jagged.
    uvec4 weightX = uvec4(clamp((origin.x & 255) - cellOffsets[0], 0, 256));
    uvec4 weightY = uvec4(clamp((origin.y & 255) - cellOffsets[1], 0, 256));
    uvec4 low =
        blendCells(uvec4(first.x, second.x, first.y, second.y), uvec4(second.x, third.x, second.y, third.y), weightX);
    uvec4 high =
        blendCells(uvec4(first.y, second.y, first.z, second.z), uvec4(second.y, third.y, second.z, third.z), weightX);
    // Visible fuel would look blocky if a quad shared it. The edge's is outside the frame, and skips this.
    ivec4 fuel = MASKED == 0 ? flow.wwww : clamp(flow.w + cellOffsets[2], 0, 65535);
    return uvec4(max(ivec4(blendCells(low, high, weightY) >> 16) - flow.z, fuel));
}

// How the drift, rise and fuel of a quad's four cells differ from those of its centre, given their gradients over half
// a cell. Fuel counts from the lower left cell instead: beyond its node it would overshoot, and each step would copy
// that bright line upward.
ivec4[3] getCellOffsets(ivec3 gradientX, ivec3 gradientY) {
    const ivec4 x = ivec4(-1, 1, -1, 1), y = ivec4(-1, -1, 1, 1);
    return ivec4[3](x * gradientX.x + y * gradientY.x, x * gradientX.y + y * gradientY.y,
                    (x + 1) * gradientX.z + (y + 1) * gradientY.z);
}

ivec4 mixFlow(ivec4 from, ivec4 to, int weight) {
    return from + ((to - from) * weight >> 8);
}

// Steps one column of quads through a range of a word's blocks, and returns a bit for each that has heat. These loops,
// like all the hot ones, test at the bottom: llvmpipe runs the body of any other once more, with no lane active.
uint advectColumn(int x, int wordStart, int block, int lastBlock) {
    int nodeX = x / quadsPerNode, weightX = (x - nodeX * quadsPerNode) * 256 / quadsPerNode;
    int perRow = 65536 / quadsPerNode, perQuad = perRow >> 8;
    ivec2 node = ivec2(nodeX, wordStart + block), quad = ivec2(x, node.y * quadsPerNode);
    ivec4 low = mixFlow(imageLoad(flowField, node), imageLoad(flowField, node + ivec2(1, 0)), weightX);
    uint occupied = 0u;
    do {
        ++node.y;
        ivec4 left = imageLoad(flowField, node), right = imageLoad(flowField, node + ivec2(1, 0));
        ivec4 high = mixFlow(left, right, weightX);
        ivec4 cellOffsets[3] = getCellOffsets((right - left).xyw * perQuad >> 10, (high - low).xyw * perQuad >> 10);
        uint anyHeat = 0u;
        int row = 0;
        do {
            uvec4 next = advectQuad(quad, mixFlow(low, high, row * perRow >> 8), cellOffsets);
            imageStore(target, quad, next);
            anyHeat |= next.x | next.y | next.z | next.w;
            ++quad.y;
        } while (++row < quadsPerNode);
        occupied |= min(anyHeat, 1u) << block;
        low = high;
    } while (++block <= lastBlock);
    return occupied;
}

uint getLowBits(int count) {
    return count >= 32 ? ~0u : (1u << max(count, 0)) - 1u;
}

// The blocks that have fuel, that heat can move into, or whose target still holds heat from two steps ago.
uint findActiveBlocks(ivec2 word) {
    int columnCount = imageSize(sourceOccupancy).x, wordStart = word.y * blocksPerWord;
    uint level = 0u, below = 0u;
    for (int x = word.x - params.maxBlockMotion.x; x <= word.x + params.maxBlockMotion.x; ++x) {
        int column = WRAP == 0 ? x : x < 0 ? x + columnCount : x >= columnCount ? x - columnCount : x;
        level |= imageLoad(sourceOccupancy, ivec2(column, word.y)).x;
        below |= imageLoad(sourceOccupancy, ivec2(column, word.y - 1)).x;
    }
    uint blocks = imageLoad(targetOccupancy, word).x;
    blocks |= getLowBits(params.fuelBlockRows.y - wordStart) & ~getLowBits(params.fuelBlockRows.x - wordStart);
    for (int rise = 0; rise <= params.maxBlockMotion.y; ++rise)
        blocks |= level << rise | below >> 1 >> 31 - rise;
    return blocks & getLowBits(params.blockRowCount - wordStart);
}

void main() {
    // Columns count along y so that llvmpipe, which gives each thread a run of groups, shares the hot bottom evenly.
    ivec2 word = ivec2(gl_WorkGroupID.yx);
    quadsPerNode = params.quadsPerNode;
    width = params.width;
    const int blockCount = blocksPerWord / GROUP_HEIGHT;
    int firstBlock = int(gl_LocalInvocationID.y) * blockCount;
    uint blocks = findActiveBlocks(word) & getLowBits(firstBlock + blockCount) & ~getLowBits(firstBlock);
    if (gl_LocalInvocationIndex == 0u)
        occupiedBlocks = 0u;
    memoryBarrierShared();
    barrier();

    uint occupied = 0u;
    if (blocks != 0u)
        occupied = advectColumn(word.x * GROUP_WIDTH + int(gl_LocalInvocationID.x), word.y * blocksPerWord,
                                findLSB(blocks), findMSB(blocks));
    if (occupied != 0u)
        atomicOr(occupiedBlocks, occupied);
    memoryBarrierShared();
    barrier();
    if (gl_LocalInvocationIndex == 0u)
        imageStore(targetOccupancy, word, uvec4(occupiedBlocks));
}
