#pragma once

#include "rendering/renderer.hpp"

namespace emberwave {

/// Joins the fuel mask, the solver and the renderer, and keeps the time. Fire adds argument checks and the
/// preservation of GL state.
///
/// A change only records its parameters. The passes that depend on it run at the next step or draw, so several changes
/// in one frame cost no more than one.
class Engine {
public:
    Engine(gl::RenderDevice& device, const Settings& settings, glm::ivec2 size);
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    /// If it throws, the engine is unchanged.
    void configure(const Settings& settings, glm::ivec2 size);
    void setFuel(const gl::ExternalTexture& texture);
    void setScene(GLuint texture);
    void paint(const Stroke& stroke);
    void clearPaint();
    void addWave(glm::dvec2 center);

    void seek(double seconds);
    /// Replaces the whole grid, given with its bottom row first, as the heat after `stepCount` steps.
    void setHeat(const Image<std::uint16_t>& heat, std::int64_t stepCount);

    void draw(GLuint framebuffer);
    const gl::Texture& drawToTexture(FrameFormat format = FrameFormat::srgb8);
    void drawOver(GLuint framebuffer, glm::ivec2 corner);
    [[nodiscard]] Heat readHeat();

    /// With the pixels of a texture from setFuel(), which it reads back if it has not yet.
    [[nodiscard]] const Settings& readSettings();
    /// At time 0, but with the settings as they were given.
    [[nodiscard]] const FrameParameters& getParameters() const { return given_; }
    [[nodiscard]] double getTime() const { return time_; }
    /// Applies any pending change first.
    [[nodiscard]] Solver& getSolver();

    bool allowsCompute = true; ///< Whether drawToTexture() may use the compute entry point.

private:
    void setParameters(const Settings& settings, glm::ivec2 size, double time);
    /// Moves the parameters to a step that the solver does not step to.
    void setAnimationStep(std::int64_t stepCount);
    void replaceSolver(const Settings& previous);
    void replacePaint(std::span<const Stroke> strokes);
    void onFuelChanged();
    /// A new engine makes no steps until its first use shows which time is needed.
    std::int64_t getStepCount();
    FrameState getFrameState();

    gl::RenderDevice& device_;
    FuelMask fuelMask_;
    FrameParameters given_;
    FrameParameters frame_; ///< At the current step. The solver and the renderer read it.
    Renderer renderer_;
    std::unique_ptr<Solver> solver_;
    bool isSolverConfigured_ = false;
    GLuint scene_ = 0;
    std::vector<Wave> clicks_;
    double time_ = 0;
    std::optional<std::int64_t> stepCount_; ///< Empty while the solver's heat is not that of any step.
};

} // namespace emberwave
