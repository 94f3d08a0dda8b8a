#include "app/benchmark/library_cases.hpp"
#include "app/benchmark/report.hpp"
#include "app/benchmark/textbook_cases.hpp"
#include "app/commands.hpp"
#include "gl/driver.hpp"
#include "model/shader_library.hpp"
#include "platform/headless.hpp"
#include "settings/options.hpp"
#include "settings/presets.hpp"

#include <format>
#include <print>

namespace emberwave {
namespace {

constexpr glm::ivec2 hd(1280, 720);
constexpr glm::ivec2 fullHd(1920, 1080);
constexpr glm::ivec2 ultraHd(3840, 2160);
constexpr int longRunStepCount = 32;

struct BenchmarkCase {
    std::string work;
    std::function<Measurement()> run;
};

/// Builds the list of cases for each mode of `bench`.
class CaseList {
public:
    CaseList(gl::RenderDevice& device, Tuning tuning) : device_(device), tuning_(tuning) {}

    void addKernels(glm::ivec2 size) {
        addAverage("tee, one step", "classic", size, 1);
        addAverage("seven, one step", "classic7", size, 1);
        addAverage("rise, one step", "embers", size, 1);
        add("flame heat pass", [=, this] { return measureFlameHeat(device_, size); });
    }

    void addLongRuns(glm::ivec2 size) {
        addAverage("tee, 32 steps a frame", "classic", size, longRunStepCount);
        addAverage("seven, 32 steps a frame", "classic7", size, longRunStepCount);
        addAverage("rise, 32 steps a frame", "embers", size, longRunStepCount);
    }

    void addFrames(glm::ivec2 size) {
        addFrame("bare frame, no wave", size, {});
        addFrame("bare frame, 1 wave", size, {.waveCount = 1});
        addFrame("bare frame, 32 waves", size, {.waveCount = 32});
        addFrame("default frame, 1 wave", size, {.hasEffects = true, .waveCount = 1});
        if (device_.tuning.prefersCompute) {
            addFrame("window's frame, no wave", size, {.hasEffects = true, .isFragmentOnly = true});
            addFrame("window's frame, 1 wave", size, {.hasEffects = true, .waveCount = 1, .isFragmentOnly = true});
        }
    }

    /// A software renderer would take minutes over the baseline at a high quality.
    void addVolumes(glm::ivec2 size) {
        const Quality quality = gl::isSoftwareRenderer() ? Quality::low : Quality::high;
        const std::string_view level = getOption("quality").field.choices[std::to_underlying(quality)];
        add(std::format("bare firewall, {}", level), [=, this] { return measureVolumeFrame(device_, size, quality); });
        for (const char* name : {"firewall", "bonfire"}) {
            Settings settings = preset(name);
            settings.quality = quality;
            addFeature(std::format("{}, {}", name, level), settings, {}, size);
        }
    }

    void addLibraryCalls(glm::ivec2 size) {
        for (const auto& [work, call] : {std::pair("configure, wind", LiveCall::configureWind),
                                         {"configure, flame height", LiveCall::configureHeight},
                                         {"configure, palette", LiveCall::configurePalette},
                                         {"paint", LiveCall::paint},
                                         {"setFuel, 512x256", LiveCall::setFuel}})
            add(work, [=, this] { return measureLiveCall(call, size, tuning_); });
        addFuelImages(size);
        add("raw export with alpha", [=, this] { return measureExport(size, tuning_); });
    }

    void addSweep(glm::ivec2 size) {
        for (const gl::TuningProfile& profile : gl::getTuningProfiles()) {
            const std::size_t first = cases.size();
            addAverage("tee, one step", "classic", size, 1);
            addAverage("tee, 32 steps", "classic", size, longRunStepCount);
            add("flame heat pass", [=, this] { return measureFlameHeat(device_, size); });
            addFrame("default frame", size, {.hasEffects = true, .waveCount = 1});
            if (!gl::isSoftwareRenderer())
                add("bare firewall", [=, this] { return measureVolumeFrame(device_, size, Quality::high); });
            for (BenchmarkCase& added : std::span(cases).subspan(first)) {
                added.work = std::format("{}: {}", formatTuningProfile(profile), added.work);
                added.run = [this, profile, run = added.run] {
                    device_.tuning = profile;
                    return run();
                };
            }
        }
    }

