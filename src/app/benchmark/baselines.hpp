#pragma once

#include "gl/render_device.hpp"
#include "model/flame_noise.hpp"
#include "reference/scene.hpp"

#include <array>

// What a good tutorial does, written plainly and with no waste added.
namespace emberwave {

/// 256 colours in one row.
gl::Texture makePaletteTexture(const Palette& palette);

/// An 8-bit fire without fuel.
class TextbookAverage {
public:
    TextbookAverage(gl::RenderDevice& device, Kernel kernel, int cooling, const Image<std::uint8_t>& heat);

    void step();
    [[nodiscard]] Image<std::uint8_t> readHeat() const;

private:
    gl::RenderDevice& device_;
    Kernel kernel_;
    shader::AverageParams params_{};
    std::array<gl::Texture, 2> heat_;
};

/// One step of the tee kernel, as the article's two loops on the CPU.
void runArticleLoop(const Image<std::uint8_t>& source, Image<std::uint8_t>& target, int cooling);

/// `flame` in floating point.
class TextbookFlame {
public:
    TextbookFlame(gl::RenderDevice& device, const Settings& settings, const Heat& visibleHeat);

    void computeFlow(std::int64_t step);
    void advect();
    /// The palette pass and the wave pass, as compute or as fragment shaders.
    const gl::Texture& draw(const shader::WaveParams& waves, bool usesCompute);
    [[nodiscard]] Heat readHeat() const;

private:
    gl::RenderDevice& device_;
    reference::Scene scene_;
    FlameGeometry geometry_;
    FlameNoise noise_;
    shader::TextbookParams params_{};
    gl::Texture baseFlow_;
    gl::Texture noiseGain_;
    gl::Texture flow_;
    std::array<gl::Texture, 2> heat_;
    gl::Texture palette_;
    gl::Texture waveInput_;
    gl::Texture output_;
};

} // namespace emberwave
