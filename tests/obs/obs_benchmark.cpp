// The figures of docs/obs.md. These cases only report, so they run only with --gtest_also_run_disabled_tests.
#include "obs/obs_host.hpp"

#include "gl/driver.hpp"

#include <EGL/egl.h>
#include <emberwave/fire.hpp>

#include <ctime>
#include <print>

namespace emberwave::test {
namespace {

using ObsBenchmark = ObsTest;

double measureCpuMilliseconds(const std::function<void()>& task) {
    glFinish();
    const std::clock_t start = std::clock();
    task();
    glFinish();
    return 1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double getMedian(std::vector<double> samples) {
    std::ranges::sort(samples);
    return samples[samples.size() / 2];
}

TEST_F(ObsBenchmark, DISABLED_SourceAgainstLibrary) {
    constexpr glm::ivec2 size{1920, 1080};
    const OBSSourceAutoRelease source = createFire(R"({"width": 1920, "height": 1080})");
    std::optional<Fire> fire;
    gs_texrender_t* target = nullptr;
    runInFrames(1, [&] {
        Settings settings;
        settings.alpha = true;
        fire.emplace(eglGetProcAddress, size, settings);
        target = gs_texrender_create(GS_RGBA, GS_ZS_NONE);
    });

    std::vector<double> library, firstRender, secondRender;
    std::uint64_t previousTime = 0;
    const auto measureFrame = [&] {
        // After a skipped frame, the source would make more steps than the library.
        const std::uint64_t time = obs_get_video_frame_time();
        if (time - std::exchange(previousTime, time) > obs_get_frame_interval_ns())
            return;
        library.push_back(measureCpuMilliseconds([&] {
            fire->seek(static_cast<double>(library.size()) / fps);
            static_cast<void>(fire->texture());
        }));
        gs_texrender_reset(target);
        gs_texrender_begin(target, size.x, size.y);
        gs_ortho(0, size.x, 0, size.y, -100, 100);
        for (std::vector<double>* samples : {&firstRender, &secondRender})
            samples->push_back(measureCpuMilliseconds([&] { obs_source_video_render(source); }));
        gs_texrender_end(target);
    };
    while (library.size() < 100)
        runInFrames(10, measureFrame);
    runInFrames(1, [&] {
        fire.reset();
        gs_texrender_destroy(target);
    });
    std::println("CPU ms: texture() {:.1f}, source {:.1f} ({:.2f}x), of which blending into the canvas {:.1f}",
                 getMedian(library), getMedian(firstRender), getMedian(firstRender) / getMedian(library),
                 getMedian(secondRender));
}

} // namespace
} // namespace emberwave::test
