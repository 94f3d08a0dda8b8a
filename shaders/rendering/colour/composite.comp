// The compute entry point of the shading: the whole frame in one dispatch, with no intermediate image.
//
// A group first finds the waves and sparks that can affect its tile. A pixel inside a ring takes its shift, and then
// shades the four pixels that a bilinear sample of the finished frame would read.
#include "colour/layer.glsl"
#include "colour/shading.glsl"
#include "colour/spark.glsl"
#include "wave/wave.glsl"

// The values of CELL_FILTER.
#define NO_SCALING 0
#define NEAREST 1
#define LINEAR 2

// The bits of LAYERS.
#define SCENE (LAYERS & 1)
#define BACKGROUND (LAYERS >> 1 & 1)
#define SMOKE (LAYERS >> 2 & 1)
#define FUEL_COLOR (LAYERS >> 3 & 1)
#define FOREGROUND (LAYERS >> 4 & 1)

PARAMS(CompositeParams);
layout(local_size_x = 32, local_size_y = 4) in;
layout(binding = TARGET_UNIT, FRAME_QUALIFIER) restrict writeonly uniform image2D target;
layout(binding = SPARK_UNIT) uniform sampler2D sparks;
layout(binding = SCENE_UNIT) uniform sampler2D scene;
layout(binding = BACKGROUND_UNIT) uniform sampler2D background;
layout(binding = SMOKE_UNIT) uniform sampler2D smoke;
layout(binding = FUEL_COLOR_UNIT) uniform sampler2D fuelColor;
layout(binding = FOREGROUND_UNIT) uniform sampler2D foreground;

const ivec2 tileSize = ivec2(gl_WorkGroupSize.xy) * ivec2(1, ROW_COUNT);
const int groupSize = int(gl_WorkGroupSize.x * gl_WorkGroupSize.y);
const int sparkWordCount = (maxSparkCount + 31) / 32;

shared uint tileWaves, tileSparkWords, tileSparks[sparkWordCount];
uint sparkWords = 0u;

vec4 addSparks(vec4 color, ivec2 cell) {
    for (uint words = sparkWords; words != 0u; words &= words - 1u)
        for (uint bits = tileSparks[findLSB(words)]; bits != 0u; bits &= bits - 1u) {
            vec4 light = shadeSpark(loadSpark(sparks, 32 * findLSB(words) + findLSB(bits)), vec2(cell) + 0.5);
            color = FRAME_FORMAT == LINEAR_16 ? blendOver(light, color) : blendScreen(light, color);
        }
    return color;
}

vec4 shadeFire(ivec2 cell) {
    return LIT == 1 ? shadeCell(params.color, cell) : params.coldColor;
}

// One of the four taps of a bilinear sample: its texel, and its weight.
float getTap(vec2 position, ivec2 size, int tap, out ivec2 texel) {
    vec2 corner = vec2(tap & 1, tap >> 1), weights = abs(1.0 - corner - fract(position - 0.5));
    texel = clamp(ivec2(floor(position - 0.5) + corner), ivec2(0), size - 1);
    return weights.x * weights.y;
}

vec4 sampleLayer(sampler2D image, Layer layer, vec2 position) {
    bool isInside = all(greaterThan(position, layer.corner)) && all(lessThan(position, layer.corner + layer.extent));
    return isInside
               ? sampleLayer(image, vec4(layer.corner, 1.0 / layer.extent), layer.minAlpha, layer.isSrgb == 1, position)
               : vec4(0.0);
}

// The scene, the background and the smoke.
vec4 shadeBackdrop(ivec2 pixel, vec2 fraction, vec3 sceneLight) {
    vec2 position = applyHaze(vec2(pixel) + 0.5, fraction);
    vec4 wholeFrame = vec4(0.0, 0.0, 1.0 / params.wave.frameSize), color = SMOKE == 1 ? params.clearColor : vec4(0.0);
    if (SCENE == 1)
        color = shadeImage(sampleLayer(scene, wholeFrame, params.scene.minAlpha, params.scene.isSrgb == 1, position),
                           sceneLight);
    if (BACKGROUND == 1) {
        vec4 texel =
            HAZE == 1 ? sampleLayer(background, wholeFrame, 0.0, false, position) : texelFetch(background, pixel, 0);
        color = blendOver(shadeImage(texel, sceneLight), color);
    }
    return SMOKE == 1 ? blendOver(textureLod(smoke, fraction, 0.0), color) : color;
}

