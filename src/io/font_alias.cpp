#include "io/font_alias.hpp"

#include "io/glib.hpp"
#include "settings/parse.hpp"

#include <fontconfig/fontconfig.h>

#include <algorithm>

namespace emberwave {
namespace {

using PatternPointer = Owned<FcPattern, FcPatternDestroy>;

struct Family {
    std::string name;
    bool isStrong;
};

/// fontconfig ignores case and spaces in family names.
std::string normalizeFamilyName(std::string_view name) {
    std::string normalized = toLowerCase(name);
    std::erase(normalized, ' ');
    return normalized;
}

std::vector<Family> listFamilies(const PatternPointer& pattern) {
    std::vector<Family> families;
    FcValue value;
    FcValueBinding binding{};
    for (int index = 0; FcPatternGetWithBinding(pattern.get(), FC_FAMILY, index, &value, &binding) == FcResultMatch;
         ++index)
        if (value.type == FcTypeString)
            families.push_back(
                {normalizeFamilyName(reinterpret_cast<const char*>(value.u.s)), binding != FcValueBindingWeak});
    return families;
}

PatternPointer applySubstitutions(const std::string& family) {
    PatternPointer pattern(FcPatternCreate());
    FcPatternAddString(pattern.get(), FC_FAMILY, reinterpret_cast<const FcChar8*>(family.c_str()));
    FcConfigSubstitute(nullptr, pattern.get(), FcMatchPattern);
    FcDefaultSubstitute(pattern.get());
    return pattern;
}

/// The first family that each generic name expands to.
std::vector<std::string> listGenericHeads() {
    std::vector<std::string> heads;
    for (const char* generic : {"sans-serif", "serif", "monospace", "cursive", "fantasy", "system-ui"})
        if (const std::vector<Family> families = listFamilies(applySubstitutions(generic)); !families.empty())
            heads.push_back(families.front().name);
    return heads;
}

/// Substitution expands `family` to: preferred families, itself, its other aliases, then the generic fallbacks.
std::vector<std::string> listSubstitutes(const std::string& family) {
    const std::vector<Family> families = listFamilies(applySubstitutions(family));
    if (families.empty())
        return {};
    auto requested = std::ranges::find(families, normalizeFamilyName(family), &Family::name);
    if (requested == families.end()) // A rule replaced it.
        requested = families.begin();
    const std::vector<std::string> genericHeads = listGenericHeads();
    const auto firstFallback = std::find_if(requested + 1, families.end(), [&](const Family& candidate) {
        return !candidate.isStrong && std::ranges::contains(genericHeads, candidate.name);
    });
    return std::ranges::subrange(families.begin(), firstFallback) | std::views::transform(&Family::name) |
           std::ranges::to<std::vector>();
}

} // namespace

bool isFontFamilyResolvable(const std::string& family) {
    FcResult result{};
    const PatternPointer match(FcFontMatch(nullptr, applySubstitutions(family).get(), &result));
    if (!match)
        return false;
    const std::vector<std::string> substitutes = listSubstitutes(family);
    // A rule that applies to every name is a fallback too.
    const std::vector<std::string> fallbacks = listSubstitutes("emberwave nonexistent family");
    return std::ranges::any_of(listFamilies(match), [&](const Family& matched) {
        return std::ranges::contains(substitutes, matched.name) && !std::ranges::contains(fallbacks, matched.name);
    });
}

} // namespace emberwave
