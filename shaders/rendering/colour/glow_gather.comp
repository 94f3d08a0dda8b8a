// Each node of the glow averages the light of the flames around it.
#include "colour/colour_lut.glsl"
#include "colour/glow_grid.glsl"
#include "common/view.glsl"

layout(binding = PALETTE_UNIT, LUT_FORMAT) readonly uniform image2D colorLut;

void main() {
    ivec2 node = ivec2(gl_GlobalInvocationID.xy), cellCount = params.view.cellCount, tileCount = imageSize(target) - 1;
    vec4 light = vec4(0.0);
    for (int tap = 0; tap < 16; ++tap) {
        // In eighths of a tile, and offset by the frame so that the division is of positive integers.
        ivec2 position = 8 * node + 2 * ivec2(tap % 4, tap / 4) - 3 + 8 * tileCount;
        ivec2 cell = position * cellCount / (8 * tileCount) - cellCount;
        uint heat = loadVisibleHeat(params.view, wrapOrClamp(cell, cellCount, cellCount - 1));
        light += imageLoad(colorLut, getLutTexel(int(heat) >> params.view.paletteShift, glowRow));
    }
    imageStore(target, node, light / 16.0);
}
