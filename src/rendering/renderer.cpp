#include "rendering/renderer.hpp"

#include "model/light.hpp"
#include "rendering/compute_compositor.hpp"

namespace emberwave {
namespace {

/// Without a glow, narrow columns follow the flames' outline best.
glm::ivec2 getTileCountWithoutGlow(const FrameLayout& layout) {
    const glm::dvec2 tileSize =
        glm::dvec2(1.0 / 17, layout.edge == Edge::bottom ? 0.25 : 1.0 / 17) * double(layout.uprightSize.y);
    return glm::clamp(glm::ivec2(glm::round(glm::dvec2(layout.cellCount) / tileSize)), 1, 256);
}

} // namespace

Renderer::Renderer(gl::RenderDevice& device, const FrameParameters& frame, const FuelMask& fuelMask)
    : device_(device), frame_(frame), fuelMask_(fuelMask), sparks_(device, frame, fuelMask),
      plume_(device, frame, fuelMask) {}

void Renderer::configure(GLuint scene) {
    const Settings& settings = frame_.settings;
    const glm::ivec2 size = frame_.config.layout.pixelCount;
    background_.update(settings.backgroundPicture, size, scene == 0 && !settings.alpha);
    foreground_.update(settings.foregroundPicture, size, false);
    scene_ = scene;
    for (auto& [format, resources] : resources_)
        resources.isColorLutCurrent = false;
    contrastLayout_ = ContrastLayout::create(frame_);
    glowLayout_ = GlowLayout::create(frame_);
    sparks_.configure();
    illumination_.configure(frame_);
    plume_.configure();
}

void Renderer::draw(const FrameState& state, GLuint framebuffer) {
    FragmentCompositor& compositor = getResources(FrameFormat::srgb8).fragmentCompositor;
    const ShadingInputs inputs = prepare(state, FrameFormat::srgb8);
    const gl::RenderTarget target{framebuffer, frame_.config.layout.pixelCount};
    compositor.draw(inputs, target);
    if (inputs.hasClearRegion())
        compositor.drawClearRegion(inputs, target);
}

const gl::Texture& Renderer::drawToTexture(const FrameState& state, FrameFormat format, bool allowsCompute) {
    FormatResources& resources = getResources(format);
    resources.output.allocate("frame", getTextureFormat(format), frame_.config.layout.pixelCount);
    const ShadingInputs inputs = prepare(state, format);
    if (allowsCompute && device_.tuning.prefersCompute && frame_.settings.view == Stage::picture)
        compositeWithCompute(device_, inputs, resources.output);
    else
        resources.fragmentCompositor.draw(inputs, resources.output.getRenderTarget());
    if (inputs.hasClearRegion())
        resources.fragmentCompositor.drawClearRegion(inputs, resources.output.getRenderTarget());
    return resources.output;
}

void Renderer::blendTexture(GLuint framebuffer, glm::ivec2 corner) {
    FormatResources& resources = getResources(FrameFormat::srgb8);
    const glm::ivec2 size = resources.output.getSize();
    resources.fragmentCompositor.drawLayer(gl::sample(SOURCE_UNIT, &resources.output),
                                           {glm::vec2(corner), glm::vec2(size), 0, 0},
                                           {framebuffer, glm::max(corner + size, 1)}, gl::Blend::over);
}

Renderer::FormatResources& Renderer::getResources(FrameFormat format) {
    return resources_.try_emplace(format, device_).first->second;
}

ShadingInputs Renderer::prepare(const FrameState& state, FrameFormat format) {
    const Stage view = frame_.settings.view;
    ShadingInputs inputs{frame_, format, state.heat, state.stepInput};
    if (view == Stage::picture)
        prepareLayers(inputs);
    prepareLight(state, inputs);
    inputs.illumination = illumination_.compute(device_, state.heat);
    plume_.compute(state.stepCount, inputs);
    inputs.waves = state.waves;
    if (view != Stage::picture && view != Stage::waves)
        inputs.waves.count = 0;
    return inputs;
}

void Renderer::prepareColorLut(ShadingInputs& inputs) {
    const Settings& settings = frame_.settings;
    const bool isPrecise = inputs.format != FrameFormat::srgb8;
    shader::View& view = inputs.color.view;
    if (isPrecise)
        view.paletteShift = 0;
    const bool hasBackdrop = settings.alpha || settings.backgroundPicture || scene_ != 0;
    const bool isTransparent = settings.view == Stage::picture && (hasBackdrop || hasSmoke(settings));
    FormatResources& resources = getResources(inputs.format);
    if (!resources.isColorLutCurrent) {
        using enum ColorLut::Content;
        resources.colorLut.update(device_, settings, view.fullHeat >> view.paletteShift, isTransparent,
                                  shadesRadiance(frame_, inputs.format) ? radiance
                                  : isPrecise                           ? colors
                                                                        : levels);
        resources.isColorLutCurrent = true;
    }
    inputs.colorLut = &resources.colorLut;
    const glm::vec4 coldColor = resources.colorLut.getColdColor(inputs.format);
    inputs.coldColor = isTransparent ? glm::vec4(0) : coldColor;
    inputs.clearColor = hasBackdrop ? glm::vec4(0) : coldColor;
}

void Renderer::prepareLight(const FrameState& state, ShadingInputs& inputs) {
    const Settings& settings = frame_.settings;
    shader::ColorParams& color = inputs.color;
    color.view = state.heat.getUniforms();
    color.alphaGain = static_cast<float>(getAlphaGain(settings));
    color.occupancyBlock = state.heat.occupancyBlock;
    color.tileCount = state.heat.occupancy != nullptr ? getTileCountWithoutGlow(frame_.config.layout) : glm::ivec2(1);

    device_.beginPass(Pass::colour);
    prepareColorLut(inputs);
    if (contrastLayout_) {
        contrastMap_.update(device_, *contrastLayout_, fuelMask_);
        inputs.contrastMap = &contrastMap_.getTexture();
        inputs.isContrastScaled = contrastLayout_->isScaled;
        color.contrast = {contrastLayout_->cellToMap, contrastLayout_->cells.toVector(),
                          frame_.getFuelGain(state.stepCount - 1)};
    }
    inputs.isLit = !state.heat.isCold || color.contrast.gain > 0;

    if (glowLayout_ && !state.heat.isCold) {
        device_.beginPass(Pass::glow);
        inputs.glow = &glow_.compute(device_, *glowLayout_, settings.glow, state.heat, color.view, *inputs.colorLut);
        color.tileCount = glowLayout_->tileCount;
    }
    if (settings.view == Stage::picture && settings.sparks > 0) {
        inputs.sparkCount = sparks_.place(state.stepCount, state.heat, *inputs.colorLut, inputs.format);
        inputs.sparks = &sparks_.getTexture();
    }
}

void Renderer::prepareLayers(ShadingInputs& inputs) {
    if (scene_ != 0) {
        inputs.scene = gl::ExternalTexture::query(scene_);
        inputs.sceneLayer = {
            {}, glm::vec2(frame_.config.layout.pixelCount), frame_.settings.alpha ? 0.0F : 1.0F, inputs.scene.isSrgb};
    }
    inputs.background = background_.getTexture();
    if (fuelMask_.getImage() != nullptr && frame_.settings.fuelLayer == FuelLayer::front) {
        inputs.fuelColor = &fuelMask_.getImage()->getColor();
        inputs.fuelLayer = {glm::vec2(frame_.imagePixels.begin), glm::vec2(frame_.imagePixels.getSize()), 0, 0};
    }
    inputs.foreground = foreground_.getTexture();
}

} // namespace emberwave
