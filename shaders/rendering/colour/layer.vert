#include "common/rectangles.glsl"

PARAMS(LayerParams);
flat out vec4 mapping;
flat out float minAlpha;

void main() {
    mapping = vec4(params.layer.corner, 1.0 / params.layer.extent);
    minAlpha = params.layer.minAlpha;
    vec2 position = params.layer.corner + vec2(getRectangleCorner()) * params.layer.extent;
    setPosition(clamp(position, params.clip.xy, params.clip.zw) / params.viewportSize);
}
