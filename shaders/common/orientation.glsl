// The simulation always burns upward. To burn from another edge, the view of it is rotated.
#define BOTTOM 0
#define TOP 1
#define LEFT 2
#define RIGHT 3
#define ALL 4
#define OUTWARD 5

// With ALL, the grid is one strip that runs anticlockwise along the perimeter. This gives a cell's position in it by
// the nearer of the bottom and top edges, and then by the nearer side.
ivec4 toPerimeter(View view, ivec2 cell) {
    ivec2 mirrored = view.cellCount - 1 - cell;
    int halfPerimeter = view.cellCount.x + view.cellCount.y;
    return ivec4(cell.y <= mirrored.y ? cell : ivec2(halfPerimeter + mirrored.x, mirrored.y),
                 cell.x <= mirrored.x ? ivec2(halfPerimeter + view.cellCount.x + mirrored.y, cell.x)
                                      : ivec2(view.cellCount.x + cell.y, mirrored.x));
}

// With OUTWARD, the strip runs clockwise around view.clearCells, and fans out at each corner. Its second half is the
// first, rotated by half a turn.
//
//      \ | top | /
//      --+-----+--
//        |     | right
ivec2 toOutline(View view, ivec2 cell) {
    ivec2 size = view.clearCells.zw - view.clearCells.xy;
    cell -= view.clearCells.xy;
    bool isSecondHalf = cell.x < 0 || cell.x < size.x && 2 * cell.y + 1 < size.y;
    cell = isSecondHalf ? size - 1 - cell : cell;
    int start = isSecondHalf ? size.x + size.y + 2 * view.cornerLength : 0;
    ivec2 beyond = ivec2(cell.x - size.x, max(cell.y - size.y, -1 - cell.y));
    if (beyond.x < 0)
        return ivec2(start + cell.x, beyond.y < 0 ? insideRow : beyond.y);
    if (beyond.y < 0)
        return ivec2(start + size.x + view.cornerLength + size.y - 1 - cell.y, beyond.x);

    // The root is corrected in integers, so that every GPU agrees.
    int squared = beyond.x * beyond.x + beyond.y * beyond.y, root = int(sqrt(float(squared)));
    root += int((root + 1) * (root + 1) <= squared) - int(root * root > squared);
    int turn = view.cornerLength * (2 * (cell.y < 0 ? beyond.y : beyond.x) + 1) / (2 * (beyond.x + beyond.y + 1));
    return ivec2(start + size.x + (cell.y < 0 ? view.cornerLength + size.y : 0) + turn, root);
}

ivec2 toUpright(View view, ivec2 cell) {
#if EDGE == OUTWARD
    return toOutline(view, cell);
#elif EDGE == ALL
    ivec4 both = toPerimeter(view, cell);
    return both.y <= both.w ? both.xy : both.zw;
#else
    ivec2 transposed = EDGE >= LEFT ? cell.yx : cell;
    int rowCount = EDGE >= LEFT ? view.cellCount.x : view.cellCount.y;
    return ivec2(transposed.x, EDGE == TOP || EDGE == RIGHT ? rowCount - 1 - transposed.y : transposed.y);
#endif
}

// The inverse, for a continuous position.
vec2 toFrame(View view, vec2 position) {
    vec2 size = vec2(view.cellCount);
#if EDGE == OUTWARD
    size = vec2(view.clearCells.zw - view.clearCells.xy);
    float corner = float(view.cornerLength), halfLength = size.x + size.y + 2.0 * corner;
    float x = position.x < halfLength ? position.x : position.x - halfLength;
    vec2 turns = clamp((x - size.x - vec2(0.0, corner + size.y)) / corner, 0.0, 1.0);
    vec2 onOutline = vec2(min(x, size.x), size.y - clamp(x - size.x - corner, 0.0, size.y));
    vec2 inFirstHalf = onOutline + position.y * normalize(vec2(turns.x - turns.y, 1.0 - turns.x - turns.y));
    return vec2(view.clearCells.xy) + (position.x < halfLength ? inFirstHalf : size - inFirstHalf);
#elif EDGE == ALL
    bool isFirstHalf = position.x < size.x + size.y;
    float x = isFirstHalf ? position.x : position.x - size.x - size.y;
    vec2 inFirstHalf = x < size.x ? vec2(x, position.y) : vec2(size.x - position.y, x - size.x);
    return isFirstHalf ? inFirstHalf : size - inFirstHalf;
#else
    if (EDGE == TOP || EDGE == RIGHT)
        position.y = (EDGE == TOP ? size.y : size.x) - position.y;
    return EDGE >= LEFT ? position.yx : position;
#endif
}
