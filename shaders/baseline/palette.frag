#include "baseline/palette.glsl"

out vec4 color;

void main() {
    color = shadePixel(gl_FragCoord.xy);
}
