#include "colour/spark.glsl"

flat in Spark spark;
out vec4 color;

void main() {
    color = shadeSpark(spark, gl_FragCoord.xy);
}
