// What every plugin needs to call the C API from C++.
#pragma once

#include <emberwave/emberwave.h>

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

namespace emberwave {

/// Throws std::runtime_error with the message of the call that failed.
inline void checkStatus(emberwave_status status) {
    if (status != EMBERWAVE_OK)
        throw std::runtime_error(emberwave_get_last_error());
}

/// A null-terminated array that points into `options`.
inline std::vector<const char*> toOptionPointers(const std::vector<std::string>& options) {
    std::vector<const char*> pointers(options.size() + 1);
    std::ranges::transform(options, pointers.begin(), &std::string::c_str);
    return pointers;
}

} // namespace emberwave
