#include "app/benchmark/measurement.hpp"

#include <glad/gl.h>

#include <algorithm>
#include <chrono>
#include <cmath>

namespace emberwave {
namespace {

using Clock = std::chrono::steady_clock;

double getQuantile(std::vector<double> values, double fraction) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(std::lround(fraction * static_cast<double>(values.size() - 1)))];
}

double getCellCount(const Implementation& implementation) {
    return 1.0 * implementation.size.x * implementation.size.y;
}

double timeBatch(const Implementation& implementation, int runCount) {
    glFinish();
    const auto start = Clock::now();
    for (int run = 0; run < runCount; ++run)
        implementation.run();
    glFinish();
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

int chooseRunCount(const Implementation& implementation) {
    constexpr double minBatchMilliseconds = 4;
    timeBatch(implementation, 2); // Compiles its shaders.
    int runCount = 1;
    while (runCount < 1024 &&
           std::min(timeBatch(implementation, runCount), timeBatch(implementation, runCount)) < minBatchMilliseconds)
        runCount *= 2;
    return runCount;
}

} // namespace

std::vector<Timing> measure(const std::vector<Implementation>& implementations) {
    constexpr int minRoundCount = 9;
    constexpr int maxRoundCount = 15;
    std::vector<int> runCounts(implementations.size());
    std::ranges::transform(implementations, runCounts.begin(), chooseRunCount);

    std::vector<std::vector<double>> times(implementations.size());
    const auto deadline = Clock::now() + std::chrono::seconds(1);
    for (int round = 0; round < minRoundCount || (round < maxRoundCount && Clock::now() < deadline); ++round)
        for (std::size_t i = 0; i < implementations.size(); ++i)
            times[i].push_back(timeBatch(implementations[i], runCounts[i]) / runCounts[i] /
                               implementations[i].unitsPerRun);

    std::vector<Timing> timings;
    for (std::size_t i = 0; i < implementations.size(); ++i) {
        std::vector<double> ratios(times[i].size());
        std::ranges::transform(times[i], times[0], ratios.begin(), std::divides{});
        const double median = getQuantile(times[i], 0.5);
        timings.push_back(
            {implementations[i].name, implementations[i].size, median,
             (getQuantile(times[i], 0.75) - getQuantile(times[i], 0.25)) / median,
             getQuantile(ratios, 0.5) * getCellCount(implementations[0]) / getCellCount(implementations[i])});
    }
    return timings;
}

} // namespace emberwave
