// Covers the viewport.
#include "common/rectangles.glsl"

void main() {
    setPosition(vec2(getRectangleCorner()));
}
