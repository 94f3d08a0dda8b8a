#pragma once

#include <array>
#include <map>
#include <string>

namespace emberwave::gl {

/// Shader text by name.
using ShaderSources = std::map<std::string, std::string>;

/// A macro, whose value is `text` or, if that is empty, `number`.
struct Define {
    Define() = default;
    Define(std::string_view macro, std::string_view value) : name(macro), text(value) {}
    Define(std::string_view macro, int value) : name(macro), number(value) {}

    std::string_view name;
    std::string_view text;
    int number = 0;
};

/// The macros that select a variant. It is built for every dispatch, so it does not allocate.
class Defines {
public:
    Defines(std::initializer_list<Define> defines = {}) { add(defines); }
    [[nodiscard]] Defines with(std::initializer_list<Define> defines) const {
        Defines result = *this;
        result.add(defines);
        return result;
    }
    void appendDirectives(std::string& text) const;

private:
    void add(std::initializer_list<Define> defines) {
        for (const Define& define : defines)
            defines_.at(count_++) = define;
    }

    std::array<Define, 24> defines_;
    std::size_t count_ = 0;
};

/// The complete text of one stage: `directives`, the shared interface, and `file` with its includes expanded.
std::string preprocessShader(const ShaderSources& sources, const std::string& file, std::string_view directives);

/// Replaces the line numbers of preprocessShader() in a compiler's log with "file:line".
std::string resolveLineNumbers(const ShaderSources& sources, std::string_view log);

} // namespace emberwave::gl
