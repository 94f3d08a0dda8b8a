// The flow and the fuel in the middle slice, as nodes for colour/inspect.frag. The first row has the edge's fuel.
#include "volume/flow.glsl"
#include "volume/fuel.glsl"

PARAMS(VolumeInspectParams);
layout(local_size_x = GROUP_SIZE, local_size_y = GROUP_SIZE) in;
layout(binding = TARGET_UNIT, rgba32i) writeonly uniform iimage2D target;

void main() {
    ivec2 node = ivec2(gl_GlobalInvocationID.xy);
    ivec2 quad = ivec2(vec2(node) * params.quadsPerNode) + ivec2(0, params.firstQuadRow);
    quad = min(quad, params.flow.quadCount - 1);
    const int plane = planeIntervalCount / 2;
    ColumnFlow column = getColumnFlow(params.flow, quad);
    ivec4 flow = getFlow(column, sampleEddies(params.flow.eddies, column.noisePosition, plane), SLICE_COUNT / 2,
                         params.flow.maxMotion.xyz, 256);

    ivec4 mask = max(getEdgeMask(node.y == 0 ? ivec2(quad.x, 0) : quad), loadMask(quad, 0, params.fuel.extension));
    ivec4 noise = sampleFuelNoise(params.fuel.noise, column.noisePosition, plane);
    int fuel = getFuel(mask, noise, 0, params.fuel.level, params.fuel.gain).x;
    imageStore(target, node, ivec4(flow.xyw, fuel));
}
