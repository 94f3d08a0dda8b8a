// A rectangle around each spark.
#include "colour/spark.glsl"
#include "common/rectangles.glsl"

PARAMS(SparkParams);
layout(binding = SPARK_UNIT) uniform sampler2D sparks;
flat out Spark spark;

void main() {
    spark = loadSpark(sparks, getRectangleIndex());
    vec4 bounds = getBounds(spark);
    setPosition(mix(bounds.xy, bounds.zw, vec2(getRectangleCorner())) / params.cellCount);
}
