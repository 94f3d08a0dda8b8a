#include "app/manual/manual.hpp"
#include "settings/parse.hpp"
#include "settings/presets.hpp"

#include <format>
#include <ostream>
#include <set>
#include <utility>

namespace emberwave::manual {
namespace {

/// Calls `onSection` for each option group, then `onOption` for each of its options that no earlier command has.
void forEachUniqueOption(const std::vector<CommandDoc>& commands, auto onSection, auto onOption) {
    std::set<std::string> seenOptions;
    for (const CommandDoc& command : commands) {
        std::string group;
        for (const OptionDoc& option : command.options) {
            if (!seenOptions.insert(option.names[0] + option.help).second)
                continue;
            if (std::exchange(group, option.group) != option.group)
                onSection(command.name.empty() ? group : "emberwave " + command.name);
            onOption(std::format("{}{}{}", join(option.names, ", "), option.placeholder.empty() ? "" : " ",
                                 option.placeholder),
                     option.help);
        }
    }
}

} // namespace

void writeManPage(const std::vector<CommandDoc>& commands, std::ostream& out) {
    const auto escapeRoff = [](const std::string& text) { return escapeCharacters(text, "-"); };
    std::print(out, ".TH EMBERWAVE 1\n.SH NAME\nemberwave \\- the demoscene fire, on the GPU\n.SH SYNOPSIS\n");
    std::print(out, ".B emberwave\n[\\fICOMMAND\\fR] [\\fIOPTION\\fR]...\n.SH DESCRIPTION\n{}\n", commands[0].help);
    std::print(out, "Press H in the window to list the keyboard shortcuts.\n\\fBrender\\fR takes the same settings as "
                    "the window.\n");
    for (const CommandDoc& command : commands | std::views::drop(1))
        std::print(out, ".TP\n.B {}\n{}\n", command.name, command.help);
    std::print(out, ".SH OPTIONS\n");
    forEachUniqueOption(
        commands, [&](const std::string& title) { std::print(out, ".SS {}\n", title); },
        [&](const std::string& usage, const std::string& help) {
            std::print(out, ".TP\n.B {}\n{}\n", escapeRoff(usage), escapeRoff(help));
        });
    std::print(out, ".SH PRESETS\n");
    for (const Preset& preset : getBuiltInPresets())
        std::print(out, ".TP\n.B {}\n{}\n", preset.name, escapeRoff(preset.description));
    std::print(out, ".SH PALETTES\n{}\n", join(getChoices("palette"), ", "));
    std::print(out, ".SH EXIT STATUS\n0 on success, 1 on failure, 2 on a usage error.\n");
}

void writeMarkdownTables(const std::vector<CommandDoc>& commands, std::ostream& out) {
    forEachUniqueOption(
        commands,
        [&](const std::string& title) { std::print(out, "\n### {}\n\n| Option | Meaning |\n| --- | --- |\n", title); },
        [&](const std::string& usage, const std::string& help) {
            std::print(out, "| `{}` | {} |\n", escapeCharacters(usage, "|"), help);
        });
}

} // namespace emberwave::manual
