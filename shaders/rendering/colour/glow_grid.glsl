// The glow is computed on a coarse grid whose outer nodes lie on the frame's border.
PARAMS(GlowParams);
layout(local_size_x = GROUP_SIZE, local_size_y = GROUP_SIZE) in;
layout(binding = TARGET_UNIT, rgba16f) writeonly uniform image2D target;

ivec2 wrapOrClamp(ivec2 position, ivec2 period, ivec2 last) {
    ivec2 periods = ivec2(lessThan(position, ivec2(0))) - ivec2(greaterThan(position, last));
    return clamp(position + periods * period * params.wraps, ivec2(0), last);
}
