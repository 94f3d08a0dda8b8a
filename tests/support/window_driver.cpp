#include "support/window_driver.hpp"

#include "io/image_file.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <format>
#include <fstream>
#include <thread>

namespace emberwave::test {
namespace {

LaunchOptions addEnvironment(LaunchOptions options, const std::map<std::string, std::string>& environment) {
    for (const auto& [name, value] : environment)
        options.environment[name] = value;
    return options;
}

/// `fieldNumber` is 1-based, as in proc(5).
long readProcStatField(int processId, int fieldNumber) {
    std::ifstream file(std::format("/proc/{}/stat", processId));
    std::string token;
    for (int index = 0; index < fieldNumber; ++index)
        file >> token;
    return std::stol(token);
}

} // namespace

WindowDriver::WindowDriver(const VirtualDisplay& display, Arguments arguments,
                           const std::map<std::string, std::string>& environment)
    : process(makeViewerCommand(std::move(arguments)),
              addEnvironment(display.getLaunchOptions(directory.path()), environment)),
      display_(display) {
    waitOrThrow([&] { return !process.running() || (windowId = display.findWindow(process.id())) != 0; }, "a window");
    if (windowId == 0)
        throw std::runtime_error("emberwave exited before opening a window: " + process.err());
    waitForTitle("Emberwave ·");
}

WindowDriver::~WindowDriver() {
    EXPECT_EQ(process.err().substr(stderrOffset_), "");
}

void WindowDriver::pressKeys(const Arguments& keys) const {
    Arguments command{"xdotool", "key", "--delay", "2"};
    command.append_range(keys);
    display_.runTool(command);
}

void WindowDriver::typeText(const std::string& text) const {
    display_.runTool({"xdotool", "type", "--delay", "4", "--", text});
}

void WindowDriver::moveCursor(glm::ivec2 pixel) const {
    const glm::ivec2 position = display_.getPosition(windowId) + pixel;
    display_.runTool({"xdotool", "mousemove", std::to_string(position.x), std::to_string(position.y)});
}

void WindowDriver::click(glm::ivec2 pixel) const {
    drag(pixel, pixel, 1);
}

void WindowDriver::drag(glm::ivec2 from, glm::ivec2 to, int button) const {
    using std::to_string;
    from += display_.getPosition(windowId);
    to += display_.getPosition(windowId);
    display_.runTool({"xdotool", "mousemove", to_string(from.x), to_string(from.y), "mousedown", to_string(button),
                      "mousemove", to_string(to.x), to_string(to.y), "mouseup", to_string(button)});
}

void WindowDriver::waitForTitle(const std::string& substring) const {
    waitOrThrow([&] { return getTitle().contains(substring); }, std::format("'{}' in the title", substring));
}

std::optional<double> WindowDriver::getPausedTime() const {
    constexpr std::string_view prefix = "paused at ";
    const std::string text = getTitle();
    const std::size_t position = text.find(prefix);
    return position == std::string::npos ? std::nullopt
                                         : std::optional(std::stod(text.substr(position + prefix.size())));
}

double WindowDriver::pause() const {
    pressKeys({"space"});
    waitForTitle("paused");
    return getPausedTime().value_or(0);
}

double WindowDriver::advanceSteps(int stepCount) const {
    const double expected = getPausedTime().value_or(0) + stepCount / 60.0;
    pressKeys(Arguments(stepCount, "n"));
    waitOrThrow([&] { return getPausedTime() > expected - 0.002; }, std::format("the time {}", expected));
    return getPausedTime().value_or(0);
}

double WindowDriver::runUntil(double seconds) const {
    while (true) {
        if (getPausedTime()) {
            pressKeys({"space"});
            waitOrThrow([&] { return !getPausedTime(); }, "the pause to end");
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(200));
        if (const double time = pause(); time >= seconds)
            return time;
    }
}

std::string WindowDriver::copyRenderCommand() const {
    const std::size_t initialValue = process.out().size();
    pressKeys({"ctrl+c"});
    waitOrThrow([&] { return process.out().substr(initialValue).ends_with("fire.png\n"); }, "a command");
    return process.out().substr(initialValue);
}

std::string WindowDriver::saveSettings() const {
    const auto isSettingsFile = [](const std::string& name) { return name.ends_with(".toml"); };
    const std::string name =
        std::format("emberwave-{:03}.toml", std::ranges::count_if(directory.names(), isSettingsFile) + 1);
    pressKeys({"ctrl+s"});
    waitForFile(name);
    return directory.read(name);
}

bool WindowDriver::waitForFrame(const std::function<bool(const Picture&)>& predicate) const {
    return waitUntil([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(40)); // Captures are expensive.
        const Picture image = captureImage();
        return !image.values.empty() && predicate(image);
    });
}

