// From a cell of the frame to the heat that it displays.
#include "common/cells.glsl"
#include "common/orientation.glsl"

uint loadUprightHeat(View view, ivec2 cell) {
#if SUPERSAMPLED && defined(SINGLE_TAP) // For a pass that averages anyway.
    return loadHeat(view.origin + cell * view.supersampling + (view.supersampling >> 1));
#elif SUPERSAMPLED
    int tapCount = min(view.supersampling, maxFilterTaps), stride = view.supersampling * 256 / tapCount;
    uint sum = 0u;
    ivec2 tap = ivec2(0);
    do {
        sum += loadHeat(view.origin + cell * view.supersampling + (tap * stride + (stride >> 1) >> 8));
        tap = tap.x + 1 < tapCount ? tap + ivec2(1, 0) : ivec2(0, tap.y + 1);
    } while (tap.y < tapCount);
    return sum / uint(tapCount * tapCount);
#else
    return loadHeat(view.origin + cell);
#endif
}

uint loadVisibleHeat(View view, ivec2 cell) {
#if EDGE == ALL
    ivec4 both = toPerimeter(view, cell);
    return max(loadUprightHeat(view, both.xy), loadUprightHeat(view, both.zw));
#else
    return loadUprightHeat(view, toUpright(view, cell));
#endif
}
