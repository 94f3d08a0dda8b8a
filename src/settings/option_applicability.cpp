#include "settings/option_applicability.hpp"

#include "settings/keyframes.hpp"
#include "settings/rule_traits.hpp"

namespace emberwave {

bool isGroupApplicable(std::string_view group, Rule rule) {
    return group != "Flame" || getRuleTraits(rule).isContinuous;
}

bool hasBurnFront(const Settings& settings) {
    return settings.igniteFrom || settings.burnAway || settings.burnReveal;
}

FuelLayer getEffectiveFuelLayer(const Settings& settings) {
    return settings.burnAway || settings.burnReveal ? FuelLayer::front : settings.fuelLayer;
}

std::string_view getInapplicabilityReason(const Option& option, const SettingsSource& source) {
    const RuleTraits& traits = getRuleTraits(source.rule);
    const bool hasFuelImage = source.hasFuelImage();
    if (!isGroupApplicable(option.group, source.rule))
        return "Applies only to the flame and volume rules.";
    if (!traits.isVolumetric && option.hasAnyName({"quality", "coals"}))
        return "Applies only to the volume rule.";
    if (!traits.hasBoundedHistory &&
        (option.group == "Fuel" ||
         option.hasAnyName({"flame-height", "cooling", "cell-size", "wrap", "seed", "sparks", "loop", "burn"})))
        return "The jare rule has fixed parameters, as in 1993, and no fuel.";
    if (source.audioFile.empty() && option.name == "react")
        return "Applies only when audio is set.";
    if (source.text.empty() && option.hasAnyName({"font", "text-colour"}))
        return "Applies only when text is set.";
    if (getEffectiveFuelLayer(source) != FuelLayer::front && option.name == "text-colour")
        return "Applies only when the fuel layer is front.";
    if (!hasFuelImage &&
        option.hasAnyName({"fuel-box", "fuel-layer", "fuel-mask", "ignite-from", "spread", "burn-away", "burn-reveal"}))
        return "Applies only when text or a fuel image is set.";
    if (!hasBurnFront(source) && option.name == "spread")
        return "Applies only with ignite-from, burn-away or burn-reveal.";
    if ((source.burnAway || source.burnReveal) && option.name == "fuel-layer")
        return "Overridden by burn-away or burn-reveal.";
    if (!hasFuelImage && source.fuel != Fuel::spot && option.name == "fuel-position")
        return "Applies only to a spot, text or a fuel image.";
    if (hasFuelImage && option.hasAnyName({"spot-width", "fuel-margin", "coals"}))
        return "Overridden by the text or fuel image.";
    if (source.fuel != Fuel::spot && option.name == "spot-width")
        return "Applies only when the fuel is spot.";
    if (source.fuel != Fuel::edge && option.hasAnyName({"fuel-margin", "coals"}))
        return "Applies only when the fuel is edge.";
    if (traits.isContinuous && (hasFuelImage || source.fuel != Fuel::edge) && option.name == "show-fuel")
        return "In the flame and volume rules, applies only to the burning edge.";
    if (source.pixelArt &&
        option.hasAnyName({"palette-stepped", "glow", "sparks", "smoke", "heat-haze", "scene-light"}))
        return "Disabled by pixel art.";
    return {};
}

std::string_view getDisabledReason(const Option& option, const SettingsSource& source) {
    const std::string_view reason = getInapplicabilityReason(option, source);
    return reason.empty() && hasKeyframes(source, option.name) ? "Overridden by keyframes." : reason;
}

} // namespace emberwave
