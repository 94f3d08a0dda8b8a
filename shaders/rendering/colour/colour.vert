// For a software rasteriser, the frame is a mesh of tiles. One with neither heat nor glow collapses, and the others
// carry the glow of their corners, since interpolating those costs a pixel less than any texture does.
#include "colour/colour_lut.glsl"
#include "colour/glow.glsl"
#include "common/colour.glsl"
#include "common/orientation.glsl"
#include "common/rectangles.glsl"

PARAMS(ColorParams);
layout(binding = OCCUPANCY_UNIT) uniform usampler2D occupancy;
// The glow is [0] + [1] x + [2] y + [3] x y, from the origin in [0].w and [1].w. The rasteriser's own interpolation
// would round differently in a window, which is flipped, than in a texture.
flat out mat4 tileGlow;
flat out View view;
flat out Contrast contrast;
flat out float alphaGain;

// Less would round to 0 in the frame. 12.92 is the slope of the sRGB curve at black.
const float minVisibleGlow = FRAME_FORMAT != SRGB_8 ? 0.0 : 0.5 / 255.0 / (LUT_CONTENT == RADIANCE ? 12.92 : 1.0);

// Between two upright cells, the row above all occupied blocks (see flame.comp), or 0 if there are none.
int findHeatTop(ivec2 from, ivec2 to) {
    int supersampling = params.view.supersampling;
    ivec2 low = max(params.view.origin + min(from, to) * supersampling, 0) / params.occupancyBlock;
    ivec2 high = max(params.view.origin + (max(from, to) + 1) * supersampling - 1, 0) / params.occupancyBlock;
    high = min(high, textureSize(occupancy, 0) * ivec2(1, blocksPerWord) - 1);
    int top = 0;
    for (int word = low.y / blocksPerWord; word * blocksPerWord <= high.y; ++word) {
        int wordStart = word * blocksPerWord;
        uint blocks = 0u;
        for (int column = low.x; column <= high.x; ++column)
            blocks |= texelFetch(occupancy, ivec2(column, word), 0).x;
        blocks &= ~0u << clamp(low.y - wordStart, 0, 31) & ~0u >> 31 - min(high.y - wordStart, 31);
        top = blocks == 0u ? top : (wordStart + findMSB(blocks) + 1) * params.occupancyBlock.y - params.view.origin.y;
    }
    return (max(top, 0) + supersampling - 1) / supersampling;
}

// llvmpipe shades 4 x 4 pixels at once, so the corners of large tiles snap to those blocks.
ivec2 getCornerCell(ivec2 node) {
    vec2 tileSize = vec2(params.view.cellCount) / vec2(params.tileCount);
    vec2 alignment = mix(vec2(1.0), vec2(4.0), greaterThan(tileSize, vec2(12.0)));
    vec2 cell = floor(vec2(node) * tileSize / alignment + 0.5) * alignment;
    return ivec2(mix(cell, vec2(params.view.cellCount), equal(node, params.tileCount)));
}

void main() {
    ivec2 tile = getTile(params.tileCount.x);
    ivec2 first = getCornerCell(tile), last = max(getCornerCell(tile + 1) - 1, first);
    ivec2 corner = getCornerCell(tile + getRectangleCorner());
    bool isVisible =
        all(lessThan(first, params.contrast.region.zw)) && all(greaterThanEqual(last, params.contrast.region.xy));
#if !OCCUPANCY || EDGE == OUTWARD
    isVisible = true;
#elif EDGE == ALL
    ivec4 from = toPerimeter(params.view, first), to = toPerimeter(params.view, last);
    isVisible = isVisible || findHeatTop(from.xy, to.xy) + findHeatTop(from.zw, to.zw) > 0;
#else
    int top = findHeatTop(toUpright(params.view, first), toUpright(params.view, last));
    if (EDGE == BOTTOM && GLOW == 0 && !isVisible)
        corner.y = min(corner.y, top + 3 & ~3);
    isVisible = isVisible || top > 0;
#endif
#if GLOW
    vec3 glow[4];
    for (int i = 0; i < 4; ++i) {
        glow[i] = sampleGlow(params.view, first + (last - first) * ivec2(i & 1, i >> 1));
        isVisible = isVisible || any(greaterThan(glow[i], vec3(minVisibleGlow)));
    }
    vec2 perCell = 1.0 / vec2(max(last - first, 1));
    vec2 origin = vec2(first) + 0.5;
    tileGlow = mat4(glow[0], origin.x, (glow[1] - glow[0]) * perCell.x, origin.y, (glow[2] - glow[0]) * perCell.y, 0.0,
                    (glow[3] - glow[2] - glow[1] + glow[0]) * perCell.x * perCell.y, 0.0);
#else
    tileGlow = mat4(0.0);
#endif
    view = params.view;
    contrast = params.contrast;
    alphaGain = params.alphaGain;
    setPosition(vec2(isVisible ? corner : first) / vec2(params.view.cellCount));
}
