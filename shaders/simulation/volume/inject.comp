// After advection, each cell takes the fuel's heat if that is hotter.
#include "volume/fuel.glsl"

PARAMS(VolumeFuelParams);
layout(local_size_x = TILE_WIDTH, local_size_y = TILE_HEIGHT, local_size_z = GROUP_DEPTH) in;
layout(binding = TARGET_UNIT, rgba16ui) uniform uimage3D target;
layout(binding = SECOND_TARGET_UNIT, r32ui) uniform uimage2D targetOccupancy;

void main() {
    VolumeFuelParams p = params;
    ivec2 quad = p.region.xy + ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(quad, p.region.zw)))
        return;
    ivec4 mask = max(getEdgeMask(quad), loadMask(quad, 0, p.extension));
    if (TILTED == 0 && mask == ivec4(0))
        return;

    ivec2 noisePosition = getNoisePosition(rows[quad.y], quad.x, p.quadColumnCount);
    uint occupancy = 0u;
    ivec4 front = ivec4(0), middle = ivec4(0);
    int slice = int(gl_LocalInvocationID.z) * (SLICE_COUNT / GROUP_DEPTH), endSlice = slice + SLICE_COUNT / GROUP_DEPTH;
    int plane = slice / slicesPerInterval;
    do {
        ivec4 back = sampleFuelNoise(p.noise, noisePosition, plane);
        int intervalStart = (plane - 2) * slicesPerInterval;
        for (; slice < intervalStart + slicesPerInterval; ++slice) {
            int depth = getDepth(slice);
#if TILTED
            mask = loadMask(quad, depth * p.tilt >> 12, p.extension);
#endif
            ivec4 noise = interpolatePlanes(front, middle, back, slice - intervalStart);
            uvec4 heat = max(imageLoad(target, ivec3(quad, slice)),
                             uvec4(getFuel(mask, noise, depth, p.level, p.gain)));
            imageStore(target, ivec3(quad, slice), heat);
            occupancy |= getOccupancyBits(heat, slice);
        }
        front = middle;
        middle = back;
        ++plane;
    } while (slice < endSlice);
    imageAtomicOr(targetOccupancy, quad / tileSize, occupancy);
}
