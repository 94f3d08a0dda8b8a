// Turns the fuel mask into flame's fuel at each node, with the distance to the nearest fuel in the same row. That is
// the first half of a distance transform, which base_flow.comp completes. One group processes one row.
#include "fuel/coverage.glsl"

PARAMS(FlameFuelParams);
layout(local_size_x = ROW_GROUP_SIZE) in;
layout(binding = TARGET_UNIT, r32ui) uniform uimage2D target; // Fuel in the low byte, and the distance above it.

const int noFuel = 1 << 20;
shared uint fuelBits[8224 / 32];
shared int firstFuel, lastFuel;

// The mask is extended upward by a step's rise, or thin fuel would leave a separate copy after each step. Then it is
// blurred over 3 x 3 nodes.
uvec2 computeFuel(ivec2 node, int extension, int rowCount) {
    uvec2 below = uvec2(0), level = uvec2(0), above = uvec2(0);
    for (int x = node.x - 1; x <= node.x + 1; ++x) {
        // What the three rows' extensions have in common.
        uvec2 overlap = uvec2(0);
        int y = node.y - extension + 1;
        do
            overlap = max(overlap, loadCoverage(ivec2(x, y)));
        while (++y < node.y);
        uvec2 lowest = loadCoverage(ivec2(x, node.y - extension - 1)), low = loadCoverage(ivec2(x, node.y - extension));
        uvec2 high = loadCoverage(ivec2(x, node.y)), highest = loadCoverage(ivec2(x, node.y + 1));
        below += max(overlap, max(lowest, low));
        level += max(overlap, max(low, high));
        above += max(overlap, max(high, highest));
    }
    above = node.y + 1 < rowCount ? above : uvec2(0);
    return ((below + 1u) / 3u + (level + 1u) / 3u + (above + 1u) / 3u + 1u) / 3u;
}

int findNearestFuel(int x, int width) {
    int first = firstFuel, last = lastFuel;
    // Each search stops at once if there is nothing to find on its side.
    int leftWord = x >> 5, rightWord = x >> 5;
    uint left = fuelBits[leftWord] & ~0u >> 31 - (x & 31), right = fuelBits[rightWord] & ~0u << (x & 31);
    while (left == 0u && first <= x)
        left = fuelBits[max(--leftWord, 0)];
    while (right == 0u && last >= x)
        right = fuelBits[min(++rightWord, width >> 5)];
    int nearest = min(left == 0u ? noFuel : x - 32 * leftWord - findMSB(left),
                      right == 0u ? noFuel : 32 * rightWord + findLSB(right) - x);
    return WRAP == 1 && last >= 0 ? min(nearest, width - 1 + min(x - last, first - x)) : nearest;
}

void main() {
    FlameFuelParams p = params;
    int y = p.firstRow + int(gl_WorkGroupID.y), lane = int(gl_LocalInvocationID.x);
    for (int word = lane; word <= p.nodeCount.x >> 5; word += ROW_GROUP_SIZE)
        fuelBits[word] = 0u;
    if (lane == 0) {
        firstFuel = noFuel;
        lastFuel = -1;
    }
    memoryBarrierShared();
    barrier();

    ivec2 columns = ivec2(noFuel, -1);
    for (int x = lane; x < p.nodeCount.x; x += ROW_GROUP_SIZE) {
        uvec2 fuel = computeFuel(ivec2(x, y), p.extension, p.nodeCount.y);
        imageStore(target, ivec2(x, y), fuel.xxxx);
        // A spot's heights count from its base instead. Those of a front count from the whole shape, or its flames
        // would vanish with their fuel.
        if ((SPOT == 1 || SHAPE == FRONT_SHAPE ? fuel.y : fuel.x) > 24u) {
            atomicOr(fuelBits[x >> 5], 1u << (x & 31));
            columns = ivec2(min(columns.x, x), x);
        }
    }
    atomicMin(firstFuel, columns.x);
    atomicMax(lastFuel, columns.y);
    memoryBarrierShared();
    barrier();

    for (int x = lane; x < p.nodeCount.x; x += ROW_GROUP_SIZE)
        imageStore(target, ivec2(x, y), imageLoad(target, ivec2(x, y)) | uint(findNearestFuel(x, p.nodeCount.x)) << 8);
}
