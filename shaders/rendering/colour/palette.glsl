// The palette as a function of heat, which runs from 0 to 1.
#include "colour/tone_curve.glsl"

layout(std430, binding = SECOND_BUFFER) readonly buffer Palette {
    uint paletteColors[];
};

vec3 loadColor(ColorLutParams palette, float index) {
    return unpackUnorm4x8(paletteColors[min(int(index), palette.colorCount - 1)]).rgb;
}

bool isInColdBand(ColorLutParams palette, float heat) {
    return heat * float(max(palette.colorCount, 2)) < float(palette.coldColorCount);
}

vec3 getColor(ColorLutParams palette, float heat) {
    if (palette.isStepped == 1)
        return loadColor(palette, isInColdBand(palette, heat) ? 0.0 : heat * float(palette.colorCount));
    float index = heat * float(palette.colorCount - 1);
    return mix(loadColor(palette, index), loadColor(palette, index + 1.0), fract(index));
}

// The same, fading to nothing at heat 0, for compositing over something else.
vec3 getLight(ColorLutParams palette, float heat) {
    vec3 color = getColor(palette, heat);
    if (palette.isStepped == 1)
        return isInColdBand(palette, heat) ? vec3(0.0) : color;
    // Only what the colour shares with the coldest one fades, so a palette that starts at black is unchanged.
    return color - min(color, loadColor(palette, 0.0)) * (1.0 - smoothstep(0.0, 0.2, heat));
}

// Exposure scales only the light that a colour adds to the coldest one, which is the background of an opaque frame.
vec3 getExposedRadiance(ColorLutParams palette, vec3 color) {
    vec3 radiance = invertToneCurve(color), coldRadiance = min(radiance, invertToneCurve(loadColor(palette, 0.0)));
    return coldRadiance + (radiance - coldRadiance) * palette.exposureGain;
}

vec3 applyExposure(ColorLutParams palette, vec3 color) {
    return palette.exposureGain == 1.0 ? color : applyToneCurve(getExposedRadiance(palette, color));
}
