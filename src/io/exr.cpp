#include "io/exr.hpp"

#include "io/pending_file.hpp"

#include <emberwave/error.hpp>

#include <OpenEXR/openexr.h>

#include <format>

namespace emberwave {
namespace {

constexpr std::string_view exrChannelNames = "RGBA";
constexpr int halfBytes = 2;

class ExrWriter {
public:
    ExrWriter(const PendingFile& pendingFile, std::string name) : file_(pendingFile), name_(std::move(name)) {}
    ExrWriter(const ExrWriter&) = delete;
    ExrWriter& operator=(const ExrWriter&) = delete;
    ~ExrWriter() {
        if (context_ != nullptr) {
            exr_encoding_destroy(context_, &encoder_);
            exr_finish(&context_);
        }
    }

    void writeHeader(glm::ivec2 size, bool alpha) {
        exr_context_initializer_t initializer = EXR_DEFAULT_CONTEXT_INITIALIZER;
        initializer.user_data = file_.getStream();
        initializer.write_fn = writeBytes;
        initializer.error_handler_fn = [](exr_const_context_t, exr_result_t, const char*) {}; // The default prints.
        check(exr_start_write(&context_, name_.c_str(), EXR_WRITE_FILE_DIRECTLY, &initializer));
        int part = 0;
        check(exr_add_part(context_, nullptr, EXR_STORAGE_SCANLINE, &part));
        check(exr_initialize_required_attr_simple(context_, part, size.x, size.y, EXR_COMPRESSION_ZIP));
        check(exr_set_zip_compression_level(context_, part, 1));
        for (const char letter : exrChannelNames.substr(0, alpha ? 4 : 3))
            check(exr_add_channel(context_, part, std::string{letter}.c_str(), EXR_PIXEL_HALF,
                                  EXR_PERCEPTUALLY_LOGARITHMIC, 1, 1));
        check(exr_write_header(context_));
    }

    /// Writes the chunk that starts at `row`, and returns its row count.
    int writeChunk(std::span<const std::byte> pixels, int width, int row) {
        exr_chunk_info_t chunk{};
        check(exr_write_scanline_chunk_info(context_, 0, row, &chunk));
        check((row == 0 ? exr_encoding_initialize : exr_encoding_update)(context_, 0, &chunk, &encoder_));
        for (exr_coding_channel_info_t& channel : std::span(encoder_.channels, encoder_.channel_count)) {
            const std::size_t firstValue = std::size_t{4} * width * row + exrChannelNames.find(channel.channel_name);
            channel.encode_from_ptr = reinterpret_cast<const std::uint8_t*>(&pixels[halfBytes * firstValue]);
            channel.user_pixel_stride = 4 * halfBytes;
            channel.user_line_stride = 4 * halfBytes * width;
        }
        check(exr_encoding_choose_default_routines(context_, 0, &encoder_));
        check(exr_encoding_run(context_, 0, &encoder_));
        return chunk.height;
    }

private:
    static std::int64_t writeBytes(exr_const_context_t, void* userData, const void* bytes, std::uint64_t byteCount,
                                   std::uint64_t offset, exr_stream_error_func_ptr_t) {
        auto* const stream = static_cast<std::FILE*>(userData);
        const bool isWritten = std::fseek(stream, static_cast<long>(offset), SEEK_SET) == 0 &&
                               std::fwrite(bytes, 1, byteCount, stream) == byteCount;
        return isWritten ? static_cast<std::int64_t>(byteCount) : -1;
    }

    void check(exr_result_t result) const {
        if (std::ferror(file_.getStream()) != 0)
            file_.throwWriteError();
        if (result != EXR_ERR_SUCCESS)
            throw Error(std::format("cannot write '{}': {}", name_, exr_get_default_error_message(result)));
    }

    const PendingFile& file_;
    std::string name_;
    exr_context_t context_ = nullptr;
    exr_encode_pipeline_t encoder_{};
};

} // namespace

void saveExr(std::span<const std::byte> pixels, glm::ivec2 size, const std::filesystem::path& file, bool overwrite,
             bool alpha) {
    PendingFile pendingFile(file, overwrite);
    {
        ExrWriter writer(pendingFile, file.string());
        writer.writeHeader(size, alpha);
        for (int row = 0; row < size.y;)
            row += writer.writeChunk(pixels, size.x, row);
    }
    pendingFile.commit();
}

} // namespace emberwave