std::string WindowDriver::waitForFile(const std::string& name) const {
    waitOrThrow([&] { return std::filesystem::exists(directory / name); }, name);
    return directory / name;
}

std::string WindowDriver::takeErrors() {
    waitOrThrow([&] { return process.err().substr(stderrOffset_).ends_with('\n'); }, "an error");
    const std::string errors = process.err();
    return errors.substr(std::exchange(stderrOffset_, errors.size()));
}

long WindowDriver::getResidentKilobytes() const {
    return readProcStatField(process.id(), 24) * (sysconf(_SC_PAGESIZE) / 1024);
}

void WindowDriver::waitOrThrow(const std::function<bool()>& condition, const std::string& description) const {
    if (!waitUntil(condition))
        throw std::runtime_error(std::format("timed out waiting for {}; window title: '{}'; stderr: {}", description,
                                             windowId != 0 ? getTitle() : "", process.err()));
}

Arguments makeViewerCommand(Arguments arguments) {
    arguments.insert(arguments.begin(), {"--size", "240x160", "--max-fps", "30"});
    return makeEmberwaveCommand(arguments);
}

Picture runRenderCommand(const std::string& command) {
    const TemporaryDirectory outputDirectory;
    const ProcessResult result =
        run({"sh", "-c", "emberwave() { \"$0\" \"$@\"; }\n" + command, makeEmberwaveCommand({})[0]},
            {outputDirectory.path()});
    EXPECT_EQ(result.status, 0) << command << result.err;
    return loadImage(outputDirectory / "fire.png").picture;
}

bool waitUntilIdle(const Process& process) {
    const auto getCpuTicks = [&] { return readProcStatField(process.id(), 14) + readProcStatField(process.id(), 15); };
    return waitUntil([&] {
        const long initialValue = getCpuTicks();
        std::this_thread::sleep_for(std::chrono::milliseconds(500));
        return getCpuTicks() == initialValue;
    });
}

glm::dvec2 computeRedCentroid(const Picture& image, glm::ivec2 from, glm::ivec2 to) {
    glm::dvec2 sum(0);
    double weight = 1e-9;
    for (int y = from.y; y < to.y; ++y)
        for (int x = from.x; x < to.x; ++x) {
            sum += glm::dvec2(x, y) * double(image(x, y).r);
            weight += image(x, y).r;
        }
    return sum / weight;
}

double getBrightFraction(const Picture& image, glm::ivec2 from, glm::ivec2 to) {
    int brightCount = 0;
    for (int y = from.y; y < to.y; ++y)
        for (int x = from.x; x < to.x; ++x) {
            const glm::u8vec4 pixel = image(x, y);
            brightCount += std::max({pixel.r, pixel.g, pixel.b}) > 100 ? 1 : 0;
        }
    return static_cast<double>(brightCount) / ((to.x - from.x) * (to.y - from.y));
}

double getBrightFraction(const Picture& image) {
    return getBrightFraction(image, {0, 0}, image.size);
}

bool isBurning(const Picture& image) {
    const glm::ivec2 size = image.size;
    return getBrightFraction(image, {0, size.y * 9 / 10}, size) > 0.5;
}

} // namespace emberwave::test
