#pragma once

#include <emberwave/emberwave.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace emberwave::frei0r {

struct Parameters {
    std::string preset = "flame";
    std::string text;
    std::string options;
    std::string timeUnit = "auto";

    bool operator==(const Parameters&) const = default;
};

/// One instance of the source or the filter.
class Effect {
public:
    Effect(int width, int height) : width_(width), height_(height) {}

    /// `input` is null for the source. `caller` is an address in the host's code. frei0r has no way to return an error,
    /// so the first one is printed, and the output is then the input, or transparent.
    void drawFrame(double hostTime, const void* caller, const std::uint8_t* input, std::uint8_t* output) noexcept;

    Parameters parameters;
    /// The luma above which an opaque input burns. Editors animate it, so it is not among the parameters that restart.
    double threshold = 0.7;

private:
    using FirePointer = std::unique_ptr<emberwave_fire, decltype(&emberwave_destroy)>;

    [[nodiscard]] std::size_t getByteCount() const { return std::size_t{4} * width_ * height_; }
    [[nodiscard]] std::vector<std::string> listOptions(bool hasInput) const;
    void restartFire(const void* caller, bool hasInput);
    void uploadInput(const std::uint8_t* input);

    int width_;
    int height_;
    std::optional<Parameters> appliedParameters_;
    FirePointer fire_{nullptr, emberwave_destroy}; ///< Null if the applied parameters are invalid.
    std::vector<std::uint8_t> keyedInput_;
    double ticksPerSecond_ = 1;
    double previousTime_ = 0;
    double previousThreshold_ = threshold;
    bool hasReportedError_ = false;
};

} // namespace emberwave::frei0r
