#pragma once

#include <gtest/gtest.h>

namespace emberwave::test {

/// GoogleTest allows no hyphen in the name of a parameterised test.
inline std::string toTestName(const testing::TestParamInfo<std::string>& parameter) {
    std::string name = parameter.param;
    std::ranges::replace(name, '-', '_');
    return name;
}

} // namespace emberwave::test
