#include "rendering/image_layer.hpp"

#include "model/resample.hpp"

namespace emberwave {

void ImageLayer::update(const std::shared_ptr<const Picture>& picture, glm::ivec2 frameSize, bool isOpaque) {
    if (!picture) {
        *this = {};
        return;
    }
    if (picture == picture_ && frameSize == texture_.getSize() && isOpaque == isOpaque_)
        return;
    Image<glm::u8vec4> pixels = resampleToCover(*picture, frameSize);
    if (isOpaque)
        for (glm::u8vec4& pixel : pixels.values)
            pixel.a = 255;
    texture_.allocate("image layer", gl::rgba8, frameSize, GL_LINEAR);
    texture_.upload(pixels.values.data());
    picture_ = picture;
    isOpaque_ = isOpaque;
}

} // namespace emberwave
