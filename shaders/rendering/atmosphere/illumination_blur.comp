// Spreads the tiles' light to their corners, along one direction. Each channel has a Gaussian twice as wide as the one
// before, so that their sum falls off with the square of the distance, and yet is separable.
PARAMS(IlluminationParams);
layout(local_size_x = GROUP_SIZE, local_size_y = GROUP_SIZE) in;
layout(binding = SOURCE_UNIT, rgba32f) readonly uniform image2D source;
layout(binding = TARGET_UNIT, rgba32f) writeonly uniform image2D target;

void main() {
    ivec2 node = ivec2(gl_GlobalInvocationID.xy);
    int axis = params.direction.y, tileCount = imageSize(source)[axis];
    float period = float(tileCount * params.wraps[axis]);
    vec4 light = vec4(0.0);
    for (int tile = 0; tile < tileCount; ++tile) {
        float offset = abs(float(tile - node[axis]) + 0.5);
        vec4 deviations = min(offset, abs(period - offset)) / params.blurRadii;
        light += exp(-0.5 * deviations * deviations) * imageLoad(source, node + (tile - node[axis]) * params.direction);
    }
    light /= 2.5066 * params.blurRadii;
    imageStore(target, node, axis == 0 ? light : params.color * dot(light, vec4(1.0)));
}
