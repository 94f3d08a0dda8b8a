#include "baseline/wave.glsl"

layout(local_size_x = 16, local_size_y = 16) in;
layout(binding = TARGET_UNIT, rgba8) writeonly uniform image2D target;

void main() {
    imageStore(target, ivec2(gl_GlobalInvocationID.xy), shadePixel(vec2(gl_GlobalInvocationID.xy) + 0.5));
}
