// How flame's heat moves, cools and is fuelled during one step, on a coarse grid of nodes.
//
// The eddies are the curl of noise, which has no divergence (Bridson, Hourihan and Nordenstam, 2007). The base flow
// (base_flow.comp) gives the strength of each term at each node.
#include "common/noise.glsl"

PARAMS(FlowParams);
layout(local_size_x = GROUP_SIZE, local_size_y = GROUP_SIZE) in;
layout(binding = BASE_FLOW_UNIT, rgba32i) readonly uniform iimage2D baseFlow;
layout(binding = NOISE_GAIN_UNIT, rgba32i) readonly uniform iimage2D noiseGain;
layout(binding = TARGET_UNIT, rgba32i) writeonly uniform iimage2D flow; // Drift, rise, cooling and fuel.

// smoothstep(-0.25, 0.7, noise)
int shapeCoolingNoise(int noise) {
    int t = clamp((noise + 1024) * 4312 >> 12, 0, 4096);
    return (t * t >> 12) * (3 * 4096 - 2 * t) >> 12;
}

void storeFlow(ivec2 node, ivec2 slope, int coolingNoise, int fuelNoise) {
    ivec2 curl = clamp(ivec2(slope.y, -slope.x) >> 2, -1024 * maxNoiseSlope, 1024 * maxNoiseSlope);
    ivec4 base = imageLoad(baseFlow, node), gain = imageLoad(noiseGain, node);
    ivec3 sum = base.xyz + (gain.xyz * ivec3(curl, shapeCoolingNoise(coolingNoise) >> 2) >> 10);
    int fuel = (params.meanFuel + fuelNoise) * (base.w * params.fuelGain >> 8) >> 8;
    sum.xy = ivec2(clamp(sum.x, -params.maxDrift, params.maxDrift), max(sum.y, gain.w));
    // sum * stepFraction >> 8, without overflow.
    sum = (sum >> 8) * params.stepFraction + ((sum & 255) * params.stepFraction >> 8);
    imageStore(flow, node, ivec4(sum.x, max(sum.y, 1), sum.z, clamp(fuel, 0, 65535)));
}

// Nodes of one column share the fetch of each slice, and all its arithmetic along x.
#define ADD_NOISE(sums, slices, sliceCount, components)                                                                \
    slice = 0;                                                                                                         \
    do {                                                                                                               \
        for (int row = 0; row < ROW_COUNT; ++row)                                                                      \
            sums[row] += sampleNoise(params.noise.slices[slice], first + ivec2(0, row)).components;                    \
    } while (++slice < (sliceCount))

void main() {
    ivec2 first = ivec2(gl_GlobalInvocationID.xy) * ivec2(1, ROW_COUNT), slopes[ROW_COUNT];
    int coolingNoise[ROW_COUNT], fuelNoise[ROW_COUNT], slice;
    for (int row = 0; row < ROW_COUNT; ++row)
        slopes[row] = ivec2(coolingNoise[row] = fuelNoise[row] = 0);
    bool hasFuel = first.y + ROW_COUNT > params.fuelRows.x && first.y < params.fuelRows.y;

    ADD_NOISE(slopes, turbulence, turbulenceSliceCount, yz);
    ADD_NOISE(coolingNoise, cooling, coolingSliceCount, x);
    // This noise scrolls as fast as the heat rises, so new fuel continues the pattern of the step before.
    ADD_NOISE(fuelNoise, fuel, hasFuel ? fuelSliceCount : 0, x);
    for (int row = 0; row < ROW_COUNT; ++row)
        storeFlow(first + ivec2(0, row), slopes[row], coolingNoise[row], fuelNoise[row]);
}
