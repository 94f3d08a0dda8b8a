// Baseline: the 8-bit kernels as a tutorial writes them. One invocation a cell, one dispatch a step.
PARAMS(AverageParams);
layout(local_size_x = 16, local_size_y = 16) in;
layout(binding = SOURCE_UNIT, r8ui) readonly uniform uimage2D source;
layout(binding = TARGET_UNIT, r8ui) writeonly uniform uimage2D target;

ivec2 cell;

uint loadHeat(int x, int y) {
    return imageLoad(source, cell + ivec2(x, y)).x;
}

void main() {
    cell = ivec2(gl_GlobalInvocationID.xy);
#if KERNEL == 1
    uint mean = loadHeat(0, -1);
#elif KERNEL == 2
    uint mean = (loadHeat(-1, -1) + loadHeat(0, -1) + loadHeat(1, -1) + loadHeat(0, -2)) / 4u;
#else
    uint mean = (loadHeat(-1, -1) + loadHeat(0, -1) + loadHeat(1, -1) +
                 loadHeat(-1, -2) + loadHeat(0, -2) + loadHeat(1, -2) + loadHeat(0, -3)) / 7u;
#endif
    int cooling = ((cell.y + 1) * params.cooling >> 8) - (cell.y * params.cooling >> 8);
    imageStore(target, cell, uvec4(max(0, int(mean) - cooling)));
}
