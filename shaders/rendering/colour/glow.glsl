layout(binding = GLOW_UNIT) uniform sampler2D glowNodes;

// The outer nodes lie on the frame's border.
vec3 sampleGlow(View view, ivec2 cell) {
    vec2 nodeCount = vec2(textureSize(glowNodes, 0)), scale = (nodeCount - 1.0) / (nodeCount * vec2(view.cellCount));
    return textureLod(glowNodes, (vec2(cell) + 0.5) * scale + 0.5 / nodeCount, 0.0).rgb;
}
