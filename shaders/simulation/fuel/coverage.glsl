// The fuel mask's sources, resampled onto the solver's grid. The shape is the fuel image or the spot.
#define FRONT_SHAPE 2 // The value of SHAPE if a burn front has lit only part of it.
#if SHAPE
layout(binding = SHAPE_UNIT, rg8ui) readonly uniform uimage2D shapeCoverage;
#endif
#if PAINT
layout(binding = PAINT_UNIT, rg8ui) readonly uniform uimage2D paintCoverage;
#endif

// Of all that burns, and of the paint together with the whole of a FRONT_SHAPE. It is 0 outside the grid.
uvec2 loadCoverage(ivec2 position) {
    uvec2 coverage = uvec2(0);
#if PAINT
    coverage = imageLoad(paintCoverage, position).xx;
#endif
#if SHAPE == FRONT_SHAPE
    coverage = max(coverage, imageLoad(shapeCoverage, position).xy);
#elif SHAPE
    coverage.x = max(coverage.x, imageLoad(shapeCoverage, position).x);
#endif
    return coverage;
}
