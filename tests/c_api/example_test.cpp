// Runs the examples of docs/c-api.md, as they stand there, against the output of `cmake --install`.
#include "cli/program.hpp"

#include <fstream>
#include <sstream>

namespace emberwave::test {
namespace {

std::string readCodeBlock(const std::string& language) {
    std::ostringstream stream;
    stream << std::ifstream(EMBERWAVE_ROOT "/docs/c-api.md").rdbuf();
    const std::string page = stream.str();
    const std::size_t start = page.find('\n', page.find("```" + language + "\n")) + 1;
    return page.substr(start, page.find("```", start) - start);
}

class CApiExample : public CliTest {
protected:
    /// Installs the project, and then runs `command` as docs/c-api.md describes for a prefix.
    std::string runInstalled(const std::string& command) {
        return captureOutput(
            "cmake --install " EMBERWAVE_BUILD " --prefix prefix >/dev/null\n"
            "library_directory=$(dirname $(find $PWD/prefix -name libemberwave-c.so))\n"
            "export PKG_CONFIG_PATH=$library_directory/pkgconfig LD_LIBRARY_PATH=$library_directory\n" +
            command);
    }
};

TEST_F(CApiExample, CProgramEqualsRender) {
    directory.write("hello.c", readCodeBlock("c"));
    const std::string strictCompiler = std::format("cc() {{ command cc -Wall -Wextra -pedantic-errors {} \"$@\"; }}\n",
                                                   EMBERWAVE_SANITIZE ? "-fsanitize=address,undefined" : "");
    // This host does not free fontconfig's caches, as the hooks in our own executables do.
    runInstalled(strictCompiler + "export ASAN_OPTIONS=detect_leaks=0\n" + readCodeBlock("sh"));
    captureOutput("emberwave render --size 320x176 --text Hello --palette gas --alpha --start 120 -o - | "
                  "cmp - hello.rgba");
}

TEST_F(CApiExample, PythonFunctionEqualsRenderAndRaisesErrors) {
    const std::string example = readCodeBlock("python");
    EXPECT_LE(std::ranges::count(example, '\n'), 10);
    directory.write("example.py", example + R"(
frame = render_frame(64, 48, 2.0, "preset=torch")
frame.tofile("frame.rgba")
print(frame.shape)
try:
    render_frame(64, 48, 2.0, "wind=9")
except RuntimeError as error:
    print(error)
)");
    EXPECT_THAT(runInstalled(EMBERWAVE_HOST_ENVIRONMENT " /usr/bin/python3 example.py"),
                testing::StartsWith("(48, 64, 4)\nbad wind '9'"));
    captureOutput("emberwave render --size 64x48 --preset torch --start 120 -o - | cmp - frame.rgba");
}

} // namespace
} // namespace emberwave::test
