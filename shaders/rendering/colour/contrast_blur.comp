// Blurs the fuel image's coverage with a tent filter, on a coarse grid.
#include "colour/contrast.glsl"

layout(std430, binding = SECOND_BUFFER) buffer Highlight {
    int highlight; // The luma of the image's bright parts.
};

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    int width = isBacklit() ? params.tentWidths.y : params.tentWidths.x, radius = width - 1 >> 4;
    int sum = 0, totalWeight = 0;
    ivec2 offset = ivec2(-radius);
    do {
        int weight = (width - 16 * abs(offset.x)) * (width - 16 * abs(offset.y));
        sum += weight * int(imageLoad(source, texel + offset).x);
        totalWeight += weight;
        offset = offset.x < radius ? offset + ivec2(1, 0) : ivec2(-radius, offset.y + 1);
    } while (offset.y <= radius);
    int blurred = (sum + totalWeight / 2) / totalWeight;
    imageStore(target, texel, uvec4(blurred));

    // Measured well inside the shape, where no antialiased edge distorts it.
    int luma = int(imageLoad(source, texel).y);
    if (blurred > 240 && params.isInFront == 0 && luma > highlight)
        atomicMax(highlight, luma);
}
