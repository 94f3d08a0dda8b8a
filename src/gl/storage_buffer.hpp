#pragma once

#include "gl/handle.hpp"
#include "gl/resource.hpp"

#include <span>

namespace emberwave::gl {

/// A shader storage buffer, which grows to hold what is uploaded.
class StorageBuffer : public Resource {
public:
    explicit StorageBuffer(std::string_view label);

    void reserve(std::size_t byteCount);
    void upload(std::span<const std::byte> bytes);
    /// Waits for the GPU.
    void download(std::span<std::byte> bytes) const;
    void bind(GLuint index) const;

private:
    Handle<GL_BUFFER> handle_;
    std::size_t capacity_ = 0;
};

} // namespace emberwave::gl
