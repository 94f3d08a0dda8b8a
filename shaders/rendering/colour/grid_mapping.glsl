// Bilinear interpolation of a two-channel image in integers, so that every GPU agrees. Outside the image it is 0.
#define LOAD_BILINEAR(image, mapping, position)                                                                        \
    interpolate(mapPosition(mapping, position), imageLoad(image, mapPosition(mapping, position) >> 8),                 \
                imageLoad(image, (mapPosition(mapping, position) >> 8) + ivec2(1, 0)),                                 \
                imageLoad(image, (mapPosition(mapping, position) >> 8) + ivec2(0, 1)),                                 \
                imageLoad(image, (mapPosition(mapping, position) >> 8) + 1))

// In 256ths of a texel.
ivec2 mapPosition(GridMapping mapping, ivec2 position) {
    return position * mapping.scale + mapping.offset >> 8;
}

ivec2 interpolate(ivec2 position, uvec4 lowerLeft, uvec4 lowerRight, uvec4 upperLeft, uvec4 upperRight) {
    uvec2 weight = uvec2(position & 255);
    uvec4 rows = uvec4(lowerLeft.xy, upperLeft.xy) * (256u - weight.x) + uvec4(lowerRight.xy, upperRight.xy) * weight.x;
    return ivec2(rows.xy * (256u - weight.y) + rows.zw * weight.y + 32768u >> 16);
}
