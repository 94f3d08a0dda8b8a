#include "model/projection_layout.hpp"

#include "model/hash.hpp"
#include "model/math.hpp"
#include "model/noise.hpp"

namespace emberwave {

ProjectionLayout::ProjectionLayout(const FrameParameters& frame, const VolumeGeometry& geometry, int maxBlockSide)
    : hasDarkZone(geometry.source == VolumeGeometry::Source::plume) {
    const glm::ivec2 uprightSize = frame.config.layout.uprightSize;
    const glm::ivec2 cellCount = geometry.grid.getVisibleSize();
    // Folds are thinner than a cell, and would alias at fewer pixels.
    constexpr double minPixelsPerCell = 1.75;
    const int limit = std::min(shader::maxFilterTaps, 16384 / std::max(uprightSize.x, uprightSize.y));
    const int supersampling = std::min(ceilToInt(minPixelsPerCell * cellCount.y / uprightSize.y), limit);
    image = {uprightSize * supersampling, {0, 0}, supersampling};

    const glm::ivec2 pixelsPerCell = ceilDiv(image.size, cellCount);
    const glm::ivec2 blocksPerCell = ceilDiv(pixelsPerCell, maxBlockSide);
    blockSize = ceilDiv(pixelsPerCell, blocksPerCell);

    // Lengths are in flame units until they are scaled.
    const glm::dvec2 unit = geometry.unit;
    const double spotHeight = geometry.spot.extent.y;
    const double bottom = geometry.spot.corner.y - 0.02;
    const double tipsStart = frame.isShapeMoving ? -1 : std::min(geometry.base, geometry.fuelTop) + 0.1;
    // A ray crosses fewer folds in a plume than in a wall, so a spot has more gain.
    params = {.pixelCount = image.size,
              .cellCount = cellCount,
              .blocksPerCell = blocksPerCell,
              .tipRows = glm::vec2(glm::dvec2(tipsStart, tipsStart + 0.5) * unit.y),
              .darkZoneRows = glm::vec4(
                  glm::dvec4(bottom - 0.03, bottom, bottom + 0.025, bottom + 0.07 + 1.2 * spotHeight) * unit.y),
              .darkZoneColumns = glm::vec2(glm::dvec2(geometry.axis, geometry.radius) * unit.x),
              .firstRow = geometry.grid.firstRow,
              .gain = static_cast<float>(frame.hasSpotFuel ? 250 : 130),
              .tilt = static_cast<float>(geometry.tilt * unit.y)};
}

CoalBed::CoalBed(const FrameParameters& frame, glm::ivec2 imageSize, std::int64_t stepCount) {
    const Settings& settings = frame.settings;
    const StepClock& clock = frame.config.clock;
    const double lumpSize = 0.055 * imageSize.y;
    const double height = settings.coals * imageSize.y;
    rowCount = frame.hasEdgeFuel && height > 0 ? std::min(imageSize.y, ceilToInt(height + lumpSize)) : 0;
    if (rowCount == 0)
        return;
    // Without a margin, the bed runs past the sides.
    const double halfWidth = imageSize.x * (settings.fuelMargin > 0 ? 0.56 - settings.fuelMargin : 5);
    params.bedSize = glm::vec2(halfWidth / lumpSize, 1.5 * height / lumpSize);
    params.center = static_cast<float>(imageSize.x) / 2;
    params.lumpsPerPixel = static_cast<float>(1 / lumpSize);
    params.brightness = static_cast<float>(frame.getFuelLevel(clock.getSeconds(stepCount - 1)));
    params.opacity = settings.pixelArt ? 0 : params.brightness; // Pixel art has no partial alpha.
    params.key = hash(frame.config.seed, RandomStream::embers);

    const NoiseDomain domain{
        {-imageSize.x / (2 * lumpSize), 0}, 1 / lumpSize, 0, settings.speed / clock.stepRate, clock.loopStepCount};
    Noise{hash(params.key, 0), {{1, {2.3, 3.1}, 0, 1}, {1, {9, 12}, 0, 1}}, domain}.getSlices(0, params.texture);
    Noise{hash(params.key, 1), {{1, {0.45, 0.7}, 0, 0.9}}, domain}.getSlices(
        static_cast<double>(clock.getPhase(stepCount)), params.glow);
}

} // namespace emberwave
