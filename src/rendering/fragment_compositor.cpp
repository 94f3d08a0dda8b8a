#include "rendering/fragment_compositor.hpp"

namespace emberwave {

void FragmentCompositor::draw(const ShadingInputs& inputs, const gl::RenderTarget& target) {
    // Mesa resizes a window's buffers at their first use. If that is a draw, its gl_FragCoord is flipped.
    if (target.framebuffer == 0)
        gl::RenderTarget{0, {1, 1}}.clear(glm::vec4(0));
    if (waveInput_.getSize() != target.size)
        waveInput_ = {};
    if (inputs.waves.count == 0)
        return drawLayers(inputs, target);

    const Settings& settings = inputs.frame.settings;
    waveInput_.allocate("wave input", getTextureFormat(inputs.format), target.size,
                        settings.pixelArt ? GL_NEAREST : GL_LINEAR);
    drawLayers(inputs, waveInput_.getRenderTarget());
    device_.beginPass(Pass::wave);
    target.copyFrom(waveInput_.getRenderTarget().framebuffer);
    device_.draw(
        {"wave/wave.frag", {{"SHOW_SHIFT", settings.view == Stage::waves}, getDefine(inputs.format)}, "wave/wave.vert"},
        inputs.waves, {target, gl::Blend::replace, inputs.waves.tileCount.x * inputs.waves.tileCount.y},
        {gl::sample(SOURCE_UNIT, &waveInput_)});
}

void FragmentCompositor::drawClearRegion(const ShadingInputs& inputs, const gl::RenderTarget& target) {
    const Region& pixels = inputs.frame.clearPixels;
    const LayerShading shading{.linearizes = inputs.format == FrameFormat::linear16, .clip = pixels};
    device_.beginPass(Pass::layers);
    target.clear(inputs.clearColor, pixels.begin, pixels.getSize());
    if (inputs.scene.name != 0)
        drawLayer(gl::sample(SOURCE_UNIT, inputs.scene), inputs.sceneLayer, target, gl::Blend::replace, shading);
    for (const gl::Texture* layer : {static_cast<const gl::Texture*>(inputs.background), inputs.foreground})
        if (layer != nullptr)
            drawLayer(gl::sample(SOURCE_UNIT, layer), {{}, glm::vec2(target.size), 0, 0}, target, gl::Blend::over,
                      shading);
}

void FragmentCompositor::drawLayer(const gl::Binding& source, const shader::Layer& layer,
                                   const gl::RenderTarget& target, gl::Blend blend, const LayerShading& shading) {
    const gl::Defines defines{{"SRGB", layer.isSrgb},
                              {"HAZE", shading.haze != nullptr},
                              {"SCENE_LIGHT", shading.illumination != nullptr},
                              getDefine(shading.linearizes ? FrameFormat::linear16 : FrameFormat::srgb8)};
    device_.draw({"colour/layer.frag", defines, "colour/layer.vert"},
                 shader::LayerParams{layer, glm::vec4(shading.clip.value_or(Region{{0, 0}, target.size}).toVector()),
                                     glm::vec2(target.size)},
                 {target, blend},
                 {source, gl::sample(HAZE_UNIT, shading.haze), gl::sample(ILLUMINATION_UNIT, shading.illumination)});
}

void FragmentCompositor::drawLayers(const ShadingInputs& inputs, const gl::RenderTarget& target) {
    const FrameLayout& layout = inputs.frame.config.layout;
    const shader::Layer wholeFrame{{}, glm::vec2(target.size), 0, 0};
    const LayerShading backdrop{inputs.format == FrameFormat::linear16,
                                inputs.hasSceneLight() ? inputs.illumination : nullptr, inputs.haze};
    device_.beginPass(Pass::layers);
    // The lowest layer fills the frame, so it need not be blended with a cleared one.
    if (inputs.scene.name != 0)
        drawLayer(gl::sample(SOURCE_UNIT, inputs.scene), inputs.sceneLayer, target, gl::Blend::replace, backdrop);
    if (inputs.background != nullptr && inputs.scene.name == 0 && backdrop.isIdentity())
        target.copyFrom(inputs.background->getRenderTarget().framebuffer);
    else if (inputs.background != nullptr)
        drawLayer(gl::sample(SOURCE_UNIT, inputs.background), wholeFrame, target,
                  inputs.scene.name != 0 ? gl::Blend::over : gl::Blend::replace, backdrop);

    const bool hasScenery = inputs.scene.name != 0 || inputs.background != nullptr;
    if (inputs.smoke != nullptr) {
        if (!hasScenery)
            target.clear(inputs.clearColor);
        drawLayer(gl::sample(SOURCE_UNIT, inputs.smoke), wholeFrame, target, gl::Blend::over);
    }

    const gl::Blend blend = hasScenery || inputs.smoke != nullptr ? gl::Blend::over : gl::Blend::replace;
    if (layout.hasOneCellPerPixel()) {
        cells_ = {};
        drawCells(inputs, target, blend);
        device_.beginPass(Pass::layers);
    } else {
        cells_.allocate("cell colours", getTextureFormat(inputs.format), layout.cellCount,
                        inputs.hasSmoothCells() ? GL_LINEAR : GL_NEAREST);
        drawCells(inputs, cells_.getRenderTarget(), gl::Blend::replace);
        device_.beginPass(Pass::layers);
        drawLayer(gl::sample(SOURCE_UNIT, &cells_), {{}, glm::vec2(layout.cellExtent), 0, 0}, target, blend);
    }
    if (inputs.fuelColor != nullptr)
        drawLayer(gl::sample(SOURCE_UNIT, inputs.fuelColor), inputs.fuelLayer, target, gl::Blend::over,
                  {backdrop.linearizes});
    if (inputs.foreground != nullptr)
        drawLayer(gl::sample(SOURCE_UNIT, inputs.foreground), wholeFrame, target, gl::Blend::over,
                  {backdrop.linearizes, backdrop.illumination});
}

void FragmentCompositor::drawCells(const ShadingInputs& inputs, const gl::RenderTarget& target, gl::Blend blend) {
    device_.beginPass(Pass::colour);
    const Stage view = inputs.frame.settings.view;
    if (view == Stage::waves)
        target.clear({0, 0, 0, 1});
    else if (view == Stage::fuel || view == Stage::flow)
        drawStepInput(inputs, target);
    else
        drawHeat(inputs, target, blend);
    if (inputs.sparkCount > 0) {
        device_.beginPass(Pass::sparks);
        const gl::Blend sparkBlend = inputs.format == FrameFormat::linear16 ? gl::Blend::over : gl::Blend::screen;
        device_.draw({"colour/sparks.frag", {getDefine(inputs.format)}, "colour/sparks.vert"},
                     shader::SparkParams{glm::vec2(target.size)}, {target, sparkBlend, inputs.sparkCount},
                     {gl::sample(SPARK_UNIT, inputs.sparks)});
    }
}

void FragmentCompositor::drawHeat(const ShadingInputs& inputs, const gl::RenderTarget& target, gl::Blend blend) {
    const bool isTiled = !device_.tuning.prefersCompute;
    if (blend == gl::Blend::replace && (isTiled || !inputs.isLit))
        target.clear(inputs.coldColor);
    if (!inputs.isLit)
        return;
    const gl::Texture* const occupancy = isTiled ? inputs.heat.occupancy : nullptr;
    device_.draw({"colour/colour.frag",
                  inputs.getDefines().with({{"TILED", isTiled}, {"OCCUPANCY", occupancy != nullptr}}),
                  isTiled ? "colour/colour.vert" : "common/fullscreen.vert"},
                 inputs.color, {target, blend, isTiled ? inputs.color.tileCount.x * inputs.color.tileCount.y : 1},
                 {gl::read(SOURCE_UNIT, &inputs.heat.heat->texture), gl::read(SOLID_UNIT, inputs.heat.solidCoverage),
                  gl::read(PALETTE_UNIT, &inputs.colorLut->getTexture()), gl::read(CONTRAST_UNIT, inputs.contrastMap),
                  gl::sample(OCCUPANCY_UNIT, occupancy), gl::sample(GLOW_UNIT, inputs.glow)});
}

void FragmentCompositor::drawStepInput(const ShadingInputs& inputs, const gl::RenderTarget& target) {
    const StepInput& input = inputs.stepInput;
    device_.draw(
        {"colour/inspect.frag", inputs.heat.getDefines().with({{"FLOW", inputs.frame.settings.view == Stage::flow},
                                                               {"MASKED", input.texture != nullptr}})},
        shader::InspectParams{inputs.color.view, inputs.heat.grid.size.y, input.nodePitch, input.fullSpeed}, {target},
        {gl::read(SOURCE_UNIT, &inputs.heat.heat->texture), gl::read(FLOW_UNIT, input.texture)});
}

} // namespace emberwave
