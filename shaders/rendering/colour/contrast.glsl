// What the two passes of the contrast map share.
PARAMS(ContrastMapParams);
layout(local_size_x = GROUP_SIZE, local_size_y = GROUP_SIZE) in;
layout(binding = SOURCE_UNIT, rg8ui) readonly uniform uimage2D source; // The image's coverage and luma.
layout(binding = TARGET_UNIT, rg8ui) writeonly uniform uimage2D target;
layout(std140, binding = FIRST_BUFFER) readonly buffer Statistics {
    ImageStatistics statistics;
};

// A dark image in front of the flames is lit from behind. Any other gets an outline in which the flames are dimmed.
bool isBacklit() {
    return params.isInFront == 1 && statistics.lumaSum < statistics.alphaSum / 4u;
}
