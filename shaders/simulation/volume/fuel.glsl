// The volume's fuel: the 2-D mask, extruded along z with a parabolic profile, plus noise.
#include "fuel/coverage.glsl"
#include "volume/planes.glsl"

// The noise at the four cells of a quad, from its value and slopes at the centre. 4096 is 1.
ivec4 sampleFuelNoise(NoiseSlice slices[volumeNoiseSliceCount], ivec2 position, int plane) {
    ivec3 sum = ivec3(0);
    for (int index = 0; index < volumeNoiseSliceCount; ++index) {
        ivec3 noise = samplePlane(slices[index], position, plane);
        // The slopes are for a lattice cell, and a cell is half a quad.
        sum += ivec3(noise.x, noise.yz * ivec2(min(slices[index].scale * uint(noiseStepsPerQuad) >> 10, 1024u)) >> 12);
    }
    return sum.x + sum.y * ivec4(-1, 1, -1, 1) + sum.z * ivec4(-1, -1, 1, 1);
}

ivec4 getEdgeMask(ivec2 quad) {
    return ivec4(rows[quad.y].edgeFuel * columns[quad.x].edgeFuel >> 8);
}

// The mask at the four cells of a quad, from 0 to 255, moved up by `shift` 256ths of a row. It is extended upward by
// a step's rise, or thin fuel would leave a separate copy after each step.
ivec4 loadMask(ivec2 quad, int shift, int extension) {
    ivec4 mask = ivec4(0);
#if SHAPE || PAINT
    ivec2 cell = 2 * quad + ivec2(0, 1 - (shift >> 8));
    ivec2 above = ivec2(loadCoverage(cell).x, loadCoverage(cell + ivec2(1, 0)).x);
    int row = 0;
    do {
        --cell.y;
        ivec2 below = ivec2(loadCoverage(cell).x, loadCoverage(cell + ivec2(1, 0)).x);
        ivec2 coverage = above + ((below - above) * (shift & 255) >> 8);
        mask = max(mask, ivec4(row > 0 ? coverage : ivec2(0), row <= extension ? coverage : ivec2(0)));
        above = below;
    } while (++row <= extension + 1);
#endif
    return mask;
}

ivec4 getFuel(ivec4 mask, ivec4 noise, int depth, int level, int gain) {
    depth = depth * 301 >> 8; // The fuel ends at 0.85 of the grid's depth.
    // The noise fades with the mask, so that no fuel appears outside it.
    ivec4 heat = level * (mask - (depth * depth >> 16)) + noise * (unitHeat / 4096) * min(4 * mask, 256) >> 8;
    return clamp(heat, 0, 65535) * gain >> 8;
}
