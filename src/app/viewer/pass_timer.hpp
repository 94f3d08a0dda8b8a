#pragma once

#include "gl/handle.hpp"

#include <emberwave/fire.hpp>

#include <array>

namespace emberwave {

constexpr std::size_t passCount = static_cast<std::size_t>(Pass::none);

/// Measures the GPU time of each pass with timestamp queries. Results are read three frames later, without blocking.
class PassTimer {
public:
    using PassMilliseconds = std::array<float, passCount>;

    explicit PassTimer(Fire& fire);
    PassTimer(const PassTimer&) = delete;
    PassTimer& operator=(const PassTimer&) = delete;
    ~PassTimer();

    /// Returns the pass times of the oldest frame, if its queries are available.
    std::optional<PassMilliseconds> endFrame();

private:
    struct Timestamp {
        gl::Handle<GL_QUERY> query;
        Pass pass = Pass::none;
    };
    struct FrameQueries {
        std::vector<Timestamp> timestamps; ///< Reused across frames; the first `usedCount` are valid.
        std::size_t usedCount = 0;
    };

    void recordTimestamp(Pass pass);

    Fire& fire_;
    std::array<FrameQueries, 4> frames_;
    std::size_t frameIndex_ = 0;
};

} // namespace emberwave
