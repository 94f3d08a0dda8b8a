// Run by the build: writes the man page, the shell completions and the docs' tables.
#include "app/manual/manual.hpp"

#include <filesystem>
#include <fstream>

int main(int argc, char** argv) try {
    using namespace emberwave::manual;
    if (argc != 2)
        throw std::invalid_argument("usage: emberwave_manual OUTPUT_DIRECTORY");
    const std::vector<CommandDoc> commands = collectCommands();

    std::filesystem::create_directories(argv[1]);
    for (const auto& [name, write] : {std::pair("emberwave.1", &writeManPage),
                                      {"options.md", &writeMarkdownTables},
                                      {"emberwave.bash", &writeBashCompletion},
                                      {"_emberwave", &writeZshCompletion},
                                      {"emberwave.fish", &writeFishCompletion}}) {
        std::ofstream file;
        file.exceptions(std::ios::failbit | std::ios::badbit);
        file.open(std::filesystem::path(argv[1]) / name);
        write(commands, file);
        file.close();
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
