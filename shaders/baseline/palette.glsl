// Baseline: a palette lookup for every pixel.
PARAMS(TextbookParams);
layout(binding = SOURCE_UNIT) uniform sampler2D heat;
layout(binding = PALETTE_UNIT) uniform sampler2D palette;

vec4 shadePixel(vec2 position) {
    float value = texelFetch(heat, ivec2(position) + params.origin, 0).x;
    return textureLod(palette, vec2((value * 255.0 + 0.5) / 256.0, 0.5), 0.0);
}
