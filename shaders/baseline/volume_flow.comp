// Baseline: the volume's flow and fuel at each quad and noise plane, as floats, for the hardware to interpolate.
#include "volume/flow.glsl"
#include "volume/fuel.glsl"

PARAMS(VolumeInspectParams);
layout(local_size_x = 16, local_size_y = 16) in;
layout(binding = TARGET_UNIT, rgba16f) writeonly uniform image3D flowField;
layout(binding = SECOND_TARGET_UNIT, r16f) writeonly uniform image3D fuelNoise;

void main() {
    ivec2 quad = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(quad, params.flow.quadCount)))
        return;
    ColumnFlow column = getColumnFlow(params.flow, quad);
    for (int plane = 0; plane < imageSize(flowField).z; ++plane) {
        // The spline smooths the planes more than a linear filter does, and this factor makes up for that.
        vec4 eddies = 0.9 * vec4(sampleEddies(params.flow.eddies, column.noisePosition, plane)) / 1024.0;
        float depth = float(2 * plane - 1) / float(planeIntervalCount) - 1.0;
        vec4 flow = vec4(column.flow) + vec4(0, 0, column.inflowZ, 0) * depth + vec4(column.noiseGain) * eddies;
        flow = max(flow, vec4(-1e6, column.minRise, -1e6, 0.0));
        imageStore(flowField, ivec3(quad, plane), flow / vec4(256.0, 256.0, 256.0, unitHeat));
        if (quad.y < params.fuel.region.w) {
            vec4 noise = vec4(sampleFuelNoise(params.fuel.noise, column.noisePosition, plane));
            imageStore(fuelNoise, ivec3(quad, plane), vec4(dot(noise, vec4(0.25 / 4096.0))));
        }
    }
}
