#pragma once

#include "model/frame_parameters.hpp"
#include "rendering/color_lut.hpp"
#include "rendering/frame_format.hpp"
#include "simulation/solver.hpp"

namespace emberwave {

/// All that either compositor needs to shade one frame. A null texture is a layer or an effect that is off.
struct ShadingInputs {
    /// What shading.glsl needs.
    [[nodiscard]] gl::Defines getDefines() const {
        const int contrast = contrastMap == nullptr ? 0 : isContrastScaled ? 2 : 1;
        return heat.getDefines().with({{"CONTRAST", contrast},
                                       {"GLOW", glow != nullptr},
                                       {"SOLIDS", heat.solidCoverage != nullptr},
                                       colorLut->getDefine(),
                                       getDefine(format)});
    }
    [[nodiscard]] bool hasClearRegion() const {
        return !frame.clearPixels.isEmpty() && frame.settings.view == Stage::picture;
    }
    [[nodiscard]] bool hasSceneLight() const { return illumination != nullptr && frame.settings.sceneLight > 0; }
    [[nodiscard]] bool hasSmoothCells() const {
        return frame.config.getTraits().isContinuous && !frame.settings.pixelArt;
    }

    const FrameParameters& frame;
    FrameFormat format;
    HeatView heat;
    StepInput stepInput{};
    shader::ColorParams color{};
    glm::vec4 coldColor{0};
    glm::vec4 clearColor{0}; ///< Behind the smoke, if there is no scene or background.
    bool isLit = false;      ///< Otherwise every cell has `coldColor`.
    const ColorLut* colorLut = nullptr;
    const gl::Texture* contrastMap = nullptr;
    bool isContrastScaled = false;
    const gl::Texture* glow = nullptr;
    const gl::Texture* sparks = nullptr;
    int sparkCount = 0;
    const gl::Texture* illumination = nullptr;
    const gl::Texture* smoke = nullptr;
    const gl::Texture* haze = nullptr;

    gl::ExternalTexture scene{};
    shader::Layer sceneLayer{};
    gl::Texture* background = nullptr;
    const gl::Texture* fuelColor = nullptr;
    shader::Layer fuelLayer{};
    const gl::Texture* foreground = nullptr;
    shader::WaveParams waves{};
};

} // namespace emberwave
