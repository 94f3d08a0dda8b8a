// Calls the plugins as a host does, in ways that ffmpeg and melt cannot be made to.
#include "cli/program.hpp"

#include <dlfcn.h>
#include <malloc.h>

extern "C" {
#include <frei0r.h>
}

#include <future>

namespace emberwave::test {
namespace {

constexpr glm::ivec2 pluginFrameSize{64, 48};

/// Loads a module and constructs one instance, with parameters by name.
class PluginInstance {
public:
    explicit PluginInstance(const std::string& name, const std::map<std::string, std::string>& parameters = {})
        : module_(dlopen(std::format("{}/{}.so", EMBERWAVE_FREI0R_PATH, name).c_str(), RTLD_NOW)) {
        if (module_ == nullptr)
            throw std::runtime_error(dlerror());
        instance_ = findFunction<decltype(f0r_construct)>("f0r_construct")(pluginFrameSize.x, pluginFrameSize.y);
        for (const auto& [parameter, value] : parameters)
            setParameter(parameter, value.c_str());
    }
    PluginInstance(const PluginInstance&) = delete;
    PluginInstance& operator=(const PluginInstance&) = delete;
    ~PluginInstance() {
        findFunction<decltype(f0r_destruct)>("f0r_destruct")(instance_);
        dlclose(module_);
    }

    void setParameter(const std::string& name, auto value) {
        findFunction<decltype(f0r_set_param_value)>("f0r_set_param_value")(instance_, static_cast<void*>(&value),
                                                                           findParameter(name));
    }
    template <typename Value>
    Value getParameter(const std::string& name) {
        Value value{};
        findFunction<decltype(f0r_get_param_value)>("f0r_get_param_value")(instance_, static_cast<void*>(&value),
                                                                           findParameter(name));
        return value;
    }
    Picture drawFrame(double time, const Picture& input = {}) {
        Picture output(pluginFrameSize);
        findFunction<decltype(f0r_update)>("f0r_update")(instance_, time,
                                                         reinterpret_cast<const std::uint32_t*>(input.values.data()),
                                                         reinterpret_cast<std::uint32_t*>(output.values.data()));
        return output;
    }

private:
    template <typename Function>
    Function* findFunction(const char* name) {
        return reinterpret_cast<Function*>(dlsym(module_, name));
    }
    int findParameter(const std::string& name) {
        for (int index = 0;; ++index) {
            f0r_param_info_t info{};
            findFunction<decltype(f0r_get_param_info)>("f0r_get_param_info")(&info, index);
            if (info.name == nullptr)
                throw std::runtime_error("no parameter " + name);
            if (info.name == name)
                return index;
        }
    }

