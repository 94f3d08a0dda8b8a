#include "app/viewer/checkerboard.hpp"

#include "model/math.hpp"

#include <emberwave/image.hpp>

#include <utility>

namespace emberwave {

void Checkerboard::draw(glm::ivec2 size, float scale) {
    const int squareSize = roundToInt(12.0 * std::max(scale, 1.0F));
    const glm::ivec2 count = ceilDiv(size, squareSize);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
    if (std::exchange(squareCount_, count) != count) {
        // Dark greys, since flames that only emit light vanish over white.
        Picture squares(count, {48, 48, 48, 255});
        for (int y = 0; y < count.y; ++y)
            for (int x = y % 2; x < count.x; x += 2)
                squares(x, y) = {72, 72, 72, 255};
        glBindTexture(GL_TEXTURE_2D, texture_);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, count.x, count.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, squares.values.data());
        glBindTexture(GL_TEXTURE_2D, 0);
        glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
    }
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, count.x, count.y, 0, 0, count.x * squareSize, count.y * squareSize, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
}

} // namespace emberwave
