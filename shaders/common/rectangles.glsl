// Everything is drawn as rectangles of six vertices, derived from gl_VertexID alone.
// Their fragment shaders take parameters as flat inputs, which llvmpipe reads far faster than a uniform block.

int getRectangleIndex() {
    return gl_VertexID / 6;
}

// (0, 0) to (1, 1).
ivec2 getRectangleCorner() {
    int vertex = gl_VertexID - getRectangleIndex() * 6;
    return ivec2(0x32 >> vertex & 1, 0x2c >> vertex & 1);
}

ivec2 getTile(int columnCount) {
    return ivec2(getRectangleIndex() % columnCount, getRectangleIndex() / columnCount);
}

// `fraction` is of the viewport.
void setPosition(vec2 fraction) {
    gl_Position = vec4(fraction * 2.0 - 1.0, 0.0, 1.0);
}
