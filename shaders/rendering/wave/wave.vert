// A wave costs only the pixels of its ring. Each tile finds the rings that overlap it, and collapses if none does.
#include "common/rectangles.glsl"
#include "wave/wave.glsl"

PARAMS(WaveParams);
flat out uint tileWaves;
flat out vec2 pixelSize;
flat out vec2 profile;
flat out vec4 glintColor;

void main() {
    ivec2 tile = getTile(params.tileCount.x);
    pixelSize = 1.0 / params.frameSize;
    profile = vec2(params.inverseWidth, params.intensity);
    glintColor = params.glintColor;
    vec2 halfSize = vec2(0.5 * float(params.tileSize) * pixelSize.y), center = vec2(2 * tile + 1) * halfSize;
    tileWaves = 0u;
    int count = params.count, index = 0;
    do
        tileWaves |= overlapsRing(params.waves[index], profile.x, center, halfSize) ? 1u << index : 0u;
    while (++index < count);
    setPosition(
        min(vec2((tile + (tileWaves == 0u ? ivec2(0) : getRectangleCorner())) * params.tileSize) * pixelSize, 1.0));
}
