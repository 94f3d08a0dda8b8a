#pragma once

#include "hotkeys.hpp"
#include "live_fire.hpp"
#include "source_settings.hpp"

#include <mutex>

namespace emberwave::obs {

/// An instance of the source or of the filter. It does its work in render(), and so none while it is hidden.
class FireSource {
public:
    FireSource(obs_source_t* source, obs_data_t* data);
    ~FireSource();

    // OBS calls these on its graphics thread.
    void update(obs_data_t* data);
    void tick(float seconds);
    void render();

    // These may be called from any thread.
    /// Registers a filter's hotkeys before OBS can save its parent without their bindings.
    void load() { hotkeys_.updateOwner(); }
    void requestAction(std::string_view name);
    [[nodiscard]] Size getSize() const;
    /// The current fault, or "".
    [[nodiscard]] std::string getMessage() const;

private:
    /// What OBS's threads share.
    struct State {
        SourceSettings settings;
        bool needsConfiguration = true;
        FrameInput input{};
        bool isWaveRequested = false;
        bool isFrameDue = true;
        bool wasRendered = false;
        std::string fault{};
        std::string audioWarning{};
    };

    [[nodiscard]] bool isFilter() const { return obs_source_get_type(source_) == OBS_SOURCE_TYPE_FILTER; }
    void followAudioSource(const std::string& name, bool isVisible);
    void renderFrame(Size size, Margins margins);
    void setMessage(std::string State::* field, const std::string& message);

    obs_source_t* source_;
    mutable std::mutex mutex_;
    State state_;
    AudioTap audioTap_;
    Hotkeys hotkeys_;

    // The graphics context guards these.
    std::optional<LiveFire> fire_;
    GraphicsPointer<gs_texrender_t> filterInput_;
    Size configuredSize_;
    bool hasFailed_ = false;
};

} // namespace emberwave::obs
