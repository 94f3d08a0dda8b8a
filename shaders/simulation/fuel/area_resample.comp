// Resamples a two-channel mask onto another grid, in integers. model/resample.cpp computes each axis's footprints.
PARAMS(AreaResampleParams);
layout(local_size_x = GROUP_SIZE, local_size_y = GROUP_SIZE) in;
layout(binding = SOURCE_UNIT, rg8ui) readonly uniform uimage2D source;
layout(binding = TARGET_UNIT, rg8ui) writeonly uniform uimage2D target;
layout(std140, binding = FIRST_BUFFER) readonly buffer Footprints {
    FootprintEntry footprints[]; // The columns', then the rows'.
};

uint getWeight(FootprintEntry footprint, uint innerWeight, int index) {
    return index == 0 ? footprint.firstWeight : index == footprint.count - 1 ? footprint.lastWeight : innerWeight;
}

void main() {
    AreaResampleParams p = params;
    ivec2 texel = min(p.region.xy + ivec2(gl_GlobalInvocationID.xy), p.region.zw - 1);
    FootprintEntry columns = footprints[texel.x], rows = footprints[p.firstRowEntry + texel.y];
    uvec2 sum = uvec2(0); // In 2^-22.
    int row = 0;
    do { // An empty footprint has a weight of 0.
        uvec2 rowSum = uvec2(0), high, low;
        ivec2 position = p.origin + columns.first * p.basis.xy + (rows.first + row) * p.basis.zw;
        int column = 0;
        do {
            rowSum += imageLoad(source, position).xy * getWeight(columns, p.innerWeights.x, column);
            position += p.basis.xy;
        } while (++column < columns.count);
        umulExtended(rowSum, uvec2(getWeight(rows, p.innerWeights.y, row) << 8), high, low);
        sum += high;
    } while (++row < rows.count);
    imageStore(target, texel, uvec4(min(sum + (1u << 21) >> 22, 255u), 0, 0));
}
