// Copies a fuel image, with straight alpha, and measures what image_mask.comp needs to find its background.
#include "common/colour.glsl"

PARAMS(ImageImportParams);
layout(local_size_x = 32, local_size_y = 2) in;
layout(binding = SOURCE_UNIT) uniform sampler2D source;
layout(binding = TARGET_UNIT, rgba8) writeonly uniform image2D target;
layout(std140, binding = FIRST_BUFFER) buffer Statistics {
    ImageStatistics statistics;
};

const int borderSampleCount = 32;
ivec2 size;

uvec4 loadPixel(ivec2 pixel) {
    vec4 color = texelFetch(source, ivec2(pixel.x, FLIPPED == 1 ? size.y - 1 - pixel.y : pixel.y), 0);
    uvec4 levels = uvec4(toLevels(SRGB == 1 ? encodeSrgb(color) : color));
    if (PREMULTIPLIED == 1)
        levels.rgb = (levels.rgb * 255u + levels.a / 2u) / max(levels.a, 1u);
    return levels;
}

// Evenly spaced along the bottom, top, left and right.
uvec4 loadBorderSample(int index) {
    int position = (2 * index + 1) * (size.x + size.y) / borderSampleCount, side = position - 2 * size.x;
    return loadPixel(side < 0 ? ivec2(position % size.x, position / size.x * (size.y - 1))
                              : ivec2(side / size.y * (size.x - 1), side % size.y));
}

// Transparent samples come first, then the others from dark to bright.
uint getSortKey(uvec4 color, int index) {
    return (color.a < 128u ? 0u : 1u + color.r + color.g + color.b << 16 | color.r << 8 | color.g) << 5 | uint(index);
}

// Each of the first invocations ranks one sample, and the one with the median stores it.
void findBorderColor(ivec2 invocation) {
    int count = invocation.y == 0 && invocation.x < borderSampleCount ? borderSampleCount : 0, rank = 0;
    int ownIndex = invocation.x % borderSampleCount;
    uvec4 own = loadBorderSample(ownIndex);
    for (int index = 0; index < count; ++index)
        rank += int(getSortKey(loadBorderSample(index), index) < getSortKey(own, ownIndex));
    if (rank == borderSampleCount / 2)
        statistics.borderColor = own;
}

void main() {
    size = params.size;
    ivec2 pixel = min(ivec2(gl_GlobalInvocationID.xy) * ivec2(1, ROW_COUNT), size - 1);
    int endRow = min(pixel.y + ROW_COUNT, size.y);
    uvec4 low = uvec4(255), high = uvec4(0);
    do {
        uvec4 color = loadPixel(pixel);
        imageStore(target, pixel, vec4(color) / 255.0);
        // The edge of a scaled image is often translucent, which says nothing about its content.
        bool isInterior = all(greaterThan(pixel, ivec2(0))) && all(lessThan(pixel, size - 1));
        low = min(low, uvec4(color.a >= 128u ? color.rgb : uvec3(255), isInterior ? color.a : 255u));
        high = max(high, color.a >= 128u ? color : uvec4(0));
    } while (++pixel.y < endRow);

    // Nearly all invocations find nothing new, and skip the atomics.
    while (any(lessThan(low, statistics.minColor)) || any(greaterThan(high, statistics.maxColor))) {
        for (int channel = 0; channel < 4; ++channel) {
            atomicMin(statistics.minColor[channel], low[channel]);
            atomicMax(statistics.maxColor[channel], high[channel]);
        }
        low = uvec4(255);
        high = uvec4(0);
    }
    findBorderColor(ivec2(gl_GlobalInvocationID.xy));
}
