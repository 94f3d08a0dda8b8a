// The light that each tile of a coarse grid emits, as a fraction of the most that it can.
#include "common/view.glsl"

PARAMS(IlluminationParams);
layout(local_size_x = GROUP_SIZE, local_size_y = GROUP_SIZE) in;
layout(binding = TARGET_UNIT, rgba32f) writeonly uniform image2D target;

void main() {
    ivec2 tile = ivec2(gl_GlobalInvocationID.xy), tileCount = imageSize(target);
    float emission = 0.0;
    for (int tap = 0; tap < 16; ++tap) {
        ivec2 cell = (8 * tile + 2 * ivec2(tap % 4, tap / 4) + 1) * params.view.cellCount / (8 * tileCount);
        float heat = min(float(loadVisibleHeat(params.view, cell)) / float(params.view.fullHeat), 1.0);
        emission += heat * heat;
    }
    imageStore(target, tile, vec4(emission / 16.0));
}
