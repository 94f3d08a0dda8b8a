// What C++ and GLSL must agree on. Both compile this file, and every shader begins with it.
#ifdef __cplusplus
#pragma once
#include "model/std140.hpp"
#define NESTED alignas(16) // As std140 aligns a struct inside another, or in an array.
#define EQUALITY(Type) bool operator==(const Type&) const = default;
namespace emberwave::shader {
#else
#define NESTED
#define EQUALITY(Type)
#endif

// Binding points. They are macros because GLSL 4.30 takes only literals in a layout. Names with the same number are
// never used by the same program.
#define SOURCE_UNIT 0
#define TARGET_UNIT 1
#define SECOND_TARGET_UNIT 5

#define FLOW_UNIT 2
#define BASE_FLOW_UNIT 2
#define FUEL_UNIT 2
#define NOISE_GAIN_UNIT 3
#define MASK_UNIT 3
#define OCCUPANCY_UNIT 4
#define EMBER_UNIT 4
#define HEIGHT_TABLE_UNIT 4
#define AXIS_TABLE_UNIT 5
#define SHAPE_UNIT 6
#define PAINT_UNIT 7

#define PALETTE_UNIT 2
#define CONTRAST_UNIT 3
#define SOLID_UNIT 4
#define GLOW_UNIT 5
#define SPARK_UNIT 6
#define SCENE_UNIT 7
#define BACKGROUND_UNIT 8
#define FUEL_COLOR_UNIT 9
#define FOREGROUND_UNIT 10
#define SMOKE_UNIT 11
#define HAZE_UNIT 12
#define ILLUMINATION_UNIT 13

#define FIRST_BUFFER 0
#define SECOND_BUFFER 1

#define GROUP_SIZE 8 // Along each side, for the kernels that are not tuned.

const int insideRow = -8192;     // The upright row of a cell that OUTWARD keeps clear: far below any heat.
const int blockWidth = 32;       // Cells. See cells.glsl.
const int maxPassStepCount = 16; // See row_sweep.glsl.
const int maxFuelRowCount = 2;
const int blocksPerWord = 32; // Of the occupancy mask. See flame.comp.
const int emberRadius = 20;   // An ember heats the cells nearer than this.
const int maxNoiseSlope = 3;  // Four standard deviations, so the clamp seldom applies.
const int maxFilterTaps = 8;  // Along each side, when a supersampled grid is averaged down.
const int glowRadius = 7;     // Nodes.
const int maxWaveCount = 32;  // One bit each in a tile's mask.
const int maxSparkCount = 400;
const int interiorFuelLevel = 64; // Of 255, inside a shape in an 8-bit fire.
const int chamferStraight = 5;    // The distance between neighbouring nodes,
const int chamferDiagonal = 7;    // and between diagonal ones.
const int slicesPerOctave = 2;    // See noise.glsl.
const int turbulenceSliceCount = 4 * slicesPerOctave;
const int coolingSliceCount = 3 * slicesPerOctave;
const int fuelSliceCount = 3 * slicesPerOctave;
const int plumeRowCount = 48;
const int samplesPerTexel = 16; // The resolution of the positions at which the smoke's noise is sampled.
const int warpOctaveCount = 3;
const int smokeSliceCount = 3 * slicesPerOctave;
const int hazeSliceCount = 2 * slicesPerOctave;
const int lutWidth = 4096;      // Entries in a row of the colour lookup table.
const float peakRadiance = 4.0; // What the tone curve maps to white.

// A region is (left, bottom, right, top), and a range is (first, end). Neither includes its upper bounds.

// The fuel mask.

struct ImageStatistics {
    uvec4 minColor; // Alpha is the minimum without the outermost pixels.
    uvec4 maxColor;
    uvec4 borderColor;
    ivec4 bounds; // The region that burns.
    uint lumaSum;
    uint alphaSum;
    int thinning; // In 256ths. See fuel/thinning.comp.
};

struct ImageImportParams {
    ivec2 size;
};

struct ImageMaskParams {
    ivec2 size;
    int sumShift; // Keeps the sums within 32 bits.
};

// The source texels that one target texel covers along an axis. Weights are in 2^-23.
struct NESTED FootprintEntry {
    int first;
    int count;
    uint firstWeight;
    uint lastWeight;
};

struct AreaResampleParams {
    ivec4 region;
    ivec4 basis;  // The source texel's steps for one along x and for one along y,
    ivec2 origin; // and where they start.
    uvec2 innerWeights;
    int firstRowEntry;
};

// The points within a unit distance of a segment, in coordinates along and across it.
struct NESTED Capsule {
    ivec4 region;
    ivec4 basis; // Those coordinates for one cell along x, and for one along y.
    ivec2 start; // Relative to the region's first cell.
    int end;
    int fractionBits;
};

struct BrushParams {
    Capsule capsule;
    int erases;
};

// flame.

struct NESTED NoiseSlice {
    uvec2 scale;  // Lattice cells for each sample, in 2^-20.
    uvec2 offset; // The same unit.
    uint key;
    uint period; // Lattice cells after which x repeats.
    int weight;  // In 4096ths.
};

struct FlameFuelParams {
    ivec2 nodeCount;
    int firstRow;
    int extension; // Rows.
};

// Motion is in 256ths of a cell and cooling in heat, for one step. For uvec2 and uint, see fixed_point.glsl.
struct NESTED HeightTerms {
    ivec4 noiseGain; // What noise of 1 adds to drift, rise and cooling; and the minimum rise.
    uvec2 wind;
    uvec2 cooling;
    int rise;
    uint ramp;           // Rises from 0 at the fuel.
    int maxMaskDistance; // For a row: the chamfer distance below which masked fuel is the nearest.
    EQUALITY(HeightTerms)
};

struct NESTED AxisTerms {
    uvec2 taper;
    uvec2 windwardCooling;
    uvec2 borderCooling;
    uint fuelScale;
    uint edgeFuel;
    EQUALITY(AxisTerms)
};

struct BaseFlowParams {
    ivec2 nodeCount;
    ivec2 maskRows;
};

struct NESTED FlowNoise {
    NoiseSlice turbulence[turbulenceSliceCount];
    NoiseSlice cooling[coolingSliceCount];
    NoiseSlice fuel[fuelSliceCount];
};

struct FlowParams {
    FlowNoise noise;
    ivec2 fuelRows;
    int maxDrift;     // 256ths of a cell.
    int meanFuel;     // In 4096ths of full heat.
    int fuelGain;     // In 256ths.
    int stepFraction; // In 256ths.
};

struct FlameParams {
    ivec2 maxBlockMotion; // How many blocks heat can cross in a step: sideways and upward.
    ivec2 fuelBlockRows;
    int quadsPerNode;
    int width; // Cells.
    int blockRowCount;
};

// The 8-bit rules.

struct NESTED FuelStep {
    NoiseSlice slices[2 * fuelSliceCount]; // Two rates may be cross-faded.
    uint key;
    int gain; // In 256ths.
};

struct FuelParams {
    FuelStep steps[maxPassStepCount];
    ivec2 columns; // That the edge burns in.
    int width;     // Cells, without the halo.
    int halo;      // See wrap.comp.
    int stepCount;
    int edgeRowCount; // For each step.
    int meanFuel;     // In 4096ths of full heat.
};

struct ByteMaskParams {
    ivec4 region; // Texels.
    int width;    // Cells, without the halo.
    int halo;
    int fuelRowCount;
    int surfaceRowCount;
    int surfaceLevel;
};

struct AverageParams {
    ivec2 rows;
    int sweepRowCount; // For each invocation.
    int width;         // Cells.
    int cooling;       // In 256ths.
    uint parity;       // Bit k is the parity of the pass's step k.
    uint surfaceLevel;
};

struct DoomParams {
    int width; // Cells.
    int halo;
    int cooling; // In 256ths.
    uint key;
};

struct WrapParams {
    int width; // Cells, without the halo.
};

struct HeatResampleParams {
    vec2 scale; // source = target * scale + offset
    vec2 offset;
    ivec2 targetSize; // Cells.
    int sourceWidth;
};

// Rendering.

struct NESTED View {
    ivec2 cellCount; // Of the frame.
    ivec2 origin;    // The grid's cell at the left end of the burning edge.
    int supersampling;
    int fullHeat;
    int paletteShift; // From heat to a palette entry.
    int cornerLength; // These two are for OUTWARD. See orientation.glsl.
    ivec4 clearCells;
};

struct NESTED ColorLutParams {
    int colorCount;
    int coldColorCount; // Of a stepped palette: the first ones, which are all drawn as the coldest.
    int fullEntry;
    int isStepped;
    int isTransparent;
    int hasHardAlpha;
    float exposureGain;
    EQUALITY(ColorLutParams)
};

// target = source * scale + offset, in 65536ths of a texel.
struct NESTED GridMapping {
    ivec2 scale;
    ivec2 offset;
    EQUALITY(GridMapping)
};

struct ContrastMapParams {
    GridMapping mapToBlur;
    ivec2 imageCorner; // In the map.
    ivec2 tentWidths;  // For a bright image and a dark one, in 16ths of a texel.
    int isInFront;
    int brightening; // In 256ths.
};

struct NESTED Contrast {
    GridMapping cellToMap;
    ivec4 region; // Cells.
    int gain;     // In 256ths.
};

struct NESTED ColorParams {
    View view;
    Contrast contrast;
    ivec2 tileCount;
    ivec2 occupancyBlock; // Grid cells for each bit of the occupancy mask.
    float alphaGain;
};

struct GlowParams {
    View view;
    ivec2 direction; // Of the blur.
    ivec2 wraps;
    float fadeWidth;
    float pitch;
    float strength;
};

const int shapeSource = 0;
const int paintSource = 1;
const int edgeSource = 2;

// In upright cells.
struct NESTED SparkTrajectory {
    vec2 head;   // From the spark's origin.
    vec2 streak; // From its head to its tail.
    float heat;
    float brightness;
    float radius;
    int source;
    uint randomState; // Chooses the origin.
};

struct SparkPlacementParams {
    View view;
    ColorLutParams palette;
    vec4 bounds[3]; // Of each source: corner and extent, in upright cells.
    vec4 shapeRect; // The same for the shape's mask.
    vec2 uprightSize;
    int count;
    int wraps;
    int isContained;
};

struct IlluminationParams {
    View view;
    vec4 color;      // Linear, times the scene light. Alpha scales the intensity.
    vec4 blurRadii;  // Standard deviations, in tiles.
    ivec2 direction; // Of the blur.
    ivec2 wraps;
};

// What a row of fuel contributes to the row of the plume that is a given distance above it.
struct NESTED PlumeTerms {
    vec2 density;    // Of the smoke and of the haze.
    float drift;     // Columns.
    float halfWidth; // Columns.
};

struct PlumeParams {
    PlumeTerms terms[plumeRowCount];
    vec2 edgeColumns; // That the edge burns in.
    ivec2 fuelRows;
};

// The texture of the smoke or the haze. It covers the frame.
struct NESTED AtmosphereGrid {
    View view;         // Its cells are the texels.
    ivec2 sampleCount; // Across the upright frame.
};

struct SmokeParams {
    AtmosphereGrid grid;
    NoiseSlice warp[warpOctaveCount * slicesPerOctave];
    NoiseSlice billows[smokeSliceCount];
    NoiseSlice wisps[smokeSliceCount];
    ivec4 warpGains; // Samples that a slope of 1 displaces by, for each octave.
    vec4 lightColor;
    float opticalDepth;
    float fadeWidth; // A fraction of the frame from its border, or 0.
};

struct HazeParams {
    AtmosphereGrid grid;
    NoiseSlice slices[hazeSliceCount];
    float gain; // Pixels that a slope of 1 displaces by.
};

struct SparkParams {
    vec2 cellCount;
};

struct NESTED Layer {
    vec2 corner; // Pixels.
    vec2 extent;
    float minAlpha;
    int isSrgb;
};

struct LayerParams {
    Layer layer;
    vec4 clip; // The region that is drawn.
    vec2 viewportSize;
};

struct NESTED WaveParams {
    vec4 waves[maxWaveCount]; // Centre, radius and glint.
    vec4 glintColor;
    vec2 frameSize;
    ivec2 tileCount;
    int tileSize; // Pixels.
    int count;
    float inverseWidth; // The article's "size".
    float intensity;
};

struct CompositeParams {
    ColorParams color;
    WaveParams wave;
    Layer scene;
    Layer fuel;
    vec4 coldColor;
    vec4 clearColor;
    vec2 cellsPerPixel;
    int sparkCount;
};

struct InspectParams {
    View view;
    int rowCount;    // Of the grid.
    int nodePitch;   // Cells.
    float fullSpeed; // The flow that is drawn brightest.
};

// The benchmark's baselines.

struct TextbookParams {
    vec4 cellToFlow; // Scale and offset.
    vec2 cellToHeat;
    ivec2 origin;
};

#ifdef __cplusplus
} // namespace emberwave::shader
#else
#define PARAMS(Type)                                                                                                   \
    layout(std140, binding = 0) uniform Params {                                                                       \
        Type params;                                                                                                   \
    }
#endif
