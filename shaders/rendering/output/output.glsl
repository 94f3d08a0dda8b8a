// Converts the finished frame to one plane of what a file or an encoder takes: top row first, and RGBA or
// limited-range BT.709 with DEPTH bits.
#define RGBA 0
#define LUMA 1
#define BLUE_CHROMA 2
#define RED_CHROMA 3
#define ALPHA 4

layout(binding = SOURCE_UNIT) uniform sampler2D frame;

vec4 loadPremultiplied(ivec2 texel) {
    ivec2 size = textureSize(frame, 0);
#if SUBSAMPLED
    // Chroma is sited on the even columns, between two rows. Two bilinear taps weigh three columns by 1, 2 and 1.
    vec2 position = vec2(2 * texel.x, size.y - 1 - 2 * texel.y);
    return 0.5 * (textureLod(frame, position / vec2(size), 0.0) +
                  textureLod(frame, (position + vec2(1, 0)) / vec2(size), 0.0));
#else
    return texelFetch(frame, clamp(ivec2(texel.x, size.y - 1 - texel.y), ivec2(0), size - 1), 0);
#endif
}

vec4 convertTexel(ivec2 texel) {
    vec4 color = loadPremultiplied(texel);
    if (UNPREMULTIPLY == 1)
        color.rgb = min(color.rgb / max(color.a, 1e-5), 1.0);
#if PLANE == RGBA
    return color;
#else
    float luma = dot(color.rgb, vec3(0.2126, 0.7152, 0.0722)), scale = float(1 << DEPTH - 8);
    float level = PLANE == ALPHA         ? color.a * float((1 << DEPTH) - 1)
                  : PLANE == LUMA        ? scale * (16.0 + 219.0 * luma)
                  : PLANE == BLUE_CHROMA ? scale * (128.0 + 224.0 * (color.b - luma) / 1.8556)
                                         : scale * (128.0 + 224.0 * (color.r - luma) / 1.5748);
    return vec4(floor(level + 0.5) / (DEPTH == 8 ? 255.0 : 65535.0));
#endif
}
