#include "rendering/output_pass.hpp"

#include "gl/state_guard.hpp"
#include "model/math.hpp"
#include "shaders/common/interface.hpp"

namespace emberwave {
namespace {

bool isSubsampled(PixelFormat format, std::size_t plane) {
    return format == PixelFormat::yuv420 && (plane == 1 || plane == 2);
}

} // namespace

OutputPass::OutputPass(gl::RenderDevice& device, glm::ivec2 frameSize, PixelFormat format, bool hasAlpha,
                       bool staysPremultiplied)
    : device_(device), format_(format),
      dividesByAlpha_(hasAlpha && !staysPremultiplied && format != PixelFormat::rgbaHalf) {
    if (!isPlanar(format)) {
        planes_.emplace_back("output",
                             format == PixelFormat::rgba     ? gl::rgba8
                             : format == PixelFormat::rgba16 ? gl::rgba16
                                                             : gl::rgba16f,
                             frameSize);
        return;
    }
    for (std::size_t plane = 0; plane < (hasAlpha ? 4 : 3); ++plane)
        planes_.emplace_back("output", format == PixelFormat::yuv420 ? gl::r8 : gl::r16,
                             isSubsampled(format, plane) ? ceilDiv(frameSize, 2) : frameSize);
}

std::span<const gl::Texture> OutputPass::convert(GLuint frameTexture) {
    const gl::Binding source = gl::sample(SOURCE_UNIT, gl::ExternalTexture{frameTexture});
    for (std::size_t index = 0; index < planes_.size(); ++index) {
        gl::Texture& plane = planes_[index];
        const gl::Defines defines{{"PLANE", isPlanar(format_) ? 1 + static_cast<int>(index) : 0},
                                  {"DEPTH", format_ == PixelFormat::yuv444Depth10 ? 10 : 8},
                                  {"SUBSAMPLED", isSubsampled(format_, index)},
                                  {"UNPREMULTIPLY", dividesByAlpha_},
                                  {"TARGET_FORMAT", plane.getFormat().qualifier}};
        if (device_.tuning.prefersCompute)
            device_.dispatch({"output/output.comp", defines}, gl::NoUniforms{}, plane.getSize(),
                             {source, gl::write(TARGET_UNIT, &plane)});
        else
            device_.draw({"output/output.frag", defines}, gl::NoUniforms{}, {plane.getRenderTarget()}, {source});
    }
    return planes_;
}

Picture readPicture(gl::RenderDevice& device, GLuint frameTexture, glm::ivec2 frameSize) {
    const gl::GlStateGuard guard;
    Picture picture(frameSize);
    OutputPass(device, frameSize, PixelFormat::rgba, true).convert(frameTexture)[0].download(picture.values.data());
    if (glGetError() == GL_OUT_OF_MEMORY)
        throw Error("the GPU is out of memory for reading the frame back: try a smaller size");
    return picture;
}

} // namespace emberwave
