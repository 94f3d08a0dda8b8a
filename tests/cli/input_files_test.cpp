#include "cli/program.hpp"

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <format>

namespace emberwave::test {
namespace {

using InputFiles = CliTest;

TEST_F(InputFiles, ImageLibrariesLoadOnlyForAnImage) {
    const auto traceLibraries = [&](std::string_view options) {
        return runShell(std::format("LD_DEBUG=files emberwave render --size 8x8 {}", options)).err;
    };
    EXPECT_FALSE(traceLibraries("--text A -o a.png").contains("libvips"));
    EXPECT_TRUE(traceLibraries("--background a.png -o b.png").contains("libvips"));
}

TEST_F(InputFiles, SvgLinksDoNotReachTheNetwork) {
    const int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    sockaddr_in address{.sin_family = AF_INET, .sin_port = 0, .sin_addr = {htonl(INADDR_LOOPBACK)}, .sin_zero = {}};
    socklen_t addressSize = sizeof address;
    ASSERT_EQ(bind(listener, reinterpret_cast<sockaddr*>(&address), addressSize), 0);
    ASSERT_EQ(getsockname(listener, reinterpret_cast<sockaddr*>(&address), &addressSize), 0);
    ASSERT_EQ(listen(listener, 8), 0);
    directory.write("a.svg", std::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8">)"
                                         R"(<style>@import url({0}/a.css);</style><use href="{0}/a.svg#a"/>)"
                                         R"(<image href="{0}/a.png" width="8" height="8"/></svg>)",
                                         std::format("http://127.0.0.1:{}", ntohs(address.sin_port))));
    expectError("timeout 60 emberwave render --size 8x8 --fuel-image a.svg -o a.png", 1, "draws nothing");
    pollfd pendingConnection{listener, POLLIN, 0};
    EXPECT_EQ(poll(&pendingConnection, 1, 0), 0);
    close(listener);
}

TEST_F(InputFiles, FontAliasesNeedADeclaredSubstitute) {
    directory.write("fonts.conf", R"(<fontconfig><dir>/usr/share/fonts</dir><cachedir>cache</cachedir>
        <alias binding="same"><family>Metric Roman</family><accept><family>DejaVu Serif</family></accept></alias>
        <alias><family>Indirect</family><default><family>Similar</family></default></alias>
        <alias binding="same"><family>Similar</family><accept><family>DejaVu Sans Mono</family></accept></alias>
        <alias><family>Preferred</family><prefer><family>DejaVu Serif</family></prefer></alias>
        <alias binding="same"><family>Dangling</family><accept><family>Not Installed</family></accept></alias>
        <alias><family>Classified</family><default><family>serif</family></default></alias>
        <alias><family>serif</family><prefer><family>DejaVu Serif</family></prefer></alias></fontconfig>)");
    const auto makeCommand = [](std::string_view font) {
        return std::format("FONTCONFIG_FILE=$PWD/fonts.conf emberwave render --size 48x48 --text A --font '{}' -o -",
                           font);
    };
    const std::string expected = captureOutput(makeCommand("DejaVu Serif Bold"));
    for (const char* font : {"Metric Roman Bold", "preferred, bold"})
        EXPECT_TRUE(captureOutput(makeCommand(font)) == expected) << font;
    EXPECT_TRUE(captureOutput(makeCommand("Indirect")) == captureOutput(makeCommand("DejaVu Sans Mono")));
    for (const char* font : {"Dangling", "Classified", "Undeclared", "Preferred Blod"})
        expectError(makeCommand(font), 2, "unknown font");
}

} // namespace
} // namespace emberwave::test
