#pragma once

#include <glad/gl.h>

#include <utility>

namespace emberwave::gl {

/// Tracks which memory barriers a texture or buffer still needs after a shader wrote it.
class Resource {
public:
    /// Returns the bits of `nextUses` that are pending. The caller must issue them.
    [[nodiscard]] GLbitfield takeBarriers(GLbitfield nextUses) const {
        return std::exchange(pendingBarriers_, pendingBarriers_ & ~nextUses) & nextUses;
    }
    void issueBarriers(GLbitfield nextUses) const {
        if (const GLbitfield bits = takeBarriers(nextUses); bits != 0)
            glMemoryBarrier(bits);
    }
    void markWritten() const { pendingBarriers_ = GL_ALL_BARRIER_BITS; }

private:
    mutable GLbitfield pendingBarriers_ = 0;
};

} // namespace emberwave::gl
