// The fragment entry point of the shading. With TILED, colour.vert has already fetched the glow.
#include "colour/shading.glsl"

out vec4 color;

#if TILED
flat in mat4 tileGlow;
flat in View view;
flat in Contrast contrast;
flat in float alphaGain;

void main() {
    vec2 offset = gl_FragCoord.xy - vec2(tileGlow[0].w, tileGlow[1].w);
    vec3 glow =
        tileGlow[0].rgb + tileGlow[1].rgb * offset.x + (tileGlow[2].rgb + tileGlow[3].rgb * offset.x) * offset.y;
    color = finishColor(getHeatColor(view, contrast, ivec2(gl_FragCoord.xy)), GLOW == 1 ? glow : vec3(0.0), alphaGain);
}
#else
PARAMS(ColorParams);

void main() {
    color = shadeCell(params, ivec2(gl_FragCoord.xy));
}
#endif
