#pragma once

#include "support/process.hpp"

#include <emberwave/image.hpp>

#include <gmock/gmock.h>

namespace emberwave::test {

/// Runs shell commands in an empty directory, with `emberwave` on the PATH and no display.
class CliTest : public testing::Test {
protected:
    [[nodiscard]] LaunchOptions getLaunchOptions() const;
    ProcessResult runShell(const std::string& command);
    /// Returns standard output. Expects exit status 0 and an empty standard error.
    std::string captureOutput(const std::string& command);
    void expectError(const std::string& command, int expectedStatus, const std::string& expectedText);

    std::vector<Picture> renderFrames(glm::ivec2 size, const std::string& options);
    /// Decodes an image or video file with ffmpeg.
    std::vector<Picture> decodeFrames(glm::ivec2 size, const std::string& file);

    TemporaryDirectory directory;
};

/// The mean absolute RGB difference, in 8-bit levels, between two images composited over black.
double getMeanDifference(const Picture& first, const Picture& second);

} // namespace emberwave::test
