#pragma once

#include <emberwave/settings.hpp>

#include <array>

namespace emberwave {

enum class SolverKind { flame, volume, average, doom, jare };
/// Each value is also the number of rows that the kernel reaches down.
enum class Kernel { rise = 1, tee = 2, seven = 3 };
/// The values of FUEL_PATTERN in fuel.comp.
enum class FuelPattern { none, noise, embers, uniform, binary, constant };

/// The three octaves of FuelPattern::noise.
struct NoiseFuel {
    double mean = 0; ///< A fraction of full heat, as are the amplitudes.
    std::array<double, 3> amplitudes{};
    std::array<double, 3> frequencies{}; ///< In flame units.
    std::array<double, 3> sliceRates{};  ///< For each flame unit that the heat climbs.
};

/// Everything in which the rules differ, apart from their solvers.
struct RuleTraits {
    SolverKind solver = SolverKind::average;
    int bitDepth = 8;
    int fullHeat = 255;
    /// Whether each cell depends only on rows below it. Otherwise the rule cannot seek quickly, loop or take fuel.
    bool hasBoundedHistory = true;
    /// Whether the step rate sets only the smoothness. Otherwise it is the speed.
    bool isContinuous = false;
    /// Whether the heat has depth. The renderer then gets its projection, which is radiance, and shades it in linear
    /// light.
    bool isVolumetric = false;
    double defaultFlameHeight = 0.6;
    int defaultRowCount = 200; ///< What the default cell size aims for. 0 is one cell a pixel.
    glm::ivec2 fixedGridSize{0};
    int rowsPerStep = 0; ///< If not 0, a frame makes one step for each this many rows.
    /// How far the heat inside glowing text is raised toward full, in 256ths.
    int textBrightening = 200;

    // The rest describes the 8-bit rules.
    Kernel kernel = Kernel::rise;
    bool roundsEvenly = false;
    FuelPattern fuelPattern = FuelPattern::none;
    int fuelRowCount = 1;
    /// Flames of `n` rows need a cooling of `(decay + slopeCorrection / sqrt(n)) / n - roundingLoss`, fitted to the
    /// mean heat of each row. Rounding down cools too, and on a gentle slope heat lingers in each cooling row.
    struct {
        double decay = 0;
        double roundingLoss = 0;
        double slopeCorrection = 0;
    } coolingFit{};
    /// White noise averages to a flat sheet over many rows, and rounding down then shapes it into a pyramid. So on a
    /// grid far taller than the article's, a rule with these traits rounds evenly and burns noise sized to the frame.
    const RuleTraits* upscaled = nullptr;
    NoiseFuel noiseFuel{};
    /// Heat that rises through a shape keeps the hottest fuel that it meets, and would come out uniformly white. So a
    /// shape burns at `surfaceLevel`, of 255, in its top `surfaceRowCount` rows, and at a low level inside.
    int surfaceRowCount = 1;
    int surfaceLevel = 255;
};

const RuleTraits& getRuleTraits(Rule rule);
/// The same, or the upscaled variant if the settings and the grid's height call for it.
const RuleTraits& getRuleTraits(const Settings& settings, int rowCount);

} // namespace emberwave
