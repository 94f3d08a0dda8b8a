// Shows the inputs of a step: the fuel or, with FLOW, the motion. Red is drift to the right, blue to the left, green is
// rise, and cooling darkens.
#include "common/view.glsl"

PARAMS(InspectParams);
#if SOURCE != BYTES
layout(binding = FLOW_UNIT, rgba32i) readonly uniform iimage2D flowField;
#elif MASKED
layout(binding = FLOW_UNIT, SOURCE_FORMAT) readonly uniform uimage2D mask;
#endif
out vec4 color;

void main() {
    ivec2 cell = toUpright(params.view, ivec2(gl_FragCoord.xy));
    ivec2 gridCell = params.view.origin + cell * params.view.supersampling;
    // The fuel rows lie below the frame, so they are drawn as a graph along the edge.
    float graphHeight = 4.0 * float(cell.y) / float(params.view.cellCount.y);
#if SOURCE != BYTES
    ivec2 node = gridCell / params.nodePitch;
    vec2 weight = vec2(gridCell - node * params.nodePitch) / float(params.nodePitch);
    vec4 flow = mix(mix(vec4(imageLoad(flowField, node)), vec4(imageLoad(flowField, node + ivec2(1, 0))), weight.x),
                    mix(vec4(imageLoad(flowField, node + ivec2(0, 1))), vec4(imageLoad(flowField, node + 1)), weight.x),
                    weight.y);
    bool isInGrid = gridCell.y >= 0 && gridCell.y < params.rowCount;
    flow = isInGrid ? flow / vec4(params.fullSpeed, params.fullSpeed, 65535.0, 65535.0) : vec4(0.0);
    float edgeFuel =
        mix(imageLoad(flowField, ivec2(node.x, 0)).w, imageLoad(flowField, ivec2(node.x + 1, 0)).w, weight.x) / 65535.0;
#else
    float edgeFuel = float(loadHeat(ivec2(gridCell.x, 0))) / float(params.view.fullHeat);
    vec4 flow = vec4(0.0, 0.5, 0.0, 0.0);
#if MASKED
    flow.w = float(extractCell(imageLoad(mask, toTexel(gridCell)), gridCell)) / 255.0;
#endif
#endif
#if FLOW
    color = vec4(vec3(0.25 + 2.5 * flow.x, 0.7 * flow.y, 0.25 - 2.5 * flow.x) * exp(-8.0 * flow.z) * sign(flow.y), 1.0);
#else
    color = vec4(vec3(max(flow.w, graphHeight < edgeFuel ? edgeFuel : 0.0)), 1.0);
#endif
}
