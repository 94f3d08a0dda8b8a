#pragma once

#include <obs.h>

#include <exception>

namespace emberwave::obs {

/// Keeps an exception from reaching OBS's C code: logs it, and returns a zero value.
template <typename Call>
auto catchErrors(const Call& call) noexcept -> decltype(call()) {
    try {
        return call();
    } catch (const std::exception& error) {
        blog(LOG_ERROR, "[emberwave] %s", error.what());
        return decltype(call())();
    }
}

} // namespace emberwave::obs
