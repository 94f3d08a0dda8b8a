#include "model/frame_parameters.hpp"

#include "model/math.hpp"
#include "model/media.hpp"
#include "settings/keyframes.hpp"
#include "settings/option_applicability.hpp"

namespace emberwave {
namespace {

/// `rect` is in pixels.
Rect toUprightRect(const FrameLayout& layout, const Rect& rect) {
    const glm::dvec2 first = layout.toUpright(rect.corner / double(layout.cellSize));
    const glm::dvec2 second = layout.toUpright((rect.corner + rect.extent) / double(layout.cellSize));
    return {glm::min(first, second), glm::abs(second - first)};
}

Rect getSpotRect(const Settings& settings, const FrameLayout& layout, bool isMoving) {
    constexpr double minCellCount = 3; // A smaller disc covers no cell enough to ignite it.
    const double width =
        std::max(settings.spotWidth * std::min(layout.uprightSize.x, layout.uprightSize.y), minCellCount);
    // From a wick's tall oval to a log fire's low bed. In a volume the bed has depth, and so is flatter, and
    // a spot that moves is a ball.
    const bool isVolumetric = getRuleTraits(settings.rule).isVolumetric;
    const double aspect = std::min(2.2, (isVolumetric ? 0.02 : 0.06) / (settings.spotWidth * settings.spotWidth));
    const double height = isVolumetric && isMoving ? width : width * aspect;
    const glm::dvec2 extent(width, std::max(height, minCellCount));
    if (settings.fuelPosition)
        return {layout.toUpright(layout.toCells(*settings.fuelPosition)) - extent / 2.0, extent};
    return {{(layout.uprightSize.x - width) / 2, 0.1 * layout.uprightSize.y}, extent};
}

Rect cropRows(const Rect& rect, const Rect& rows) {
    return {{rect.corner.x, rows.corner.y}, {rect.extent.x, rows.extent.y}};
}

double resolveFlameHeight(const FrameParameters& frame, std::optional<double> flameHeight) {
    constexpr double maxHeightOnPerimeter = 0.28; // Beyond this, flames from opposite edges would meet.
    const Settings& settings = frame.settings;
    const FrameLayout& layout = frame.config.layout;
    const RuleTraits& traits = frame.config.getTraits();
    if (traits.solver == SolverKind::jare)
        return traits.defaultFlameHeight; // Its height is fixed, and the glow's radius must follow that.
    const double requested = flameHeight.value_or(traits.defaultFlameHeight);
    if (!settings.fuelPicture || !frame.shapeBounds)
        return std::min(requested, layout.hasPerimeter() ? maxHeightOnPerimeter : 1);
    const FuelImageInfo& image = frame.fuel.image.value();
    // The tallest tongues reach 1.5 times the flame height, and should end inside the frame. But the flames of a moving
    // image keep their size, and an image that fills the frame has no room above it.
    const double fitting = frame.isShapeMoving || settings.fuelClip || image.mayFillFrame
                               ? requested
                               : std::max((1 - frame.shapeBounds->getTop() / layout.uprightSize.y) / 1.55, 0.15);
    if (!flameHeight && frame.isFilled())
        return 1; // Only its underside burns, and the flames fill the rest.
    if (!flameHeight)
        return std::min({requested, fitting, 0.3});
    return settings.fuel == Fuel::spot ? std::min(requested, fitting) : requested;
}

Settings getInitialSettings(Settings settings, const Animation* animation) {
    if (animation != nullptr)
        animation->initialize(settings);
    settings.keyframes = {};
    settings.strokes = {};
    settings.fuelLayer = getEffectiveFuelLayer(settings);
    return settings;
}

/// Between two keyframes, the shape moves along a straight line.
std::vector<Segment> traceShape(const FrameParameters& frame, double start, double end) {
    std::vector<double> times{start, end};
    for (const std::string_view name : {"fuel-position", "fuel-box"})
        times.append_range(frame.animation->getKeyframeTimes(name, start, end));
    std::ranges::sort(times);
    const auto getOffset = [&](double seconds) {
        return frame.getAtTime(seconds).shapeRect.getCenter() - frame.shapeRect.getCenter();
    };
    std::vector<Segment> path;
    // Each segment ends just before its keyframe, at which the shape may jump.
    for (const auto [from, to] : times | std::views::pairwise)
        path.push_back({getOffset(from), getOffset(std::max(from, to - 4 * keyframeTolerance))});
    return path;
}

} // namespace

Region fitFuelImage(const Settings& settings, glm::ivec2 frameSize, glm::ivec2 imageSize) {
    const glm::dvec4 box = settings.fuelBox * glm::dvec4(frameSize, frameSize);
    const double scale = std::min(box.z / imageSize.x, box.w / imageSize.y);
    const glm::ivec2 extent = glm::max(glm::round(glm::dvec2(imageSize) * scale), 1.0);
    const auto& position = settings.fuelPosition;
    const glm::dvec2 center = position ? glm::dvec2(position->x, 1 - position->y) * glm::dvec2(frameSize)
                                       : glm::dvec2(box.x + box.z / 2, frameSize.y - box.y - box.w / 2);
    const glm::ivec2 corner = glm::round(center - glm::dvec2(extent) / 2.0);
    return {corner, corner + extent};
}

glm::ivec2 getMaxDisplayedSize(const Settings& settings, glm::ivec2 frameSize, glm::ivec2 imageSize) {
    Settings largest;
    largest.fuelBox = getLargestFuelBox(settings);
    return fitFuelImage(largest, frameSize, imageSize).getSize();
}

glm::ivec2 getMaxFuelImageSize(const Settings& settings, glm::ivec2 frameSize, glm::ivec2 imageSize) {
    // An image that may be thinned needs rows for a thin underside.
    constexpr int minSide = 100;
    const glm::ivec2 displayedSize = getMaxDisplayedSize(settings, frameSize, imageSize);
    const int scale = FuelThinning::isLargeEnough(frameSize, displayedSize)
                          ? ceilDiv(minSide, std::min(imageSize.x, imageSize.y))
                          : 1;
    return glm::min(displayedSize, scale * imageSize);
}

FuelThinning getFuelThinning(const Settings& settings, glm::ivec2 frameSize, glm::ivec2 maskSize) {
    return hasBurnFront(settings) ? FuelThinning()
                                  : FuelThinning(FrameLayout(settings, frameSize),
                                                 getMaxDisplayedSize(settings, frameSize, maskSize), maskSize);
}

FrameParameters::FrameParameters(const Settings& givenSettings, glm::ivec2 frameSize, const FuelInfo& fuelInfo)
    : animation(Animation::isNeeded(givenSettings) ? std::make_shared<const Animation>(givenSettings) : nullptr),
      settings(getInitialSettings(givenSettings, animation.get())), config(settings, frameSize), fuel(fuelInfo) {
    if (settings.keepClear)
        clearPixels = getBoxPixels(*settings.keepClear, frameSize);
    const bool takesFuel = config.getTraits().hasBoundedHistory;
    hasEdgeFuel = takesFuel && settings.fuel == Fuel::edge && !settings.fuelPicture;
    isContained = takesFuel && settings.fuel == Fuel::spot;
    hasSpotFuel = isContained && !settings.fuelPicture;
    isShapeMoving = (fuel.image || hasSpotFuel) &&
                    (isAnimated("fuel-position") || isAnimated(hasSpotFuel ? "spot-width" : "fuel-box"));
    if (takesFuel && !fuel.paintBounds.isEmpty())
        paintBounds = cropRows({{0, 0}, config.layout.uprightSize}, convertPaintRegion(fuel.paintBounds));
    resolve();
    if (fuel.image && !fuel.image->bounds.isEmpty() && hasBurnFront(settings))
        front.emplace(settings, frameSize, imagePixels, fuel.image->maskSize, fuel.image->bounds);
}

void FrameParameters::resolve() {
    const FrameLayout& layout = config.layout;
    if (const auto& image = fuel.image) {
        imagePixels = fitFuelImage(settings, layout.pixelCount, image->sourceSize);
        shapeRect = toUprightRect(layout, {imagePixels.begin, imagePixels.getSize()});
        const glm::dvec2 texelSize = glm::dvec2(imagePixels.getSize()) / glm::dvec2(image->maskSize);
        const Rect content =
            toUprightRect(layout, {glm::dvec2(imagePixels.begin) + glm::dvec2(image->bounds.begin) * texelSize,
                                   glm::dvec2(image->bounds.getSize()) * texelSize});
        if (!image->bounds.isEmpty() && (isShapeMoving || content.corner.y < layout.uprightSize.y))
            shapeBounds = cropRows(shapeRect, content);
    } else if (hasSpotFuel) {
        shapeBounds = shapeRect = getSpotRect(settings, layout, isShapeMoving);
    }
    flameHeight = resolveFlameHeight(*this, settings.flameHeight);
}

FrameParameters FrameParameters::withSettings(Settings newSettings) const {
    FrameParameters frame = *this;
    frame.settings = std::move(newSettings);
    frame.shapePath.clear();
    frame.resolve();
    return frame;
}

FrameParameters FrameParameters::getAtTime(double seconds) const {
    Settings current = settings;
    if (animation)
        animation->apply(current, Animation::Scope::simulation, seconds);
    FrameParameters frame = withSettings(std::move(current));
    if (frame.front)
        frame.front->setTime(settings, seconds);
    return frame;
}

FrameParameters FrameParameters::getAtStep(std::int64_t count) const {
    const std::int64_t phase = config.clock.getPhase(count);
    // An 8-bit fire makes several steps in one pass, but only if they share their parameters.
    constexpr double minUpdateRate = 60;
    const bool sharesParameters = !config.getTraits().isContinuous && !isShapeMoving;
    const std::int64_t runLength =
        sharesParameters ? std::max(1, static_cast<int>(config.clock.stepRate / minUpdateRate)) : 1;
    const double end = config.clock.getSeconds(phase + floorMod(-phase, runLength));
    FrameParameters frame = getAtTime(end);
    frame.stepCount = count;
    if (settings.fuelClip)
        frame.fuelFrame = getCheckedFrame(*settings.fuelClip, end + keyframeTolerance);
    if (isShapeMoving)
        frame.shapePath = traceShape(frame, config.solverClock.getSeconds(config.getSolverStepCount(phase - 1)), end);
    return frame;
}

void FrameParameters::setRenderingTime(std::int64_t count, double seconds) {
    // Snapped to a microsecond, so that rounding cannot make one repetition of a loop differ from the next.
    const StepClock& clock = config.clock;
    const double sinceStep = std::round((seconds - clock.getSeconds(count)) * 1e6) / 1e6;
    const double time = clock.getSeconds(clock.getPhase(count)) + sinceStep;
    if (animation)
        animation->apply(settings, Animation::Scope::rendering, time);
    // The snapping must not select the frame before.
    if (settings.backgroundClip)
        settings.backgroundPicture = getCheckedFrame(*settings.backgroundClip, time + 1e-6);
    if (settings.foregroundClip)
        settings.foregroundPicture = getCheckedFrame(*settings.foregroundClip, time + 1e-6);
}

bool FrameParameters::isSimulationAnimated() const {
    // A rule that takes no fuel has no parameters either.
    return (front || settings.fuelClip || (animation && animation->isAnimated(Animation::Scope::simulation))) &&
           config.getTraits().hasBoundedHistory;
}

glm::dvec2 FrameParameters::getFlameHeightRange() const {
    const std::optional<glm::dvec2> range = animation ? animation->getRange("flame-height") : std::nullopt;
    return range ? glm::dvec2(resolveFlameHeight(*this, range->x), resolveFlameHeight(*this, range->y))
                 : glm::dvec2(flameHeight);
}

std::optional<Rect> FrameParameters::getSweptShapeBounds() const {
    if (!shapeBounds)
        return std::nullopt;
    glm::dvec2 minOffset(0);
    glm::dvec2 maxOffset(0);
    for (const Segment& segment : shapePath) {
        minOffset = glm::min(minOffset, glm::min(segment.from, segment.to));
        maxOffset = glm::max(maxOffset, glm::max(segment.from, segment.to));
    }
    return Rect{shapeBounds->corner + minOffset, shapeBounds->extent + (maxOffset - minOffset)};
}

glm::ivec2 FrameParameters::getShapeMaskSize() const {
    const glm::ivec2 size = fuel.image ? fuel.image->maskSize : glm::ivec2(spotMaskSize);
    return config.layout.isTransposed() ? glm::ivec2(size.y, size.x) : size;
}

double FrameParameters::getFuelLevel(double seconds) const {
    if (startsCold(settings) && seconds < 0)
        return 0;
    if (!settings.burn)
        return 1;
    const double start = settings.burn->x;
    const double end = settings.burn->y;
    const double ramp = std::min(0.6, (end - start) / 2);
    return smoothstep(start, start + ramp, seconds) * (1 - smoothstep(end - ramp, end, seconds));
}

int FrameParameters::getFuelGain(std::int64_t step) const {
    return roundToInt(256 * getFuelLevel(config.solverClock.getSeconds(step)));
}

Rect FrameParameters::convertPaintRegion(const Region& region) const {
    const glm::dvec2 texelSize = glm::dvec2(config.layout.uprightSize) / glm::dvec2(fuel.paintSize);
    return {glm::dvec2(region.begin) * texelSize, glm::dvec2(region.getSize()) * texelSize};
}

double FrameParameters::getShapeTexelHeight() const {
    return shapeRect.extent.y / getShapeMaskSize().y;
}

double FrameParameters::getShapeMargin(double pitch) const {
    return getShapeTexelHeight() / 2 + (isShapeMoving ? pitch : 0); // A path is rounded to the grid.
}

double FrameParameters::getPaintTexelHeight() const {
    return 1.0 * config.layout.uprightSize.y / std::max(1, fuel.paintSize.y);
}

} // namespace emberwave
