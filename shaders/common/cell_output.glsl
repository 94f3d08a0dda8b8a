// For kernels that work one cell at a time: they define computeCell(), and computeTexel() packs its results as
// cells.glsl describes.
#include "common/cells.glsl"

layout(binding = TARGET_UNIT, TARGET_FORMAT) writeonly uniform uimage2D target;

uint computeCell(ivec2 cell);

uvec4 computeTexel(ivec2 texel) {
    uvec4 result = uvec4(0);
    int slot = 0;
    do {
        uvec4 word = uvec4(equal(ivec4(slot & 3), ivec4(0, 1, 2, 3)));
#if TARGET == QUADS
        result |= word * computeCell(texel * 2 + ivec2(slot & 1, slot >> 1));
#else
        int pair = (texel.x & 1) << 3 | slot & 7;
        int x = (texel.x >> 1) * blockWidth + (slot < 8 ? pair : blockWidth - 1 - pair);
        result |= word * (computeCell(ivec2(x, texel.y)) << (slot >> 2) * 8);
#endif
    } while (++slot < (TARGET == QUADS ? 4 : 16));
    return result;
}
