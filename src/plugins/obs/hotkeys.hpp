#pragma once

#include <obs.h>

#include <array>
#include <functional>
#include <mutex>
#include <string_view>
#include <vector>

namespace emberwave::obs {

/// Each action has a hotkey and a button.
struct Action {
    const char* name;
    const char* label;
};
constexpr Action igniteAction{"emberwave.ignite", "Ignite"};
constexpr Action extinguishAction{"emberwave.extinguish", "Extinguish"};
constexpr Action waveAction{"emberwave.wave", "Send a wave"};
constexpr std::array actions{igniteAction, extinguishAction, waveAction};

/// The hotkeys of a source or a filter. OBS 29 gives a filter none of its own, so those belong to its parent.
class Hotkeys {
public:
    /// `listener` receives an action's name.
    Hotkeys(obs_source_t* source, std::function<void(std::string_view)> listener);
    Hotkeys(const Hotkeys&) = delete;
    Hotkeys& operator=(const Hotkeys&) = delete;
    ~Hotkeys();

    /// Call this whenever a filter may have gained or lost its parent.
    void updateOwner();

private:
    obs_source_t* source_;
    std::function<void(std::string_view)> listener_;
    std::mutex mutex_;
    obs_source_t* owner_ = nullptr;
    std::vector<obs_hotkey_id> ids_;
};

} // namespace emberwave::obs
