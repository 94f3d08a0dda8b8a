// A spark is a streak with a bright core and a soft halo, which fades toward its tail.
#include "common/colour.glsl"

struct Spark {
    vec4 ends;  // Head and tail, in cells.
    vec4 light; // Colour, and radius in cells.
};

Spark loadSpark(sampler2D sparks, int index) {
    return Spark(texelFetch(sparks, ivec2(index, 0), 0), texelFetch(sparks, ivec2(index, 1), 0));
}

// Left, bottom, right and top.
vec4 getBounds(Spark spark) {
    return vec4(min(spark.ends.xy, spark.ends.zw) - spark.light.w, max(spark.ends.xy, spark.ends.zw) + spark.light.w);
}

vec4 shadeSpark(Spark spark, vec2 position) {
    vec2 streak = spark.ends.zw - spark.ends.xy, offset = position - spark.ends.xy;
    float t = clamp(dot(offset, streak) / max(dot(streak, streak), 1e-6), 0.0, 1.0);
    float falloff = max(1.0 - distance(offset, t * streak) / spark.light.w, 0.0), squared = falloff * falloff;
    float profile = (0.25 * squared + 1.6 * squared * squared * squared) * (1.0 - 0.7 * t);
#if FRAME_FORMAT == LINEAR_16
    vec4 light = toLight(spark.light.rgb * decodeSrgb(vec3(profile)));
    return vec4(light.rgb, min(light.a, 1.0));
#else
    return toLight(min(spark.light.rgb * profile, 1.0));
#endif
}
