// Projects the volume along z. The flame is a translucent surface, so a fold seen edge-on is a bright line.
//
// The heat is filtered with a cubic B-spline in x and y before the surface is taken, which keeps edges sharp at several
// pixels a cell. An invocation shades a block of pixels that lie between the same four cell centres. They share 4 x 4
// cells, so a slice costs nine loads for the whole block.
#include "volume/emission.glsl"
#include "volume/grid.glsl"

PARAMS(ProjectionParams);
layout(local_size_x = GROUP_SIZE, local_size_y = GROUP_SIZE) in;
layout(binding = SOURCE_UNIT, rgba16ui) readonly uniform uimage3D source;
layout(binding = OCCUPANCY_UNIT, r32ui) readonly uniform uimage2D occupancy;
layout(binding = TARGET_UNIT, r16ui) writeonly uniform uimage2D target;

#define FOR_EACH_PIXEL                                                                                                 \
    for (int y = 0; y < BLOCK_HEIGHT; ++y)                                                                             \
        for (int x = 0; x < BLOCK_WIDTH; ++x)

vec4 getSplineWeights(float t) {
    float s = 1.0 - t;
    return vec4(s * s * s, 4.0 + t * t * (3.0 * t - 6.0), 4.0 + s * s * (3.0 * s - 6.0), t * t * t) / 6.0;
}

// The 4 x 4 cells from `corner`, as four rows. They lie in the quads at `columns` and `rows`.
mat4 loadCells(ivec2 corner, ivec3 columns, ivec3 rows, int slice) {
    vec4 cells[6];
    for (int y = 0; y < 3; ++y) {
        ivec4 a = ivec4(imageLoad(source, ivec3(columns.x, rows[y], slice)));
        ivec4 b = ivec4(imageLoad(source, ivec3(columns.y, rows[y], slice)));
        ivec4 c = ivec4(imageLoad(source, ivec3(columns.z, rows[y], slice)));
        bool isOdd = (corner.x & 1) != 0;
        cells[2 * y] = vec4(isOdd ? ivec4(a.y, b.xy, c.x) : ivec4(a.xy, b.xy));
        cells[2 * y + 1] = vec4(isOdd ? ivec4(a.w, b.zw, c.z) : ivec4(a.zw, b.zw));
    }
    return (corner.y & 1) != 0 ? mat4(cells[1], cells[2], cells[3], cells[4])
                               : mat4(cells[0], cells[1], cells[2], cells[3]);
}

// The range of slices in which the heat around these quads can be positive or cross 0.
ivec2 findBurningSlices(ivec3 columns, ivec3 rows) {
    uint layers = 0u;
    for (int index = 0; index < 6; ++index)
        layers |= imageLoad(occupancy, ivec2(columns[index % 3], rows[index / 3 * 2]) / tileSize).x >> layerCount;
    return layers == 0u ? ivec2(0) : ivec2(findLSB(layers), findMSB(layers) + 1) * slicesPerLayer + ivec2(-2, 2);
}

// Soot takes time to form, so the gas is dark as it leaves a spot.
float getDarkness(vec4 zoneRows, float row) {
    return smoothstep(zoneRows.x, zoneRows.y, row) - smoothstep(zoneRows.z, zoneRows.w, row);
}

void main() {
    ProjectionParams p = params;
    // The block is a part of the pixels between the centres of cell - 1 and cell.
    ivec2 cell = ivec2(gl_GlobalInvocationID.xy) / p.blocksPerCell;
    ivec2 firstPixel = (max(2 * cell - 1, 0) * p.pixelCount + p.cellCount - 1) / (2 * p.cellCount) +
                       (ivec2(gl_GlobalInvocationID.xy) - cell * p.blocksPerCell) * ivec2(BLOCK_WIDTH, BLOCK_HEIGHT);
    ivec2 endPixel = ((2 * cell + 1) * p.pixelCount + p.cellCount - 1) / (2 * p.cellCount);
    vec2 pitch = vec2(p.cellCount) / vec2(p.pixelCount);
    // From the centre of cell - 1. The integers keep it precise far from the origin.
    vec2 offset = vec2((2 * firstPixel + 1) * p.cellCount - (2 * cell - 1) * p.pixelCount) / vec2(2 * p.pixelCount);
    float firstRow = float(cell.y) - 0.5 + offset.y;
    float zoneDistance = abs(float(cell.x) - p.darkZoneColumns.x) - p.darkZoneColumns.y;
    float darkZone = DARK_ZONE == 1 ? 1.0 - smoothstep(0.0, 32.0, zoneDistance) : 0.0;

    ivec2 corner = cell + ivec2(-2, p.firstRow - 2), quadCount = imageSize(source).xy;
    ivec3 columns, rows;
    for (int index = 0; index < 3; ++index) {
        columns[index] = wrapColumn((corner.x >> 1) + index, quadCount.x);
        rows[index] = min((corner.y >> 1) + index, quadCount.y - 1);
    }

    vec4 weightsX[BLOCK_WIDTH], weightsY[BLOCK_HEIGHT];
    vec3 rays[BLOCK_HEIGHT][BLOCK_WIDTH]; // The emission so far, the maximum heat, and the heat in the last slice.
    FOR_EACH_PIXEL {
        weightsX[x] = getSplineWeights(offset.x + float(x) * pitch.x);
        weightsY[y] = 0.5 * getSplineWeights(offset.y + float(y) * pitch.y);
        rays[y][x] = vec3(0.0, 0.0, -surfaceLevel);
    }

    ivec2 slices = findBurningSlices(columns, rows);
    mat4 front = mat4(0.0);
    // Where nothing burns, one slice adds nothing. Testing at the bottom saves llvmpipe an idle iteration.
    int slice = max(slices.x, 0);
    do {
        // The mean of two slices has a smoother slope along z, whose steps would show as ribs.
        mat4 back = loadCells(corner, columns, rows, slice), cells = front + back;
        front = back;
        float zoneRow = firstRow - p.tilt * (float(2 * slice) / float(SLICE_COUNT) - 1.0);
        FOR_EACH_PIXEL {
            float heat = dot(cells * weightsY[y], weightsX[x]) - float(surfaceLevel);
            float soot = 1.0 - darkZone * getDarkness(p.darkZoneRows, zoneRow + float(y) * pitch.y);
            vec3 ray = rays[y][x];
            rays[y][x] = vec3(ray.x + soot * integrateEmission(ray.z, heat), max(ray.y, heat), heat);
        }
    } while (++slice < slices.y);

    FOR_EACH_PIXEL {
        float position = getPalettePosition(p, rays[y][x].x, rays[y][x].y, firstRow + float(y) * pitch.y);
        if (all(lessThan(firstPixel + ivec2(x, y), endPixel)))
            imageStore(target, firstPixel + ivec2(x, y), uvec4(65535.0 * position + 0.5));
    }
}
