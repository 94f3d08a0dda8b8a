#include "app/cli/command_syntax.hpp"
#include "app/manual/manual.hpp"
#include "settings/palettes.hpp"
#include "settings/presets.hpp"

#include <CLI/CLI.hpp>

#include <format>

namespace emberwave::manual {
namespace {

CommandDoc makeCommandDoc(const CLI::App& syntax, const std::string& name) {
    CommandDoc command{name, syntax.get_description(), {}};
    for (const CLI::Option* cliOption : syntax.get_options()) {
        const std::string& placeholder = cliOption->get_option_text();
        const bool takesFile = placeholder.contains("FILE") || placeholder == "DIR";
        OptionDoc option{cliOption->get_group(),
                         {},
                         placeholder,
                         cliOption->get_description(),
                         getChoices(cliOption->get_lnames()[0]),
                         takesFile};
        for (const std::string& shortName : cliOption->get_snames())
            option.names.push_back(std::format("-{}", shortName));
        for (const std::string& longName : cliOption->get_lnames())
            option.names.push_back(std::format("--{}", longName));
        command.options.push_back(option);
    }
    return command;
}

} // namespace

std::vector<CommandDoc> collectCommands() {
    const auto syntax = makeCommandSyntax();
    std::vector<CommandDoc> commands{makeCommandDoc(*syntax, "")};
    for (const CLI::App* command : syntax->get_subcommands({}))
        commands.push_back(makeCommandDoc(*command, command->get_name()));
    return commands;
}

std::vector<std::string> getChoices(std::string_view name) {
    std::vector<std::string> choices;
    if (name == "preset")
        choices.append_range(getBuiltInPresets() | std::views::transform(&Preset::name));
    if (name == "tuning")
        choices.assign(tuningNames.begin(), tuningNames.end());
    if (name == "palette")
        choices.append_range(getBuiltInPalettes() | std::views::transform(&NamedPalette::name));
    for (const Option& setting : getOptions())
        if (setting.name == name)
            choices.insert(choices.end(), setting.field.choices.begin(), setting.field.choices.end());
    return choices;
}

std::string escapeCharacters(const std::string& text, std::string_view specialCharacters) {
    std::string result;
    for (const char character : text) {
        if (specialCharacters.contains(character))
            result += '\\';
        result += character;
    }
    return result;
}

} // namespace emberwave::manual
