// Baseline: the volume's heat pass with edge fuel, one invocation a cell, half-float heat, and two filtered reads.
#include "common/volume_interface.hpp"

PARAMS(TextbookVolumeParams);
layout(local_size_x = 16, local_size_y = 16) in;
layout(binding = SOURCE_UNIT) uniform sampler3D heat;
layout(binding = FLOW_UNIT) uniform sampler3D flowField;
layout(binding = MASK_UNIT) uniform sampler3D fuelNoise;
layout(binding = TARGET_UNIT, r16f) writeonly uniform image3D target;

void main() {
    // The slices follow one another along the dispatch's y.
    int slice = int(gl_GlobalInvocationID.y) / params.paddedRowCount;
    ivec3 cell = ivec3(gl_GlobalInvocationID.x, int(gl_GlobalInvocationID.y) - slice * params.paddedRowCount, slice);
    vec3 size = vec3(imageSize(target)), position = (vec3(cell) + 0.5) / size;
    vec3 node = vec3(position.xy, (position.z * float(planeIntervalCount) + 1.0) / float(planeIntervalCount + 2));
    vec4 flow = texture(flowField, node);
    float next = max(texture(heat, position - flow.xyz / size).x - flow.w, 0.0);
    if (cell.y < params.fuelRowCount) {
        float depth = (2.0 * position.z - 1.0) / 0.85;
        next = max(next, params.fuelLevel * (1.0 - depth * depth) + texture(fuelNoise, node).x);
    }
    imageStore(target, cell, vec4(next));
}
