// The part of flame's flow that does not depend on time, at each node. It runs when a setting or the fuel changes.
// model/base_flow_tables.cpp has the formulas, tabulated by row, by column and by the distance from the fuel.
#include "common/fixed_point.glsl"

PARAMS(BaseFlowParams);
layout(local_size_x = GROUP_SIZE, local_size_y = GROUP_SIZE) in;
layout(binding = BASE_FLOW_UNIT, rgba32i) writeonly uniform iimage2D baseFlow;   // Drift, rise, cooling and fuel.
layout(binding = NOISE_GAIN_UNIT, rgba32i) writeonly uniform iimage2D noiseGain; // See HeightTerms.
// One struct in each row. They are images because llvmpipe reads a storage buffer four times as slowly.
layout(binding = HEIGHT_TABLE_UNIT, rgba32ui) readonly uniform uimage2D heightTable;
layout(binding = AXIS_TABLE_UNIT, rgba32ui) readonly uniform uimage2D axisTable;

HeightTerms loadHeightTerms(int index) {
    uvec4 second = imageLoad(heightTable, ivec2(1, index)), third = imageLoad(heightTable, ivec2(2, index));
    return HeightTerms(ivec4(imageLoad(heightTable, ivec2(0, index))), second.xy, second.zw, int(third.x), third.y,
                       int(third.z));
}

AxisTerms loadAxisTerms(int index) {
    uvec4 first = imageLoad(axisTable, ivec2(0, index)), second = imageLoad(axisTable, ivec2(1, index));
    return AxisTerms(first.xy, first.zw, second.xy, second.z, second.w);
}

#if MASKED
layout(binding = SOURCE_UNIT, r32ui) readonly uniform uimage2D maskedFuel; // See flame_fuel.comp.

// The chamfer distance to the nearest masked fuel, up to `limit`. It searches downward, and then upward.
int findMaskDistance(ivec2 node, ivec2 rows, int limit) {
    int nearest = limit;
    for (int direction = -1; direction <= 1; direction += 2) {
        int y = clamp(node.y, rows.x, rows.y - 1), dy = abs(node.y - y);
        do {
            int dx = int(imageLoad(maskedFuel, ivec2(node.x, y)).x >> 8);
            nearest = min(nearest, chamferStraight * max(dx, dy) + (chamferDiagonal - chamferStraight) * min(dx, dy));
            y += direction;
        } while (y >= rows.x && y < rows.y && chamferStraight * ++dy < nearest);
    }
    return nearest;
}
#endif

void main() {
    ivec2 node = min(ivec2(gl_GlobalInvocationID.xy), params.nodeCount - 1);
    AxisTerms row = loadAxisTerms(node.y), column = loadAxisTerms(params.nodeCount.y + node.x);
    int heightIndex = node.y;
    uint fuel = multiplyFraction(row.edgeFuel, column.edgeFuel);
#if MASKED
    int limit = loadHeightTerms(node.y).maxMaskDistance, nearest = findMaskDistance(node, params.maskRows, limit);
    uint level = node.y >= params.maskRows.x && node.y < params.maskRows.y ? imageLoad(maskedFuel, node).x & 255u : 0u;
    // Distances count from the whole shape. Where it no longer burns, heat must still cool and swirl.
    nearest += BURNS_IN_BAND == 1 ? limit * int(255u - level) >> 10 : 0;
    heightIndex = nearest < limit ? params.nodeCount.y + nearest : heightIndex;
    fuel = max(fuel, level * 0x808080u + (level + 1u) / 2u); // level / 255, as a fraction.
#endif
    HeightTerms height = loadHeightTerms(heightIndex);

    uvec2 drift = addFixed(height.wind, negateFixed(column.taper));
    bool isLeftward = int(drift.y) < 0;
    int driftMagnitude = int(multiplyFraction(isLeftward ? negateFixed(drift) : drift, height.ramp).y);
    uvec2 cooling = addFixed(addFixed(height.cooling, multiplyFraction(column.windwardCooling, height.ramp)),
                             maxFixed(row.borderCooling, column.borderCooling));
    fuel = multiplyFraction(fuel, min(row.fuelScale, column.fuelScale));
    imageStore(baseFlow, node,
               ivec4(isLeftward ? -driftMagnitude : driftMagnitude, height.rise, min(cooling.y, 65535u), fuel >> 19));
    imageStore(noiseGain, node, height.noiseGain);
}
