// Decides what burns in a fuel image, and stores that coverage with the luma of the covered part.
//
// An image with transparency burns by its alpha. In an opaque one, whatever has the border's colour is background.
#include "common/colour.glsl"

#define AUTOMATIC 0
#define ALPHA 1
#define LUMINANCE 2
#define ALL 3

PARAMS(ImageMaskParams);
layout(local_size_x = 32, local_size_y = 2) in;
layout(binding = SOURCE_UNIT, rgba8) readonly uniform image2D source;
layout(binding = TARGET_UNIT, rg8ui) writeonly uniform uimage2D mask;
#if STORE_COLOR
layout(binding = SECOND_TARGET_UNIT, rgba8) writeonly uniform image2D premultiplied;
#endif
layout(std140, binding = FIRST_BUFFER) buffer Statistics {
    ImageStatistics statistics;
};

ivec2 size;
ivec3 background;

int getLuma(ivec3 color) {
    return 54 * color.r + 183 * color.g + 19 * color.b + 128 >> 8;
}

// x / 255, rounded, for products of two levels.
ivec4 divideByFull(ivec4 product) {
    return (product + 128) * 257 >> 16;
}

int getBackgroundDistance(ivec3 color) {
    ivec3 difference = abs(color - background);
    return max(difference.r, max(difference.g, difference.b));
}

// A weak pixel beside a strong one is an antialiased edge. Among other weak ones it is a pale, solid part of the logo.
ivec4 removeBackground(ivec2 pixel, ivec3 color, int contrast) {
    int noise = 4 * contrast, solid = 2 * noise; // In 50ths of a level. JPEG leaves noise of 8%.
    for (int i = 0; i < 4; ++i) {
        ivec2 neighbor = clamp(pixel + (i < 2 ? ivec2(4 * i - 2, 0) : ivec2(0, 4 * i - 10)), ivec2(0), size - 1);
        solid = max(solid, 25 * getBackgroundDistance(toLevels(imageLoad(source, neighbor)).rgb));
    }
    int coverage = clamp(50 * getBackgroundDistance(color) - noise, 0, solid - noise) * 255 / (solid - noise);
    return ivec4(clamp(color - divideByFull(ivec4(background, 0) * (255 - coverage)).rgb, 0, coverage), coverage);
}

void main() {
    size = params.size;
    background = ivec3(statistics.borderColor.rgb);
    int contrast =
        max(getBackgroundDistance(ivec3(statistics.minColor)), getBackgroundDistance(ivec3(statistics.maxColor)));
    bool isOpaque = CHANNEL == AUTOMATIC && min(statistics.minColor.a, statistics.borderColor.a) >= 128u;
    bool isUniform = contrast < 4;
    bool isBlank = isOpaque && isUniform && all(lessThan(background, ivec3(4)));

    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy) * ivec2(1, ROW_COUNT);
    ivec2 rows = ivec2(size.y, 0), sums = ivec2(0);
    int endRow = pixel.x < size.x ? min(pixel.y + ROW_COUNT, size.y) : 0;
    for (; pixel.y < endRow; ++pixel.y) {
        ivec4 straight = toLevels(imageLoad(source, pixel));
        ivec4 color = isBlank ? ivec4(0) : ivec4(straight.rgb, 255);
        if (isOpaque && !isUniform)
            color = removeBackground(pixel, straight.rgb, contrast);
        color = divideByFull(color * straight.a);
        if (CHANNEL == LUMINANCE)
            color = ivec4(min(color.rgb, getLuma(color.rgb)), getLuma(color.rgb));
        ivec2 coverageAndLuma = ivec2(CHANNEL == ALL ? 255 : color.a, getLuma(color.rgb));
        imageStore(mask, pixel, uvec4(coverageAndLuma, 0, 0));
#if STORE_COLOR
        imageStore(premultiplied, pixel, vec4(color) / 255.0);
#endif
        sums += coverageAndLuma;
        rows = coverageAndLuma.x > 0 ? ivec2(min(rows.x, pixel.y), pixel.y + 1) : rows;
    }
    if (sums.x == 0)
        return;
#if STORE_COLOR
    atomicAdd(statistics.alphaSum, uint(sums.x) >> params.sumShift);
    atomicAdd(statistics.lumaSum, uint(sums.y) >> params.sumShift);
#endif
#if MEASURE_BOUNDS
    atomicMin(statistics.bounds.x, pixel.x);
    atomicMin(statistics.bounds.y, rows.x);
    atomicMax(statistics.bounds.z, pixel.x + 1);
    atomicMax(statistics.bounds.w, rows.y);
#endif
}
