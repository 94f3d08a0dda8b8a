// Joins the sides of an 8-bit fire. Its grid has a halo of one block at each side, wider than heat moves in a pass,
// and after each pass this copies the opposite side into it. Source and target are one texture.
#include "common/cell_output.glsl"

PARAMS(WrapParams);
layout(local_size_y = GROUP_SIZE) in;

uint computeCell(ivec2 cell) {
    int x = (cell.x + blockWidth * (params.width - 1)) % params.width;
    return cell.x < params.width + 2 * blockWidth ? loadHeat(ivec2(blockWidth + x, cell.y)) : 0u;
}

void main() {
    // One invocation has the whole row, so none reads what another writes.
    int y = int(gl_GlobalInvocationID.y), texelCount = imageSize(target).x;
    for (int i = 0; i < 6; ++i) {
        ivec2 texel = ivec2(i < 2 ? i : texelCount + 1 - i, y);
        imageStore(target, texel, computeTexel(texel));
    }
}
