// The public API, as a host program uses it.
#include "support/expect_error.hpp"
#include "support/gpu.hpp"

namespace emberwave::test {
namespace {

using Library = GpuTest;

double getMeanHeat(Fire& fire, glm::dvec2 from = {0, 0}, glm::dvec2 to = {1, 1}) {
    const Image<std::uint16_t> cells = fire.readHeat().cells;
    const glm::ivec2 low = from * glm::dvec2(cells.size);
    const glm::ivec2 high = to * glm::dvec2(cells.size);
    double sum = 0;
    for (int y = low.y; y < high.y; ++y)
        for (int x = low.x; x < high.x; ++x)
            sum += cells(x, y);
    return sum / (cells.size.x * cells.size.y);
}

std::vector<GLint> getGlState() {
    std::vector<GLint> state;
    const auto record = [&](std::initializer_list<GLenum> names, auto... index) {
        for (const GLenum name : names) {
            GLint values[4] = {};
            if constexpr (sizeof...(index) == 0)
                glGetIntegerv(name, values);
            else
                glGetIntegeri_v(name, index..., values);
            state.insert(state.end(), values, values + 4);
        }
    };
    // clang-format off
    record({GL_CURRENT_PROGRAM, GL_VERTEX_ARRAY_BINDING, GL_DRAW_FRAMEBUFFER_BINDING, GL_READ_FRAMEBUFFER_BINDING,
          GL_ACTIVE_TEXTURE, GL_VIEWPORT, GL_SCISSOR_BOX, GL_SCISSOR_TEST, GL_DEPTH_TEST, GL_CULL_FACE, GL_DITHER,
          GL_RASTERIZER_DISCARD, GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_SRC_ALPHA, GL_BLEND_DST_ALPHA,
          GL_BLEND_EQUATION_RGB, GL_COLOR_WRITEMASK, GL_POLYGON_MODE, GL_UNPACK_ALIGNMENT, GL_PACK_ALIGNMENT,
          GL_UNPACK_ROW_LENGTH, GL_PIXEL_UNPACK_BUFFER_BINDING, GL_PIXEL_PACK_BUFFER_BINDING, GL_UNIFORM_BUFFER_BINDING,
          GL_SHADER_STORAGE_BUFFER_BINDING});
    // clang-format on
    GLint active = 0;
    glGetIntegerv(GL_ACTIVE_TEXTURE, &active);
    for (GLuint unit = 0; unit < 8; ++unit) {
        record({GL_IMAGE_BINDING_NAME, GL_IMAGE_BINDING_ACCESS, GL_UNIFORM_BUFFER_BINDING, GL_UNIFORM_BUFFER_SIZE,
                GL_SHADER_STORAGE_BUFFER_BINDING, GL_SHADER_STORAGE_BUFFER_SIZE, GL_BLEND_SRC_RGB, GL_VIEWPORT,
                GL_SCISSOR_BOX},
               unit);
        state.insert(state.end(), {glIsEnabledi(GL_BLEND, unit), glIsEnabledi(GL_SCISSOR_TEST, unit)});
    }
    for (GLuint unit = 0; unit < 16; ++unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        record({GL_TEXTURE_BINDING_2D, GL_SAMPLER_BINDING});
    }
    glActiveTexture(active);
    return state;
}

class EachTuning : public GpuTest, public testing::WithParamInterface<Tuning> {};
INSTANTIATE_TEST_SUITE_P(, EachTuning, testing::Values(Tuning::software, Tuning::gpu),
                         [](const auto& parameter) { return parameter.param == Tuning::gpu ? "gpu" : "software"; });

TEST_P(EachTuning, PreservesAndIgnoresHostState) {
    const glm::ivec2 size(70, 50);
    gl::Texture scene = uploadPicture(*makePlaid(size));
    const auto exerciseApi = [&](GLuint framebuffer) {
        Fire fire(GlInterceptor::loader, {33, 33}, preset("torch"), {GetParam()});
        fire.resize(size);
        fire.setScene(scene.getName());
        fire.addWave({0.5, 0.5});
        fire.seek(0.2);
        fire.paint({{0.2, 0.5}, {0.3, 0.5}});
        fire.seek(0.3);
        fire.draw(framebuffer);
        fire.drawOver(framebuffer, {20, 10});
        fire.setFuel(scene.getName());
        fire.seek(0.35);
        fire.drawOver(framebuffer, {40, 30});
        (void)fire.settings();
        return fire.readHeat().cells.values;
    };
    gl::Texture cleanTarget("drawn with default state", gl::rgba8, size);
    gl::Texture dirtyTarget("drawn with the host's state", gl::rgba8, size);
    const auto expectedHeat = exerciseApi(cleanTarget.getRenderTarget().framebuffer);
    const GLuint framebuffer = dirtyTarget.getRenderTarget().framebuffer;

    const auto buffer = gl::Handle<GL_BUFFER>::generate(glGenBuffers);
    const auto sampler = gl::Handle<GL_SAMPLER>::generate(glGenSamplers);
    glBindBuffer(GL_UNIFORM_BUFFER, buffer);
    glBufferData(GL_UNIFORM_BUFFER, 1024, nullptr, GL_STATIC_DRAW);
    glBindBufferRange(GL_UNIFORM_BUFFER, 0, buffer, 256, 64);
    for (const GLenum target : {GL_PIXEL_PACK_BUFFER, GL_PIXEL_UNPACK_BUFFER})
        glBindBuffer(target, buffer);
    for (GLuint unit = 0; unit < 16; ++unit) {
        gl::bindTexture(unit, scene.getName(), sampler);
        if (unit < 8) {
            glBindImageTexture(unit, scene.getName(), 0, GL_FALSE, 0, GL_READ_ONLY, GL_RGBA8);
            glBindBufferRange(GL_SHADER_STORAGE_BUFFER, unit, buffer, 256, 64 + 16 * unit);
        }
    }
    for (const GLenum feature : {GL_SCISSOR_TEST, GL_DEPTH_TEST, GL_CULL_FACE, GL_RASTERIZER_DISCARD})
        glEnable(feature);
    glEnablei(GL_BLEND, 1);
    glCullFace(GL_FRONT_AND_BACK);
    glScissor(1, 2, 3, 4);
    glViewport(5, 6, 7, 8);
    glViewportIndexedf(2, 9, 9, 9, 9);
    glScissorIndexed(2, 9, 9, 9, 9);
    glDisablei(GL_SCISSOR_TEST, 3);
    glBlendFuncSeparate(GL_ZERO, GL_ONE, GL_DST_ALPHA, GL_SRC_ALPHA);
    glBlendFunci(1, GL_DST_COLOR, GL_ONE);
    glBlendEquation(GL_MIN);
    glColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_TRUE);
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 3);
    glPixelStorei(GL_PACK_ALIGNMENT, 8);
    const std::vector<GLint> before = getGlState();
    EXPECT_EQ(exerciseApi(framebuffer), expectedHeat);
    EXPECT_EQ(getGlState(), before);

    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    Picture expected(size);
    Picture actual(size);
    cleanTarget.download(expected.values.data());
    dirtyTarget.download(actual.values.data());
    EXPECT_TRUE(matches(expected, actual));
}

