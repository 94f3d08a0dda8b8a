#include "io/glib.hpp"
#include "io/image_decoders.hpp"
#include "io/shared_library.hpp"

#include <emberwave/error.hpp>

#include <gdk-pixbuf/gdk-pixbuf.h>

#include <algorithm>
#include <new>

#define PIXBUF(function) EMBERWAVE_IMPORT(pixbufLibrary, function)

namespace emberwave {
namespace {

constexpr SharedLibrary pixbufLibrary("libgdk_pixbuf-2.0.so.0", "libgdk-pixbuf-2.0-0");

/// gdk-pixbuf's own loaders, then those for the images that an SVG may link to.
constexpr std::string_view allowedFormats[] = {"ani", "bmp",  "gif", "icns", "ico",  "jpeg",      "png", "pnm", "qtif",
                                               "tga", "tiff", "xbm", "xpm",  "avif", "heif/avif", "svg", "webp"};

Picture readPixels(const GdkPixbuf* pixbuf) {
    Picture image({PIXBUF(gdk_pixbuf_get_width)(pixbuf), PIXBUF(gdk_pixbuf_get_height)(pixbuf)});
    const int channelCount = PIXBUF(gdk_pixbuf_get_n_channels)(pixbuf);
    const std::ptrdiff_t rowStride = PIXBUF(gdk_pixbuf_get_rowstride)(pixbuf);
    const guint8* firstRow = PIXBUF(gdk_pixbuf_read_pixels)(pixbuf);
    for (int y = 0; y < image.size.y; ++y) {
        const guint8* pixel = firstRow + y * rowStride;
        for (int x = 0; x < image.size.x; ++x, pixel += channelCount)
            image(x, y) = {pixel[0], pixel[1], pixel[2], channelCount == 4 ? pixel[3] : 255};
    }
    return image;
}

} // namespace

void restrictPixbufLoaders() {
    const Owned<GSList, g_slist_free> formats(PIXBUF(gdk_pixbuf_get_formats)());
    for (const GSList* node = formats.get(); node != nullptr; node = node->next) {
        auto* format = static_cast<GdkPixbufFormat*>(node->data);
        const Owned<char, g_free> name(PIXBUF(gdk_pixbuf_format_get_name)(format));
        if (!std::ranges::contains(allowedFormats, std::string_view(name.get())))
            PIXBUF(gdk_pixbuf_format_set_disabled)(format, TRUE);
    }
}

std::optional<Picture> decodeWithPixbuf(const std::filesystem::path& file, int maxPixelCount) {
    restrictPixbufLoaders();
    glm::ivec2 size(0);
    if (PIXBUF(gdk_pixbuf_get_file_info)(file.c_str(), &size.x, &size.y) == nullptr || size.x < 1 || size.y < 1)
        return std::nullopt;
    checkImageSize(size, maxPixelCount);

    GlibError error;
    Owned<GdkPixbuf> pixbuf(PIXBUF(gdk_pixbuf_new_from_file)(file.c_str(), error.out()));
    if (!pixbuf)
        throw Error(error.message());
    pixbuf.reset(PIXBUF(gdk_pixbuf_apply_embedded_orientation)(pixbuf.get()));
    if (!pixbuf)
        throw std::bad_alloc();
    return readPixels(pixbuf.get());
}

} // namespace emberwave
