// Tests the output of `cmake --install` as an external project uses it.
#include "support/wayland_compositor.hpp"
#include "support/window_driver.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

namespace emberwave::test {
namespace {

std::string runAndGetOutput(const Arguments& command) {
    const ProcessResult result = run(command);
    if (result.status != 0)
        throw std::runtime_error(result.out + result.err);
    return result.out;
}

std::string readTextFile(const std::string& path) {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    return text.str();
}

TEST(Install, ExampleBuildsAndDrawsTwoTorchesOverScene) {
    const TemporaryDirectory directory;
    runAndGetOutput({"cmake", "--install", EMBERWAVE_BUILD, "--prefix", directory / "prefix"});
    runAndGetOutput({"cmake", "-S", std::string(EMBERWAVE_ROOT) + "/docs/example", "-B", directory / "example",
                     "-DCMAKE_PREFIX_PATH=" + directory / "prefix",
                     std::string("-DCMAKE_CXX_COMPILER=") + EMBERWAVE_CXX,
                     EMBERWAVE_SANITIZE ? "-DCMAKE_CXX_FLAGS=-fsanitize=address,undefined" : "-DCMAKE_CXX_FLAGS="});
    runAndGetOutput({"cmake", "--build", directory / "example"});

    const VirtualDisplay display;
    Process example({directory / "example/torches"}, display.getLaunchOptions());
    EXPECT_TRUE(waitUntil([&] {
        const WindowId window = display.findWindow(example.id());
        if (window == 0)
            return false;
        const Picture frame = display.captureImage(window);
        const bool sceneVisible = frame(300, 380).b > 40 && frame(300, 380).r < 30;
        return sceneVisible && getBrightFraction(frame, {150, 200}, {170, 240}) > 0.9 &&
               getBrightFraction(frame, {470, 200}, {490, 240}) > 0.9;
    })) << example.err();
}

TEST(Install, ProgramRunsOnWayland) {
    const TemporaryDirectory prefix;
    runAndGetOutput({"cmake", "--install", EMBERWAVE_BUILD, "--prefix", prefix.path()});
    const WaylandCompositor compositor({"mode 160x100"});
    Process viewer({prefix / "bin/emberwave"}, compositor.getLaunchOptions());
    EXPECT_TRUE(waitUntil([&] { return !viewer.running() || isBurning(compositor.captureOutput(1)); }));
    EXPECT_TRUE(viewer.running()) << viewer.err();
}

TEST(Install, LibraryExportsOnlyPublicApi) {
    std::istringstream symbols(
        runAndGetOutput({"nm", "--dynamic", "--defined-only", "--demangle", "--format=just-symbols",
                         std::string(EMBERWAVE_BUILD) + "/src/libemberwave.so"}));
    int symbolCount = 0;
    for (std::string symbol; std::getline(symbols, symbol); ++symbolCount)
        EXPECT_THAT(symbol, testing::ContainsRegex("emberwave::(Fire::|preset\\(|namedPalette\\(|(Usage)?Error)"));
    EXPECT_GT(symbolCount, 20);
}

TEST(Install, OptionDocsMatchGeneratedTables) {
    const std::string tables = readTextFile(EMBERWAVE_BUILD "/documents/options.md");
    EXPECT_THAT(tables, testing::HasSubstr("`--flame-height H`"));
    EXPECT_TRUE(readTextFile(EMBERWAVE_ROOT "/docs/options.md").ends_with(tables))
        << "docs/options.md should end with documents/options.md from the build directory";
}

} // namespace
} // namespace emberwave::test
