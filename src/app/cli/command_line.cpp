#include "app/cli/command_line.hpp"

#include "app/cli/command_syntax.hpp"
#include "app/commands.hpp"
#include "app/settings_loader.hpp"
#include "io/interrupt.hpp"
#include "platform/glfw_selection.hpp"
#include "settings/keyframes.hpp"
#include "settings/option_applicability.hpp"

#include <CLI/CLI.hpp>

#include <cstdlib>
#include <format>
#include <print>

namespace emberwave {
namespace {

/// The raw values of each option, whether given before or after the subcommand.
class ParsedArguments {
public:
    explicit ParsedArguments(const CLI::App& program) {
        const auto commands = program.get_subcommands();
        const CLI::App& subcommand = commands.empty() ? program : *commands[0];
        command_ = subcommand.get_name();
        collectValues(program, subcommand);
        if (!commands.empty())
            collectValues(subcommand, subcommand);
    }

    [[nodiscard]] const std::string& getCommand() const { return command_; }
    [[nodiscard]] bool hasOption(std::string_view name) const { return values_.contains(name); }
    [[nodiscard]] const std::vector<std::string>& getValues(std::string_view name) const { return values_.at(name); }
    [[nodiscard]] const OptionValues& getAllValues() const { return values_; }
    [[nodiscard]] std::string getLastValue(std::string_view name, const std::string& defaultValue = "") const {
        return hasOption(name) ? getValues(name).back() : defaultValue;
    }

    template <typename Parser, typename... Limits>
    auto parseValue(std::string_view name, Parser parse, Limits... limits) const {
        try {
            return hasOption(name) ? std::optional(parse(getLastValue(name), limits...)) : std::nullopt;
        } catch (const UsageError& error) {
            throw UsageError(std::format("bad {} '{}': {}", name, getLastValue(name), error.what()));
        }
    }
    [[nodiscard]] bool getFlag(std::string_view name) const { return parseValue(name, parseFlag).value_or(false); }

private:
    void collectValues(const CLI::App& parser, const CLI::App& subcommand) {
        for (const CLI::Option* option : parser.get_options()) {
            const std::string& name = option->get_lnames()[0];
            if (option->count() > 0 && subcommand.get_option_no_throw("--" + name) == nullptr)
                throw UsageError(std::format("--{} does not apply to '{}'", name, command_));
            for (const std::string& value : option->results())
                values_[name].push_back(value);
        }
    }

