#include "io/png.hpp"

#include "io/pending_file.hpp"

#include <png.h>
#include <zlib.h>

#include <bit>

namespace emberwave {
namespace {

/// libpng reports a failure by jumping back here, so nothing in this function may need destroying.
bool writePng(std::span<const std::byte> pixels, glm::ivec2 size, bool alpha, std::FILE* stream) {
    const auto onError = [](png_structp state, png_const_charp) { png_longjmp(state, 1); };
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, onError, nullptr);
    png_infop info = png_create_info_struct(png);
    if (info == nullptr || setjmp(png_jmpbuf(png)) != 0) {
        png_destroy_write_struct(&png, &info);
        return false;
    }
    const std::size_t rowBytes = pixels.size() / size.y;
    const int bitDepth = static_cast<int>(2 * rowBytes / size.x);
    png_init_io(png, stream);
    png_set_IHDR(png, info, size.x, size.y, bitDepth, alpha ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    // Flames are elongated upward, so each row differs little from the last, and a search for matches gains little.
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    png_set_compression_strategy(png, Z_RLE);
    png_write_info(png, info);
    if (!alpha)
        png_set_filler(png, 0, PNG_FILLER_AFTER);
    if (std::endian::native == std::endian::little)
        png_set_swap(png);
    for (int y = 0; y < size.y; ++y)
        png_write_row(png, reinterpret_cast<png_const_bytep>(&pixels[rowBytes * y]));
    png_write_end(png, nullptr);
    png_destroy_write_struct(&png, &info);
    return true;
}

} // namespace

void savePng(std::span<const std::byte> pixels, glm::ivec2 size, const std::filesystem::path& file, bool overwrite,
             bool alpha) {
    PendingFile pendingFile(file, overwrite);
    if (!writePng(pixels, size, alpha, pendingFile.getStream()))
        pendingFile.throwWriteError();
    pendingFile.commit();
}

} // namespace emberwave
