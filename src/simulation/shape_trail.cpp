#include "simulation/shape_trail.hpp"

#include "shaders/simulation/fuel/shape_params.h"

#include <ranges>

namespace emberwave {

Region ShapeTrail::update(gl::RenderDevice& device, const gl::Texture& stamp, bool isStampChanged,
                          const ShapeSweep& sweep, glm::ivec2 gridSize) {
    if (texture_.allocate("fuel trail", gl::rg8ui, gridSize))
        covered_ = {{0, 0}, gridSize};
    else if (!isStampChanged && sweep.corners == corners_)
        return {};
    corners_ = sweep.corners;
    const Region cleared = std::exchange(covered_, {});
    texture_.fill(0);
    // Each pass covers a short part of the path, so the cost is linear in its length.
    for (const auto chunk : corners_ | std::views::chunk(shader::maxStampCount)) {
        shader::ShapeTrailParams params{};
        Region region;
        for (const glm::ivec2 corner : chunk) {
            params.corners[params.count++] = glm::ivec4(corner, 0, 0);
            region = region.unite(Region{corner, corner + sweep.stampSize}.clip(gridSize));
        }
        if (region.isEmpty())
            continue;
        params.region = region.toVector();
        device.dispatch({"fuel/shape_trail.comp"}, params, region.getSize(),
                        {gl::read(SOURCE_UNIT, &stamp), gl::write(TARGET_UNIT, &texture_)});
        covered_ = covered_.unite(region);
    }
    return cleared.unite(covered_);
}

} // namespace emberwave