    void addFeatures(glm::ivec2 size) {
        for (const Preset& builtIn : std::span(getBuiltInPresets()).subspan(1))
            addFeature("--preset " + builtIn.name, builtIn.source, {}, size);
        for (const auto& [name, value] : {std::pair("alpha", "true"),
                                          {"edge", "left"},
                                          {"wrap", "true"},
                                          {"pixel-art", "true"},
                                          {"cell-size", "2"},
                                          {"speed", "0.25"},
                                          {"speed", "4"}}) {
            SettingsSource source;
            getOption(name).set(source, value);
            addFeature(std::format("--{} {}", name, value), source, {}, size);
        }
        addFuelImages(size);
        Settings layered;
        layered.backgroundPicture = std::make_shared<Picture>(size, glm::u8vec4(20, 40, 80, 255));
        addFeature("--background", layered, {}, size);
    }

    /// Its ratios are of the cost of a cell, so 1 or more means that time grows no faster than the size.
    void addScaling(glm::ivec2 size, glm::ivec2 baseSize) {
        const std::string name = std::format("{}x{}", baseSize.x, baseSize.y);
        add("tee step, for each cell", [=, this] {
            Implementation baseline = makeTeeStep(device_, baseSize);
            baseline.name = name;
            return Measurement{measure({makeTeeStep(device_, size), baseline})};
        });
        add("flame frame, for each pixel", [=, this] {
            return Measurement{
                measure({makeLibraryFrame("", {}, size, tuning_), makeLibraryFrame(name, {}, baseSize, tuning_)})};
        });
    }

    std::vector<BenchmarkCase> cases;

private:
    void add(std::string work, std::function<Measurement()> run) {
        cases.emplace_back(std::move(work), std::move(run));
    }

    void addAverage(std::string work, const char* presetName, glm::ivec2 size, int stepCount) {
        add(std::move(work), [=, this] { return measureAverage(device_, presetName, size, stepCount); });
    }

    void addFrame(std::string work, glm::ivec2 size, const FrameCase& frameCase) {
        add(std::move(work), [=, this] { return measureFrame(device_, size, frameCase); });
    }

    void addFeature(std::string work, const Settings& settings, const Settings& plain, glm::ivec2 size) {
        add(std::move(work), [=, this] {
            return Measurement{measure(
                {makeLibraryFrame("", settings, size, tuning_), makeLibraryFrame("plain fire", plain, size, tuning_)})};
        });
    }

    void addFuelImages(glm::ivec2 size) {
        for (const char* name : {"flame", "blaze"}) {
            Settings settings = preset(name);
            settings.fuelPicture = makeFuelPicture(glm::max(size * 7 / glm::ivec2(8, 15), 1));
            addFeature(std::format("{} with a fuel image", name), settings, preset(name), size);
        }
    }

    gl::RenderDevice& device_;
    Tuning tuning_;
};

void addDefaultCases(CaseList& list, std::optional<glm::ivec2> requestedSize) {
    // A software renderer would take minutes over the larger sizes.
    std::vector sizes = gl::isSoftwareRenderer() ? std::vector{fullHd} : std::vector{fullHd, ultraHd, 2 * ultraHd};
    if (requestedSize)
        sizes = {*requestedSize};
    else
        list.addKernels({320, 200});
    for (const glm::ivec2 size : sizes) {
        list.addKernels(size);
        list.addLongRuns(size);
        list.addFrames(size);
        list.addVolumes(size);
        list.addLibraryCalls(size);
    }
}

} // namespace

void runBench(const BenchRequest& request) {
    if (request.size && !request.features && (request.size->x < 64 || request.size->y < 200))
        throw UsageError("bench needs a size of at least 64x200, where flame has one cell for each pixel");
    const HeadlessContext context(request.deviceOptions.device);
    gl::RenderDevice device(getBuiltInShaders(), gl::getTuningProfile(request.deviceOptions.tuning));
    CaseList list(device, request.deviceOptions.tuning);
    if (request.scaling) {
        list.addScaling(fullHd + 1, fullHd);
        for (const glm::ivec2 size : {fullHd, ultraHd, 2 * ultraHd, 4 * ultraHd})
            list.addScaling(size, hd);
    } else if (request.features) {
        list.addFeatures(request.size.value_or(hd));
    } else if (request.sweep) {
        list.addSweep(request.size.value_or(ultraHd));
    } else {
        addDefaultCases(list, request.size);
    }

    const double copyRate = measureCopyRate(device);
    if (!request.json)
        printTableHeader(copyRate);
    std::vector<BenchmarkResult> results;
    for (const BenchmarkCase& benchmarkCase : list.cases) {
        if (request.json)
            std::print(stderr, "[{}/{}] {}\n", results.size() + 1, list.cases.size(), benchmarkCase.work);
        const auto [timings, minByteCount] = benchmarkCase.run();
        results.push_back(
            {benchmarkCase.work, timings,
             minByteCount > 0 ? std::optional(minByteCount / copyRate / timings[0].median) : std::nullopt});
        if (!request.json)
            printTableRow(results.back());
    }
    if (request.json)
        printJson(copyRate, results);
}

} // namespace emberwave
