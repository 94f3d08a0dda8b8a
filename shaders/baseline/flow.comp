// Baseline: flame's flow, cooling and fuel in floating point, from the same noise slices and base flow.
PARAMS(FlowParams);
layout(local_size_x = 16, local_size_y = 16) in;
layout(binding = BASE_FLOW_UNIT, rgba32i) readonly uniform iimage2D baseFlow;
layout(binding = NOISE_GAIN_UNIT, rgba32i) readonly uniform iimage2D noiseGain;
layout(binding = TARGET_UNIT, rgba32f) writeonly uniform image2D flow;

// The value of a lattice corner's gradient at `offset` from it, and that gradient.
vec3 sampleCorner(uint key, uvec2 corner, vec2 offset) {
    uint bits = (corner.x & 4095u) * 0x9e3779b1u + (corner.y & 4095u) * 0x85ebca77u + key;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    bits = (bits ^ bits >> 13) * 0x297a2d39u;
    vec2 slope = vec2(ivec2(bits, bits << 8) >> 24) / 128.0;
    return vec3(dot(slope, offset), slope);
}

vec3 sampleNoise(NoiseSlice slice, ivec2 node) {
    uvec2 lattice = uvec2(node) * slice.scale + slice.offset, cell = lattice >> 20;
    vec2 t = vec2(ivec2(lattice & 0xfffffu)) / 1048576.0;
    vec3 a = sampleCorner(slice.key, cell, t), b = sampleCorner(slice.key, cell + uvec2(1, 0), t - vec2(1, 0));
    vec3 c = sampleCorner(slice.key, cell + uvec2(0, 1), t - vec2(0, 1)),
         d = sampleCorner(slice.key, cell + 1u, t - 1.0);
    vec2 fade = t * t * t * (t * (6.0 * t - 15.0) + 10.0), fadeSlope = 30.0 * t * t * (1.0 - t) * (1.0 - t);
    vec3 low = mix(a, b, fade.x), high = mix(c, d, fade.x), mixed = mix(low, high, fade.y);
    mixed.yz += fadeSlope * vec2(mix(b.x - a.x, d.x - c.x, fade.y), high.x - low.x);
    return mixed * float(slice.weight) / 4096.0;
}

void main() {
    ivec2 node = ivec2(gl_GlobalInvocationID.xy);
    vec2 slope = vec2(0.0);
    float cooling = 0.0, fuel = float(params.meanFuel) / 4096.0;
    for (int i = 0; i < turbulenceSliceCount; ++i)
        slope += sampleNoise(params.noise.turbulence[i], node).yz;
    for (int i = 0; i < coolingSliceCount; ++i)
        cooling += sampleNoise(params.noise.cooling[i], node).x;
    vec4 base = vec4(imageLoad(baseFlow, node)), gain = vec4(imageLoad(noiseGain, node));
    for (int i = 0; i < fuelSliceCount && base.w > 0.0; ++i)
        fuel += sampleNoise(params.noise.fuel[i], node).x;

    vec2 curl = clamp(vec2(slope.y, -slope.x), -maxNoiseSlope, maxNoiseSlope);
    base.xyz += gain.xyz * vec3(curl, smoothstep(-0.25, 0.7, cooling));
    imageStore(flow, node, vec4(base.x / 256.0, max(base.y, gain.w) / 256.0, base.z / 65535.0,
                                clamp(base.w / 4096.0 * fuel, 0.0, 1.0)));
}
