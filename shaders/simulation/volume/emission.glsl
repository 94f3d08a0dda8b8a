// What a ray through the volume sees. Heat is measured from the surface level.
#include "common/volume_interface.hpp"

const float shellThickness = 0.011 * float(unitHeat);
const float edgeSoftness = 0.016 * float(unitHeat); // Antialiases the folds.

// Only a thin shell inside the flame's surface emits: 1 / (1 + heat / shellThickness)^2 where heat is positive. This is
// its mean, over shellThickness^2, as heat runs linearly from one slice to the next. Point samples would show the
// slices as contour lines.
float integrateEmission(float from, float to) {
    float first = max(from, 0.0), second = max(to, 0.0);
    return (first + second) /
           ((abs(from) + abs(to) + edgeSoftness) * (first + shellThickness) * (second + shellThickness));
}

// Compresses a ray's radiance to a position in the palette. Gas that is nearly burnt out dims, and so reddens, the
// more so toward the tips.
float getPalettePosition(ProjectionParams p, float emission, float maxHeat, float row) {
    float fadeHeat = float(unitHeat) * mix(0.04, 0.15, smoothstep(p.tipRows.x, p.tipRows.y, row));
    float radiance = emission * (p.gain * shellThickness * shellThickness / float(SLICE_COUNT)) * maxHeat;
    return radiance / (radiance + maxHeat + fadeHeat);
}
