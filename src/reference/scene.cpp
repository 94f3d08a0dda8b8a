#include "reference/scene.hpp"

#include "model/brush.hpp"
#include "model/math.hpp"
#include "model/media.hpp"
#include "model/shape_sweep.hpp"
#include "settings/keyframes.hpp"

namespace emberwave::reference {
namespace {

Mask makeSpot() {
    Mask spot{glm::ivec2(spotMaskSize)};
    for (int y = 0; y < spotMaskSize; ++y)
        for (int x = 0; x < spotMaskSize; ++x)
            spot(x, y) = roundToInt(
                255 * std::max(0, 4096 - (2 * x - 63) * (2 * x - 63) - (2 * y - 63) * (2 * y - 63)) / 4096.0);
    return spot;
}

Mask rotateUpright(const Mask& mask, Edge edge) {
    const bool isTransposed = edge == Edge::left || edge == Edge::right;
    Mask upright(isTransposed ? glm::ivec2(mask.size.y, mask.size.x) : mask.size);
    for (int y = 0; y < upright.size.y; ++y) {
        const int fromEdge = edge == Edge::top || edge == Edge::right ? upright.size.y - 1 - y : y;
        for (int x = 0; x < upright.size.x; ++x)
            upright(x, y) = isTransposed ? mask(fromEdge, x) : mask(x, fromEdge);
    }
    return upright;
}

void applyBrush(Mask& paint, const shader::Capsule& capsule, bool erases) {
    const Region region = getRegion(capsule);
    for (int y = 0; y < region.getSize().y; ++y) {
        for (int x = 0; x < region.getSize().x; ++x) {
            const std::int64_t along = x * capsule.basis.x + y * capsule.basis.z;
            const std::int64_t across = x * capsule.basis.y + y * capsule.basis.w;
            const int shift = capsule.fractionBits - 12;
            const std::int64_t pastEnd =
                std::max<std::int64_t>({0, capsule.start.x - along, along - capsule.end}) >> shift;
            const std::int64_t beside = std::abs(across - capsule.start.y) >> shift;
            const std::int64_t squared = (pastEnd * pastEnd + beside * beside) / 4096;
            if (squared >= 4096)
                continue;
            const auto t = static_cast<int>(std::min<std::int64_t>((4096 - squared) * 8 / 7, 4096));
            int& level = paint(region.begin.x + x, region.begin.y + y);
            level = erases ? 0 : std::max(level, t * t / 4096 * (3 * 4096 - 2 * t) / 4096 * 255 / 4096);
        }
    }
}

struct Tap {
    int index;
    std::int64_t weight;
};

std::vector<Tap> getTaps(int sourceCount, int target, double corner, double extent) {
    const double width = std::max(1.0, sourceCount / extent);
    const double start = (target + 0.5 - corner) * (sourceCount / extent) - width / 2;
    std::vector<Tap> taps;
    for (int index = static_cast<int>(std::clamp(start, 0.0, 1.0 * sourceCount));
         index < sourceCount && index < start + width; ++index) {
        const double overlap = std::min(index + 1.0, start + width) - std::max(1.0 * index, start);
        taps.push_back({index, roundToInt(overlap / width * 0x1p23)});
    }
    return taps;
}

} // namespace

Scene::Scene(const Settings& givenSettings, glm::ivec2 size, const FuelInput& input)
    : frame(resolveMedia(givenSettings, size), size) {
    const Settings settings = resolveMedia(givenSettings, size);
    const FrameLayout layout = frame.config.layout;
    FuelInfo fuel;
    if (settings.fuelPicture) {
        fuel.image = loadFuelImage(settings, input.isLive || settings.fuelClip);
    } else if (frame.hasSpotFuel) {
        shape = wholeShape_ = makeSpot();
    }
    std::vector<Stroke> strokes = settings.strokes;
    strokes.append_range(input.strokes);
    if (!strokes.empty())
        paint = Mask(fuel.paintSize = getPaintSize(layout));
    for (const Stroke& stroke : strokes) {
        for (const shader::Capsule& capsule : getCapsules(stroke, layout, {{0, 0}, paint.size}, paint.size)) {
            applyBrush(paint, capsule, stroke.douses);
            if (!stroke.douses)
                fuel.paintBounds = fuel.paintBounds.unite(getRegion(capsule));
        }
    }
    frame = FrameParameters(settings, size, fuel);
    setStepCount(0);
}

FuelImageInfo Scene::loadFuelImage(const Settings& settings, bool isLive) {
    const FrameLayout& layout = frame.config.layout;
    const FuelImageInfo info = deriveFuelImage(*this, settings, layout.pixelCount, isLive);
    originalColor_ = imageColor;
    originalCoverage_ = imageCoverage;
    originalLuma_ = imageLuma;
    wholeShape_ = rotateUpright(imageCoverage, layout.edge);
    return info;
}

void Scene::setStepCount(std::int64_t stepCount) {
    frame = frame.getAtStep(stepCount);
    frame.setRenderingTime(stepCount, frame.config.clock.getSeconds(stepCount));
    if (!frame.fuel.image)
        return;
    if (frame.fuelFrame) {
        Settings settings = frame.settings;
        settings.fuelPicture = frame.fuelFrame;
        loadFuelImage(settings, true);
    }
    const glm::ivec4 tint(frame.settings.fuelTint, 255);
    std::ranges::transform(originalColor_.values, imageColor.values.begin(),
                           [&](glm::ivec4 color) { return (color * tint + 127) / 255; });
    imageCoverage = originalCoverage_;
    imageLuma = originalLuma_;
    if (frame.front)
        applyBurnFront(*this, *frame.front);
    shape = rotateUpright(imageCoverage, frame.config.layout.edge);
}

Mask Scene::getShapeCoverage(glm::ivec2 size, glm::dvec2 corner, glm::dvec2 pitch) const {
    return getCoverage(shape, size, corner, pitch);
}

Mask Scene::getWholeShapeCoverage(glm::ivec2 size, glm::dvec2 corner, glm::dvec2 pitch) const {
    return getCoverage(wholeShape_, size, corner, pitch);
}

Mask Scene::getCoverage(const Mask& mask, glm::ivec2 size, glm::dvec2 corner, glm::dvec2 pitch) const {
    Mask coverage(size);
    if (!frame.shapeBounds)
        return coverage;
    if (!frame.isShapeMoving)
        return resampleMask(mask, size, frame.shapeRect.toGrid(corner, pitch));
    const ShapeSweep sweep(frame, corner, pitch);
    const Mask stamp = resampleMask(mask, sweep.stampSize, sweep.stampRect);
    for (const glm::ivec2 origin : sweep.corners)
        for (int y = 0; y < size.y; ++y)
            for (int x = 0; x < size.x; ++x)
                if (stamp.contains(x - origin.x, y - origin.y))
                    coverage(x, y) = std::max(coverage(x, y), stamp(x - origin.x, y - origin.y));
    return coverage;
}

Mask Scene::getPaintCoverage(glm::ivec2 size, glm::dvec2 corner, glm::dvec2 pitch) const {
    const Rect rect{{0, 0}, frame.config.layout.uprightSize};
    return frame.paintBounds ? resampleMask(paint, size, rect.toGrid(corner, pitch)) : Mask(size);
}

Mask resampleMask(const Mask& source, glm::ivec2 size, const Rect& rect) {
    Mask result(size);
    for (int x = 0; x < size.x; ++x) {
        const std::vector<Tap> columns = getTaps(source.size.x, x, rect.corner.x, rect.extent.x);
        for (int y = 0; y < size.y; ++y) {
            std::int64_t sum = 0;
            for (const Tap& row : getTaps(source.size.y, y, rect.corner.y, rect.extent.y)) {
                std::int64_t rowSum = 0;
                for (const Tap& column : columns)
                    rowSum += source(column.index, row.index) * column.weight;
                sum += rowSum * row.weight >> 24;
            }
            result(x, y) = std::min(255, static_cast<int>((sum + (1 << 21)) >> 22));
        }
    }
    return result;
}

} // namespace emberwave::reference
