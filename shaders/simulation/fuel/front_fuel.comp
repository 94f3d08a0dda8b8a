// The part of the fuel image that burns.
#include "fuel/front.glsl"

layout(binding = SOURCE_UNIT, rg8ui) readonly uniform uimage2D mask;            // Coverage and luma.
layout(binding = TARGET_UNIT, rg8ui) writeonly uniform uimage2D fuel;           // What burns, and the whole coverage.
layout(binding = SECOND_TARGET_UNIT, rg8ui) writeonly uniform uimage2D litMask; // Coverage and luma of what burns.

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    int age = loadAge(texel);
    int level = min(getRamp(128, 384, age), FRONT_MODE == IGNITE ? 256 : 256 - getRamp(768, frontWidth, age));
    uvec2 image = imageLoad(mask, texel).xy, lit = image * uint(level) >> 8;
    imageStore(fuel, texel, uvec4(lit.x, image.x, 0, 0));
    imageStore(litMask, texel, uvec4(lit, 0, 0));
}
