#include "app/viewer/fuel_geometry.hpp"

#include "model/frame_parameters.hpp"

namespace emberwave {
namespace {

/// Treats the whole fuel image as burning.
FrameParameters resolveWithoutMask(const Settings& settings, glm::ivec2 frameSize) {
    FuelInfo fuel;
    if (settings.fuelPicture) {
        FuelImageInfo& image = fuel.image.emplace();
        image.sourceSize = image.maskSize = image.bounds.end = settings.fuelPicture->size;
    }
    return {settings, frameSize, fuel};
}

} // namespace

std::optional<FuelBounds> getFuelBounds(const Settings& settings, glm::ivec2 frameSize) {
    if (!settings.fuelPicture && settings.fuel != Fuel::spot)
        return std::nullopt;
    const FrameParameters frame = resolveWithoutMask(settings, frameSize);
    if (!frame.shapeBounds)
        return std::nullopt;
    // Invert FrameLayout::toUpright.
    const FrameLayout& layout = frame.config.layout;
    FuelBounds bounds{frame.shapeRect.getCenter() / glm::dvec2(layout.uprightSize),
                      frame.shapeRect.extent / glm::dvec2(layout.uprightSize)};
    if (layout.edge == Edge::top || layout.edge == Edge::right)
        bounds.center.y = 1 - bounds.center.y;
    if (layout.isTransposed())
        bounds = {{bounds.center.y, bounds.center.x}, {bounds.extent.y, bounds.extent.x}};
    bounds.center.y = 1 - bounds.center.y;
    return bounds;
}

std::optional<Keyframe::Value> resolveAutomaticValue(std::string_view name, const Settings& settings,
                                                     glm::ivec2 frameSize) {
    if (name == "flame-height")
        return resolveWithoutMask(settings, frameSize).flameHeight;
    if (const auto bounds = getFuelBounds(settings, frameSize); bounds && name == "fuel-position")
        return bounds->center;
    return std::nullopt;
}

} // namespace emberwave
