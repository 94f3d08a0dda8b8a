// The title fire of Doom on the PlayStation. Heat rises a row and drifts; two of the four drifts also cool it.
//
//     drift      +1     0    -1    -2        The original scatters heat upward, which would race here,
//     chance    1/6   1/3   1/3   1/6        so each cell gathers from below instead.
//     cools      no   yes    no   yes
#include "common/cell_output.glsl"
#include "common/hash.glsl"

PARAMS(DoomParams);
layout(local_size_x = GROUP_SIZE, local_size_y = GROUP_SIZE) in;
#if MASKED
layout(binding = FUEL_UNIT, SOURCE_FORMAT) readonly uniform uimage2D passFuel; // See fuel.comp.
layout(binding = MASK_UNIT, SOURCE_FORMAT) readonly uniform uimage2D mask;
uint maskFuel;
#endif

uint loadFueledHeat(ivec2 cell) {
#if MASKED
    return max(loadHeat(cell), (extractCell(imageLoad(mask, toTexel(cell)), cell) + 1u) * maskFuel >> 8);
#else
    return loadHeat(cell);
#endif
}

uint computeCell(ivec2 cell) {
    uint bits = hash(params.key, cell - ivec2(params.halo, 0));
    // A scatter moves some heat further than the rest, which forms clumps. Without that, a gather gives horizontal
    // streaks: so one cell in eight reaches down two rows, and one in eight three.
    int depth = max(int(bits >> 8 & 7u) - 4, 1);
    int driftIndex = (int((bits >> 16) * 6u >> 16) + 1) >> 1;
    // At the original's cooling of a half, this is 1 or 0.
    int cooling = (driftIndex & 1) * (2 * params.cooling + int(bits & 255u) >> 8);
    int heat = int(loadFueledHeat(ivec2(cell.x + driftIndex - 1, max(cell.y - depth, 0)))) - cooling;
    return cell.x < params.width ? uint(max(heat, 0)) : 0u;
}

void main() {
#if MASKED
    maskFuel = imageLoad(passFuel, ivec2(0, maxFuelRowCount * maxPassStepCount)).x & 255u; // The same in all columns.
#endif
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy) + ivec2(0, 1); // Above the fuel.
    imageStore(target, texel, computeTexel(texel));
}
