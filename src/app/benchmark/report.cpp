#include "app/benchmark/report.hpp"

#include "gl/driver.hpp"
#include "settings/parse.hpp"

#include <format>
#include <print>

namespace emberwave {
namespace {

constexpr auto rowFormat = "{:<36} {:>10} {:>15} {:>9} {:>9}  {:<18} {:>15} {:>7}\n";

std::string formatSize(const Timing& timing) {
    return std::format("{}x{}", timing.size.x, timing.size.y);
}

std::string formatTime(const Timing& timing) {
    return std::format("{:.4f} ±{:>2.0f}%", timing.median, 50 * timing.spread);
}

double getCellsPerSecond(const Timing& timing) {
    return 1000.0 * timing.size.x * timing.size.y / timing.median;
}

std::string formatJsonFields(const Timing& timing) {
    return std::format(R"("size": "{}", "median_ms": {:.6g}, "spread": {:.3g}, "cells_per_second": {:.6g})",
                       formatSize(timing), timing.median, timing.spread, getCellsPerSecond(timing));
}

} // namespace

void printTableHeader(double copyRate) {
    std::print("Renderer: {}, OpenGL {}{}\n", gl::getRenderer(), gl::getVersion(),
               gl::isSoftwareRenderer() ? "\nThis is a software renderer: its times say nothing about a GPU." : "");
    std::print("Best copy rate: {:.0f} GB/s, read plus written.\n", copyRate / 1e6);
    std::print("Median milliseconds for a step or a frame, ± half the interquartile range. Above 1x, Emberwave is "
               "faster.\n\n");
    std::print(rowFormat, "Work", "Size", "Emberwave", "Gcells/s", "Bandwidth", "Against", "", "Ratio");
}

void printTableRow(const BenchmarkResult& result) {
    const Timing& product = result.timings[0];
    std::array<std::string, 5> columns{
        result.work, formatSize(product), formatTime(product), std::format("{:.2f}", getCellsPerSecond(product) / 1e9),
        result.bandwidthFraction ? std::format("{:.0f}%", 100 * *result.bandwidthFraction) : ""};
    for (const Timing& baseline : std::span(result.timings).subspan(1)) {
        std::print(rowFormat, columns[0], columns[1], columns[2], columns[3], columns[4], baseline.name,
                   formatTime(baseline), std::format("{:.2f}x", baseline.ratio));
        columns = {};
    }
    std::fflush(stdout);
}

void printJson(double copyRate, const std::vector<BenchmarkResult>& results) {
    std::vector<std::string> rows;
    for (const BenchmarkResult& result : results) {
        std::vector<std::string> baselines;
        for (const Timing& timing : std::span(result.timings).subspan(1))
            baselines.push_back(std::format(R"({{"name": {:?}, {}, "ratio": {:.4g}}})", timing.name,
                                            formatJsonFields(timing), timing.ratio));
        const std::string bandwidthFraction =
            result.bandwidthFraction.transform([](double value) { return std::format("{:.4g}", value); })
                .value_or("null");
        rows.push_back(std::format(
            R"(    {{"work": {:?}, {}, "ratio": {:.4g}, "bandwidth_fraction": {}, "baselines": [{}]}})", result.work,
            formatJsonFields(result.timings[0]), result.timings[1].ratio, bandwidthFraction, join(baselines, ", ")));
    }
    std::print(
        "{{\n  \"renderer\": {:?},\n  \"version\": {:?},\n  \"software\": {},\n  \"copy_bytes_per_second\": {:.4g},\n"
        "  \"results\": [\n{}\n  ]\n}}\n",
        gl::getRenderer(), gl::getVersion(), gl::isSoftwareRenderer(), 1000 * copyRate, join(rows, ",\n"));
}

} // namespace emberwave
