// The lookup table holds two texels for each entry: its colour, and its glow.

// The values of LUT_CONTENT.
#define LEVELS 0   // sRGB in 8 bits.
#define COLORS 1   // sRGB in floating point.
#define RADIANCE 2 // Linear. Alpha is only a minimum.

#if LUT_CONTENT == LEVELS
#define LUT_FORMAT rgba8
#else
#define LUT_FORMAT rgba32f
#endif

const int colorRow = 0, glowRow = 1;

ivec2 getLutTexel(int entry, int row) {
    return LUT_CONTENT == LEVELS ? ivec2(entry, row)
                                 : ivec2(uint(entry) % uint(lutWidth), 2u * (uint(entry) / uint(lutWidth)) + uint(row));
}
