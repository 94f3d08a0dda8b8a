// The host's textures, framebuffers and programs, in the forms that a game has them.
#include "gl/driver.hpp"
#include "support/expect_error.hpp"
#include "support/gpu.hpp"

namespace emberwave::test {
namespace {

using HostObjects = GpuTest;

constexpr glm::ivec2 textureSize(16, 16);

gl::Handle<GL_TEXTURE> makeTexture(GLenum format, const Picture& pixels) {
    auto texture = gl::Handle<GL_TEXTURE>::generate(glGenTextures);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(format), pixels.size.x, pixels.size.y, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, pixels.values.data());
    return texture;
}

GLuint linkProgram(const char* fragmentSource) {
    return glCreateShaderProgramv(GL_FRAGMENT_SHADER, 1, &fragmentSource);
}

TEST_F(HostObjects, AnSrgbTextureKeepsItsLevels) {
    const Picture pixels(textureSize, {128, 3, 250, 255});
    const auto texture = makeTexture(GL_SRGB8_ALPHA8, pixels);
    for (const Tuning tuning : {Tuning::software, Tuning::gpu}) {
        Fire fire(GlInterceptor::loader, textureSize, makeSettings("flame", {"fuel=none"}), {tuning});
        fire.setScene(texture);
        EXPECT_TRUE(matches(pixels, readFrame(fire), 1));
        fire.setFuel(texture);
        EXPECT_TRUE(matches(pixels, *fire.settings().fuelPicture, 1));
    }
}

TEST_F(HostObjects, OnlyTheFirstDrawBufferIsWritten) {
    const Picture normals(textureSize, {1, 2, 3, 4});
    gl::Texture color("colour", gl::rgba8, textureSize);
    const gl::Texture other = uploadPicture(normals);
    const GLuint framebuffer = color.getRenderTarget().framebuffer;
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, GL_TEXTURE_2D, other.getName(), 0);
    const GLenum drawBuffers[] = {GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1};
    glDrawBuffers(2, drawBuffers);

    Fire fire(GlInterceptor::loader, textureSize, makeSettings("flame", {"wave=0.5,0.5,-0.2"}));
    fire.drawOver(framebuffer);
    fire.draw(framebuffer);
    EXPECT_EQ(gl::getInteger(GL_DRAW_BUFFER1), GL_COLOR_ATTACHMENT1);
    EXPECT_TRUE(matches(normals, downloadPicture(other)));
    EXPECT_TRUE(matches(readFrame(fire), downloadPicture(color)));
}

TEST_F(HostObjects, AWrongTextureIsRejectedWithNoPendingError) {
    glDisable(GL_DEBUG_OUTPUT); // Only a failed bind reveals a texture's target.
    const auto bound = makeTexture(GL_RGBA8, Picture(textureSize, glm::u8vec4(255)));
    const auto array = gl::Handle<GL_TEXTURE>::generate(glGenTextures);
    glBindTexture(GL_TEXTURE_2D_ARRAY, array);
    glTexStorage3D(GL_TEXTURE_2D_ARRAY, 1, GL_RGBA8, 4, 4, 2);
    const gl::Texture integers("integers", gl::r8ui, textureSize);
    const auto empty = gl::Handle<GL_TEXTURE>::generate(glGenTextures);
    glBindTexture(GL_TEXTURE_2D, empty);
    glBindTexture(GL_TEXTURE_2D, bound);

    Fire fire(GlInterceptor::loader, textureSize);
    for (const auto call : {&Fire::setFuel, &Fire::setScene}) {
        EXPECT_ERROR((fire.*call)(12345), UsageError, "not a 2-D texture");
        EXPECT_ERROR((fire.*call)(array), UsageError, "not a 2-D texture");
        EXPECT_ERROR((fire.*call)(integers.getName()), UsageError, "not integers");
    }
    EXPECT_ERROR(fire.setFuel(empty), UsageError, "no image");
    EXPECT_EQ(glGetError(), GL_NO_ERROR);
    EXPECT_EQ(fire.settings().fuelPicture, nullptr);
}

TEST_F(HostObjects, TheSubroutineSelectionIsRestored) {
    const gl::Handle<GL_PROGRAM> program(linkProgram(R"(#version 430
        subroutine float Level();
        layout(index = 0) subroutine(Level) float getLow() { return 0.0; }
        layout(index = 1) subroutine(Level) float getHigh() { return 1.0; }
        subroutine uniform Level getLevel;
        out vec4 color;
        void main() { color = vec4(getLevel()); })"));
    glUseProgram(program);
    for (const GLuint expected : {0U, 1U}) {
        glUniformSubroutinesuiv(GL_FRAGMENT_SHADER, 1, &expected);
        (void)Fire(GlInterceptor::loader, textureSize).texture();
        GLuint actual = 2;
        glGetUniformSubroutineuiv(GL_FRAGMENT_SHADER, 0, &actual);
        EXPECT_EQ(actual, expected);
    }
    glUseProgram(0);
}

TEST_F(HostObjects, AProgramThatIsFlaggedForDeletionStaysInUse) {
    const GLuint program =
        linkProgram("#version 430\nuniform vec2 value; out vec4 color; void main() { color = value.xyxy; }");
    glUseProgram(program);
    const GLint location = glGetUniformLocation(program, "value");
    glUniform2f(location, 0.25F, 3);
    glDeleteProgram(program);

    (void)Fire(GlInterceptor::loader, textureSize).texture();
    const GLint current = gl::getInteger(GL_CURRENT_PROGRAM);
    ASSERT_NE(current, 0);
    glm::vec2 value(0);
    glGetUniformfv(current, location, &value.x);
    EXPECT_EQ(value, glm::vec2(0.25F, 3));
    glUseProgram(0);
    EXPECT_EQ(glIsProgram(current), GL_FALSE);
}

} // namespace
} // namespace emberwave::test
