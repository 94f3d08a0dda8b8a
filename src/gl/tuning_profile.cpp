#include "gl/tuning_profile.hpp"

#include "gl/driver.hpp"

#include <format>

namespace emberwave::gl {

std::span<const TuningProfile> getTuningProfiles() {
    static constexpr TuningProfile profiles[] = {
        {16, 64, 8, 8, 1, 2, 16, 1, false}, // For llvmpipe on Zen 5: one 8-lane vector a group, and long invocations.
        {4, 8, 32, 16, 16, 1, 8, 4, true},  // For hardware GPUs: many short invocations.
        {8, 2, 64, 8, 32, 1, 4, 8, true},   {2, 4, 64, 32, 16, 2, 16, 2, true}, {4, 2, 32, 16, 32, 1, 2, 1, true},
        {8, 4, 32, 32, 8, 1, 8, 4, true},   {8, 1, 128, 4, 32, 1, 1, 4, true},
    };
    return profiles;
}

TuningProfile getTuningProfile(Tuning tuning) {
    const bool isSoftware = tuning == Tuning::automatic ? isSoftwareRenderer() : tuning == Tuning::software;
    return getTuningProfiles()[isSoftware ? 0 : 1];
}

std::string formatTuningProfile(const TuningProfile& profile) {
    return std::format("{} steps {}x{}, flame {}x{}, rows {}/{}, depth {}", profile.maxStepsPerPass,
                       profile.sweepGroupSize, profile.sweepRowCount, profile.flameGroupWidth, profile.flameGroupHeight,
                       profile.flowRowCount, profile.pixelRowCount, profile.volumeGroupDepth);
}

} // namespace emberwave::gl