TEST_F(Library, InstancesAreIndependent) {
    Fire torch(GlInterceptor::loader, {50, 80}, preset("torch"));
    Fire classic(GlInterceptor::loader, {90, 40}, preset("classic"));
    for (const double seconds : {0.0, 0.1, 0.2}) {
        torch.seek(seconds);
        classic.seek(seconds);
    }
    EXPECT_TRUE(matches(renderFrame(preset("torch"), {50, 80}, 0.2), readFrame(torch)));
    EXPECT_TRUE(matches(renderFrame(preset("classic"), {90, 40}, 0.2), readFrame(classic)));
}

TEST_P(EachTuning, DistortsAHostSceneAndBurnsAHostTexture) {
    const glm::ivec2 size(80, 60);
    Settings settings = makeSettings("flame", {"fuel=none", "wave=0.4,0.3,-0.2"});
    Fire fire(GlInterceptor::loader, size, settings, {GetParam()});
    const gl::Texture scene = uploadPicture(*makePlaid(size));
    fire.setScene(scene.getName());
    settings.backgroundPicture = makePlaid(size);
    EXPECT_TRUE(matches(renderFrame(settings, size, 0), readFrame(fire), 2));

    // A host that draws to two textures alternately allocates nothing. Its scene's alpha does not show through.
    const gl::Texture translucent = uploadPicture(Picture(size, {10, 20, 30, 40}));
    const int allocationCount = interceptor.allocationCount;
    fire.setScene(translucent.getName());
    EXPECT_EQ(readFrame(fire)(79, 59), glm::u8vec4(10, 20, 30, 255));
    EXPECT_EQ(interceptor.allocationCount, allocationCount);

    const gl::Texture fuel = uploadPicture(*makePlaid({9, 14}));
    fire.setFuel(fuel.getName());
    EXPECT_EQ(*fire.settings().fuelPicture, *makePlaid({9, 14}));
    fire.seek(0.5);
    EXPECT_GT(getMeanHeat(fire), 0);
}

TEST_F(Library, SkipsTheSimulationWithoutFuelEvenAfterAResize) {
    Fire waves(GlInterceptor::loader, {80, 60}, makeSettings("flame", {"fuel=none"}));
    std::vector<Pass> passes;
    waves.onPass([&](Pass pass) { passes.push_back(pass); });
    waves.seek(0.1);
    waves.resize({90, 70});
    waves.addWave({0.5, 0.5});
    waves.seek(0.2);
    (void)waves.texture();
    EXPECT_THAT(passes, testing::Contains(Pass::wave));
    EXPECT_THAT(passes, testing::Not(testing::Contains(testing::AnyOf(Pass::fuel, Pass::heat, Pass::glow))));
}

