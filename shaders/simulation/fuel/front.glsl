// What the two passes of the burn front share. See model/burn_front.hpp.
//
//     age        0 ------------------------------- frontWidth       A reveal is the same in reverse.
//     artwork    scorches | char | glows | is gone
//     fuel             rises |       burns      | fades
#include "fuel/shape_params.h"

// The values of FRONT_MODE.
#define IGNITE 0
#define BURN_AWAY 1
#define REVEAL 2

PARAMS(FrontParams);
layout(local_size_x = GROUP_SIZE, local_size_y = GROUP_SIZE) in;
layout(binding = MASK_UNIT, r16ui) readonly uniform uimage2D ignition;

int loadAge(ivec2 texel) {
    int age = clamp(params.progress - int(imageLoad(ignition, texel).x), 0, frontWidth);
    return FRONT_MODE == REVEAL ? frontWidth - age : age;
}

// From 0 to 256 over a range of ages.
int getRamp(int start, int end, int age) {
    return (clamp(age, start, end) - start) * 256 / (end - start);
}
