#pragma once

#include "app/verify/comparison.hpp"
#include "engine/engine.hpp"
#include "platform/headless.hpp"
#include "support/gl_interceptor.hpp"

#include <gmock/gmock.h>

namespace emberwave::test {

/// A context behind the interceptor. Any GL error or missing barrier fails the test, and so does having no context.
class GpuTest : public testing::Test {
protected:
    GpuTest();
    void TearDown() override;

    /// Premultiplied, top row first.
    Picture renderFrame(const Settings& settings, glm::ivec2 size, double seconds);
    Heat simulateHeat(const Settings& settings, glm::ivec2 size, double seconds);

    HeadlessContext context;
    GlInterceptor& interceptor = GlInterceptor::install();
    gl::RenderDevice device;
};

/// The profiles of --tuning software and --tuning gpu.
std::span<const gl::TuningProfile> getMainProfiles();

Picture readFrame(Engine& engine);
Picture readFrame(Fire& fire);
/// On failure, it reports the first position and saves an image of the differences.
testing::AssertionResult hasNoDifference(const Difference& difference);
testing::AssertionResult matches(const Picture& expected, const Picture& actual, int tolerance = 0);

/// A preset with options changed, as `name=value`.
Settings makeSettings(std::string_view presetName, const std::vector<std::string>& changes);
/// Opaque, with detail everywhere.
std::shared_ptr<const Picture> makePlaid(glm::ivec2 size);
/// A white rectangle with a transparent border of one pixel.
std::shared_ptr<const Picture> makeBar(glm::ivec2 size);
std::vector<std::string> getPresetNames();

} // namespace emberwave::test
