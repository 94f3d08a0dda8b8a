// The volume's flow: motion along x, y and z, and cooling. It is the sum of a rise that accelerates, an inflow toward
// the plume's axis, rings that puff up that axis, and eddies. model/volume_tables.cpp has their strengths.
#include "volume/planes.glsl"

// What a column of quads has in common at every depth.
struct ColumnFlow {
    ivec2 noisePosition;
    ivec4 flow;
    int inflowZ; // At a depth of 1.
    ivec4 noiseGain;
    int minRise;
};

// A parabola in each half cycle. `phase` is in 65536ths of a cycle, and the result in 4096ths.
int approximateSine(int phase) {
    int t = phase << 16 >> 19;
    return t * (4096 - abs(t)) >> 10;
}

// The curl of the noise moves the gas within its plane, and the value moves it along z and cools it. The sign of the
// motion along z alternates, so that it does not correlate with the cooling.
ivec4 toFlowNoise(ivec3 noise, int plane) {
    return ivec4(noise.z, -noise.y, (plane & 1) == 0 ? noise.x : -noise.x, noise.x) >> 2;
}

ivec4 sampleEddies(NoiseSlice slices[volumeNoiseSliceCount], ivec2 position, int plane) {
    ivec3 sum = ivec3(0);
    for (int index = 0; index < volumeNoiseSliceCount; ++index)
        sum += samplePlane(slices[index], position, plane);
    return toFlowNoise(sum, plane);
}

ColumnFlow getColumnFlow(VolumeFlowParams p, ivec2 quad) {
    VolumeRow row = rows[quad.y];
    VolumeColumn column = columns[quad.x];
    ivec2 noisePosition = getNoisePosition(row, quad.x, p.quadCount.x);
    ivec3 sway = sampleNoise(p.sway[0], noisePosition) + sampleNoise(p.sway[1], noisePosition);

    // The puffing fades out at twice the plume's radius, and the sway makes it irregular.
    int offset = clamp(column.position - row.axis, -8192, 8192);
    int envelope = 4096 - (offset * offset >> 14);
    envelope = envelope * envelope >> 12;
    int phase = p.puffPhase - row.puffPhase + 6 * sway.x;
    int expansion = approximateSine(phase) * envelope >> 12;
    ivec4 radial = row.inflow + (row.puff * expansion >> 12);

    ivec4 flow = row.flow + (row.noiseGain * (toFlowNoise(sway, 0) * ivec4(1, 1, 0, 1)) >> 10);
    flow += ivec4(radial.x * offset >> 12, 0, 0, column.cooling);
    return ColumnFlow(noisePosition, flow, radial.z, row.noiseGain, row.minRise);
}

ivec4 getFlow(ColumnFlow column, ivec4 eddies, int slice, ivec3 maxMotion, int stepFraction) {
    ivec4 flow = column.flow + (column.noiseGain * eddies >> 10);
    flow.z += column.inflowZ * getDepth(slice) >> 12;
    flow = clamp(flow, ivec4(-maxMotion.x, column.minRise, -maxMotion.z, 0), ivec4(maxMotion, 65535));
    return flow * stepFraction >> 8;
}
