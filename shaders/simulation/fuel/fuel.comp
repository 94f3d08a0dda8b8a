// The fuel of the 8-bit fires, for every step of a pass.
//
// `passFuel` receives the edge's rows, step above step, and above those one row a step for the fuel mask. The first
// step's edge rows also go into the grid that the pass reads, and the last one's into the grid that it writes.
#include "common/cell_output.glsl"
#include "common/hash.glsl"
#include "common/noise.glsl"

#define NOISE 1
#define EMBERS 2
#define UNIFORM 3
#define BINARY 4
#define CONSTANT 5

PARAMS(FuelParams);
layout(local_size_x = GROUP_SIZE) in;
layout(binding = FUEL_UNIT, TARGET_FORMAT) writeonly uniform uimage2D passFuel;
layout(binding = SECOND_TARGET_UNIT, TARGET_FORMAT) writeonly uniform uimage2D nextGrid;

int stepIndex;
FuelStep fuelStep;
ivec2 columns;

#if FUEL_PATTERN == EMBERS
layout(binding = EMBER_UNIT, r16ui) readonly uniform uimage2D emberSums;

// The sum of the distances to the embers left of a column, modulo 65536.
uint loadEmberSum(int x) {
    return imageLoad(emberSums, ivec2(x + emberRadius, stepIndex)).x;
}
#endif

int computeFuel(ivec2 cell) {
#if FUEL_PATTERN == UNIFORM
    return int(hash(fuelStep.key, cell) >> 24);
#elif FUEL_PATTERN == BINARY
    return int(hash(fuelStep.key, cell) >> 31) * 255;
#elif FUEL_PATTERN == CONSTANT
    return 36;
#elif FUEL_PATTERN == EMBERS
    // Each ember adds a triangle of heat, which is the second difference of such a ramp.
    uint sum = loadEmberSum(cell.x - emberRadius) - 2u * loadEmberSum(cell.x) + loadEmberSum(cell.x + emberRadius);
    return min(int(sum & 65535u), 192);
#else
    int sum = params.meanFuel;
    for (int i = 0; i < SLICE_COUNT; ++i)
        sum += sampleNoise(fuelStep.slices[i], ivec2(cell.x, 0)).x;
    return clamp(sum >> 4, 0, 255);
#endif
}

uint computeCell(ivec2 cell) {
    bool isInGrid = cell.x < params.width + 2 * params.halo;
    if (params.halo > 0)
        cell.x = (cell.x + params.halo * (params.width - 1)) % params.width;
    bool burns = isInGrid && cell.x >= columns.x && cell.x < columns.y;
    return burns ? uint(computeFuel(cell) * fuelStep.gain >> 8) : 0u;
}

void main() {
    int x = int(gl_GlobalInvocationID.x), row = int(gl_GlobalInvocationID.y);
    int maskRow = row - params.stepCount * params.edgeRowCount;
    bool isEdge = maskRow < 0;
    stepIndex = isEdge ? row / max(params.edgeRowCount, 1) : maskRow;
    fuelStep = params.steps[stepIndex];
    columns = isEdge ? params.columns : ivec2(0, params.width);

    ivec2 texel = ivec2(x, isEdge ? row - stepIndex * params.edgeRowCount : 0);
    uvec4 fuel = computeTexel(texel);
    imageStore(passFuel, ivec2(x, isEdge ? row : maxFuelRowCount * maxPassStepCount + maskRow), fuel);
    if (isEdge && stepIndex == 0)
        imageStore(target, texel, fuel);
    if (isEdge && stepIndex == params.stepCount - 1)
        imageStore(nextGrid, texel, fuel);
}
