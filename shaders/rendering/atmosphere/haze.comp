// Hot air bends a ray along the gradient of its temperature, which is rising noise. The result is a shift in pixels.
#include "atmosphere/atmosphere.glsl"

PARAMS(HazeParams);

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    vec2 shift = vec2(0.0);
    for (int side = 0; side < sideCount; ++side) {
        ivec2 position = getSamplePosition(params.grid, texel, side), slope = ivec2(0);
        float density = samplePlume(params.grid, position).y;
        if (density == 0.0)
            continue;
        for (int slice = 0; slice < hazeSliceCount; ++slice)
            slope += sampleNoise(params.slices[slice], position).yz;
        shift += vec2(slope) * (density * params.gain / 4096.0);
    }
    imageStore(target, texel, vec4(shift, 0.0, 0.0));
}