    void* module_;
    f0r_instance_t instance_ = nullptr;
};

/// A square of 8 pixels near the bottom.
Picture makeSquare(int left, glm::u8vec4 color, glm::u8vec4 background = glm::u8vec4(0)) {
    Picture image(pluginFrameSize, background);
    for (int y = 32; y < 40; ++y)
        for (int x = left; x < left + 8; ++x)
            image(x, y) = color;
    return image;
}

/// The most red in the rows just above such a square.
int measureFlame(const Picture& frame, int left) {
    int maximum = 0;
    for (int y = 24; y < 31; ++y)
        for (int x = left; x < left + 8; ++x)
            maximum = std::max(maximum, frame(x, y).r * frame(x, y).a / 255);
    return maximum;
}

constexpr glm::u8vec4 blue{0, 0, 255, 255};

using Frei0rPlugin = CliTest;

TEST_F(Frei0rPlugin, TwoSourcesOnTwoThreadsEqualRenderInAnyOrder) {
    const auto countMismatches = [](const char* preset, const std::vector<Picture>& expected) {
        PluginInstance source("emberwave", {{"preset", preset}, {"text", "Hi"}});
        return std::ranges::count_if(std::array{7, 0, 1, 39, 3, 3, 2},
                                     [&](int frame) { return source.drawFrame(frame / 60.0) != expected.at(frame); });
    };
    const auto flame = renderFrames(pluginFrameSize, "--text Hi --frames 40");
    const auto blaze = renderFrames(pluginFrameSize, "--preset blaze --text Hi --frames 40");
    auto otherThread = std::async(std::launch::async, countMismatches, "blaze", blaze);
    EXPECT_EQ(countMismatches("flame", flame), 0);
    EXPECT_EQ(otherThread.get(), 0);
}

TEST_F(Frei0rPlugin, ChangedParametersApplyToThePausedFrame) {
    PluginInstance source("emberwave", {{"options", "font='unclosed"}});
    EXPECT_TRUE(source.drawFrame(1) == Picture(pluginFrameSize));
    source.setParameter("options", "");
    source.drawFrame(1);
    source.setParameter("text", "Hi");
    source.setParameter("options", "font='Serif Bold' palette=#000,#0f0 size=8x8");
    const Picture expected =
        renderFrames(pluginFrameSize, "--text Hi --font 'Serif Bold' --palette '#000,#0f0' --start 60").at(0);
    EXPECT_TRUE(source.drawFrame(1) == expected);
    EXPECT_STREQ(source.getParameter<const char*>("text"), "Hi");
    source.setParameter("time_unit", "milliseconds");
    EXPECT_TRUE(source.drawFrame(1000) == expected);
}

TEST_F(Frei0rPlugin, FilterBurnsAlphaAndKeepsTheInputInFront) {
    const Picture frame = PluginInstance("emberwave_burn").drawFrame(1, makeSquare(8, blue));
    EXPECT_GT(measureFlame(frame, 8), 100);
    EXPECT_EQ(frame(12, 36), blue);
    EXPECT_EQ(frame(56, 36).a, 0);
}

TEST_F(Frei0rPlugin, FilterBurnsOpaqueInputAboveThreshold) {
    constexpr glm::u8vec4 background{20, 30, 60, 255};
    const Picture input = makeSquare(8, {200, 200, 200, 255}, background);
    PluginInstance filter("emberwave_burn");
    const Picture frame = filter.drawFrame(1, input);
    EXPECT_GT(measureFlame(frame, 8), 100);
    EXPECT_EQ(frame(56, 36), background);
    filter.setParameter("threshold", 0.8);
    EXPECT_EQ(filter.getParameter<double>("threshold"), 0.8);
    EXPECT_TRUE(filter.drawFrame(1, input) == input);
}

TEST_F(Frei0rPlugin, FilterRemembersEarlierInputExceptAfterSeek) {
    PluginInstance filter("emberwave_burn");
    const Picture moved = makeSquare(48, blue);
    filter.drawFrame(1, makeSquare(8, blue));
    constexpr int flameRow = 25;
    EXPECT_LT(filter.drawFrame(61 / 60.0, moved)(52, flameRow).a, 50); // The flame has yet to rise.
    EXPECT_GT(filter.drawFrame(2, moved)(52, flameRow).a, 150);
    for (const double seconds : {0.5, 30.0}) {
        filter.drawFrame(2.5, makeSquare(8, blue));
        EXPECT_TRUE(filter.drawFrame(seconds, moved) == PluginInstance("emberwave_burn").drawFrame(seconds, moved));
    }
}

TEST_F(Frei0rPlugin, CreateAndDestroyCyclesDoNotLeakMemory) {
    const char* requestedCount = std::getenv("EMBERWAVE_CYCLE_COUNT");
    const int cycleCount = requestedCount == nullptr ? 10 : std::stoi(requestedCount);
    const auto measureHeapAfter = [](int count) {
        for (int cycle = 0; cycle < count; ++cycle)
            PluginInstance("emberwave", {{"text", "Hi"}}).drawFrame(0);
        const struct mallinfo2 heap = mallinfo2();
        return static_cast<long>(heap.uordblks + heap.hblkhd);
    };
    const long initialBytes = measureHeapAfter(3);
    const long finalBytes = measureHeapAfter(cycleCount);
    std::println("heap: {} bytes, and {} after {} more cycles", initialBytes, finalBytes, cycleCount);
    // One leaked instance holds megabytes.
    EXPECT_LT(finalBytes - initialBytes, 500'000);
}

} // namespace
} // namespace emberwave::test
