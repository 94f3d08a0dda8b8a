#pragma once

#include "gl/texture.hpp"

#include <emberwave/image.hpp>

#include <memory>

namespace emberwave {

/// A background or foreground picture, scaled to cover the frame.
class ImageLayer {
public:
    /// Scaling is slow, so it is repeated only if an argument has changed. `isOpaque` composites it over black.
    void update(const std::shared_ptr<const Picture>& picture, glm::ivec2 frameSize, bool isOpaque);
    /// Null if there is no picture.
    [[nodiscard]] gl::Texture* getTexture() { return picture_ ? &texture_ : nullptr; }

private:
    std::shared_ptr<const Picture> picture_;
    bool isOpaque_ = false;
    gl::Texture texture_;
};

} // namespace emberwave
