// The bandwidth limit: a copy of the widest texels, with nothing else to do.
layout(local_size_x = 32, local_size_y = 4) in;
layout(binding = SOURCE_UNIT, rgba32ui) restrict readonly uniform uimage2D source;
layout(binding = TARGET_UNIT, rgba32ui) restrict writeonly uniform uimage2D target;

void main() {
    for (int row = 0; row < 4; ++row) {
        ivec2 texel = ivec2(gl_GlobalInvocationID.xy) * ivec2(1, 4) + ivec2(0, row);
        imageStore(target, texel, imageLoad(source, texel));
    }
}
