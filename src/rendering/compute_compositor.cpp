#include "rendering/compute_compositor.hpp"

#include "model/math.hpp"

namespace emberwave {

void compositeWithCompute(gl::RenderDevice& device, const ShadingInputs& inputs, gl::Texture& target) {
    const FrameLayout& layout = inputs.frame.config.layout;
    const Settings& settings = inputs.frame.settings;
    const int rowCount = device.tuning.pixelRowCount;
    const int cellFilter = layout.hasOneCellPerPixel() ? 0 : inputs.hasSmoothCells() ? 2 : 1;
    int layerMask = 0;
    for (const bool isPresent : {inputs.foreground != nullptr, inputs.fuelColor != nullptr, inputs.smoke != nullptr,
                                 inputs.background != nullptr, inputs.scene.name != 0})
        layerMask = 2 * layerMask + (isPresent ? 1 : 0);
    const gl::Defines defines = inputs.getDefines().with({{"ROW_COUNT", rowCount},
                                                          {"LIT", inputs.isLit},
                                                          {"CELL_FILTER", cellFilter},
                                                          {"PIXEL_ART", settings.pixelArt},
                                                          {"SPARKS", inputs.sparks != nullptr},
                                                          {"LAYERS", layerMask},
                                                          {"HAZE", inputs.haze != nullptr},
                                                          {"SCENE_LIGHT", inputs.hasSceneLight()},
                                                          {"FRAME_QUALIFIER", target.getFormat().qualifier}});
    const shader::CompositeParams params{inputs.color,
                                         inputs.waves,
                                         inputs.sceneLayer,
                                         inputs.fuelLayer,
                                         inputs.coldColor,
                                         inputs.clearColor,
                                         glm::vec2(layout.cellCount) / glm::vec2(layout.cellExtent),
                                         inputs.sparkCount};
    device.beginPass(Pass::colour);
    device.dispatch(
        {"colour/composite.comp", defines}, params, {layout.pixelCount.x, ceilDiv(layout.pixelCount.y, rowCount)},
        {gl::write(TARGET_UNIT, &target), gl::read(SOURCE_UNIT, &inputs.heat.heat->texture),
         gl::read(SOLID_UNIT, inputs.heat.solidCoverage), gl::read(PALETTE_UNIT, &inputs.colorLut->getTexture()),
         gl::read(CONTRAST_UNIT, inputs.contrastMap), gl::sample(GLOW_UNIT, inputs.glow),
         gl::sample(SPARK_UNIT, inputs.sparks), gl::sample(SCENE_UNIT, inputs.scene),
         gl::sample(BACKGROUND_UNIT, inputs.background), gl::sample(FUEL_COLOR_UNIT, inputs.fuelColor),
         gl::sample(FOREGROUND_UNIT, inputs.foreground), gl::sample(SMOKE_UNIT, inputs.smoke),
         gl::sample(HAZE_UNIT, inputs.haze), gl::sample(ILLUMINATION_UNIT, inputs.illumination)});
}

} // namespace emberwave
