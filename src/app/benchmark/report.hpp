#pragma once

#include "app/benchmark/measurement.hpp"

#include <optional>

namespace emberwave {

struct BenchmarkResult {
    std::string work;
    std::vector<Timing> timings; ///< The product, then its baselines.
    /// The time that its memory traffic would take at the best copy rate, over its own time.
    std::optional<double> bandwidthFraction;
};

/// `copyRate` is in bytes a millisecond.
void printTableHeader(double copyRate);
void printTableRow(const BenchmarkResult& result);
void printJson(double copyRate, const std::vector<BenchmarkResult>& results);

} // namespace emberwave
