#pragma once

#include "settings/options.hpp"

namespace emberwave {

/// False for the options of another rule's solver.
bool isGroupApplicable(std::string_view group, Rule rule);

/// Whether a front lights the fuel picture, if there is one.
bool hasBurnFront(const Settings& settings);
/// A front that consumes or reveals the picture needs it in its own colours.
FuelLayer getEffectiveFuelLayer(const Settings& settings);

/// A sentence that says why `option` has no effect with `source`, or an empty string if it has one.
std::string_view getInapplicabilityReason(const Option& option, const SettingsSource& source);
/// The same for the option's plain value, which keyframes override.
std::string_view getDisabledReason(const Option& option, const SettingsSource& source);

} // namespace emberwave
