// Baseline: the volume's projection and palette, with one filtered sample for each slice and pixel.
#include "volume/emission.glsl"

PARAMS(ProjectionParams);
layout(local_size_x = 16, local_size_y = 16) in;
layout(binding = SOURCE_UNIT) uniform sampler3D heat;
layout(binding = PALETTE_UNIT) uniform sampler2D palette;
layout(binding = TARGET_UNIT, rgba8) writeonly uniform image2D target;

void main() {
    vec2 cell = (vec2(gl_GlobalInvocationID.xy) + 0.5) * vec2(params.cellCount) / vec2(imageSize(target));
    vec2 position = (cell + vec2(0, params.firstRow)) / vec2(textureSize(heat, 0).xy);
    float emission = 0.0, maxHeat = 0.0, previous = -float(surfaceLevel);
    for (int slice = 1; slice <= SLICE_COUNT; ++slice) {
        float depth = float(slice) / float(SLICE_COUNT);
        float current = texture(heat, vec3(position, depth)).x * float(unitHeat) - float(surfaceLevel);
        emission += integrateEmission(previous, current);
        maxHeat = max(maxHeat, current);
        previous = current;
    }
    float level = getPalettePosition(params, emission, maxHeat, cell.y);
    imageStore(target, ivec2(gl_GlobalInvocationID.xy), texture(palette, vec2((255.0 * level + 0.5) / 256.0, 0.5)));
}
