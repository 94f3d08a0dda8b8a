#include "rendering/readback_queue.hpp"

#include <emberwave/error.hpp>

namespace emberwave {

void ReadbackQueue::startRead(std::size_t index, std::span<const gl::Texture> planes) {
    Slot& slot = slots_[index % slots_.size()];
    if (slot.buffer == 0) {
        for (const gl::Texture& plane : planes)
            slot.byteCount += plane.getByteCount();
        slot.buffer = gl::Handle<GL_BUFFER>::generate(glGenBuffers);
        glBindBuffer(GL_PIXEL_PACK_BUFFER, slot.buffer);
        slot.buffer.setLabel("read-back");
        glBufferData(GL_PIXEL_PACK_BUFFER, static_cast<GLsizeiptr>(slot.byteCount), nullptr, GL_STREAM_READ);
    }
    glBindBuffer(GL_PIXEL_PACK_BUFFER, slot.buffer);
    if (std::exchange(slot.isMapped, false))
        glUnmapBuffer(GL_PIXEL_PACK_BUFFER);
    for (std::size_t offset = 0; const gl::Texture& plane : planes) {
        plane.download(reinterpret_cast<void*>(offset));
        offset += plane.getByteCount();
    }
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    glFlush();
}

std::span<const std::byte> ReadbackQueue::map(std::size_t index) {
    Slot& slot = slots_[index % slots_.size()];
    glBindBuffer(GL_PIXEL_PACK_BUFFER, slot.buffer);
    const void* const bytes =
        glMapBufferRange(GL_PIXEL_PACK_BUFFER, 0, static_cast<GLsizeiptr>(slot.byteCount), GL_MAP_READ_BIT);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    if (bytes == nullptr || glGetError() == GL_OUT_OF_MEMORY)
        throw Error("the GPU is out of memory for reading the frame back: try a smaller size");
    slot.isMapped = true;
    return {static_cast<const std::byte*>(bytes), slot.byteCount};
}

} // namespace emberwave
