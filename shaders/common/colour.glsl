// Colours are premultiplied, and are blended as they are: sRGB-encoded, unless the frame is linear.

// The values of FRAME_FORMAT.
#define SRGB_8 0
#define SRGB_16 1
#define LINEAR_16 2

vec4 blendOver(vec4 top, vec4 bottom) {
    return top + bottom * (1.0 - top.a);
}

vec4 blendScreen(vec4 light, vec4 bottom) {
    return bottom + light * (1.0 - bottom);
}

// Emitted light has its brightest channel as alpha.
vec4 toLight(vec3 color) {
    return vec4(color, max(color.r, max(color.g, color.b)));
}

vec3 encodeSrgb(vec3 color) {
    return mix(1.055 * pow(max(color, 0.003), vec3(1.0 / 2.4)) - 0.055, 12.92 * color,
               lessThan(color, vec3(0.0031308)));
}

vec3 decodeSrgb(vec3 color) {
    return mix(pow((max(color, 0.04) + 0.055) / 1.055, vec3(2.4)), color / 12.92, lessThan(color, vec3(0.04045)));
}

// Undoes the decoding that a sampler applies to an sRGB texture.
vec4 encodeSrgb(vec4 color) {
    return vec4(encodeSrgb(color.rgb), color.a);
}

ivec4 toLevels(vec4 color) {
    return ivec4(clamp(color, 0.0, 1.0) * 255.0 + 0.5);
}
