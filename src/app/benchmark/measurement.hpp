#pragma once

#include <glm/vec2.hpp>

#include <functional>
#include <string>
#include <vector>

namespace emberwave {

struct Implementation {
    std::string name;
    glm::ivec2 size;
    std::function<void()> run; ///< Does the work once more.
    int unitsPerRun = 1;       ///< Steps or frames.
};

struct Timing {
    std::string name;
    glm::ivec2 size;
    double median; ///< Milliseconds for a step or a frame.
    double spread; ///< The interquartile range, as a fraction of the median.
    double ratio;  ///< Its cost for a cell over the first implementation's: the median of the rounds.
};

struct Measurement {
    std::vector<Timing> timings; ///< The product, then its baselines.
    double minByteCount = 0;     ///< That a step or a frame must read and write, or 0 if that is not known.
};

/// Times the implementations in alternation, so that a machine whose speed drifts affects all alike. A sample is a
/// batch of runs from one glFinish to the next, long enough to hide the latency of that call.
std::vector<Timing> measure(const std::vector<Implementation>& implementations);

} // namespace emberwave
