#include "support/gpu.hpp"

#include "io/png.hpp"
#include "model/shader_library.hpp"
#include "settings/options.hpp"
#include "settings/presets.hpp"

namespace emberwave::test {
namespace {

void onMessage(GLenum source, GLenum type, GLuint, GLenum, GLsizei, const GLchar* message, const void*) {
    if (source == GL_DEBUG_SOURCE_SHADER_COMPILER) // That throws.
        return;
    if (type == GL_DEBUG_TYPE_ERROR || type == GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR)
        ADD_FAILURE() << "OpenGL: " << message;
}

} // namespace

GpuTest::GpuTest() : device(getBuiltInShaders(), gl::getTuningProfile(Tuning::automatic)) {
    glEnable(GL_DEBUG_OUTPUT);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageCallback(onMessage, nullptr);
}

void GpuTest::TearDown() {
    EXPECT_THAT(interceptor.missingBarriers, testing::IsEmpty());
}

Picture GpuTest::renderFrame(const Settings& settings, glm::ivec2 size, double seconds) {
    Engine engine(device, settings, size);
    engine.seek(seconds);
    return readFrame(engine);
}

Heat GpuTest::simulateHeat(const Settings& settings, glm::ivec2 size, double seconds) {
    Engine engine(device, settings, size);
    engine.seek(seconds);
    return engine.readHeat();
}

std::span<const gl::TuningProfile> getMainProfiles() {
    return gl::getTuningProfiles().first(2);
}

Picture readFrame(Engine& engine) {
    return downloadPicture(engine.drawToTexture());
}

Picture readFrame(Fire& fire) {
    Picture frame(fire.size());
    glBindTexture(GL_TEXTURE_2D, fire.texture());
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, frame.values.data());
    frame.flip();
    return frame;
}

testing::AssertionResult hasNoDifference(const Difference& difference) {
    if (difference.count == 0)
        return testing::AssertionSuccess();
    std::string name = testing::UnitTest::GetInstance()->current_test_info()->name();
    std::ranges::replace(name, '/', '-');
    const auto file = std::filesystem::absolute(name + "-difference.png");
    savePng(difference.image, file, true);
    return testing::AssertionFailure() << difference.count << " differ; " << difference.first << "; see " << file;
}

testing::AssertionResult matches(const Picture& expected, const Picture& actual, int tolerance) {
    return hasNoDifference(compare(expected, actual, tolerance));
}

Settings makeSettings(std::string_view presetName, const std::vector<std::string>& changes) {
    SettingsSource source = getBuiltInPreset(presetName).source;
    for (const std::string& change : changes)
        getOption(change.substr(0, change.find('='))).set(source, change.substr(change.find('=') + 1));
    source.palette = namedPalette(source.paletteSource);
    return static_cast<const Settings&>(source);
}

std::shared_ptr<const Picture> makePlaid(glm::ivec2 size) {
    auto picture = std::make_shared<Picture>(size);
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x)
            (*picture)(x, y) = {std::abs(x * 16 % 510 - 255), std::abs(y * 16 % 510 - 255), (x / 8 + y / 8) % 2 * 90,
                                255};
    return picture;
}

std::shared_ptr<const Picture> makeBar(glm::ivec2 size) {
    auto picture = std::make_shared<Picture>(size);
    for (int y = 1; y + 1 < size.y; ++y)
        for (int x = 1; x + 1 < size.x; ++x)
            (*picture)(x, y) = glm::u8vec4(255);
    return picture;
}

std::vector<std::string> getPresetNames() {
    std::vector<std::string> names;
    for (const Preset& parameter : getBuiltInPresets())
        names.push_back(parameter.name);
    return names;
}

} // namespace emberwave::test
