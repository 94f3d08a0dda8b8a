#include "output/output.glsl"

out vec4 value;

void main() {
    value = convertTexel(ivec2(gl_FragCoord.xy));
}
