#include "cli/program.hpp"

#include <format>

namespace emberwave::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using Device = CliTest;

const std::string mesaOnly = "__EGL_VENDOR_LIBRARY_FILENAMES=/usr/share/glvnd/egl_vendor.d/50_mesa.json ";
const std::string noDriver = "__EGL_VENDOR_LIBRARY_FILENAMES=missing.json ";
const std::string renderCommand = "emberwave render --preset classic --size 16x16 -o - ";

TEST_F(Device, IsSelectedByItsListedNumberOrName) {
    const std::string line = captureOutput("emberwave list | grep -m 1 -E '^  [0-9]+ +llvmpipe'");
    ASSERT_THAT(line, ContainsRegex("OpenGL 4\\.[3-9].*software"));
    const std::string frame = captureOutput(renderCommand + std::format("--device {}", std::stoi(line)));
    EXPECT_EQ(frame.size(), 16U * 16 * 4);
    EXPECT_TRUE(captureOutput(renderCommand + "--device LLVMpipe") == frame);
}

TEST_F(Device, WithNoMatchIsAUsageErrorThatListsTheDevices) {
    for (const char* command : {"render -o a.png", "verify", "bench"})
        for (const char* selector : {"nonesuch", "0", "99", "''"})
            expectError(std::format("emberwave {} --device {}", command, selector), 2, "(llvmpipe");
    EXPECT_EQ(captureOutput("ls -A"), "");
}

TEST_F(Device, ThatIsTooOldIsListedWithTheReasonAndCannotBeSelected) {
    const std::string environment = "MESA_GL_VERSION_OVERRIDE=4.1 " + mesaOnly;
    EXPECT_THAT(captureOutput(environment + "emberwave list"),
                ContainsRegex("llvmpipe[^\n]*cannot be opened: [^\n]*4\\.1"));
    expectError(environment + renderCommand + "--device llvmpipe", 1, "4.1");
}

TEST_F(Device, ListWorksWithoutAnEglDriver) {
    const std::string list = captureOutput(noDriver + "emberwave list");
    EXPECT_THAT(list, HasSubstr("campfire"));
    EXPECT_THAT(list, ContainsRegex("EGL found no driver|cannot be opened"));
    expectError(noDriver + renderCommand, 1, "driver");
}

TEST_F(Device, OptionsAreValidatedAndAreNotSettings) {
    for (const char* command : {"", "render -o a.png", "verify", "bench", "--save-preset a.toml"})
        expectError(std::format("emberwave {} --tuning fast", command), 2,
                    "bad tuning 'fast': expected one of auto, gpu, software");
    expectError("emberwave --device 1", 2, "--device is an option of 'emberwave render'");
    expectError("emberwave list --tuning gpu", 2, "--tuning does not apply to 'list'");
    captureOutput(renderCommand + "--device llvmpipe --tuning GPU --save-preset a.toml");
    EXPECT_THAT(captureOutput("cat a.toml"), testing::Not(ContainsRegex("device|tuning")));
    for (const char* key : {"device", "tuning"})
        expectError(std::format("echo {} = 1 >b.toml; emberwave --preset b.toml", key), 2, "unknown setting");
}

} // namespace
} // namespace emberwave::test
