#include "gl/saved_state.hpp"

#include "gl/driver.hpp"

namespace emberwave::gl {
namespace {

// clang-format off
constexpr std::array<GLenum, 22> capabilityNames{
    GL_DEPTH_TEST, GL_STENCIL_TEST, GL_CULL_FACE, GL_RASTERIZER_DISCARD, GL_FRAMEBUFFER_SRGB,
    GL_COLOR_LOGIC_OP, GL_DITHER, GL_POLYGON_SMOOTH, GL_DEPTH_CLAMP, GL_MULTISAMPLE, GL_SAMPLE_ALPHA_TO_COVERAGE,
    GL_SAMPLE_ALPHA_TO_ONE, GL_SAMPLE_COVERAGE, GL_SAMPLE_MASK, GL_CLIP_DISTANCE0, GL_CLIP_DISTANCE1, GL_CLIP_DISTANCE2,
    GL_CLIP_DISTANCE3, GL_CLIP_DISTANCE4, GL_CLIP_DISTANCE5, GL_CLIP_DISTANCE6, GL_CLIP_DISTANCE7};
constexpr std::array<GLenum, 14> pixelStoreNames{
    GL_PACK_ALIGNMENT, GL_UNPACK_ALIGNMENT, GL_PACK_ROW_LENGTH, GL_UNPACK_ROW_LENGTH, GL_PACK_SKIP_ROWS,
    GL_UNPACK_SKIP_ROWS, GL_PACK_SKIP_PIXELS, GL_UNPACK_SKIP_PIXELS, GL_PACK_SWAP_BYTES, GL_UNPACK_SWAP_BYTES,
    GL_PACK_IMAGE_HEIGHT, GL_UNPACK_IMAGE_HEIGHT, GL_PACK_SKIP_IMAGES, GL_UNPACK_SKIP_IMAGES};
constexpr std::array<GLenum, 6> blendNames{
    GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_SRC_ALPHA, GL_BLEND_DST_ALPHA, GL_BLEND_EQUATION_RGB,
    GL_BLEND_EQUATION_ALPHA};
constexpr std::array<GLenum, 6> shaderStages{
    GL_VERTEX_SHADER, GL_TESS_CONTROL_SHADER, GL_TESS_EVALUATION_SHADER, GL_GEOMETRY_SHADER, GL_FRAGMENT_SHADER,
    GL_COMPUTE_SHADER};
// clang-format on

/// The host may have bound a texture of ours that the call has deleted.
GLuint filterDeletedTexture(GLuint texture) {
    return texture != 0 && glIsTexture(texture) == GL_TRUE ? texture : 0;
}

} // namespace

SavedBufferBinding::SavedBufferBinding(GLenum target, GLuint index) : target_(target), index_(index) {
    const bool isUniform = target == GL_UNIFORM_BUFFER;
    const GLenum binding = isUniform ? GL_UNIFORM_BUFFER_BINDING : GL_SHADER_STORAGE_BUFFER_BINDING;
    genericBuffer_ = getInteger(binding);
    buffer_ = getInteger(binding, index);
    glGetInteger64i_v(isUniform ? GL_UNIFORM_BUFFER_START : GL_SHADER_STORAGE_BUFFER_START, index, &offset_);
    glGetInteger64i_v(isUniform ? GL_UNIFORM_BUFFER_SIZE : GL_SHADER_STORAGE_BUFFER_SIZE, index, &size_);
}

SavedBufferBinding::~SavedBufferBinding() {
    // The binding may be one of ours, from a call without a guard, and deleted since.
    for (GLint* buffer : {&buffer_, &genericBuffer_})
        *buffer = *buffer != 0 && glIsBuffer(*buffer) == GL_TRUE ? *buffer : 0;
    if (size_ > 0 && buffer_ != 0)
        glBindBufferRange(target_, index_, buffer_, offset_, size_);
    else
        glBindBufferBase(target_, index_, buffer_);
    glBindBuffer(target_, genericBuffer_);
}

SavedProgram::SavedProgram() : program_(getInteger(GL_CURRENT_PROGRAM)) {
    if (program_ == 0)
        return;
    GLint isDeleted = GL_FALSE;
    glGetProgramiv(program_, GL_DELETE_STATUS, &isDeleted);
    if (isDeleted == GL_TRUE) {
        glGenProgramPipelines(1, &pipeline_);
        glActiveShaderProgram(pipeline_, program_);
    }
    for (std::size_t stage = 0; stage < shaderStages.size(); ++stage) {
        GLint locationCount = 0;
        // Mesa rejects the second query for a stage that the program lacks.
        glGetProgramStageiv(program_, shaderStages[stage], GL_ACTIVE_SUBROUTINE_UNIFORMS, &locationCount);
        if (locationCount > 0)
            glGetProgramStageiv(program_, shaderStages[stage], GL_ACTIVE_SUBROUTINE_UNIFORM_LOCATIONS, &locationCount);
        subroutines_[stage].resize(locationCount);
        for (GLint location = 0; location < locationCount; ++location)
            glGetUniformSubroutineuiv(shaderStages[stage], location, &subroutines_[stage][location]);
    }
}

SavedProgram::~SavedProgram() {
    // On a direct switch, Mesa keeps a reference to the new program in each stage that only the old one had.
    if (pipeline_ != 0)
        glUseProgram(0);
    glUseProgram(program_);
    if (pipeline_ != 0)
        glDeleteProgramPipelines(1, &pipeline_);
    for (std::size_t stage = 0; stage < shaderStages.size(); ++stage)
        if (const std::vector<GLuint>& indices = subroutines_[stage]; !indices.empty())
            glUniformSubroutinesuiv(shaderStages[stage], static_cast<GLsizei>(indices.size()), indices.data());
}

SavedRasterState::SavedRasterState()
    : vertexArray_(getInteger(GL_VERTEX_ARRAY_BINDING)), drawFramebuffer_(getInteger(GL_DRAW_FRAMEBUFFER_BINDING)),
      readFramebuffer_(getInteger(GL_READ_FRAMEBUFFER_BINDING)), blendEnabled_(glIsEnabledi(GL_BLEND, 0)),
      scissorEnabled_(glIsEnabledi(GL_SCISSOR_TEST, 0)) {
    for (std::size_t i = 0; i < capabilityNames.size(); ++i) {
        capabilities_[i] = glIsEnabled(capabilityNames[i]);
        if (capabilities_[i] == GL_TRUE)
            glDisable(capabilityNames[i]);
    }
    for (std::size_t i = 0; i < blendNames.size(); ++i)
        blend_[i] = getInteger(blendNames[i], 0);
    glGetFloatv(GL_VIEWPORT, viewport_.data());
    glGetIntegerv(GL_SCISSOR_BOX, scissor_.data());
    glGetBooleanv(GL_COLOR_WRITEMASK, colorMask_.data());
    glGetIntegerv(GL_POLYGON_MODE, polygonMode_.data());

    glDisablei(GL_SCISSOR_TEST, 0);
    glBlendEquationi(0, GL_FUNC_ADD);
    glColorMaski(0, GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
}

SavedRasterState::~SavedRasterState() {
    for (std::size_t i = 0; i < capabilityNames.size(); ++i)
        if (capabilities_[i] == GL_TRUE)
            glEnable(capabilityNames[i]);
    (blendEnabled_ == GL_TRUE ? glEnablei : glDisablei)(GL_BLEND, 0);
    glBlendFuncSeparatei(0, blend_[0], blend_[1], blend_[2], blend_[3]);
    glBlendEquationSeparatei(0, blend_[4], blend_[5]);
    glViewportIndexedfv(0, viewport_.data());
    (scissorEnabled_ == GL_TRUE ? glEnablei : glDisablei)(GL_SCISSOR_TEST, 0);
    glScissorIndexedv(0, scissor_.data());
    glColorMaski(0, colorMask_[0], colorMask_[1], colorMask_[2], colorMask_[3]);
    glPolygonMode(GL_FRONT_AND_BACK, polygonMode_[0]);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, drawFramebuffer_);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, readFramebuffer_);
    glBindVertexArray(vertexArray_);
}

