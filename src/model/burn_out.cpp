#include "model/burn_out.hpp"

#include "model/base_flow_tables.hpp"
#include "model/byte_parameters.hpp"
#include "model/media.hpp"
#include "model/spark_emitter.hpp"
#include "model/volume_tables.hpp"

namespace emberwave {
namespace {

int getHistoryLength(const FrameParameters& frame) {
    switch (frame.config.getTraits().solver) {
    case SolverKind::flame:
        return BaseFlowTables(frame, FlameGeometry(frame)).historyLength;
    case SolverKind::volume:
        return static_cast<int>(VolumeTables(frame, VolumeGeometry(frame)).historyRowCounts.size());
    default:
        return ByteParameters(frame).historyLength;
    }
}

double getDecaySeconds(const FrameParameters& frame) {
    return std::max(frame.config.solverClock.getSeconds(getHistoryLength(frame) + 1LL),
                    SparkEmitter(frame).getMaxLifetimeSeconds());
}

} // namespace

double getBurnOutTime(const Settings& givenSettings, glm::ivec2 frameSize) {
    const Settings settings = resolveMedia(givenSettings, frameSize);
    FuelInfo fuel;
    if (const auto& picture = settings.fuelPicture)
        fuel.image = {picture->size, picture->size, {{0, 0}, picture->size}};
    const FrameParameters frame(settings, frameSize, fuel);
    // Only the GPU finds an image's empty rows, which can raise the flames and so slow them. Assume the slowest.
    const bool mayBeThinned =
        settings.fuelPicture && getFuelThinning(settings, frameSize, settings.fuelPicture->size).depth > 0;
    FrameParameters tallest = frame;
    tallest.flameHeight =
        std::max(frame.flameHeight, settings.fuelPicture ? settings.flameHeight.value_or(mayBeThinned ? 1 : 0.3) : 0);
    return settings.burn.value_or(glm::dvec2(0)).y + std::max(getDecaySeconds(frame), getDecaySeconds(tallest));
}

} // namespace emberwave
