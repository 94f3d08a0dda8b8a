#include <emberwave/fire.hpp>

#include "engine/engine.hpp"
#include "gl/driver.hpp"
#include "gl/state_guard.hpp"
#include "model/shader_library.hpp"
#include "settings/options.hpp"

#include <format>

namespace emberwave {
namespace {

/// Keeps steps and noise far inside the integers that a double represents exactly.
constexpr double maxSeconds = 2e11;

void requireRange(std::string_view name, double value, double minimum, double maximum) {
    if (!(value >= minimum && value <= maximum))
        throw UsageError(std::format("bad {} {}: expected a number from {} to {}", name, formatNumber(value),
                                     formatNumber(minimum), formatNumber(maximum)));
}

/// Compiles the variants that these settings need, by drawing a small fire with a wave.
void compileShaders(gl::RenderDevice& device, Settings settings) {
    settings.ignite = false;
    settings.burn.reset();
    Engine engine(device, settings, {8, 200});
    engine.seek(0.1);
    engine.addWave({0.5, 0.5});
    engine.allowsCompute = false;
    engine.drawToTexture();
}

} // namespace

struct Fire::State {
    /// Scopes one call of the API.
    class Call {
    public:
        explicit Call(bool preservesGlState) {
            if (preservesGlState)
                guard_.emplace();
        }

    private:
        std::optional<gl::GlStateGuard> guard_;
    };

    State(const Settings& settings, glm::ivec2 size, const FireOptions& options)
        : preservesGlState(options.preservesGlState), device(getBuiltInShaders(), gl::getTuningProfile(options.tuning)),
          engine(device, settings, size) {}

    [[nodiscard]] Call beginCall() const { return Call(preservesGlState); }

    GLuint drawToTexture(FrameFormat format) {
        const Call call = beginCall();
        const gl::Texture& texture = engine.drawToTexture(format);
        // The host may use it in any way.
        texture.issueBarriers(GL_TEXTURE_FETCH_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT |
                              GL_TEXTURE_UPDATE_BARRIER_BIT | GL_FRAMEBUFFER_BARRIER_BIT);
        device.beginPass(Pass::none);
        return texture.getName();
    }

