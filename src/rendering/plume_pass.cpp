#include "rendering/plume_pass.hpp"

#include "model/light.hpp"

namespace emberwave {

void PlumePass::configure() {
    plume_.reset();
    if (Plume::isEnabled(frame_.settings))
        plume_.emplace(frame_);
}

void PlumePass::compute(std::int64_t stepCount, ShadingInputs& inputs) {
    const bool hasHaze = frame_.settings.heatHaze > 0 && (inputs.scene.name != 0 || inputs.background != nullptr);
    if (!plume_ || (!hasSmoke(frame_.settings) && !hasHaze))
        return;
    device_.beginPass(Pass::layers);
    const Plume& plume = *plume_;
    const Coverage fuel = resampleFuel(plume);
    const gl::Defines defines{{"EDGE", static_cast<int>(frame_.config.layout.edge)}, {"WRAP", frame_.config.wraps}};
    densities_.allocate("plume", gl::rgba16f, plume.getSize());
    device_.dispatch(
        {"atmosphere/plume.comp", fuel.addDefines(defines)}, plume.getUniforms(stepCount), plume.getSize(),
        {gl::read(SHAPE_UNIT, fuel.shape), gl::read(PAINT_UNIT, fuel.paint), gl::write(TARGET_UNIT, &densities_)});

    if (hasSmoke(frame_.settings)) {
        const shader::SmokeParams params = plume.getSmokeUniforms(stepCount);
        smoke_.allocate("smoke", gl::rgba16f, params.grid.view.cellCount, GL_LINEAR);
        device_.dispatch({"atmosphere/smoke.comp",
                          defines.with({{"LIT", inputs.illumination != nullptr}, getDefine(inputs.format)})},
                         params, smoke_.getSize(),
                         {gl::read(SOURCE_UNIT, &densities_), gl::sample(ILLUMINATION_UNIT, inputs.illumination),
                          gl::write(TARGET_UNIT, &smoke_)});
        inputs.smoke = &smoke_;
    }
    if (hasHaze) {
        const shader::HazeParams params = plume.getHazeUniforms(stepCount);
        haze_.allocate("haze", gl::rgba16f, params.grid.view.cellCount, GL_LINEAR);
        device_.dispatch({"atmosphere/haze.comp", defines}, params, haze_.getSize(),
                         {gl::read(SOURCE_UNIT, &densities_), gl::write(TARGET_UNIT, &haze_)});
        inputs.haze = &haze_;
    }
}

Coverage PlumePass::resampleFuel(const Plume& plume) {
    const FrameLayout& layout = frame_.config.layout;
    Coverage coverage;
    if (frame_.shapeBounds) {
        const Rect rect = plume.toGrid(frame_.shapeRect);
        const bool isChanged = std::exchange(shapeVersion_, fuelMask_.getShapeVersion()) != fuelMask_.getShapeVersion();
        shapeCoverage_.update(device_, *fuelMask_.getShapeMask(), {plume.getSize(), rect, layout.edge},
                              isChanged ? std::optional(rect) : std::nullopt);
        coverage.shape = &shapeCoverage_.getTexture();
    }
    if (frame_.paintBounds) {
        const Rect rect{{0, 0}, plume.getSize()};
        paintCoverage_.update(device_, *fuelMask_.getPaintMask(), {plume.getSize(), rect}, rect);
        coverage.paint = &paintCoverage_.getTexture();
    }
    return coverage;
}

} // namespace emberwave
