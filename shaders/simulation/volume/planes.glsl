// 3-D noise, as 2-D noise on a few planes along z and a quadratic B-spline between them. A column of quads evaluates
// each plane once, so noise costs little next to the loads.
#include "common/noise.glsl"
#include "volume/grid.glsl"

const int slicesPerInterval = SLICE_COUNT / planeIntervalCount;

layout(std140, binding = FIRST_BUFFER) readonly buffer Rows {
    VolumeRow rows[];
};
layout(std140, binding = SECOND_BUFFER) readonly buffer Columns {
    VolumeColumn columns[];
};

// y is the time at which the gas left the fuel, so the noise rises and stretches with the gas.
ivec2 getNoisePosition(VolumeRow row, int column, int columnCount) {
    ivec2 position = row.noisePosition + ivec2(column * noiseStepsPerQuad, 0);
    position.x = WRAP == 1 ? wrapColumn(position.x, columnCount * noiseStepsPerQuad) : position.x;
    return position;
}

// Each plane reads a distant part of the lattice.
ivec3 samplePlane(NoiseSlice slice, ivec2 position, int plane) {
    slice.offset += uvec2(uint(plane) * 0x9e377u & 0xfffffu, uint(plane) * 0x6a09e667u);
    return sampleNoise(slice, position);
}

// Interval `i` lies between planes i, i + 1 and i + 2.
ivec4 interpolatePlanes(ivec4 front, ivec4 middle, ivec4 back, int sliceInInterval) {
    int t = (2 * sliceInInterval + 1) * 128 / slicesPerInterval;
    return middle + ((front - middle) * ((256 - t) * (256 - t) >> 9) + (back - middle) * (t * t >> 9) >> 8);
}

// From -4096 at the front to 4096 at the back.
int getDepth(int slice) {
    return (2 * slice + 1) * 4096 / SLICE_COUNT - 4096;
}
