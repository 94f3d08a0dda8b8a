layout(binding = ILLUMINATION_UNIT) uniform sampler2D illumination;

// The scene light at a fraction of the frame, and in alpha the intensity of the fire's light. The outer nodes lie on
// the frame's border.
vec4 sampleIllumination(vec2 fraction) {
    vec2 nodeCount = vec2(textureSize(illumination, 0));
    return textureLod(illumination, (fraction * (nodeCount - 1.0) + 0.5) / nodeCount, 0.0);
}