    bool preservesGlState;
    gl::RenderDevice device;
    Engine engine;
};

Fire::Fire(GlLoader loader, glm::ivec2 size, const Settings& settings, const FireOptions& options) {
    validateSettings(settings, size);
    gl::loadFunctions(loader);
    if (!options.preservesGlState)
        glDisable(GL_DITHER); // The only default that could change a result.
    const State::Call call(options.preservesGlState);
    state_ = std::make_unique<State>(settings, size, options);
}

Fire::Fire(Fire&&) noexcept = default;
Fire& Fire::operator=(Fire&&) noexcept = default;
Fire::~Fire() = default;

void Fire::seek(double seconds) {
    requireRange("time", seconds, -maxSeconds, maxSeconds);
    const State::Call call = state_->beginCall();
    state_->engine.seek(seconds);
    state_->device.beginPass(Pass::none);
}

double Fire::time() const {
    return state_->engine.getTime();
}

double Fire::stepRate() const {
    return state_->engine.getParameters().config.clock.stepRate;
}

unsigned Fire::texture() {
    return state_->drawToTexture(FrameFormat::srgb8);
}

unsigned Fire::texture16() {
    return state_->drawToTexture(FrameFormat::srgb16);
}

unsigned Fire::linearTexture() {
    return state_->drawToTexture(FrameFormat::linear16);
}

void Fire::draw(unsigned framebuffer) {
    const State::Call call = state_->beginCall();
    const gl::DrawBufferGuard drawBuffers(framebuffer);
    state_->engine.draw(framebuffer);
    state_->device.beginPass(Pass::none);
}

void Fire::drawOver(unsigned framebuffer, glm::ivec2 corner) {
    const State::Call call = state_->beginCall();
    const gl::DrawBufferGuard drawBuffers(framebuffer);
    state_->engine.drawOver(framebuffer, corner);
    state_->device.beginPass(Pass::none);
}

Heat Fire::readHeat() {
    const State::Call call = state_->beginCall();
    return state_->engine.readHeat();
}

void Fire::configure(const Settings& settings) {
    if (settings == state_->engine.getParameters().settings)
        return;
    validateSettings(settings, size());
    const State::Call call = state_->beginCall();
    state_->engine.configure(settings, size());
}

void Fire::resize(glm::ivec2 size) {
    if (size == this->size())
        return;
    const Settings& settings = state_->engine.getParameters().settings;
    validateSettings(settings, size);
    const State::Call call = state_->beginCall();
    state_->engine.configure(settings, size);
}

const Settings& Fire::settings() const {
    const State::Call call = state_->beginCall();
    return state_->engine.readSettings();
}

glm::ivec2 Fire::size() const {
    return state_->engine.getParameters().config.layout.pixelCount;
}

int Fire::cellSize() const {
    return state_->engine.getParameters().config.layout.cellSize;
}

void Fire::addWave(glm::dvec2 centre) {
    for (const double fraction : {centre.x, centre.y})
        requireRange("wave centre", fraction, -100, 100);
    state_->engine.addWave(centre);
}

void Fire::paint(const Stroke& stroke) {
    for (const double fraction : {stroke.from.x, stroke.from.y, stroke.to.x, stroke.to.y})
        requireRange("stroke end", fraction, -100, 100);
    requireRange("brush radius", stroke.radius, 0.001, 1);
    const State::Call call = state_->beginCall();
    state_->engine.paint(stroke);
}

void Fire::clearPaint() {
    const State::Call call = state_->beginCall();
    state_->engine.clearPaint();
}

void Fire::setFuel(unsigned texture) {
    const State::Call call = state_->beginCall();
    const gl::ExternalTexture source = gl::ExternalTexture::query(texture);
    if (source.size.x == 0)
        throw UsageError(std::format("bad texture {}: it has no image", texture));
    if (!state_->engine.getParameters().config.getTraits().hasBoundedHistory)
        throw UsageError("jare takes no fuel, so it cannot burn a texture");
    state_->engine.setFuel(source);
}

void Fire::setScene(unsigned texture) {
    const State::Call call = state_->beginCall();
    state_->engine.setScene(texture == 0 ? 0 : gl::ExternalTexture::query(texture).name);
}

void Fire::replaceShaders(const std::map<std::string, std::string>& sources) {
    gl::ShaderSources merged = getBuiltInShaders();
    bool replacesRasterStage = false;
    for (const auto& [name, text] : sources) {
        const auto builtIn = merged.find(name);
        if (builtIn == merged.end())
            continue;
        replacesRasterStage |= text != builtIn->second && (name.ends_with(".frag") || name.ends_with(".vert"));
        builtIn->second = text;
    }
    // Any other name must be a new file that a replacement includes.
    for (const auto& [name, text] : sources) {
        const auto includesFile = [&](const auto& source) {
            return source.second.contains(std::format("\"{}\"", name));
        };
        if (merged.emplace(name, text).second && std::ranges::none_of(sources, includesFile))
            throw UsageError(std::format("unknown shader '{}': expected a name such as 'heat/flame.comp'", name));
    }

    const State::Call call = state_->beginCall();
    gl::ProgramCache& programs = state_->device.programs;
    gl::ShaderSources previous = programs.getSources();
    programs.replaceSources(std::move(merged));
    try {
        compileShaders(state_->device, state_->engine.getParameters().settings);
    } catch (...) {
        programs.replaceSources(std::move(previous));
        throw;
    }
    state_->engine.allowsCompute = !replacesRasterStage; // The compute entry point would ignore the replacement.
}

void Fire::onPass(std::function<void(Pass)> listener) {
    state_->device.passListener = std::move(listener);
}

} // namespace emberwave
