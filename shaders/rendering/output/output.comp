#include "output/output.glsl"

layout(local_size_x = 32, local_size_y = 8) in;
layout(binding = TARGET_UNIT, TARGET_FORMAT) writeonly uniform image2D plane;

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    imageStore(plane, texel, convertTexel(texel));
}
