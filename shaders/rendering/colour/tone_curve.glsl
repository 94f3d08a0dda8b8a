// Between linear radiance and sRGB. Each channel saturates separately, as on film, so brighter orange turns yellow.
#include "common/colour.glsl"

const float toneRange = 1.0 - exp(-peakRadiance);

vec3 applyToneCurve(vec3 radiance) {
    return encodeSrgb(min((1.0 - exp(-radiance)) / toneRange, 1.0));
}

vec3 invertToneCurve(vec3 color) {
    // Near 1, a GPU's log() has an absolute error that would show in the darkest colours, so those use its series.
    vec3 x = toneRange * decodeSrgb(color);
    return mix(-log(1.0 - x), x + 0.5 * x * x, lessThan(x, vec3(0.004)));
}
