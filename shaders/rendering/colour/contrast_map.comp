// The contrast map keeps burning text or a logo legible. Its channels say, in 256ths, how far the displayed heat is
// raised toward full, after it is lowered toward 0. The simulated heat is not changed.
#include "colour/contrast.glsl"
#include "colour/grid_mapping.glsl"

layout(binding = CONTRAST_UNIT, rg8ui) readonly uniform uimage2D blurredCoverage;
layout(std430, binding = SECOND_BUFFER) readonly buffer Highlight {
    int highlight;
};

const int outlineDimming = 216, detailDimming = 172, haloBrightening = 170;

// x / 255, rounded down, for x up to 65535.
int divideByFull(int x) {
    return int(uint(x) * 32897u >> 23);
}

void main() {
    ContrastMapParams p = params;
    bool backlit = isBacklit();
    int brightLuma = highlight, strength = 256 - statistics.thinning; // Thinned fuel has no shape to keep legible.
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy) * ivec2(1, ROW_COUNT);
    int endRow = texel.y + ROW_COUNT;
    do {
        ivec2 image = ivec2(imageLoad(source, texel - p.imageCorner).xy);
        int coverage = image.x, outside = max(0, 255 - 2 * LOAD_BILINEAR(blurredCoverage, p.mapToBlur, texel).x);
        int outline = divideByFull((255 - divideByFull(outside * outside)) * (255 - coverage));
        // White heat would erase what is drawn inside a logo, so its darker parts stay cooler.
        int detail = clamp(2 * (divideByFull(brightLuma * coverage) - image.y) - 32, 0, coverage);
        ivec2 change =
            backlit ? ivec2(haloBrightening * (255 - outside), 0)
                    : ivec2(p.brightening * (coverage - detail), outlineDimming * outline + detailDimming * detail);
        change = change * strength >> 8;
        imageStore(target, texel, uvec4(divideByFull(change.x), divideByFull(change.y), 0, 0));
    } while (++texel.y < endRow);
}
