#include "colour/layer.glsl"

layout(binding = SOURCE_UNIT) uniform sampler2D image;
flat in vec4 mapping;
flat in float minAlpha;
out vec4 color;

void main() {
    // A layer with haze or scene light fills the frame.
    vec2 fraction = gl_FragCoord.xy * mapping.zw;
    color = sampleLayer(image, mapping, minAlpha, SRGB == 1, applyHaze(gl_FragCoord.xy, fraction));
    color = shadeImage(color, getSceneLight(fraction));
}
