#include "hotkeys.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace emberwave::obs {

Hotkeys::Hotkeys(obs_source_t* source, std::function<void(std::string_view)> listener)
    : source_(source), listener_(std::move(listener)) {
    updateOwner();
}

Hotkeys::~Hotkeys() {
    std::ranges::for_each(ids_, obs_hotkey_unregister);
}

void Hotkeys::updateOwner() {
    const bool isFilter = obs_source_get_type(source_) == OBS_SOURCE_TYPE_FILTER;
    obs_source_t* owner = isFilter ? obs_filter_get_parent(source_) : source_;
    const std::scoped_lock lock(mutex_);
    if (std::exchange(owner_, owner) == owner)
        return;
    std::ranges::for_each(std::exchange(ids_, {}), obs_hotkey_unregister);
    if (owner == nullptr)
        return;

    const auto onHotkey = [](void* hotkeys, obs_hotkey_id, obs_hotkey_t* hotkey, bool isPressed) {
        const std::string_view name = obs_hotkey_get_name(hotkey);
        if (isPressed)
            static_cast<Hotkeys*>(hotkeys)->listener_(name.substr(0, name.find(':')));
    };
    // The suffixes matter when the parent is a fire too.
    for (const Action& action : actions) {
        const std::string name = std::string(action.name) + (isFilter ? ":filter" : "");
        const std::string label = std::string(action.label) + (isFilter ? " (Emberwave Burn)" : "");
        ids_.push_back(obs_hotkey_register_source(owner, name.c_str(), label.c_str(), onHotkey, this));
    }
}

} // namespace emberwave::obs
