#include "app/cli/command_line.hpp"

int main(int argc, char** argv) {
    return emberwave::runCommandLine(argc, argv);
}
