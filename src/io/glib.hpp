#pragma once

#include <glib-object.h>

#include <memory>
#include <string>

namespace emberwave {

/// A unique_ptr to a C object that `Release` frees.
template <typename T, auto Release = g_object_unref>
using Owned = std::unique_ptr<T, std::integral_constant<decltype(Release), Release>>;

/// Owns the GError output parameter of a GLib call.
class GlibError {
public:
    GlibError() = default;
    GlibError(const GlibError&) = delete;
    GlibError& operator=(const GlibError&) = delete;
    ~GlibError() { g_clear_error(&error_); }

    GError** out() { return &error_; }
    [[nodiscard]] std::string message() const { return error_ != nullptr ? error_->message : "unknown error"; }

private:
    GError* error_ = nullptr;
};

} // namespace emberwave
