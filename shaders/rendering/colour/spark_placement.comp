// Finds each spark's origin in the fuel, and from its trajectory (model/spark_emitter.cpp) its streak in the frame.
#include "colour/palette.glsl"
#include "common/hash.glsl"
#include "common/orientation.glsl"

PARAMS(SparkPlacementParams);
layout(local_size_x = 32) in;
layout(binding = TARGET_UNIT, rgba32f) writeonly uniform image2D sparks; // See spark.glsl.
layout(binding = SHAPE_UNIT, rg8ui) readonly uniform uimage2D shape;
layout(binding = PAINT_UNIT, rg8ui) readonly uniform uimage2D paint;
layout(std140, binding = FIRST_BUFFER) readonly buffer Trajectories {
    SparkTrajectory trajectories[];
};

float getUniform(inout uint state) {
    state = mixBits(state + 1u);
    return float(state >> 8) / 16777216.0;
}

bool isInFuel(int source, vec2 position) {
    uint coverage = 255u;
#if PAINT
    if (source == paintSource)
        coverage = imageLoad(paint, ivec2(position / params.uprightSize * vec2(imageSize(paint)))).x;
#endif
#if SHAPE
    if (source == shapeSource) {
        vec2 fraction = (position - params.shapeRect.xy) / params.shapeRect.zw;
        fraction.y = EDGE == TOP || EDGE == RIGHT ? 1.0 - fraction.y : fraction.y;
        fraction = EDGE == LEFT || EDGE == RIGHT ? fraction.yx : fraction;
        coverage = imageLoad(shape, ivec2(fraction * vec2(imageSize(shape)))).x;
    }
#endif
    return coverage > 128u;
}

void main() {
    int index = min(int(gl_GlobalInvocationID.x), params.count - 1);
    SparkTrajectory spark = trajectories[index];
    vec4 bounds = params.bounds[spark.source];
    // Rejection sampling. The count is fixed, since Mesa 22.3 loses `origin` when lanes leave a loop at different
    // times.
    vec2 origin = vec2(0.0);
    bool isVisible = false;
    for (int attempt = 0; attempt < (SHAPE + PAINT > 0 ? 12 : 1); ++attempt) {
        float x = getUniform(spark.randomState), y = getUniform(spark.randomState);
        origin = isVisible ? origin : bounds.xy + vec2(x, y) * bounds.zw;
        isVisible = isInFuel(spark.source, origin);
    }

    vec2 position = origin + spark.head;
    if (params.wraps == 1)
        position.x -= floor(position.x / params.uprightSize.x) * params.uprightSize.x;
    vec2 head = toFrame(params.view, position), tail = toFrame(params.view, position + spark.streak);
    // A longer streak has crossed a corner of the perimeter.
    isVisible = isVisible && distance(head, tail) <= 2.0 * length(spark.streak) + 1.0;
    if (params.isContained == 1) {
        vec2 margin = min(min(head, tail), vec2(params.view.cellCount) - max(head, tail));
        spark.brightness *= smoothstep(0.0, 0.1 * params.uprightSize.y, min(margin.x, margin.y) - spark.radius - 1.0);
    }
    imageStore(sparks, ivec2(index, 0), isVisible ? vec4(head, tail) : vec4(-2.0 * spark.radius));
    vec3 light = getLight(params.palette, spark.heat) * spark.brightness;
    light = FRAME_FORMAT == LINEAR_16 ? decodeSrgb(light) * params.palette.exposureGain
                                      : applyExposure(params.palette, light);
    imageStore(sparks, ivec2(index, 1), vec4(light, spark.radius));
}
