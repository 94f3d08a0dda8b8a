#include "app/benchmark/baselines.hpp"

#include "model/math.hpp"
#include "model/palette.hpp"
#include "reference/rules.hpp"

namespace emberwave {

gl::Texture makePaletteTexture(const Palette& palette) {
    std::array<glm::u8vec4, 256> colors{};
    for (int entry = 0; entry < 256; ++entry)
        colors[entry] = {glm::round(interpolatePalette(palette, entry / 255.0)), 255};
    gl::Texture texture("textbook palette", gl::rgba8, {256, 1}, GL_LINEAR);
    texture.upload(colors.data());
    return texture;
}

TextbookAverage::TextbookAverage(gl::RenderDevice& device, Kernel kernel, int cooling, const Image<std::uint8_t>& heat)
    : device_(device), kernel_(kernel),
      heat_{gl::Texture("textbook heat", gl::r8ui, heat.size), gl::Texture("textbook heat", gl::r8ui, heat.size)} {
    params_.cooling = cooling;
    heat_[0].upload(heat.values.data());
}

void TextbookAverage::step() {
    device_.dispatch({"baseline/average.comp", {{"KERNEL", static_cast<int>(kernel_)}}}, params_, heat_[0].getSize(),
                     {gl::read(SOURCE_UNIT, &heat_[0]), gl::write(TARGET_UNIT, &heat_[1])});
    std::swap(heat_[0], heat_[1]);
}

Image<std::uint8_t> TextbookAverage::readHeat() const {
    Image<std::uint8_t> heat(heat_[0].getSize());
    heat_[0].download(heat.values.data());
    return heat;
}

TextbookFlame::TextbookFlame(gl::RenderDevice& device, const Settings& settings, const Heat& visibleHeat)
    : device_(device), scene_(settings, visibleHeat.cells.size), geometry_(scene_.frame),
      noise_(scene_.frame, geometry_), baseFlow_("textbook base flow", gl::rgba32i, geometry_.nodeCount),
      noiseGain_("textbook noise gain", gl::rgba32i, geometry_.nodeCount),
      flow_("textbook flow", gl::rgba32f, geometry_.nodeCount, GL_LINEAR),
      heat_{gl::Texture("textbook heat", gl::r32f, geometry_.grid.size, GL_LINEAR),
            gl::Texture("textbook heat", gl::r32f, geometry_.grid.size, GL_LINEAR)},
      palette_(makePaletteTexture(settings.palette)) {
    const reference::BaseFlow baseFlow(scene_, geometry_);
    baseFlow_.upload(baseFlow.flow.values.data());
    noiseGain_.upload(baseFlow.noiseGain.values.data());

    const HeatGrid& grid = geometry_.grid;
    const glm::ivec2 size = visibleHeat.cells.size;
    Image<float> heat(grid.size);
    for (int y = 0; y < grid.size.y; ++y) {
        const int row = std::clamp(size.y - 1 - (y - grid.origin.y), 0, size.y - 1);
        for (int x = 0; x < grid.size.x; ++x)
            heat(x, y) = static_cast<float>(visibleHeat.cells(std::min(x, size.x - 1), row)) / 65535;
    }
    heat_[0].upload(heat.values.data());
    const glm::vec2 nodeCount(geometry_.nodeCount);
    const float nodesPerCell = 1.0F / static_cast<float>(geometry_.nodePitch);
    params_ = {glm::vec4(nodesPerCell / nodeCount, (0.5F - nodesPerCell) / nodeCount), 1.0F / glm::vec2(grid.size),
               grid.origin};
}

void TextbookFlame::computeFlow(std::int64_t step) {
    const shader::FlowParams params{noise_.getSlices(static_cast<double>(step)),       {}, 0,
                                    roundToInt(4096 * scene_.frame.settings.fuelHeat), 0,  256};
    device_.dispatch(
        {"baseline/flow.comp"}, params, flow_.getSize(),
        {gl::read(BASE_FLOW_UNIT, &baseFlow_), gl::read(NOISE_GAIN_UNIT, &noiseGain_), gl::write(TARGET_UNIT, &flow_)});
}

void TextbookFlame::advect() {
    device_.dispatch(
        {"baseline/flame.comp"}, params_, geometry_.grid.size,
        {gl::sample(SOURCE_UNIT, &heat_[0]), gl::sample(FLOW_UNIT, &flow_), gl::write(TARGET_UNIT, &heat_[1])});
    std::swap(heat_[0], heat_[1]);
}

const gl::Texture& TextbookFlame::draw(const shader::WaveParams& waves, bool usesCompute) {
    const glm::ivec2 size = scene_.frame.config.layout.pixelCount;
    waveInput_.allocate("textbook wave input", gl::rgba8, size, GL_LINEAR);
    output_.allocate("textbook frame", gl::rgba8, size);
    const gl::Binding heat = gl::sample(SOURCE_UNIT, &heat_[0]);
    const gl::Binding palette = gl::sample(PALETTE_UNIT, &palette_);
    const gl::Binding frame = gl::sample(SOURCE_UNIT, &waveInput_);
    if (usesCompute) {
        device_.dispatch({"baseline/palette.comp"}, params_, size,
                         {heat, palette, gl::write(TARGET_UNIT, &waveInput_)});
        device_.dispatch({"baseline/wave.comp"}, waves, size, {frame, gl::write(TARGET_UNIT, &output_)});
    } else {
        device_.draw({"baseline/palette.frag"}, params_, {waveInput_.getRenderTarget()}, {heat, palette});
        device_.draw({"baseline/wave.frag"}, waves, {output_.getRenderTarget()}, {frame});
    }
    return output_;
}

Heat TextbookFlame::readHeat() const {
    const HeatGrid& grid = geometry_.grid;
    Image<float> heat(grid.size);
    heat_[0].download(heat.values.data());
    Heat visible{Image<std::uint16_t>(scene_.frame.config.layout.pixelCount)};
    for (int y = 0; y < std::min(visible.cells.size.y, grid.size.y - grid.origin.y); ++y)
        for (int x = 0; x < visible.cells.size.x; ++x)
            visible.cells(x, y) = static_cast<std::uint16_t>(std::lround(65535 * heat(x, y + grid.origin.y)));
    visible.cells.flip();
    return visible;
}

} // namespace emberwave
