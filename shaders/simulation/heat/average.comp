// The heat pass of the 8-bit fires: next(x, y) = max(0, K(x, y) - c(y)).
//
//     rise (Hargreaves)    tee (the 2-D fire article, Ohnicek)    seven (the 2-D fire article)
//           K                            K                                  K
//           #                          # # #                              # # #
//                                        #                                # # #
//                                                                           #
#include "heat/row_sweep.glsl"
#if MASKED
#include "heat/sweep_mask.glsl"
#endif

#define RISE 1
#define TEE 2
#define SEVEN 3 // Each is also the number of rows that the kernel reaches down.

PARAMS(AverageParams);
layout(local_size_x = SWEEP_GROUP_SIZE) in;

// What each step of the pass keeps of the rows that it has passed.
Row previousRows[STEPS];
Row partialSums[STEPS];
Row inGridBits;
AverageParams p; // A copy, since llvmpipe reads a uniform block slowly inside a loop.

// Dividing by 4 only drops two bits. There is room to leave tee's sum where it is, and shift every third step. So
// the input of step k is shifted left by this many bits.
int getInputShift(int k) {
    return KERNEL == TEE ? 2 * (k % 3) : 0;
}

// Row y of step k, from the row below it. A bias of 256 keeps the cooling from borrowing across cells.
Row computeRow(Row below, int y, int k, inout Row twoBelow, inout Row partialSum) {
    uint cooling = uint((y * p.cooling & 255) + p.cooling >> 8);
    uint bias = (256u - cooling) * bothCells;
    // Rounding down flattens slopes into plateaus. Adding 1 and 2 to a sum of four on alternate steps, or twice that
    // to a sum of seven, rounds without bias.
    uint rounding = ROUND_EVENLY * (1u + (p.parity >> k & 1u)) * bothCells;
    Row next;
#if KERNEL == RISE
    for (int i = 0; i < rowLength; ++i)
        next[i] = clampToZero(below[i] + bias, inGridBits[i]);
#elif KERNEL == TEE
    int leftShift = getInputShift(k), rightShift = k % 3 == 2 || k == STEPS - 1 ? leftShift + 2 : 0;
    Row three = sumNeighbors(below, 4u * bias + rounding << leftShift);
    for (int i = 0; i < rowLength; ++i)
        next[i] = clampToZero(three[i] + twoBelow[i] >> rightShift, inGridBits[i] << leftShift + 2 - rightShift);
#else
    Row three = sumNeighbors(below, 0u);
    for (int i = 0; i < rowLength; ++i) {
        uvec4 sum = three[i] + partialSum[i] + 2u * rounding;
        partialSum[i] = three[i] + twoBelow[i];
        // A seventh is 9 / 63, and 1 / 63 is nearly 1 / 64 + 1 / 4096. With the 5, this is exact for every sum.
        uvec4 nine = sum * 9u;
        next[i] = clampToZero(nine + (nine >> 6 & lowBytes) + (64u * bias + 5u * bothCells) >> 6, inGridBits[i]);
    }
#endif
    // Not `twoBelow = below`: Mesa 26.2's nir_opt_find_array_copies turns that into a copy of the previous step's
    // `next`, which it makes after this step has overwritten that array.
    for (int i = 0; i < rowLength; ++i)
        twoBelow[i] = below[i];
    return next;
}

void sweepRow(int block, int y, ivec2 rows) {
    Row row = loadRow(SOURCE_UNIT, block, max(y - STEPS, 0)); // Below row 0, row 0 repeats.
#if MASKED
    pushMaskRow(block, y - 1);
#endif
#if FUEL_ROWS > 0
    // Near the bottom, each step has its own fuel. Step `topStep` is at its top fuel row, and the steps before it
    // at the rows under that. Only as many matter as the kernel reaches.
    int topStep = STEPS - y + FUEL_ROWS - 1;
    Row fuel[KERNEL];
    for (int depth = 0; depth < KERNEL; ++depth)
        fuel[depth] = loadRow(FUEL_UNIT, block, (topStep - depth) * FUEL_ROWS + max(FUEL_ROWS - 1 - depth, 0));
#endif
    for (int k = 0; k < STEPS; ++k) {
#if FUEL_ROWS > 0
        for (int depth = 0; depth < KERNEL; ++depth)
            for (int i = 0; i < rowLength; ++i)
                row[i] = k == topStep - depth ? fuel[depth][i] << getInputShift(k) : row[i];
#endif
#if MASKED
        row = applyMask(row, k, getInputShift(k));
#endif
        row = computeRow(row, y - STEPS + k + 1, k, previousRows[k], partialSums[k]);
    }
    if (y >= rows.x && y < rows.y)
        storeRow(block, y, row);
}

void main() {
    int block = int(gl_GlobalInvocationID.x);
    int firstRow = params.rows.x + int(gl_GlobalInvocationID.y) * params.sweepRowCount;
    ivec2 rows = ivec2(firstRow, min(firstRow + params.sweepRowCount, params.rows.y));
    p = params;
    inGridBits = getInGridBits(block, params.width);
    for (int k = 0; k < STEPS; ++k)
        for (int i = 0; i < rowLength; ++i)
            previousRows[k][i] = partialSums[k][i] = uvec4(0);

    // It starts early enough to fill those arrays.
    int y = firstRow - (KERNEL - 1) * (FUEL_ROWS > 0 ? 1 : STEPS);
#if MASKED
    initializeMask(block, y, params.surfaceLevel);
#endif
    do {
        sweepRow(block, y++, rows);
        // A second row shares the cost of the loop-carried arrays. rise has none, and seven is slower for it on
        // llvmpipe.
        if (KERNEL == TEE && STEPS > 1 && FUEL_ROWS == 0 && MASKED == 0)
            sweepRow(block, y++, rows);
    } while (y < rows.y);
}
