#include "model/light.hpp"
#include "model/palette.hpp"
#include "model/resample.hpp"
#include "model/tone_curve.hpp"
#include "reference/shading.hpp"

#include <glm/geometric.hpp>

namespace emberwave::reference {
namespace {

glm::dvec4 blendOver(glm::dvec4 top, glm::dvec4 bottom) {
    return top + bottom * (1 - top.a / 255);
}

glm::dvec4 blendScreen(glm::dvec4 light, glm::dvec4 bottom) {
    return glm::min(bottom + light * (1.0 - bottom / 255.0), 255.0);
}

glm::dvec4 toLight(glm::dvec3 color) {
    return {color, std::max({color.r, color.g, color.b})};
}

glm::dvec4 shadeCell(const FrameParameters& frame, const PaletteFunction& palette, double heat, glm::dvec3 glow,
                     double solidCoverage, FrameFormat format) {
    const Settings& settings = frame.settings;
    const bool isTransparent = settings.alpha || settings.backgroundPicture || hasSmoke(settings);
    const glm::dvec3 paletteColor = isTransparent ? palette.getLight(heat) : palette.getColor(heat);
    glm::dvec4 color;
    if (shadesRadiance(frame, format)) {
        const glm::dvec3 radiance = palette.getExposedRadiance(paletteColor) + glow;
        color = toLight(255.0 * applyToneCurve(radiance / 255.0));
        if (format == FrameFormat::linear16)
            color = {radiance, color.a};
    } else {
        const glm::dvec3 exposed = palette.applyExposure(paletteColor);
        color = blendScreen(toLight(glow), toLight(format == FrameFormat::srgb8 ? glm::round(exposed) : exposed));
    }
    const bool isOpaque = !isTransparent || (settings.pixelArt && color.a > 0);
    color.a = isOpaque ? 255 : std::min(255.0, std::max(color.a, solidCoverage) * getAlphaGain(settings));
    return color;
}

/// In an 8-bit frame, 16-bit heat has 4096 colours.
double normalizeHeat(const Scene& scene, int heat, FrameFormat format) {
    const RuleTraits& traits = scene.frame.config.getTraits();
    return std::min(1.0, traits.bitDepth == 16 && format == FrameFormat::srgb8 ? (heat >> 4) / 4095.0
                                                                               : 1.0 * heat / traits.fullHeat);
}

/// What the glow and the illumination gather: one tap of each cell, from 0 to 1, bottom row first.
Image<double> getCoarseHeat(const Simulation& simulation, FrameFormat format) {
    const Heat heat = simulation.getDisplayedHeat(1);
    Image<double> normalized(heat.cells.size);
    std::ranges::transform(heat.cells.values, normalized.values.begin(),
                           [&](int value) { return normalizeHeat(simulation.scene, value, format); });
    normalized.flip();
    return normalized;
}

/// The palette and the glow.
Canvas shadeCells(const Simulation& simulation, const Image<double>& coarseHeat, std::int64_t stepCount,
                  FrameFormat format) {
    const Scene& scene = simulation.scene;
    const Heat visibleHeat = simulation.getDisplayedHeat();
    Image<int> heat(visibleHeat.cells.size);
    std::ranges::copy(visibleHeat.cells.values, heat.values.begin());
    heat.flip();
    const Image<glm::dvec3> glow = computeGlow(scene, coarseHeat, format);
    applyContrast(scene, heat, stepCount);

    const PaletteFunction palette(scene.frame.settings);
    Heat solidCoverage = simulation.getSolidCoverage();
    solidCoverage.cells.flip();
    Canvas cells(heat.size);
    for (std::size_t index = 0; index < cells.values.size(); ++index)
        cells.values[index] = shadeCell(scene.frame, palette, normalizeHeat(scene, heat.values[index], format),
                                        glow.values[index], solidCoverage.cells.values[index], format);
    return cells;
}

/// `blend(x, y, color)` returns each pixel's new colour.
void transformPixels(Canvas& canvas, const auto& blend) {
    for (int y = 0; y < canvas.size.y; ++y)
        for (int x = 0; x < canvas.size.x; ++x)
            canvas(x, y) = blend(x, y, canvas(x, y));
}

/// Lights a premultiplied sRGB colour, and converts it to the frame's encoding.
glm::dvec4 shadeImage(glm::dvec4 color, glm::dvec3 light, FrameFormat format) {
    if (color.a == 0)
        return color;
    const glm::dvec3 albedo = decodeSrgb(glm::dvec3(color) / color.a);
    const glm::dvec3 lit = albedo * (1.0 + light) / (1.0 + albedo * light);
    return color.a * glm::dvec4(format == FrameFormat::linear16 ? lit : encodeSrgb(lit), 1);
}

void drawCoveringLayer(Canvas& canvas, const std::shared_ptr<const Picture>& picture, const Canvas& illumination,
                       const Canvas& haze, FrameFormat format) {
    if (!picture)
        return;
    const Image<glm::u8vec4> layer = resampleToCover(*picture, canvas.size);
    transformPixels(canvas, [&](int x, int y, glm::dvec4 color) {
        const glm::dvec2 position =
            glm::dvec2(x + 0.5, y + 0.5) + glm::dvec2(sampleStretched(haze, {x, y}, canvas.size));
        return blendOver(
            shadeImage(sample(layer, position, true), sampleNodes(illumination, {x, y}, canvas.size), format), color);
    });
}

Canvas makeClearedCanvas(const Scene& scene, FrameFormat format) {
    const Settings& settings = scene.frame.settings;
    const PaletteFunction palette(settings);
    const glm::dvec3 coldColor = settings.backgroundPicture ? glm::dvec3(0) : palette.getColor(0);
    const glm::dvec4 opaque(format == FrameFormat::linear16 ? palette.getExposedRadiance(coldColor) : coldColor, 255);
    return Canvas(scene.frame.config.layout.pixelCount, settings.alpha ? glm::dvec4(0) : opaque);
}

void restoreClearRegion(const Scene& scene, Canvas& frame, FrameFormat format) {
    Canvas unlit = makeClearedCanvas(scene, format);
    for (const auto& picture : {scene.frame.settings.backgroundPicture, scene.frame.settings.foregroundPicture})
        drawCoveringLayer(unlit, picture, Canvas({2, 2}), Canvas({1, 1}), format);
    const Region& pixels = scene.frame.clearPixels;
    for (int y = pixels.begin.y; y < pixels.end.y; ++y)
        for (int x = pixels.begin.x; x < pixels.end.x; ++x)
            frame(x, y) = unlit(x, y);
}

/// The background and the smoke.
Canvas drawBackdrop(const Scene& scene, const Canvas& illumination, std::int64_t stepCount, FrameFormat format) {
    Canvas canvas = makeClearedCanvas(scene, format);
    drawCoveringLayer(canvas, scene.frame.settings.backgroundPicture, illumination, computeHaze(scene, stepCount),
                      format);
    const Canvas smoke = computeSmoke(scene, illumination, stepCount, format);
    transformPixels(canvas, [&](int x, int y, glm::dvec4 color) {
        return blendOver(sampleStretched(smoke, {x, y}, canvas.size), color);
    });
    return canvas;
}

Canvas drawLayers(const Scene& scene, Canvas cells, const Canvas& illumination, std::int64_t stepCount,
                  FrameFormat format) {
    const Settings& settings = scene.frame.settings;
    const FrameLayout& layout = scene.frame.config.layout;
    Canvas canvas = drawBackdrop(scene, illumination, stepCount, format);

    // Sparks light whatever is drawn at the resolution of the cells.
    const auto addSparks = [&](Canvas& target) {
        drawSparks(scene, stepCount, format, [&](glm::ivec2 cell, glm::dvec3 light) {
            glm::dvec4& color = target(cell.x, cell.y);
            color = format == FrameFormat::linear16 ? blendOver({light, std::min(toLight(light).a, 255.0)}, color)
                                                    : blendScreen(toLight(light), color);
        });
    };
    if (!layout.hasOneCellPerPixel())
        addSparks(cells);
    transformPixels(canvas, [&](int x, int y, glm::dvec4 color) {
        const glm::dvec2 cell =
            glm::dvec2(x + 0.5, y + 0.5) * glm::dvec2(cells.size) / glm::dvec2(layout.cellExtent) + 1e-9;
        return blendOver(sample(cells, cell, scene.frame.config.getTraits().isContinuous && !settings.pixelArt), color);
    });
    if (layout.hasOneCellPerPixel())
        addSparks(canvas);

    if (settings.fuelPicture && settings.fuelLayer == FuelLayer::front) {
        const Region& pixels = scene.frame.imagePixels;
        transformPixels(canvas, [&](int x, int y, glm::dvec4 color) {
            const glm::dvec2 fraction =
                (glm::dvec2(x + 0.5, y + 0.5) - glm::dvec2(pixels.begin)) / glm::dvec2(pixels.getSize());
            const bool isInside = glm::floor(fraction) == glm::dvec2(0);
            return isInside ? blendOver(shadeImage(sample(scene.imageColor,
                                                          fraction * glm::dvec2(scene.imageColor.size), true),
                                                   glm::dvec3(0), format),
                                        color)
                            : color;
        });
    }
    drawCoveringLayer(canvas, settings.foregroundPicture, illumination, Canvas({1, 1}), format);
    return canvas;
}

glm::dvec4 applyWaves(const Settings& settings, const Canvas& canvas, glm::ivec2 pixel, double time,
                      glm::dvec3 glintColor, FrameFormat format) {
    const double height = canvas.size.y;
    const glm::dvec2 p = (glm::dvec2(pixel) + 0.5) / height;
    glm::dvec2 shift(0);
    double glint = 0;
    for (const Wave& wave : settings.waves) {
        const glm::dvec2 c = glm::dvec2(wave.centre.x, 1 - wave.centre.y) * glm::dvec2(canvas.size) / height;
        const double radius = settings.waveSpeed * (time - wave.time);
        const double d = glm::distance(p, c) - radius;
        const double t = std::abs(d * settings.waveSize);
        if (radius < 0 || t > 1)
            continue;
        if (glm::distance(p, c) * height > 0.01)
            shift += glm::normalize(p - c) * d * (1 - std::pow(t, settings.waveIntensity));
        const double bell = 1 - t * t * (3 - 2 * t);
        glint += settings.pixelArt ? 0 : settings.waveGlint * 0.25 / (1 + 4 * radius) * bell * bell;
    }
    const glm::dvec4 light = glm::dvec4(glintColor, 1) * std::min(glint, 1.0);
    const glm::dvec4 color = sample(canvas, (p + shift) * height, !settings.pixelArt);
    const glm::dvec4 screened = blendScreen(255.0 * light, color);
    return format == FrameFormat::linear16 ? glm::dvec4(glm::dvec3(color) + 255.0 * decodeSrgb(light), screened.a)
                                           : screened;
}

} // namespace

Canvas renderFrame(const Simulation& simulation, std::int64_t stepCount, double time, FrameFormat format) {
    const Scene& scene = simulation.scene;
    const Image<double> coarseHeat = getCoarseHeat(simulation, format);
    const Canvas canvas = drawLayers(scene, shadeCells(simulation, coarseHeat, stepCount, format),
                                     computeIllumination(scene, coarseHeat), stepCount, format);
    const glm::dvec3 glintColor = getGlintColor(scene.frame.settings.palette);
    Canvas frame(canvas.size);
    for (int y = 0; y < frame.size.y; ++y)
        for (int x = 0; x < frame.size.x; ++x)
            frame(x, y) = applyWaves(scene.frame.settings, canvas, {x, y}, time, glintColor, format);
    if (scene.frame.settings.keepClear)
        restoreClearRegion(scene, frame, format);
    return frame;
}

} // namespace emberwave::reference
