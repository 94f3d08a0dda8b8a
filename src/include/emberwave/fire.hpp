#pragma once

#include <emberwave/settings.hpp>

#include <functional>
#include <map>
#include <memory>
#include <string>

namespace emberwave {

/// Finds an OpenGL function by name: `glfwGetProcAddress`, `eglGetProcAddress` or similar.
using GlLoader = void (*(*)(const char*))();

/// The passes of a frame. `none` follows the last pass of a call.
enum class Pass { fuel, heat, colour, glow, sparks, layers, wave, none };

/// The set of tile sizes and shader stages that a fire uses. It affects speed, and never the heat.
enum class Tuning { automatic, gpu, software };

struct FireOptions {
    Tuning tuning = Tuning::automatic;
    /// Without this, a call is cheaper but changes the bindings, the viewport and the blend state, and needs all other
    /// OpenGL state at its defaults.
    bool preservesGlState = true;
};

/// A fire and its waves. Every call, and the destructor, needs the OpenGL 4.3 context that was current when it was
/// constructed, and preserves that context's state. A call that rejects its arguments leaves the fire unchanged.
class EMBERWAVE_API Fire {
public:
    Fire(GlLoader loader, glm::ivec2 size, const Settings& settings = {}, const FireOptions& options = {});
    Fire(Fire&&) noexcept;
    Fire& operator=(Fire&&) noexcept;
    ~Fire();

    /// Moves to any time, exactly. A small move forward costs its steps; any other, a bounded replay.
    void seek(double seconds);
    [[nodiscard]] double time() const;
    /// Steps a second, as resolved from the settings and the size.
    [[nodiscard]] double stepRate() const;

    /// The frame, as premultiplied GL_RGBA8 with its bottom row first. The name is valid until the size changes.
    [[nodiscard]] unsigned texture();
    /// The same as GL_RGBA16, shaded from all the bits of the heat.
    [[nodiscard]] unsigned texture16();
    /// The same as GL_RGBA16F: linear radiance after exposure and before the tone curve, which may exceed 1.
    [[nodiscard]] unsigned linearTexture();
    /// Replaces the lower left `size()` pixels of a framebuffer's first draw buffer, which must not be multisampled.
    void draw(unsigned framebuffer);
    /// Blends the frame over a framebuffer's first draw buffer, with its lower left corner at `corner` pixels.
    void drawOver(unsigned framebuffer, glm::ivec2 corner = {0, 0});
    /// Waits for the GPU.
    [[nodiscard]] Heat readHeat();

    /// These preserve the heat and the time, unless the rule or an 8-bit fire's cell size changes: then the time
    /// returns to 0. A new speed scales time(), so that the flames do not jump, unless that would move the
    /// fire across a `burn` or one of the settings' waves.
    void configure(const Settings& settings);
    void resize(glm::ivec2 size);
    /// After setFuel(), the first call reads that texture back as `fuelPicture`, and so waits for the GPU.
    [[nodiscard]] const Settings& settings() const;
    [[nodiscard]] glm::ivec2 size() const;
    /// The cell size in use, in pixels.
    [[nodiscard]] int cellSize() const;

    /// Starts a wave now, at fractions of the frame from its top left. Seeking to an earlier time removes it.
    void addWave(glm::dvec2 centre);
    /// Paint burns, in addition to the other fuel, until it is erased or cleared.
    void paint(const Stroke& stroke);
    void clearPaint();
    /// Makes a copy of a GL_TEXTURE_2D the settings' `fuelPicture`. The copy stays on the GPU.
    void setFuel(unsigned texture);
    /// Shows a GL_TEXTURE_2D behind the fire, stretched to fit and distorted by the waves. It is read at each draw; 0
    /// is none.
    void setScene(unsigned texture);

    /// Replaces shader files, by names such as "heat/flame.comp"; the others are the built-in ones. Throws the
    /// compiler's message.
    void replaceShaders(const std::map<std::string, std::string>& sources);
    /// `listener` is called as each pass begins, for example to issue a timestamp query.
    void onPass(std::function<void(Pass)> listener);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace emberwave
