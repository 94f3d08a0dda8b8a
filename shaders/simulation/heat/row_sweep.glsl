// Takes a block of 32 columns through STEPS steps with one read and one write.
//
// A cell depends only on the rows below it. So an invocation sweeps upward, and each row that it loads lets every
// step of the pass finish one more row:
//
//     y + 2     . . stored       The steps need a halo of one cell each at both sides, which the fold
//     y + 1     . step 1         (cells.glsl) puts at one end of a Row. One more cell of it is invalid after
//     y         loaded           each step, and the compiler drops the work on what is never used.
//
// Every loop over an array covers all of it: only then does Mesa unroll it and keep the array in registers.
#include "common/cells.glsl"

layout(binding = TARGET_UNIT, TARGET_FORMAT) writeonly uniform uimage2D target;
layout(binding = FUEL_UNIT, SOURCE_FORMAT) readonly uniform uimage2D passFuel; // See fuel.comp.
layout(binding = MASK_UNIT, SOURCE_FORMAT) readonly uniform uimage2D mask;     // See byte_mask.comp.

const int haloLength = (STEPS + 3) / 4;
const int rowLength = haloLength + 4;
const uint bothCells = 0x00010001u;
const uint lowBytes = 0x00ff00ffu;

// Four pairs of cells in each element: the halo, then the block.
#define Row uvec4[rowLength]

// `unit` is a constant that selects the image.
uvec4 loadPairs(int unit, int block, int y, int index) {
    ivec2 texel = ivec2(2 * block + (index >> 1), y);
    uvec4 words = unit == FUEL_UNIT   ? imageLoad(passFuel, texel)
                  : unit == MASK_UNIT ? imageLoad(mask, texel)
                                      : imageLoad(source, texel);
    return words >> (index & 1) * 8 & lowBytes;
}

Row loadRow(int unit, int block, int y) {
    Row row;
    for (int i = 0; i < rowLength; ++i) {
        int haloIndex = haloLength - 1 - i;
        row[i] = i >= haloLength ? loadPairs(unit, block, y, i - haloLength)
                                 : (loadPairs(unit, block - 1, y, haloIndex) >> 16 |
                                    loadPairs(unit, block + 1, y, haloIndex) << 16).wzyx;
    }
    return row;
}

void storeRow(int block, int y, Row row) {
    imageStore(target, ivec2(2 * block, y), row[haloLength] | row[haloLength + 1] << 8);
    imageStore(target, ivec2(2 * block + 1, y), row[haloLength + 2] | row[haloLength + 3] << 8);
}

// Bit 8 of each cell that lies inside the grid.
Row getInGridBits(int block, int width) {
    Row row;
    for (int i = 0; i < rowLength; ++i) {
        ivec4 pair = (i - haloLength) * 4 + ivec4(0, 1, 2, 3);
        uvec4 low = uvec4(block * blockWidth + pair), high = uvec4((block + 1) * blockWidth - 1 - pair);
        row[i] = uvec4(lessThan(low, uvec4(width))) << 8 | uvec4(lessThan(high, uvec4(width))) << 24;
    }
    return row;
}

// Each cell plus its left and right neighbours, plus `addend`.
Row sumNeighbors(Row row, uint addend) {
    Row sums;
    for (int i = 0; i < rowLength; ++i) {
        uvec4 own = row[i];
        uint before = row[max(i - 1, 0)].w;
        uint after = i == rowLength - 1 ? own.w << 16 | own.w >> 16 : row[min(i + 1, rowLength - 1)].x;
        sums[i] = (own.xz + own.yw + addend).xxyy + uvec4(before, own.zy, after);
    }
    return sums;
}

// From 256 + heat to max(0, heat): bit 8 says whether to keep the byte below it. Cells outside the grid become 0 too.
uvec4 clampToZero(uvec4 biased, uvec4 inGridBits) {
    uvec4 keep = biased & inGridBits;
    return biased & keep - (keep >> 8);
}
