// The colours of the fuel image as the front crosses it. They are premultiplied.
#include "fuel/front.glsl"

layout(binding = SOURCE_UNIT, rgba8) readonly uniform image2D source;
layout(binding = TARGET_UNIT, rgba8) writeonly uniform image2D target;

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    int age = loadAge(texel);
    vec3 ramps = vec3(getRamp(0, 300, age), getRamp(340, 460, age), getRamp(500, 530, age)) / 256.0;
    vec4 color = imageLoad(source, texel);
    // Blue fades first, so that it scorches through brown.
    float fresh = 1.0 - ramps.x;
    vec3 charred = color.rgb * mix(vec3(0.09, 0.05, 0.03), vec3(1.0), fresh * vec3(1.0, sqrt(fresh), fresh * fresh));
    color.rgb = mix(charred, params.glow.rgb * color.a, ramps.y);
    imageStore(target, texel, color * (1.0 - ramps.z));
}
