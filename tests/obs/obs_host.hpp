#pragma once

#include "cli/program.hpp"
#include "support/virtual_display.hpp"

#include <obs.hpp>

namespace emberwave::test {

/// Runs libobs with the plugin on a private display. Any OpenGL error in OBS's log, or leaked OBS memory, fails a test.
class ObsTest : public CliTest {
protected:
    static constexpr glm::ivec2 canvasSize{96, 64};
    static constexpr int fps = 60;

    void SetUp() override;
    void TearDown() override;

    /// `settings` is JSON.
    static OBSSourceAutoRelease createSource(const char* id, const std::string& settings = "{}",
                                             const char* name = "source");
    static OBSSourceAutoRelease createFire(const std::string& settings = "{}");
    /// A source that shows an image with straight alpha, as a camera does.
    static OBSSourceAutoRelease createImageSource(const Picture& image);
    static OBSSourceAutoRelease addBurnFilter(obs_source_t* parent, const std::string& settings = "{}");
    static void updateSource(obs_source_t* source, const std::string& settings);
    static obs_hotkey_id findHotkey(obs_source_t* source, const std::string& name);
    static void pressHotkey(obs_source_t* source, const std::string& name);
    /// The text of the message in the properties, or "".
    static std::string getMessage(obs_source_t* source);

    /// Calls `task` on OBS's graphics thread, once in each of the next frames.
    static void runInFrames(int frameCount, const std::function<void()>& task);
    /// Renders a source over a colour, as a scene does, in each of the next frames. The result is sRGB in any `space`.
    static std::vector<Picture> captureFrames(obs_source_t* source, int frameCount, glm::u8vec4 background = {},
                                              gs_color_space space = GS_CS_SRGB);
    /// Renders until a frame satisfies `predicate`. Returns false on timeout.
    static bool waitForFrame(obs_source_t* source, const std::function<bool(const Picture&)>& predicate);

private:
    VirtualDisplay display_;
};

using ObsProperties =
    std::unique_ptr<obs_properties_t, decltype([](auto* pointer) { obs_properties_destroy(pointer); })>;

} // namespace emberwave::test
