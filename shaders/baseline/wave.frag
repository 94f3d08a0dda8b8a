// Baseline: every pixel loops over every wave.
PARAMS(WaveParams);
layout(binding = SOURCE_UNIT) uniform sampler2D picture;
out vec4 colour;

void main() {
    vec2 pixel = gl_FragCoord.xy / params.size.y, shift = vec2(0.0);
    for (int i = 0; i < params.count; ++i) {
        vec2 away = pixel - params.waves[i].xy;
        float reach = length(away), d = reach - params.waves[i].z, outward = abs(d * params.thinness);
        if (outward <= 1.0 && outward > 0.0 && reach > 0.0)
            shift += away / reach * d * (1.0 - pow(outward, params.intensity));
    }
    colour = texture(picture, (gl_FragCoord.xy + shift * params.size.y) / params.size);
}
