#include "app/manual/manual.hpp"
#include "settings/parse.hpp"

#include <format>
#include <ostream>
#include <set>

namespace emberwave::manual {

void writeBashCompletion(const std::vector<CommandDoc>& commands, std::ostream& out) {
    std::print(out, "_emberwave() {{\n    local current=$2 previous=$3 words\n    case $previous in\n");
    std::set<std::string> seenOptions;
    for (const CommandDoc& command : commands)
        for (const OptionDoc& option : command.options)
            if (!option.placeholder.empty() && seenOptions.insert(option.names[0]).second)
                std::print(out, "    {}) words='{}'{} ;;\n", join(option.names, " | "), join(option.choices, " "),
                           option.takesFile ? "; compopt -o default" : "");
    std::print(out, "    *)\n        case ${{COMP_WORDS[1]}} in\n");
    std::vector<std::string> commandNames;
    // Reversed, so that the window, which has no subcommand, is the final default case.
    for (const CommandDoc& command : std::views::reverse(commands)) {
        std::vector<std::string> candidates = command.name.empty() ? commandNames : std::vector<std::string>();
        for (const OptionDoc& option : command.options)
            candidates.append_range(option.names);
        std::print(out, "        {}) words='{}' ;;\n", command.name.empty() ? "*" : command.name,
                   join(candidates, " "));
        commandNames.push_back(command.name);
    }
    std::print(
        out,
        "        esac\n        ;;\n    esac\n    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n}}\n"
        "complete -F _emberwave emberwave\n");
}

void writeZshCompletion(const std::vector<CommandDoc>& commands, std::ostream& out) {
    std::print(out, "#compdef emberwave\ncase $words[2] in\n");
    std::vector<std::string> commandNames;
    // Reversed, so that the window, which has no subcommand, is the final default case.
    for (const CommandDoc& command : std::views::reverse(commands)) {
        std::print(out, "{})\n    _arguments", command.name.empty() ? "*" : command.name);
        for (const OptionDoc& option : command.options) {
            const std::string value = option.placeholder.empty() ? ""
                                      : option.takesFile
                                          ? std::format(":value:{{compadd {}; _files}}", join(option.choices, " "))
                                      : option.choices.empty() ? ":value: "
                                                               : std::format(":value:({})", join(option.choices, " "));
            for (const std::string& optionName : option.names)
                std::print(out, " \\\n        \"*{}[{}]{}\"", optionName, escapeCharacters(option.help, "[]\"$`"),
                           value);
        }
        std::print(out, " \\\n        '1:command:({})'\n    ;;\n",
                   command.name.empty() ? join(commandNames, " ") : command.name);
        commandNames.push_back(command.name);
    }
    std::print(out, "esac\n");
}

void writeFishCompletion(const std::vector<CommandDoc>& commands, std::ostream& out) {
    std::print(out, "complete -c emberwave -f\n");
    const auto commandNames = commands | std::views::transform(&CommandDoc::name);
    const std::string noSubcommandCondition = std::format("not __fish_seen_subcommand_from{}", join(commandNames, " "));
    for (const CommandDoc& command : commands) {
        if (!command.name.empty())
            std::print(out, "complete -c emberwave -n '{}' -a {} -d '{}'\n", noSubcommandCondition, command.name,
                       escapeCharacters(command.help, "'"));
        for (const OptionDoc& option : command.options) {
            std::print(out, "complete -c emberwave -n '{}'",
                       command.name.empty() ? noSubcommandCondition : "__fish_seen_subcommand_from " + command.name);
            for (const std::string& optionName : option.names)
                std::print(out, " {} {}", optionName[1] == '-' ? "-l" : "-s",
                           optionName.substr(optionName.find_first_not_of('-')));
            if (!option.placeholder.empty())
                std::print(out, " {} -a '{}'", option.takesFile ? "-rF" : "-x", join(option.choices, " "));
            std::print(out, " -d '{}'\n", escapeCharacters(option.help, "'"));
        }
    }
}

} // namespace emberwave::manual