TEST_F(Library, DrawOverBlendsAtItsCorner) {
    Fire fire(GlInterceptor::loader, {30, 40}, makeSettings("torch", {"alpha=true"}));
    gl::Texture target = uploadPicture(*makePlaid({64, 64}));
    fire.drawOver(target.getRenderTarget().framebuffer, {-10, 5});
    Picture expected = *makePlaid({64, 64});
    const Picture light = readFrame(fire);
    for (int y = 0; y < 40; ++y) {
        for (int x = 10; x < 30; ++x) {
            glm::u8vec4& under = expected(x - 10, 19 + y);
            under = glm::round(glm::dvec4(light(x, y)) + glm::dvec4(under) * (1 - light(x, y).a / 255.0));
        }
    }
    Picture actual({64, 64});
    target.download(actual.values.data());
    actual.flip();
    EXPECT_TRUE(matches(expected, actual, 1));
}

TEST_F(Library, ResizePreservesTheHeat) {
    for (const char* name : {"flame", "blaze", "classic", "jare"}) {
        Fire fire(GlInterceptor::loader, {120, 200}, makeSettings(name, {"ignite=true"}));
        fire.seek(1.5);
        const double before = getMeanHeat(fire);
        const std::size_t bytes = interceptor.textureBytes;
        fire.resize({201, 263});
        EXPECT_NEAR(getMeanHeat(fire) / before, 1, 0.05) << name;
        for (const glm::ivec2 size : {glm::ivec2(1, 1), {1, 50}, {50, 1}, {127, 65}, {120, 200}}) {
            fire.resize(size);
            fire.seek(fire.time() + 0.02);
        }
        EXPECT_EQ(interceptor.textureBytes, bytes);
        if (fire.settings().rule != Rule::jare) {
            fire.seek(fire.time() + 4);
            EXPECT_TRUE(matches(renderFrame(fire.settings(), fire.size(), fire.time()), readFrame(fire))) << name;
        }
    }
}

TEST_F(Library, OnlyANewRuleOrCellSizeRestarts) {
    Fire fire(GlInterceptor::loader, {64, 64}, makeSettings("classic", {"ignite=true"}));
    fire.seek(1);
    const Heat before = fire.readHeat();
    fire.configure(makeSettings("classic", {"ignite=true", "palette=gas", "speed=2"}));
    EXPECT_TRUE(hasNoDifference(compare(before, fire.readHeat())));
    fire.configure(makeSettings("classic", {"ignite=true", "cell-size=2"}));
    EXPECT_EQ(fire.time(), 0);
    EXPECT_EQ(getMeanHeat(fire), 0);
}

TEST_F(Library, PaintBurnsWithNoGapsUntilItIsErased) {
    for (const char* name : {"flame", "classic"}) {
        Fire fire(GlInterceptor::loader, {200, 200}, makeSettings(name, {"fuel=none"}));
        fire.seek(0);
        fire.paint({{0.1, 0.5}, {0.9, 0.5}, 0.03});
        fire.seek(0.2);
        for (int column = 20; column < 180; column += 4)
            EXPECT_GT(fire.readHeat().cells(column, 100), 0) << name << ' ' << column;
        EXPECT_EQ(getMeanHeat(fire, {0, 0.6}), 0) << name;
        fire.paint({{0, 0.5}, {0.35, 0.5}, 0.15, true});
        fire.seek(0.22);
        EXPECT_EQ(getMeanHeat(fire, {0, 0.45}, {0.35, 1}), 0) << name;
        EXPECT_GT(getMeanHeat(fire, {0.6, 0.45}), 0) << name;
        fire.clearPaint();
        fire.seek(4);
        EXPECT_EQ(getMeanHeat(fire), 0) << name;
    }
}

TEST_P(EachTuning, ARejectedCallChangesNothing) {
    Fire fire(GlInterceptor::loader, {40, 40}, {}, {GetParam()});
    const Picture before = readFrame(fire);
    Settings settings;
    settings.wind = std::nan("");
    EXPECT_ERROR(fire.configure(settings), UsageError, "wind");
    EXPECT_ERROR(fire.resize({0, 5}), UsageError, "size");
    EXPECT_ERROR(fire.seek(INFINITY), UsageError, "time");
    EXPECT_ERROR(fire.replaceShaders({{"common/noise.glsl", "\n\nnonsense;"}}), Error, "common/noise.glsl:3");
    EXPECT_TRUE(matches(before, readFrame(fire)));

    EXPECT_ERROR(fire.replaceShaders({{"heat/flames.comp", ""}}), UsageError, "unknown shader 'heat/flames.comp'");
    EXPECT_ERROR(fire.draw(9999), UsageError, "bad framebuffer 9999");
    EXPECT_ERROR(fire.drawOver(9999), UsageError, "bad framebuffer 9999");
    EXPECT_EQ(glGetError(), GL_NO_ERROR);

    fire.replaceShaders({{"colour/colour.frag", "out vec4 colour; void main() { colour = vec4(0, 0, 1, 1); }"}});
    EXPECT_EQ(readFrame(fire)(20, 39).b, 255);
}

} // namespace
} // namespace emberwave::test