SavedPixelTransfer::SavedPixelTransfer()
    : packBuffer_(getInteger(GL_PIXEL_PACK_BUFFER_BINDING)), unpackBuffer_(getInteger(GL_PIXEL_UNPACK_BUFFER_BINDING)) {
    for (std::size_t i = 0; i < pixelStoreNames.size(); ++i) {
        pixelStore_[i] = getInteger(pixelStoreNames[i]);
        glPixelStorei(pixelStoreNames[i], i < 2 ? 1 : 0);
    }
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
}

SavedPixelTransfer::~SavedPixelTransfer() {
    for (std::size_t i = 0; i < pixelStoreNames.size(); ++i)
        glPixelStorei(pixelStoreNames[i], pixelStore_[i]);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, packBuffer_);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, unpackBuffer_);
}

SavedActiveTexture::SavedActiveTexture() : unit_(getInteger(GL_ACTIVE_TEXTURE)) {}

SavedActiveTexture::~SavedActiveTexture() {
    glActiveTexture(unit_);
}

SavedTextureUnit::SavedTextureUnit(GLuint unit) : unit_(unit) {
    glActiveTexture(GL_TEXTURE0 + unit);
    texture_ = getInteger(GL_TEXTURE_BINDING_2D);
    volumeTexture_ = getInteger(GL_TEXTURE_BINDING_3D);
    sampler_ = getInteger(GL_SAMPLER_BINDING);
}

SavedTextureUnit::~SavedTextureUnit() {
    glActiveTexture(GL_TEXTURE0 + unit_);
    glBindTexture(GL_TEXTURE_2D, filterDeletedTexture(texture_));
    glBindTexture(GL_TEXTURE_3D, filterDeletedTexture(volumeTexture_));
    glBindSampler(unit_, sampler_);
}

SavedImageUnit::SavedImageUnit(GLuint unit)
    : unit_(unit), texture_(getInteger(GL_IMAGE_BINDING_NAME, unit)), level_(getInteger(GL_IMAGE_BINDING_LEVEL, unit)),
      layered_(getInteger(GL_IMAGE_BINDING_LAYERED, unit)), layer_(getInteger(GL_IMAGE_BINDING_LAYER, unit)),
      access_(getInteger(GL_IMAGE_BINDING_ACCESS, unit)), format_(getInteger(GL_IMAGE_BINDING_FORMAT, unit)) {}

SavedImageUnit::~SavedImageUnit() {
    glBindImageTexture(unit_, filterDeletedTexture(texture_), level_, layered_ != 0, layer_, access_, format_);
}

} // namespace emberwave::gl
