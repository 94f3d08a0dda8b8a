#include "settings/rule_traits.hpp"

#include <array>
#include <utility>

namespace emberwave {

const RuleTraits& getRuleTraits(Rule rule) {
    // clang-format off
    // With a step for each 200 rows, these rise as fast as the articles' fires do on a screen of 200 rows.
    static constexpr RuleTraits upscaledClassic{
        .rowsPerStep = 200, .kernel = Kernel::tee, .roundsEvenly = true, .fuelPattern = FuelPattern::noise,
        .coolingFit = {97, 0, 680}, .noiseFuel = {0.5, {0.15, 0.3, 0.45}, {7, 20, 55}, {3.5, 6, 14}}};
    static constexpr RuleTraits upscaledClassic7{
        .rowsPerStep = 200, .kernel = Kernel::seven, .roundsEvenly = true, .fuelPattern = FuelPattern::noise,
        .coolingFit = {154, 0.008, 680}, .noiseFuel = {0.5, {0.15, 0.3, 0.4}, {6, 17, 46}, {3.5, 6, 14}}, .surfaceRowCount = 2};
    static constexpr RuleTraits upscaledOhnicek{
        .rowsPerStep = 200, .kernel = Kernel::tee, .roundsEvenly = true, .fuelPattern = FuelPattern::noise,
        .fuelRowCount = 2, .coolingFit = {99, 0, 680}, .noiseFuel = {0.5, {0.15, 0.35, 0.65}, {7, 20, 55}, {3.5, 7, 16}}};

    // In the order of Rule. The default heights of embers and doom are those that the originals' cooling gives.
    static const std::array<RuleTraits, 9> table{{
        // flame
        {.solver = SolverKind::flame, .bitDepth = 16, .fullHeat = 65535, .isContinuous = true, .defaultRowCount = 0,
         .textBrightening = 70},
        // blaze: heat climbs 1.25 rows a step, which is then 0.83 of the frame a second.
        {.defaultFlameHeight = 0.5, .defaultRowCount = 0, .rowsPerStep = 90, .kernel = Kernel::tee,
         .roundsEvenly = true, .fuelPattern = FuelPattern::noise, .fuelRowCount = 2, .coolingFit = {135, 0, 680},
         .noiseFuel = {2600.0 / 4096, {0.4, 0.55, 0.35}, {6, 15, 36}, {2.5, 4, 8}}, .surfaceRowCount = 2},
        // embers
        {.defaultFlameHeight = 0.24, .fuelPattern = FuelPattern::embers, .coolingFit = {49}},
        // classic
        {.kernel = Kernel::tee, .fuelPattern = FuelPattern::uniform, .coolingFit = {138, 0.37},
         .upscaled = &upscaledClassic},
        // classic7
        {.kernel = Kernel::seven, .fuelPattern = FuelPattern::uniform, .coolingFit = {187, 0.43},
         .upscaled = &upscaledClassic7, .surfaceRowCount = 2, .surfaceLevel = 230},
        // ohnicek
        {.kernel = Kernel::tee, .fuelPattern = FuelPattern::binary, .fuelRowCount = 2, .coolingFit = {139, 0.39},
         .upscaled = &upscaledOhnicek, .surfaceLevel = 205},
        // jare
        {.solver = SolverKind::jare, .fullHeat = 64, .hasBoundedHistory = false, .fixedGridSize = {80, 48},
         .fuelRowCount = 0},
        // doom
        {.solver = SolverKind::doom, .fullHeat = 36, .defaultFlameHeight = 0.52, .defaultRowCount = 180,
         .fuelPattern = FuelPattern::constant, .coolingFit = {46.8}},
        // volume
        {.solver = SolverKind::volume, .bitDepth = 16, .fullHeat = 65535, .isContinuous = true, .isVolumetric = true,
         .defaultRowCount = 0, .textBrightening = 70},
    }};
    // clang-format on
    return table.at(std::to_underlying(rule));
}

const RuleTraits& getRuleTraits(const Settings& settings, int rowCount) {
    constexpr int maxArticleRowCount = 400;
    const RuleTraits& traits = getRuleTraits(settings.rule);
    return traits.upscaled != nullptr && rowCount > maxArticleRowCount && !settings.cooling ? *traits.upscaled : traits;
}

} // namespace emberwave
