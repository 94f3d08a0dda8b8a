// Javier Arevalo's fire of 1993. It has no fuel and no randomness: sparks come from 0 wrapping around to 255.
//
//     # # #     The mean of eight neighbours, by linear index in rows of 80, top row first,
//     # S #     is stored one row higher.
//     # # #
//
// Rows 0..47 of the grid are visible, bottom row first. Rows 48..95 are the array that the averages read.
#include "common/cell_output.glsl"

layout(local_size_x = GROUP_SIZE, local_size_y = GROUP_SIZE) in;

const int width = 80, rowCount = 48;

uint loadPrevious(int i) {
    return loadHeat(ivec2(i % width, rowCount + i / width));
}

uint computeCell(ivec2 cell) {
    bool isVisible = cell.y < rowCount;
    int i = (isVisible ? rowCount - cell.y : cell.y - rowCount + 1) * width + cell.x;
    uint heat;
    if (i >= 81 && i <= 3918) {
        uint sum = 0u;
        for (int n = 0; n < 9; ++n)
            sum += n == 4 ? 0u : loadPrevious(i + (n / 3 - 1) * width + n % 3 - 1);
        heat = sum / 8u;
        if (sum % 4u == 0u && (heat > 0u || i >= 3680))
            heat = heat - 1u & 255u;
    } else {
        heat = loadHeat(ivec2(cell.x, rowCount - i / width)); // The two corners keep their visible value.
    }
    if (isVisible && i >= 3440 && heat < 15u)
        heat = 22u - heat;
    return cell.x < width ? heat : 0u;
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    imageStore(target, texel, computeTexel(texel));
}