    std::string command_;
    OptionValues values_;
};

SettingsSource parseSettingsSource(const ParsedArguments& arguments) {
    SettingsSource source = loadPreset(arguments.getLastValue("preset", "flame"));
    overrideOptions(source, arguments.getAllValues());
    return source;
}

/// One line that names the options on the command line that have no effect, or an empty string.
std::string describeIgnoredOptions(const ParsedArguments& arguments, const SettingsSource& source) {
    std::map<std::string_view, std::vector<std::string>> namesByReason;
    for (const Option& option : getOptions()) {
        if (const std::string_view reason = getDisabledReason(option, source);
            arguments.hasOption(option.name) && !reason.empty())
            namesByReason[reason].push_back(std::format("--{}", option.name));
        if (const std::string_view reason = getInapplicabilityReason(option, source);
            arguments.hasOption("keyframe") && hasKeyframes(source, option.name) && !reason.empty())
            namesByReason[reason].push_back(std::format("--keyframe {}", option.name));
    }
    std::vector<std::string> sentences;
    sentences.reserve(namesByReason.size());
    for (const auto& [reason, names] : namesByReason)
        sentences.push_back(
            std::format("{} {} no effect. {}", join(names, ", "), names.size() > 1 ? "have" : "has", reason));
    return sentences.empty() ? "" : std::format("emberwave: {}\n", join(sentences, ' '));
}

DeviceOptions parseDeviceOptions(const ParsedArguments& arguments) {
    return {.device = arguments.hasOption("device") ? std::optional(arguments.getLastValue("device")) : std::nullopt,
            .tuning = static_cast<Tuning>(arguments.parseValue("tuning", parseChoice, tuningNames).value_or(0))};
}

WindowRequest makeWindowRequest(const ParsedArguments& arguments, const SettingsSource& source, Tuning tuning) {
    return {.source = source,
            .presetName = arguments.getLastValue("preset", "flame"),
            .fullscreen = arguments.getFlag("fullscreen"),
            .wallpaper = arguments.getFlag("wallpaper"),
            .monitor = std::optional<int>(arguments.parseValue("monitor", parseInteger, Range{1, 64})),
            .maxFps = arguments.parseValue("max-fps", parseNumber, Range{1, 10000}),
            .shaderDirectory = arguments.getLastValue("shaders"),
            .tuning = tuning};
}

void runCommand(const ParsedArguments& arguments, bool hasArguments) {
    if (arguments.getCommand() == "list")
        return runList();
    const DeviceOptions deviceOptions = parseDeviceOptions(arguments);
    if (arguments.getCommand() == "verify")
        return runVerify({.requireGpu = arguments.getFlag("require-gpu"), .deviceOptions = deviceOptions});
    if (arguments.getCommand() == "bench")
        return runBench({.size = arguments.parseValue("size", parseSize, Range{1, maxSide}),
                         .json = arguments.getFlag("json"),
                         .sweep = arguments.getFlag("sweep"),
                         .scaling = arguments.getFlag("scaling"),
                         .features = arguments.getFlag("features"),
                         .deviceOptions = deviceOptions});

    // Before anything is read or printed, since a restart would do that again.
    if (arguments.getCommand() != "render" && !arguments.hasOption("output") && !arguments.hasOption("save-preset"))
        restartWithWaylandGlfwIfNeeded();
    const SettingsSource source = parseSettingsSource(arguments);
    const std::string warning = describeIgnoredOptions(arguments, source);
    const bool overwrite = arguments.getFlag("overwrite");
    const auto presetFile =
        arguments.hasOption("save-preset") ? std::optional(arguments.getLastValue("save-preset")) : std::nullopt;
    if (arguments.hasOption("output"))
        return runRender({source, arguments.getLastValue("output"), overwrite, presetFile, deviceOptions, warning});
    if (presetFile) {
        SettingsLoader().load(source); // Validates the settings and their files before saving.
        savePreset(source, *presetFile, overwrite);
        return std::print(stderr, "{}", warning);
    }
    if (arguments.getCommand() == "render")
        throw UsageError("render needs -o FILE, such as -o fire.png");
    WindowRequest request = makeWindowRequest(arguments, source, deviceOptions.tuning);
    request.choosesPreset = !hasArguments;
    std::print(stderr, "{}", warning);
    runWindow(request);
}

/// Reverses the arguments, as CLI11 requires. Splits "--text=" in two, or CLI11 would consume the next argument.
std::vector<std::string> normalizeArguments(std::span<char*> arguments) {
    std::vector<std::string> normalized;
    for (const std::string_view argument : arguments) {
        if (argument.starts_with("--") && argument.find('=') == argument.size() - 1)
            normalized.insert(normalized.end(), {std::string(argument.substr(0, argument.size() - 1)), ""});
        else
            normalized.emplace_back(argument);
    }
    return normalized | std::views::reverse | std::ranges::to<std::vector>();
}

/// The error message for an argument that CLI11 did not recognise.
std::string describeUnknownArgument(const CLI::App& program, const std::string& argument) {
    const std::string name = argument.substr(0, argument.find('='));
    if (!argument.starts_with('-'))
        return std::format("unknown command '{}': 'emberwave --help' lists them, and a value with spaces needs quotes",
                           argument);
    if (program.get_option_no_throw(name) != nullptr && !program.get_subcommands().empty())
        return std::format("{} does not apply to '{}'", name, program.get_subcommands().at(0)->get_name());
    for (const CLI::App* command : program.get_subcommands({}))
        if (command->get_option_no_throw(name) != nullptr)
            return std::format("{} is an option of 'emberwave {}'", name, command->get_name());
    return std::format("unknown option '{}': 'emberwave --help' lists them", argument);
}

int reportError(std::string_view message, int status) {
    std::string line(trim(message));
    std::ranges::replace_if(line, [](unsigned char character) { return character < ' '; }, ' ');
    std::fprintf(stderr, "emberwave: %s\n", line.c_str());
    return status;
}

} // namespace

int runCommandLine(int argc, char** argv) {
    // Mesa prints several warnings for each GPU that it cannot open, even if another vendor's driver can.
    setenv("EGL_LOG_LEVEL", "fatal", 0);
    installCleanupSignalHandlers();
    const auto program = makeCommandSyntax();
    try {
        program->parse(normalizeArguments({argv + 1, argv + argc}));
        runCommand(ParsedArguments(*program), argc > 1);
        return std::fflush(stdout) == 0 ? 0 : reportError("cannot write to standard output", 1);
    } catch (const CLI::CallForVersion& version) {
        return std::puts(version.what()) < 0 ? 1 : 0;
    } catch (const CLI::Success& help) {
        return program->exit(help);
    } catch (const CLI::ExtrasError&) {
        return reportError(describeUnknownArgument(*program, program->remaining(true).at(0)), 2);
    } catch (const CLI::ParseError& error) {
        return reportError(error.what(), 2);
    } catch (const UsageError& error) {
        return reportError(error.what(), 2);
    } catch (const std::bad_alloc&) {
        return reportError("out of memory: try a smaller size", 1);
    } catch (const std::exception& error) {
        return reportError(error.what(), 1);
    }
}

} // namespace emberwave
