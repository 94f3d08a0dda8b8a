// The part of the interface that only the volume rule uses. See interface.hpp.
#ifdef __cplusplus
#pragma once
#include "shaders/common/interface.hpp"
namespace emberwave::shader {
#endif

#define TILE_WIDTH 8 // Quads. See volume/grid.glsl.
#define TILE_HEIGHT 4

// Heat is signed, and stored with this bias. The flame is the surface at this level, and 0 is cold.
const int surfaceLevel = 10240;
const int unitHeat = 32768;
const int layerCount = 16;        // Along z, with a bit each in the occupancy mask.
const int planeIntervalCount = 8; // Along z, between the planes that carry the noise.
const int noiseStepsPerQuad = 16;
const int volumeNoiseSliceCount = 3 * slicesPerOctave;

// The terms of the flow in one row of quads. A vector of four is motion along x, y and z in 256ths of a cell, and then
// cooling in heat, for one step.
struct NESTED VolumeRow {
    ivec4 flow;
    ivec4 noiseGain;     // What noise of 1 adds.
    ivec4 inflow;        // What the plume's radius adds along x, and a depth of 1 along z.
    ivec4 puff;          // The amplitudes of the puffing.
    ivec2 noisePosition; // Of the first quad.
    int axis;            // Where the wind has moved the plume's centre, in 4096ths of its radius.
    int puffPhase;       // In 65536ths of a cycle.
    int minRise;
    int edgeFuel; // In 256ths.
};

struct NESTED VolumeColumn {
    int cooling;
    int edgeFuel; // In 256ths.
    int position; // In 4096ths of the plume's radius.
};

struct NESTED VolumeFlowParams {
    NoiseSlice sway[slicesPerOctave];
    NoiseSlice eddies[volumeNoiseSliceCount];
    ivec4 maxMotion;
    ivec2 quadCount;
    ivec2 maxTileMotion;
    int puffPhase;
    int stepFraction; // In 256ths.
};

struct NESTED VolumeFuelParams {
    NoiseSlice noise[volumeNoiseSliceCount];
    ivec4 region; // Quads.
    int quadColumnCount;
    int level;     // The mean heat, with the bias.
    int gain;      // In 256ths.
    int extension; // Rows.
    int tilt;      // The rows by which the shape rises from the middle to the back, in 256ths.
};

struct VolumeInspectParams {
    VolumeFlowParams flow;
    VolumeFuelParams fuel;
    vec2 quadsPerNode;
    int firstQuadRow;
};

struct VolumeResampleParams {
    vec4 scale; // source = target * scale + offset
    vec4 offset;
};

// Positions are in cells, from the lower left of the upright frame.
struct NESTED ProjectionParams {
    ivec2 pixelCount;
    ivec2 cellCount;
    ivec2 blocksPerCell;
    vec2 tipRows;         // Between which the flames turn into tips.
    vec4 darkZoneRows;    // Where a spot's dark zone starts, is complete, starts to end, and ends.
    vec2 darkZoneColumns; // Its centre and half its width.
    int firstRow;         // The grid's row at the bottom of the frame.
    float gain;
    float tilt; // As in VolumeFuelParams, in rows.
};

struct CoalParams {
    NoiseSlice texture[2 * slicesPerOctave];
    NoiseSlice glow[slicesPerOctave];
    vec2 bedSize; // Half its width, and its height, in lumps.
    float center;
    float lumpsPerPixel;
    float brightness;
    float opacity;
    uint key;
};

struct TextbookVolumeParams {
    int paddedRowCount;
    int fuelRowCount;
    float fuelLevel;
};

#ifdef __cplusplus
} // namespace emberwave::shader
#endif
