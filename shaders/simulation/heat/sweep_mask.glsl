// Applies the fuel mask between the steps of a row sweep: h = max(h, mask * fuel).
//
// The mask has only two levels, so each cell keeps its recent rows in two shift registers: the low byte has a bit for
// the interior of a shape, and the high byte for its surface. The fuel at those two levels is packed in the same way.
Row maskHistory;
Row maskedFuel[STEPS];

void pushMaskRow(int block, int y) {
    Row levels = loadRow(MASK_UNIT, block, y);
    for (int i = 0; i < rowLength; ++i) {
        uvec4 surface = levels[i] >> 7 & bothCells, interior = levels[i] >> 6 & ~surface & bothCells;
        maskHistory[i] = maskHistory[i] << 1 & 0xfefefefeu | surface << 8 | interior;
    }
}

// `y` is the first row that the sweep will compute.
void initializeMask(int block, int y, uint surfaceLevel) {
    for (int k = 0; k < STEPS; ++k) {
        Row fuel = loadRow(FUEL_UNIT, block, maxFuelRowCount * maxPassStepCount + k);
        for (int i = 0; i < rowLength; ++i)
            maskedFuel[k][i] =
                fuel[i] * uint(interiorFuelLevel + 1) >> 8 & lowBytes | fuel[i] * (surfaceLevel + 1u) & ~lowBytes;
    }
    for (int i = 0; i < rowLength; ++i)
        maskHistory[i] = uvec4(0);
    for (int row = y - STEPS; row < y - 1; ++row)
        pushMaskRow(block, row);
}

// `row` is the input of step `k`, shifted left by `shift`.
Row applyMask(Row row, int k, int shift) {
    for (int i = 0; i < rowLength; ++i) {
        uvec4 bits = maskHistory[i] >> STEPS - 1 - k & 0x01010101u;
        uvec4 selected = maskedFuel[k][i] & (bits << 8) - bits;
        uvec4 fuel = ((selected | selected >> 8) & lowBytes) << shift;
        uint bias = bothCells << 8 + shift;
        row[i] = fuel + clampToZero((row[i] | bias) - fuel, uvec4(bias));
    }
    return row;
}
