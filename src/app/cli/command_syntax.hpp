#pragma once

#include "settings/options.hpp"

#include <CLI/App.hpp>

#include <array>

namespace emberwave {

/// The values of --tuning, in the order of the Tuning enumerators.
inline constexpr std::array<std::string_view, 3> tuningNames{"auto", "gpu", "software"};

/// Declares every subcommand and option with its help text. The parser stores values as text and has no callbacks.
std::unique_ptr<CLI::App> makeCommandSyntax();

/// The help text of `setting`, followed by its allowed values and its default.
std::string formatOptionHelp(const Option& setting);

} // namespace emberwave
