#include "app/verify/output_comparison.hpp"

#include "rendering/output_pass.hpp"

#include <format>

namespace emberwave {
namespace {

/// Premultiplied, with odd sides.
Picture makeFrame(bool isOpaque) {
    Picture frame({257, 255});
    for (int y = 0; y < frame.size.y; ++y) {
        const int alpha = isOpaque ? 255 : y + y / 254;
        for (int x = 0; x < frame.size.x; ++x)
            frame(x, y) = {std::min(x, alpha), alpha * (256 - x) / 256, x * y % (alpha + 1), alpha};
    }
    return frame;
}

/// RGB and alpha from 0 to 1, or Y, Cb, Cr and alpha, at a texel of a plane.
glm::dvec4 convertTexel(const Picture& frame, int x, int y, bool isSubsampled, PixelFormat format) {
    glm::dvec4 color(isSubsampled ? glm::u8vec4(0) : frame(x, y));
    for (int tap = 0; isSubsampled && tap < 6; ++tap)
        color += glm::dvec4(frame(std::clamp(2 * x + tap % 3 - 1, 0, frame.size.x - 1),
                                  std::min(2 * y + tap / 3, frame.size.y - 1))) *
                 (tap % 3 == 1 ? 0.25 : 0.125);
    const glm::dvec3 rgb = glm::dvec3(color) / std::max(color.a, 1.0);
    if (format == PixelFormat::rgba)
        return {255.0 * rgb, color.a};
    const double luma = 0.2126 * rgb.r + 0.7152 * rgb.g + 0.0722 * rgb.b;
    const glm::dvec3 yuv(16 + 219 * luma, 128 + 112 * (rgb.b - luma) / (1 - 0.0722),
                         128 + 112 * (rgb.r - luma) / (1 - 0.2126));
    return format == PixelFormat::yuv420 ? glm::dvec4(yuv, color.a) : glm::dvec4(4.0 * yuv, color.a * 1023 / 255);
}

} // namespace

Difference compareOutput(gl::RenderDevice& device, PixelFormat format) {
    // Filter weights of 8 bits limit the precision of subsampled chroma at low alpha.
    const Picture frame = makeFrame(format == PixelFormat::yuv420);
    const gl::Texture texture = uploadPicture(frame);
    OutputPass pass(device, frame.size, format, true);
    Difference difference{.first = "", .image = Picture(frame.size, {0, 0, 0, 255})};
    for (int firstChannel = 0; const gl::Texture& plane : pass.convert(texture.getName())) {
        std::vector<std::uint8_t> bytes(plane.getByteCount());
        plane.download(bytes.data());
        const bool isSubsampled = plane.getSize() != frame.size;
        const int channelCount = format == PixelFormat::rgba ? 4 : 1;
        const int valueBytes = plane.getFormat().texelBytes / channelCount;
        for (int index = 0; index < std::ssize(bytes) / valueBytes; ++index) {
            const int x = index / channelCount % plane.getSize().x;
            const int y = index / channelCount / plane.getSize().x;
            const int channel = firstChannel + index % channelCount;
            const int actual = valueBytes == 1 ? bytes[index] : bytes[2 * index] + 256 * bytes[2 * index + 1];
            const double expected = convertTexel(frame, x, y, isSubsampled, format)[channel];
            difference.maximum = std::max(difference.maximum, static_cast<int>(std::abs(actual - expected) + 0.49));
            if (std::abs(actual - expected) > (isSubsampled ? 1.5 : 0.6)) {
                difference.image(x, y) = {255, 0, 255, 255};
                if (difference.count++ == 0)
                    difference.first =
                        std::format("channel {} at ({}, {}) is {}, not {:.2f}", channel, x, y, actual, expected);
            }
        }
        ++firstChannel;
    }
    return difference;
}

Difference compareOutput16(gl::RenderDevice& device, PixelFormat format) {
    // Read as half floats, these bits are normal numbers from 2^-14 up to 2^15.
    const bool isHalf = format == PixelFormat::rgbaHalf;
    Image<glm::u16vec4> frame({61, 59});
    for (int index = 0; glm::u16vec4& texel : frame.values) {
        const int alpha = isHalf ? 1024 + 8 * index : 1 + 18 * index;
        texel = {alpha, std::max(alpha / 3, std::min(alpha, 1024)), isHalf ? alpha + 999 : alpha / 7, alpha};
        ++index;
    }
    gl::Texture texture("uploaded frame", isHalf ? gl::rgba16f : gl::rgba16, frame.size);
    texture.upload(frame.values.data());
    Image<glm::u16vec4> actual(frame.size);
    OutputPass(device, frame.size, format, true).convert(texture.getName())[0].download(actual.values.data());
    frame.flip();
    if (!isHalf)
        for (glm::u16vec4& texel : frame.values)
            texel = glm::dvec4(glm::round(65535.0 * glm::dvec3(texel) / double(texel.a)), texel.a);
    return compare(frame, actual, isHalf ? 0 : 1);
}

} // namespace emberwave
