// Baseline: flame's heat pass with one invocation a cell, float heat, and two filtered reads.
PARAMS(TextbookParams);
layout(local_size_x = 16, local_size_y = 16) in;
layout(binding = SOURCE_UNIT) uniform sampler2D heat;
layout(binding = FLOW_UNIT) uniform sampler2D flowField;
layout(binding = TARGET_UNIT, r32f) writeonly uniform image2D target;

void main() {
    vec2 cell = vec2(gl_GlobalInvocationID.xy) + 0.5;
    vec4 flow = texture(flowField, cell * params.cellToFlow.xy + params.cellToFlow.zw);
    vec2 origin = cell - flow.xy;
    float below = origin.y < 0.0 ? 0.0 : texture(heat, origin * params.cellToHeat).x;
    imageStore(target, ivec2(gl_GlobalInvocationID.xy), vec4(max(below - flow.z, flow.w)));
}
