// How cells are packed into texels. Loads and stores cost far more than arithmetic, so a texel holds many cells.
//
// QUADS, for 16-bit heat: 2 x 2 cells.    z w
//                                         x y
//
// BYTES, for 8-bit heat: a block of 32 cells of one row is folded in the middle, making 16 pairs.
//
//     pair    0  1  2 ... 15
//     low     0  1  2 ... 15      One 32-bit add then works on two cells, and the neighbours of a pair
//     high   31 30 29 ... 16      are the pairs beside it, with no shifting.
//
// The block's two texels hold eight pairs each: word w has pair w in bytes 0 and 2, and pair w + 4 in bytes 1 and 3.
//
// UNPACKED is one cell a texel, for transfers to and from the CPU.
#define UNPACKED 0
#define BYTES 1
#define QUADS 2

layout(binding = SOURCE_UNIT, SOURCE_FORMAT) readonly uniform uimage2D source;

uint getComponent(uvec4 texel, int index) {
    uvec2 pair = (index & 2) == 0 ? texel.xy : texel.zw;
    return (index & 1) == 0 ? pair.x : pair.y;
}

#if SOURCE == BYTES
int getPairIndex(ivec2 cell) {
    return ((cell.x & 16) == 0 ? cell.x : ~cell.x) & 15;
}
ivec2 toTexel(ivec2 cell) {
    return ivec2(cell.x >> 5 << 1 | getPairIndex(cell) >> 3, cell.y);
}
uint extractCell(uvec4 texel, ivec2 cell) {
    return getComponent(texel, getPairIndex(cell)) >> (cell.x & 16 | (getPairIndex(cell) & 4) << 1) & 255u;
}
#else
ivec2 toTexel(ivec2 cell) {
    return SOURCE == QUADS ? cell >> 1 : cell;
}
uint extractCell(uvec4 texel, ivec2 cell) {
    return SOURCE == QUADS ? getComponent(texel, cell.x & 1 | (cell.y & 1) << 1) : texel.x;
}
#endif

// Cells outside the texture are cold.
uint loadHeat(ivec2 cell) {
    return extractCell(imageLoad(source, toTexel(cell)), cell);
}
