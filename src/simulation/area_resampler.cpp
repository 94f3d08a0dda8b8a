#include "simulation/area_resampler.hpp"

#include "model/math.hpp"
#include "model/resample.hpp"
#include "shaders/common/interface.hpp"

namespace emberwave {

Region AreaResampler::update(gl::RenderDevice& device, const gl::Texture& source, const Placement& placement,
                             const std::optional<Rect>& changedRect) {
    Region region;
    if (target_.allocate("fuel coverage", gl::rg8ui, placement.targetSize))
        region = {{0, 0}, placement.targetSize};
    else if (placement != placement_ || source.getSize() != sourceSize_)
        region = getAffectedRegion(placement_.rect);
    if (placement != placement_ || source.getSize() != sourceSize_) {
        placement_ = placement;
        sourceSize_ = source.getSize();
        uploadFootprints();
        region = region.unite(getAffectedRegion(placement.rect));
    }
    if (changedRect)
        region = region.unite(getAffectedRegion(*changedRect));

    const glm::ivec4 bases[] = {{1, 0, 0, 1}, {1, 0, 0, -1}, {0, 1, 1, 0}, {0, 1, -1, 0}}; // By Edge.
    const glm::ivec4 basis = bases[placement.edge >= Edge::all ? 0 : static_cast<int>(placement.edge)];
    const glm::ivec2 origin(basis.z < 0 ? sourceSize_.x - 1 : 0, basis.w < 0 ? sourceSize_.y - 1 : 0);
    device.dispatch(
        {"fuel/area_resample.comp"},
        shader::AreaResampleParams{region.toVector(), basis, origin, innerWeights_, placement.targetSize.x},
        region.getSize(),
        {gl::read(SOURCE_UNIT, &source), gl::write(TARGET_UNIT, &target_), gl::read(FIRST_BUFFER, &footprints_)});
    return region;
}

Region AreaResampler::getAffectedRegion(const Rect& rect) const {
    const glm::dvec2 margin = placement_.rect.extent / glm::dvec2(getUprightSourceSize()) / 2.0;
    return Region::enclose({rect.corner - margin, rect.extent + 2.0 * margin}).clip(placement_.targetSize);
}

glm::ivec2 AreaResampler::getUprightSourceSize() const {
    const bool isTransposed = placement_.edge == Edge::left || placement_.edge == Edge::right;
    return isTransposed ? glm::ivec2(sourceSize_.y, sourceSize_.x) : sourceSize_;
}

void AreaResampler::uploadFootprints() {
    const auto toFixed = [](double weight) { return static_cast<std::uint32_t>(roundToInt(weight * 0x1p23)); };
    std::vector<shader::FootprintEntry> entries;
    for (const int axis : {0, 1}) {
        for (const Footprint& footprint :
             getFootprints(getUprightSourceSize()[axis], placement_.targetSize[axis], placement_.rect.corner[axis],
                           placement_.rect.extent[axis], EdgeMode::zero)) {
            entries.push_back({footprint.first, footprint.count,
                               footprint.count > 0 ? toFixed(footprint.firstWeight) : 0,
                               toFixed(footprint.lastWeight)});
            innerWeights_[axis] = toFixed(footprint.innerWeight);
        }
    }
    footprints_.upload(std::as_bytes(std::span(entries)));
}

} // namespace emberwave
