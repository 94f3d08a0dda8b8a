#include "app/cli/command_syntax.hpp"

#include <CLI/CLI.hpp>

#include <format>

namespace emberwave {
namespace {

using Kind = Option::Kind;

/// Two columns, wrapped to fit a terminal.
class HelpFormatter : public CLI::Formatter {
public:
    HelpFormatter() { column_width(nameWidth); }

    std::string make_option(const CLI::Option* option, bool) const override {
        const auto& names = option->get_lnames();
        std::string text = option->get_snames().empty() ? "  " : std::format("  -{}, ", option->get_snames()[0]);
        text += std::format("--{}{} {}", names.size() > 1 ? "[no-]" : "", names[0], option->get_option_text());
        std::size_t lineStart = 0;
        text.resize(std::max(text.size(), nameWidth - 1), ' ');
        for (const std::string_view word : split(option->get_description(), ' ')) {
            if (text.size() - lineStart + word.size() >= lineWidth) {
                lineStart = text.size() + 1;
                text += '\n' + std::string(nameWidth - 1, ' ');
            }
            text += std::format(" {}", word);
        }
        return text + '\n';
    }

private:
    static constexpr std::size_t nameWidth = 26;
    static constexpr std::size_t lineWidth = 80;
};

/// Values stay text: CLI11's conversion accepts "nan" in a range, and reads "010" as 8.
CLI::Option* addValueOption(CLI::App& command, const std::string& name, std::string_view placeholder,
                            const std::string& help) {
    return command.add_option(name)->description(help)->option_text(std::string(placeholder))->take_all();
}

CLI::Option* addFlag(CLI::App& command, const std::string& name, const std::string& help) {
    return command.add_flag(name)->description(help);
}

void addSettingOptions(CLI::App& command) {
    addValueOption(command, "--preset", "NAME|FILE",
                   "The initial settings; other options override them [default flame]");
    addValueOption(command, "--save-preset", "FILE", "Write every setting to a file that --preset reads");
    addFlag(command, "--overwrite", "Replace existing files");
    for (const Option& setting : getOptions()) {
        const std::string name(setting.name);
        const std::string help = formatOptionHelp(setting);
        CLI::Option* option = setting.field.kind == Kind::flag
                                  ? addFlag(command, std::format("--{0},!--no-{0}", name), help)
                                  : addValueOption(command, "--" + name, setting.placeholder, help);
        option->group(std::string(setting.group));
    }
}

void addTuningOption(CLI::App& command) {
    addValueOption(command, "--tuning", "NAME",
                   std::format("Use the tile sizes and shader stages tuned for this kind of device [{}; default auto]",
                               join(tuningNames, ", ")));
}

void addDeviceOptions(CLI::App& command) {
    addValueOption(command, "--device", "N|NAME",
                   "The device for render, verify or bench: its number in 'emberwave list', or part of its name");
    addTuningOption(command);
}

void addWindowOptions(CLI::App& command) {
    for (CLI::Option* option :
         {addFlag(command, "--fullscreen", "Start in full-screen mode"),
          addValueOption(command, "--monitor", "N", "The monitor for full-screen mode, numbered from 1"),
          addValueOption(command, "--max-fps", "F", "Maximum frames per second"),
          addFlag(command, "--wallpaper", "Run as the desktop background"),
          addValueOption(command, "--shaders", "DIR",
                         "Load shaders from this directory, and reload them when they change")})
        option->group("Window");
}

} // namespace

std::string formatOptionHelp(const Option& setting) {
    static const SettingsSource defaults;
    const Option::Field& field = setting.field;
    std::vector<std::string> annotations;
    if (field.kind == Kind::choice)
        annotations.push_back(join(field.choices, ", "));
    if (field.kind == Kind::number || field.kind == Kind::integer)
        annotations.push_back(formatRange(field.range) + (field.optional ? ", or auto" : ""));
    if (const std::string value = setting.get(defaults); !value.empty() && !field.optional && field.kind != Kind::flag)
        annotations.push_back("default " + value);
    return annotations.empty() ? std::string(setting.help)
                               : std::format("{} [{}]", setting.help, join(annotations, "; "));
}

std::unique_ptr<CLI::App> makeCommandSyntax() {
    auto program =
        std::make_unique<CLI::App>("The demoscene fire, on the GPU. With no command it opens a window.", "emberwave");
    program->formatter(std::make_shared<HelpFormatter>());
    program->require_subcommand(0, 1);
    program->set_version_flag("--version", "emberwave " EMBERWAVE_VERSION, "Print the version and exit");
    addTuningOption(*program);
    addSettingOptions(*program);
    addWindowOptions(*program);

    CLI::App& render = *program->add_subcommand("render", "Write images or video; needs no display");
    addValueOption(render, "-o,--output", "FILE",
                   "A .png, .exr, .pgm, .gif, .mp4, .webm or .mov; %04d in the name numbers the frames; - writes raw "
                   "RGBA to standard output");
    addDeviceOptions(render);
    addSettingOptions(render);

    CLI::App& verify = *program->add_subcommand("verify", "Compare this GPU with the CPU reference");
    addFlag(verify, "--require-gpu", "Fail if the renderer is software");
    addDeviceOptions(verify);

    CLI::App& bench = *program->add_subcommand("bench", "Benchmark this GPU against the baselines");
    addFlag(bench, "--json", "Print the results as JSON");
    addValueOption(bench, "--size", "WxH", "Run every benchmark at this size");
    addFlag(bench, "--sweep", "Benchmark every combination of tile size and steps per pass");
    addFlag(bench, "--scaling", "Benchmark a range of image sizes");
    addFlag(bench, "--features", "Benchmark each preset and feature against the default fire");
    addDeviceOptions(bench);

    program->add_subcommand("list", "List the presets, palettes and devices");
    return program;
}

} // namespace emberwave
