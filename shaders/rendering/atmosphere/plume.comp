// The plume is where the fire's exhaust is on average: each row of fuel, carried upward, drifting and widening.
// It comes from the fuel and not from the flames, so it does not flicker with them, and it outlasts them.
#include "fuel/coverage.glsl"

PARAMS(PlumeParams);
layout(local_size_x = GROUP_SIZE, local_size_y = GROUP_SIZE) in;
layout(binding = TARGET_UNIT, rgba16f) writeonly uniform image2D plume;

float getFuel(ivec2 texel, int columnCount) {
    if (WRAP == 1)
        texel.x -= columnCount * int(floor((float(texel.x) + 0.5) / float(columnCount)));
    float edge = min(float(texel.x + 1), params.edgeColumns.y) - max(float(texel.x), params.edgeColumns.x);
    return max(float(loadCoverage(texel).x) / 255.0, texel.y == 0 ? edge : 0.0);
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    vec2 density = vec2(0.0);
    for (int row = params.fuelRows.x; row < min(params.fuelRows.y, texel.y + 1); ++row) {
        PlumeTerms terms = params.terms[texel.y - row];
        float center = float(texel.x) - terms.drift, fuel = 0.0;
        for (int column = int(ceil(center - terms.halfWidth)); float(column) < center + terms.halfWidth; ++column)
            fuel += getFuel(ivec2(column, row), imageSize(plume).x) *
                    (1.0 - smoothstep(0.0, terms.halfWidth, abs(float(column) - center)));
        // Saturating lets a wick smoke visibly, and the maximum makes thick fuel smoke no more than thin fuel.
        density = max(density, terms.density * (1.0 - exp(-3.0 * fuel / terms.halfWidth)));
    }
    imageStore(plume, texel, vec4(density, 0.0, 0.0));
}
