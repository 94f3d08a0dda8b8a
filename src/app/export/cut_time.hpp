#pragma once

#include "app/export/frame_sink.hpp"

namespace emberwave {

/// The index in the middle of the longest run of opaque frames that has other frames on both sides.
std::optional<std::int64_t> findCutFrame(const std::vector<bool>& isOpaque);

/// Wraps the sink of a job with alpha. When it finishes, it prints the clip's cut time, if there is one.
std::unique_ptr<FrameSink> addCutTimeReport(std::unique_ptr<FrameSink> sink, const Job& job);

} // namespace emberwave
