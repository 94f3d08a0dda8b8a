// Gradient noise (Ken Perlin's idea) in integers, so that every GPU agrees to the bit. 4096 is 1.
//
// Time is the third dimension, and it is the same for a whole pass. So an octave is two 2-D slices of noise, one
// fading out while the next fades in, and the CPU computes their keys, weights and scrolling (model/noise.cpp).

ivec4 mixFixed(ivec4 from, ivec4 to, int weight) {
    return from + ((to - from) * weight >> 12);
}

// The noise, then its slopes along x and y, each times the slice's weight.
ivec3 sampleNoise(NoiseSlice slice, ivec2 position) {
    uvec2 lattice = uvec2(position) * slice.scale + slice.offset;
    ivec2 fraction = ivec2(lattice >> 8 & 4095u);

    uint left = lattice.x >> 20, bottom = lattice.y >> 20;
    left = min(left, min(left - slice.period, left - 2u * slice.period)); // A negative difference wraps around.
    uint right = left + 1u == slice.period ? 0u : left + 1u, top = bottom + 1u & 4095u;

    // The four corners at once. Only the top 16 bits are used, and two rounds mix those well.
    uvec4 bits = (uvec2(left, right) * 0x9e3779b1u).xyxy + (uvec2(bottom, top) * 0x85ebca77u + slice.key).xxyy;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    bits = (bits ^ bits >> 13) * 0x297a2d39u;
    ivec4 slopeX = ivec4(bits) >> 24, slopeY = ivec4(bits << 8) >> 24;
    ivec4 height =
        slopeX * (fraction.x - ivec4(0, 4096, 0, 4096)) + slopeY * (fraction.y - ivec4(0, 0, 4096, 4096)) >> 7;

    // 6t^5 - 15t^4 + 10t^3, and its derivative.
    ivec2 squared = fraction * fraction >> 12;
    ivec2 fade = (squared * fraction >> 10) * (6 * squared - 15 * fraction + 10 * 4096) >> 14;
    ivec2 parabola = fraction - squared, fadeSlope = 30 * parabola * parabola >> 12;

    ivec4 low = mixFixed(ivec4(height.x, slopeX.x << 5, slopeY.x << 5, 0),
                         ivec4(height.y, slopeX.y << 5, slopeY.y << 5, 0), fade.x);
    ivec4 high = mixFixed(ivec4(height.z, slopeX.z << 5, slopeY.z << 5, 0),
                          ivec4(height.w, slopeX.w << 5, slopeY.w << 5, 0), fade.x);
    low.w = height.y - height.x;
    high.w = height.w - height.z;
    ivec4 mixed = mixFixed(low, high, fade.y);
    ivec2 slope = mixed.yz + (ivec2(mixed.w, high.x - low.x) * fadeSlope >> 12);
    return ivec3(mixed.x, slope) * slice.weight >> 12;
}
