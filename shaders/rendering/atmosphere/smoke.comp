// Smoke is rising noise, stirred by eddies, within the plume. It depends only on the time, so seeks and loops are
// exact.
//
// Each octave of eddies moves the sample along the curl of its noise, which folds the smoke into curls and wisps. That
// magnifies any rounding error, so it is done in integers.
#include "atmosphere/atmosphere.glsl"
#include "atmosphere/illumination.glsl"
#include "common/colour.glsl"

PARAMS(SmokeParams);

// Linear. Dark enough to show over white, and bright enough to show over black.
const vec3 ambientColor = vec3(0.072, 0.07, 0.07);

ivec2 applyEddies(ivec2 position, int octave) {
    ivec2 slope =
        sampleNoise(params.warp[2 * octave], position).yz + sampleNoise(params.warp[2 * octave + 1], position).yz;
    position += ivec2(slope.y, -slope.x) * params.warpGains[octave] >> 12;
    int width = params.grid.sampleCount.x;
    if (WRAP == 1)
        position.x = position.x < 0 ? width - 1 - (-1 - position.x) % width : position.x % width;
    return position;
}

// The density, and the same weighted by how far the smoke faces the fire.
vec2 getSmoke(ivec2 position) {
    position = applyEddies(applyEddies(position, 0), 1);
    float envelope = samplePlume(params.grid, position).x;
    if (envelope == 0.0)
        return vec2(0.0);
    // Folding each octave at 0 makes rounded puffs with creases between them.
    vec3 billow = vec3(0.0);
    for (int slice = 0; slice < smokeSliceCount; slice += 2) {
        vec3 noise =
            vec3(sampleNoise(params.billows[slice], position) + sampleNoise(params.billows[slice + 1], position)) /
            4096.0;
        float folded = sqrt(noise.x * noise.x + 0.004);
        billow += vec3(folded, noise.yz * noise.x / folded);
    }
    position = applyEddies(applyEddies(applyEddies(position, 1), 2), 2);
    int wisp = 0;
    for (int slice = 0; slice < smokeSliceCount; ++slice)
        wisp += sampleNoise(params.wisps[slice], position).x;
    // Where the plume is thin, only the peaks of the noise remain.
    float excess = max(1.3 * billow.x + 0.75 * float(wisp) / 4096.0 + 0.75 * envelope - 0.65, 0.0);
    float density = envelope * excess * excess / (excess + 0.3);
    return density * vec2(1.0, smoothstep(-2.0, 2.0, billow.z));
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    vec2 fraction = (vec2(texel) + 0.5) / vec2(imageSize(target)), smoke = vec2(0.0);
    for (int side = 0; side < sideCount; ++side)
        smoke += getSmoke(getSamplePosition(params.grid, texel, side));
    float exposedFraction = smoke.y / max(smoke.x, 1e-6);

    // The outermost texels stay empty.
    vec2 margin = vec2(min(texel, imageSize(target) - 1 - texel)) / vec2(imageSize(target));
    vec2 fade = params.fadeWidth > 0.0 ? smoothstep(0.0, params.fadeWidth, margin) : vec2(1.0);
    float alpha = 1.0 - exp(-params.opticalDepth * smoke.x * fade.x * fade.y);

    // The sky lights the tops of the billows, and the fire their undersides.
    float intensity = LIT == 1 ? sampleIllumination(fraction).a : 0.0;
    vec3 color = mix(ambientColor * (1.5 - exposedFraction), params.lightColor.rgb * (0.2 + 0.8 * exposedFraction),
                     intensity / (3.0 + intensity));
    imageStore(target, texel, vec4(FRAME_FORMAT == LINEAR_16 ? color : encodeSrgb(color), 1.0) * alpha);
}
