#include "app/commands.hpp"
#include "app/verify/output_comparison.hpp"
#include "gl/driver.hpp"
#include "io/png.hpp"
#include "model/shader_library.hpp"
#include "platform/headless.hpp"
#include "settings/presets.hpp"

#include <cmath>
#include <format>
#include <print>

namespace emberwave {
namespace {

/// Prints a row for each check, and keeps the first failure.
class ResultTable {
public:
    ResultTable() { std::print(rowFormat, "Check", "Heat", "Colour"); }

    void add(std::string_view name, const std::optional<Difference>& heat, const std::optional<Difference>& color) {
        const auto formatResult = [](const std::optional<Difference>& difference, bool isExact) -> std::string {
            return !difference             ? "-"
                   : difference->count > 0 ? std::format("{} WRONG", difference->count)
                   : isExact               ? "exact"
                                           : std::format("within {}", difference->maximum);
        };
        std::print(rowFormat, name, formatResult(heat, true), formatResult(color, false));
        std::fflush(stdout);
        for (const std::optional<Difference>& difference : {heat, color}) {
            if (difference && difference->count > 0 && failure_.count == 0) {
                failure_ = *difference;
                failure_.first = std::format("{}: {}", name, difference->first);
            }
        }
    }

    /// Throws Error if any check failed.
    void finish() const {
        if (failure_.count == 0) {
            std::print("\nPassed: heat is exact, and colours are within {} levels of 255, or {} with smoke or haze.\n",
                       colorTolerance, atmosphereTolerance);
            return;
        }
        std::print("\nFirst difference: {}\n", failure_.first);
        std::string file = "emberwave-difference.png";
        for (int number = 2; std::filesystem::exists(file); ++number)
            file = std::format("emberwave-difference-{}.png", number);
        savePng(failure_.image, file, false);
        throw Error(std::format("the GPU differs from the CPU reference; {} shows where", file));
    }

private:
    static constexpr auto rowFormat = "{:<62}{:<14}{}\n";
    Difference failure_;
};

/// A ring of many colours with soft edges, on a transparent or a white background.
std::shared_ptr<const Picture> makeRing(bool isOpaque) {
    auto picture = std::make_shared<Picture>(glm::ivec2(48, 32));
    for (int y = 0; y < picture->size.y; ++y) {
        for (int x = 0; x < picture->size.x; ++x) {
            const double alpha = std::clamp(2.5 - 0.5 * std::abs(std::hypot(x - 22, y - 15) - 10), 0.0, 1.0);
            const glm::dvec3 color(5 * x, 8 * y, 200);
            (*picture)(x, y) =
                isOpaque ? glm::dvec4(glm::mix(glm::dvec3(255), color, alpha), 255) : glm::dvec4(color, 255 * alpha);
        }
    }
    return picture;
}

struct Variation {
    const char* name;
    void (*apply)(ComparisonCase&);
};

const Variation variations[] = {
    {"fuel image, layers",
     [](ComparisonCase& comparison) {
         comparison.settings.fuelPicture = comparison.settings.backgroundPicture = makeRing(false);
         comparison.settings.burn = {0, 5};
     }},
    {"opaque fuel texture in front",
     [](ComparisonCase& comparison) {
         comparison.settings.fuelPicture = makeRing(true);
         comparison.settings.fuelLayer = FuelLayer::front;
         comparison.fuel.isLive = true;
     }},
    {"paint",
     [](ComparisonCase& comparison) {
         comparison.fuel.strokes = {{{0.1, 0.3}, {0.8, 0.6}, 0.05}, {{0.5, 0.2}, {0.4, 0.9}, 0.04, true}};
     }},
    {"keyframes, moving title",
     [](ComparisonCase& comparison) {
         Settings& settings = comparison.settings;
         settings.fuelPicture = makeRing(false);
         settings.burnAway = true;
         settings.spread = 0.5;
         settings.sparks = 0;
         settings.keyframes = {{0, "fuel-position", glm::dvec2(0.1, 0.8)},
                               {0.4, "fuel-position", glm::dvec2(0.9, 0.4)},
                               {0, "exposure", -1.0},
                               {0.4, "exposure", 1.0}};
     }},
    {"outward from a clear rectangle",
     [](ComparisonCase& comparison) {
         comparison.settings.edge = Edge::outward;
         comparison.settings.keepClear = {0.3, 0.4, 0.3, 0.1};
         comparison.settings.backgroundPicture = makeRing(false);
     }},
    {"wrap, wind, margin, loop",
     [](ComparisonCase& comparison) {
         Settings& settings = comparison.settings;
         settings.wrap = settings.showFuel = settings.alpha = true;
         settings.wind = -0.7;
         settings.fuelMargin = 0.1;
         settings.loop = 0.15;
         settings.waves.clear();
     }},
};

void addAtmosphere(Settings& settings) {
    settings.backgroundPicture = makeRing(true);
    settings.foregroundPicture = makeRing(false);
    settings.smoke = settings.heatHaze = settings.sceneLight = 1;
}

const Variation lightVariations[] = {
    {"exposure, opacity",
     [](ComparisonCase& comparison) {
         comparison.settings.exposure = 1.5;
         comparison.settings.opacity = 1;
         comparison.settings.alpha = true;
     }},
    {"smoke, haze, scene light", [](ComparisonCase& comparison) { addAtmosphere(comparison.settings); }},
    {"smoke, haze, scene light; 16 bits",
     [](ComparisonCase& comparison) {
         addAtmosphere(comparison.settings);
         comparison.format = FrameFormat::srgb16;
     }},
    {"smoke, haze, scene light; linear",
     [](ComparisonCase& comparison) {
         addAtmosphere(comparison.settings);
         comparison.settings.exposure = -1;
         comparison.format = FrameFormat::linear16;
     }},
};

ComparisonCase makeCase(std::string_view presetName) {
    ComparisonCase comparison{preset(presetName), {203, 197}, 11, {1, 2}};
    if (getRuleTraits(comparison.settings.rule).isVolumetric)
        comparison.size.x = 67; // The reference is slow in three dimensions.
    comparison.settings.waves = {{{0.3, 0.6}, 0.1}, {{0.5, 0.4}, 0.05}};
    return comparison;
}

/// The heat passes at the longest pass of the device's tuning.
Difference compareTuning(gl::RenderDevice& device) {
    Difference difference = compareHeat(device, {preset("flame"), {150, 300}, -2, {1, 3}});
    if (difference.count == 0) {
        ComparisonCase comparison{preset("bonfire"), {20, 200}, 3, {2}};
        comparison.settings.quality = Quality::high;
        difference = compareHeat(device, comparison);
    }
    for (const char* name : {"blaze", "embers", "classic", "classic7"}) {
        ComparisonCase comparison{preset(name), {67, 801}, -5, {device.tuning.maxStepsPerPass}};
        comparison.settings.cellSize = 1;
        if (comparison.settings.rule == Rule::classic7)
            comparison.settings.cooling = 0.125; // Selects the article's arithmetic; classic covers the upscaled one.
        if (comparison.settings.rule == Rule::blaze)
            comparison.fuel.strokes = {{{0.2, 0.5}, {0.7, 0.55}}};
        if (difference.count == 0)
            difference = compareHeat(device, comparison);
    }
    return difference;
}

} // namespace

void runVerify(const VerifyRequest& request) {
    const HeadlessContext context(request.deviceOptions.device);
    std::print("Renderer: {}, OpenGL {}\n", gl::getRenderer(), gl::getVersion());
    if (gl::isSoftwareRenderer()) {
        std::print("This is a software renderer: it runs on the CPU, so no GPU is being checked.\n");
        if (request.requireGpu)
            throw Error(std::format("--require-gpu was given, but {} is software", gl::getRenderer()));
    }
    std::print("\n");

    ResultTable table;
    const gl::TuningProfile selected = gl::getTuningProfile(request.deviceOptions.tuning);
    gl::RenderDevice device(getBuiltInShaders(), selected);
    const auto check = [&](std::string_view name, const ComparisonCase& comparison) {
        table.add(name, compareHeat(device, comparison), compareFrame(device, comparison));
    };
    for (const Preset& builtIn : getBuiltInPresets())
        check(builtIn.name, makeCase(builtIn.name));
    for (const char* name : {"flame", "firewall", "classic"}) {
        for (const Variation& variation : variations) {
            ComparisonCase comparison = makeCase(name);
            variation.apply(comparison);
            check(std::format("{}: {}", name, variation.name), comparison);
        }
    }
    for (const auto& [name, rule] : {std::pair("flame", Rule::flame), {"volume", Rule::volume}}) {
        for (const Variation& variation : lightVariations) {
            ComparisonCase comparison = makeCase("flame");
            comparison.settings.rule = rule;
            variation.apply(comparison);
            table.add(std::format("{}: {}", name, variation.name), {}, compareFrame(device, comparison));
        }
    }
    table.add("export: RGBA", {}, compareOutput(device, PixelFormat::rgba));
    table.add("export: YUV 4:2:0", {}, compareOutput(device, PixelFormat::yuv420));
    table.add("export: 10-bit YUV 4:4:4", {}, compareOutput(device, PixelFormat::yuv444Depth10));
    table.add("export: 16-bit RGBA", {}, compareOutput16(device, PixelFormat::rgba16));
    table.add("export: half-float RGBA", {}, compareOutput16(device, PixelFormat::rgbaHalf));

    for (const gl::TuningProfile& profile : gl::getTuningProfiles()) {
        device.tuning = profile;
        table.add(std::format("tuning {}{}", formatTuningProfile(profile), profile == selected ? ", in use" : ""),
                  compareTuning(device), {});
    }
    table.finish();
}

} // namespace emberwave
