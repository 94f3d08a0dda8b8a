// The volume's grid has SLICE_COUNT slices along z, each packed in quads as cells.glsl describes.
//
// A tile is TILE_WIDTH x TILE_HEIGHT quads through the whole depth. Its word of the occupancy mask has two bits for
// each layer of slices: the low half says which hold any heat, and the high half which hold heat above the surface.
#include "common/volume_interface.hpp"

const int slicesPerLayer = SLICE_COUNT / layerCount;
const ivec2 tileSize = ivec2(TILE_WIDTH, TILE_HEIGHT);

uint getOccupancyBits(uvec4 quad, int slice) {
    uint hottest = max(max(quad.x, quad.y), max(quad.z, quad.w));
    return (min(hottest, 1u) | uint(hottest > uint(surfaceLevel)) << layerCount) << slice / slicesPerLayer;
}

// For an index that is less than a period outside the grid. Without WRAP, the nearest one inside.
int wrapColumn(int index, int count) {
    return WRAP == 1 ? index + (index < 0 ? count : index >= count ? -count : 0) : clamp(index, 0, count - 1);
}
