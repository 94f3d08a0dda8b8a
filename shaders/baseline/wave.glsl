// Baseline: every pixel loops over every wave.
PARAMS(WaveParams);
layout(binding = SOURCE_UNIT) uniform sampler2D frame;

vec4 shadePixel(vec2 position) {
    vec2 point = position / params.frameSize.y, shift = vec2(0.0);
    for (int i = 0; i < params.count; ++i) {
        vec2 offset = point - params.waves[i].xy;
        float centerDistance = length(offset), d = centerDistance - params.waves[i].z, t = abs(d * params.inverseWidth);
        if (t <= 1.0 && t > 0.0 && centerDistance > 0.0)
            shift += offset / centerDistance * d * (1.0 - pow(t, params.intensity));
    }
    return textureLod(frame, (position + shift * params.frameSize.y) / params.frameSize, 0.0);
}
