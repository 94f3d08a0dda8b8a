#pragma once

#include <stdexcept>

#if defined(__GNUC__)
#define EMBERWAVE_API __attribute__((visibility("default")))
#else
#define EMBERWAVE_API
#endif

namespace emberwave {

/// The base of every exception that Emberwave throws. The message names the parameter, the value and what is allowed.
struct EMBERWAVE_API Error : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// An invalid argument or setting, as opposed to a failure of the system or a bad file.
struct EMBERWAVE_API UsageError : Error {
    using Error::Error;
};

} // namespace emberwave
