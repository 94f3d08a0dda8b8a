#pragma once

#include "model/frame_parameters.hpp"
#include "shaders/common/interface.hpp"

#include <span>

namespace emberwave {

/// Sparks have no state: each trajectory is a function of the step, so they seek and loop as the heat does.
/// Trajectories are relative, since only colour/spark_placement.comp can find an origin in the fuel mask.
class SparkEmitter {
public:
    explicit SparkEmitter(const FrameParameters& frame);

    /// Writes the sparks that are alive after `stepCount` steps, and returns their number.
    int getTrajectories(std::int64_t stepCount, std::span<shader::SparkTrajectory> trajectories) const;
    [[nodiscard]] int getMaxSparkCount() const { return maxSparkCount_; }
    [[nodiscard]] double getMaxLifetimeSeconds() const;

private:
    [[nodiscard]] glm::dvec2 getDisplacement(std::uint32_t key, double age) const;
    /// From where the shape is to where it was `seconds` ago.
    [[nodiscard]] glm::dvec2 getShapeOffset(std::int64_t stepCount, double seconds) const;

    const FrameParameters& frame_;
    double unit_; ///< A flame unit, in cells.
    double timeScale_;
    double minTimeScale_;
    std::vector<int> sources_; ///< Values of SparkTrajectory::source.
    int maxSparkCount_;
};

} // namespace emberwave