// The finished frame without waves.
vec4 shadePixel(ivec2 pixel) {
    vec2 position = vec2(pixel) + 0.5, fraction = position / params.wave.frameSize;
    vec3 sceneLight = getSceneLight(fraction);
    vec4 color = shadeBackdrop(pixel, fraction, sceneLight);
#if CELL_FILTER == NO_SCALING
    color = addSparks(blendOver(shadeFire(pixel), color), pixel);
#elif CELL_FILTER == NEAREST
    ivec2 cell = ivec2((position + pixelBias) * params.cellsPerPixel);
    color = blendOver(addSparks(shadeFire(cell), cell), color);
#else
    vec4 light = vec4(0.0);
    for (int tap = 0; tap < 4; ++tap) {
        ivec2 cell;
        float weight = getTap(position * params.cellsPerPixel, params.color.view.cellCount, tap, cell);
        light += weight * addSparks(shadeFire(cell), cell);
    }
    color = blendOver(light, color);
#endif
    if (FUEL_COLOR == 1)
        color = blendOver(shadeImage(sampleLayer(fuelColor, params.fuel, position), vec3(0.0)), color);
    return FOREGROUND == 1 ? blendOver(shadeImage(texelFetch(foreground, pixel, 0), sceneLight), color) : color;
}

vec4 shadeDisplacedPixel(ivec2 pixel, ivec2 size, uint waves) {
    float pixelSize = 1.0 / params.wave.frameSize.y;
    vec2 position = vec2(pixel) + 0.5;
    Displacement displacement = Displacement(vec2(0.0), 0.0, 0.0);
    for (; waves != 0u; waves &= waves - 1u)
        addWave(displacement, params.wave.waves[findLSB(waves)], position * pixelSize, pixelSize,
                vec2(params.wave.inverseWidth, params.wave.intensity));
    position += displacement.shift * params.wave.frameSize.y;
    if (PIXEL_ART == 1 || displacement.depth == 0.0)
        return shadePixel(displacement.depth == 0.0 ? pixel : clamp(ivec2(position), ivec2(0), size - 1));
    vec4 color = vec4(0.0);
    for (int tap = 0; tap < 4; ++tap) {
        float weight = getTap(position, size, tap, pixel);
        color += weight * shadePixel(pixel);
    }
    return addGlint(color, params.wave.glintColor, displacement.glint);
}

uint findTileWaves(vec2 center) {
    int index = int(gl_LocalInvocationIndex);
    float pixelSize = 1.0 / params.wave.frameSize.y;
    if (index < params.wave.count && overlapsRing(params.wave.waves[index], params.wave.inverseWidth,
                                                  center * pixelSize, 0.5 * vec2(tileSize) * pixelSize))
        atomicOr(tileWaves, 1u << index);
    memoryBarrierShared();
    barrier();
    return tileWaves;
}

uint findTileSparks(vec2 center, int waveCount) {
    // Each wave shifts a pixel by at most a quarter of its ring's half-width.
    float maxShift = float(waveCount) * 0.25 * params.wave.frameSize.y / params.wave.inverseWidth;
    vec2 halfSize = (0.5 * vec2(tileSize) + maxShift + 1.0) * params.cellsPerPixel + 1.0;
    center *= params.cellsPerPixel;
    for (int index = int(gl_LocalInvocationIndex); index < params.sparkCount; index += groupSize) {
        vec4 bounds = getBounds(loadSpark(sparks, index));
        if (all(lessThan(bounds.xy, center + halfSize)) && all(greaterThan(bounds.zw, center - halfSize))) {
            atomicOr(tileSparks[index >> 5], 1u << (index & 31));
            atomicOr(tileSparkWords, 1u << (index >> 5));
        }
    }
    memoryBarrierShared();
    barrier();
    return tileSparkWords;
}

void main() {
    if (gl_LocalInvocationIndex < uint(sparkWordCount))
        tileSparks[gl_LocalInvocationIndex] = 0u;
    if (gl_LocalInvocationIndex == 0u)
        tileWaves = tileSparkWords = 0u;
    memoryBarrierShared();
    barrier();
    vec2 center = (vec2(gl_WorkGroupID.xy) + 0.5) * vec2(tileSize);
    uint waves = findTileWaves(center);
    if (SPARKS == 1)
        sparkWords = findTileSparks(center, bitCount(waves));

    // Pixels past the frame repeat its last row and column, and their stores are dropped.
    ivec2 size = ivec2(params.wave.frameSize), first = ivec2(gl_GlobalInvocationID.xy) * ivec2(1, ROW_COUNT);
    if (waves != 0u || sparkWords != 0u) {
        for (int row = 0; row < ROW_COUNT; ++row)
            imageStore(target, first + ivec2(0, row),
                       shadeDisplacedPixel(min(first + ivec2(0, row), size - 1), size, waves));
        return;
    }
    // The common case has no loops of its own, so all its loads can be in flight at once.
    sparkWords = 0u;
    vec4 colors[ROW_COUNT];
    for (int row = 0; row < ROW_COUNT; ++row)
        colors[row] = shadePixel(min(first + ivec2(0, row), size - 1));
    for (int row = 0; row < ROW_COUNT; ++row)
        imageStore(target, first + ivec2(0, row), colors[row]);
}
