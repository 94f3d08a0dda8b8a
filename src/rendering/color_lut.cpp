#include "rendering/color_lut.hpp"

#include "model/math.hpp"
#include "model/palette.hpp"
#include "model/tone_curve.hpp"

#include <ranges>

namespace emberwave {

void ColorLut::update(gl::RenderDevice& device, const Settings& settings, int fullEntry, bool isTransparent,
                      Content content) {
    const bool isGrey = settings.view == Stage::heat;
    Palette palette = isGrey ? Palette{glm::u8vec3(0), glm::u8vec3(255)} : getOrderedPalette(settings);
    const shader::ColorLutParams params{static_cast<int>(palette.size()),
                                        getColdColorCount(palette, settings.pixelArt),
                                        fullEntry,
                                        !isGrey && (settings.paletteStepped || settings.pixelArt),
                                        isTransparent,
                                        settings.pixelArt,
                                        isGrey ? 1.0F : static_cast<float>(std::exp2(settings.exposure))};
    if (palette == palette_ && params == params_ && content == content_)
        return;
    // jare's heat exceeds its full entry.
    const int entryCount = std::max(fullEntry, 255) + 1;
    texture_.allocate("colour lookup", content == Content::levels ? gl::rgba8 : gl::rgba32f,
                      {std::min(entryCount, shader::lutWidth), 2 * ceilDiv(entryCount, shader::lutWidth)});
    const std::vector<glm::u8vec4> colors(
        std::from_range, palette | std::views::transform([](glm::u8vec3 color) { return glm::u8vec4(color, 255); }));
    colors_.upload(std::as_bytes(std::span(colors)));
    device.dispatch({"colour/colour_lut.comp", {{"LUT_CONTENT", static_cast<int>(content)}}}, params, {entryCount, 1},
                    {gl::write(TARGET_UNIT, &texture_), gl::read(SECOND_BUFFER, &colors_)});
    palette_ = std::move(palette);
    params_ = params;
    content_ = content;
}

glm::vec4 ColorLut::getColdColor(FrameFormat format) const {
    const glm::dvec3 color = glm::dvec3(palette_.front()) / 255.0;
    return {format == FrameFormat::linear16 ? invertToneCurve(color) : color, 1};
}

} // namespace emberwave
