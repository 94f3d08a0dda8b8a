#pragma once

#include "gl/texture.hpp"

#include <span>
#include <vector>

namespace emberwave {

/// A ring of pixel buffers, so that the GPU copies one frame while the CPU encodes earlier ones in place.
class ReadbackQueue {
public:
    explicit ReadbackQueue(std::size_t slotCount) : slots_(slotCount) {}

    /// Starts to copy `planes` into the slot of `index`. That invalidates the slot's earlier mapping.
    void startRead(std::size_t index, std::span<const gl::Texture> planes);
    /// Waits for that copy. The bytes may be read from any thread.
    std::span<const std::byte> map(std::size_t index);

private:
    struct Slot {
        gl::Handle<GL_BUFFER> buffer;
        std::size_t byteCount = 0;
        bool isMapped = false;
    };

    std::vector<Slot> slots_;
};

} // namespace emberwave
