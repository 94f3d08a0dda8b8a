#pragma once

#include <ostream>
#include <string>
#include <vector>

// Generates documentation and shell completions from the command-line syntax.
namespace emberwave::manual {

struct OptionDoc {
    std::string group;
    std::vector<std::string> names; ///< Including the leading dashes.
    std::string placeholder;
    std::string help;
    std::vector<std::string> choices; ///< The valid values other than file paths.
    bool takesFile;
};

struct CommandDoc {
    std::string name; ///< Empty for the window.
    std::string help;
    std::vector<OptionDoc> options;
};

/// The first element is the window, which has no subcommand.
std::vector<CommandDoc> collectCommands();
/// The named values of the option `name`.
std::vector<std::string> getChoices(std::string_view name);
/// Inserts a backslash before each occurrence of one of `specialCharacters`.
std::string escapeCharacters(const std::string& text, std::string_view specialCharacters);

void writeManPage(const std::vector<CommandDoc>& commands, std::ostream& out);
void writeMarkdownTables(const std::vector<CommandDoc>& commands, std::ostream& out);

void writeBashCompletion(const std::vector<CommandDoc>& commands, std::ostream& out);
void writeZshCompletion(const std::vector<CommandDoc>& commands, std::ostream& out);
void writeFishCompletion(const std::vector<CommandDoc>& commands, std::ostream& out);

} // namespace emberwave::manual
