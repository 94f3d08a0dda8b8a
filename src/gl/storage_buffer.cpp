#include "gl/storage_buffer.hpp"

#include "gl/state_guard.hpp"

#include <bit>

namespace emberwave::gl {

StorageBuffer::StorageBuffer(std::string_view label) : handle_(Handle<GL_BUFFER>::generate(glGenBuffers)) {
    bind(0);
    handle_.setLabel(label);
}

void StorageBuffer::reserve(std::size_t byteCount) {
    bind(0);
    if (byteCount > capacity_) {
        capacity_ = std::bit_ceil(byteCount);
        glBufferData(GL_SHADER_STORAGE_BUFFER, static_cast<GLsizeiptr>(capacity_), nullptr, GL_DYNAMIC_DRAW);
    }
}

void StorageBuffer::upload(std::span<const std::byte> bytes) {
    issueBarriers(GL_BUFFER_UPDATE_BARRIER_BIT);
    reserve(bytes.size());
    glBufferSubData(GL_SHADER_STORAGE_BUFFER, 0, std::ssize(bytes), bytes.data());
}

void StorageBuffer::download(std::span<std::byte> bytes) const {
    issueBarriers(GL_BUFFER_UPDATE_BARRIER_BIT);
    bind(0);
    glGetBufferSubData(GL_SHADER_STORAGE_BUFFER, 0, std::ssize(bytes), bytes.data());
}

void StorageBuffer::bind(GLuint index) const {
    GlStateGuard::saveStorageBuffer(index);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, index, handle_);
}

} // namespace emberwave::gl
