// Precompiled for all targets. It only saves time: each source file still includes the headers that it uses.
#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <filesystem>
#include <format>
#include <fstream>
#include <functional>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <print>
#include <ranges>
#include <set>
#include <span>
#include <sstream>
#include <string>
#include <thread>
#include <variant>
#include <vector>

// In C++23, every file that calls std::format compiles all the built-in formatters, which takes about 3 seconds.
// libstdc++ declares this template extern in C++20 only. The name is internal, so other releases are left alone.
#if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE == 16
#define EMBERWAVE_FORMAT_INSTANTIATION                                                                                 \
    template std::__format::_Sink_iter<char> std::__format::__do_vformat_to<char, 1>(                                  \
        std::__format::_Sink_iter<char>, std::string_view, std::format_context&)
extern EMBERWAVE_FORMAT_INSTANTIATION;
#endif
