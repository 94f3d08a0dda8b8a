#include "c_api/pixel_transfer.hpp"

#include "gl/state_guard.hpp"
#include "model/shader_library.hpp"
#include "settings/settings_source.hpp"

#include <cstring>
#include <format>

namespace emberwave {

GLuint PixelTransfer::uploadFuel(const std::uint8_t* pixels, glm::ivec2 size) {
    stagePixels(pixels, size);
    return uploadStagedPixels(fuel_);
}

GLuint PixelTransfer::uploadScene(const std::uint8_t* pixels, glm::ivec2 size) {
    stagePixels(pixels, size);
    for (glm::u8vec4& pixel : staging_.values)
        if (pixel.a != 255)
            pixel = {(glm::ivec3(pixel) * int{pixel.a} + 127) / 255, pixel.a};
    return uploadStagedPixels(scene_);
}

void PixelTransfer::downloadFrame(GLuint frameTexture, glm::ivec2 size, bool dividesByAlpha, std::uint8_t* pixels) {
    const gl::GlStateGuard guard;
    if (!device_)
        device_.emplace(getBuiltInShaders(), gl::getTuningProfile(Tuning::automatic));
    if (const std::pair key(size, dividesByAlpha); !outputPass_ || key != outputKey_) {
        outputPass_.emplace(*device_, size, PixelFormat::rgba, dividesByAlpha);
        outputKey_ = key;
    }
    outputPass_->convert(frameTexture)[0].download(pixels);
}

void PixelTransfer::stagePixels(const std::uint8_t* pixels, glm::ivec2 size) {
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > maxSide)
        throw UsageError(std::format("bad image size {}x{}: expected 1 to {} a side", size.x, size.y, maxSide));
    if (staging_.size != size)
        staging_ = Picture(size);
    const std::size_t rowBytes = sizeof(glm::u8vec4) * size.x;
    for (int y = 0; y < size.y; ++y)
        std::memcpy(&staging_(0, size.y - 1 - y).r, pixels + y * rowBytes, rowBytes);
}

GLuint PixelTransfer::uploadStagedPixels(gl::Texture& texture) const {
    const gl::GlStateGuard guard;
    texture.allocate("host image", gl::rgba8, staging_.size);
    texture.upload(staging_.values.data());
    return texture.getName();
}

} // namespace emberwave
