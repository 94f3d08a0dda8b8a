#include "app/viewer/ui/option_availability.hpp"

#include <algorithm>

namespace emberwave::ui {

bool isAdvancedOption(const Option& option) {
    return option.group != "Render" && !option.hasAnyName({"size", "wave", "text", "paint", "keyframe"}) &&
           !std::ranges::contains(primaryOptionNames, option.name);
}

const Option& getEffectiveOption(const Option& option, const SettingsSource& source) {
    if (option.name == "fuel" && !source.text.empty())
        return getOption("text");
    if (option.name == "fuel" && !source.fuelImage.empty())
        return getOption("fuel-image");
    if (option.name == "fuel" && !source.fuelVideo.empty())
        return getOption("fuel-video");
    return getOption(option.name);
}

} // namespace emberwave::ui
