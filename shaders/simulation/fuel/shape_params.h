// The uniforms of the passes that animate a shape. Like common/interface.hpp, it is compiled as both C++ and GLSL.
#ifdef __cplusplus
#pragma once
#include "shaders/common/interface.hpp"
namespace emberwave::shader {
#endif

const int maxStampCount = 32; // In one pass.

struct ShapeTrailParams {
    ivec4 corners[maxStampCount]; // Of the stamp in the target. std140 pads an ivec2 to this size.
    ivec4 region;
    int count;
};

// See FuelThinning.
struct ThinningParams {
    ivec2 down;
    int frameFraction;
    int depth;
};

struct TintParams {
    vec4 tint;
};

// The burn front. Its times are progress, not seconds.

const int frontCrossing = 4096; // The latest ignition time.
const int frontWidth = 1024;    // How long after ignition a texel keeps changing.
const int frontSliceCount = 3 * slicesPerOctave;

// Distances are in 16384ths of the greatest.
struct IgnitionParams {
    NoiseSlice slices[frontSliceCount];
    ivec2 origin;
    ivec2 scale;   // The distance for each texel, in 256ths.
    int maxOffset; // Texels.
    int nearest;   // The distance at time 0.
    int gain;      // From distance to time, in 4096ths.
};

struct FrontParams {
    vec4 glow;
    int progress;
};

#ifdef __cplusplus
} // namespace emberwave::shader
#endif
