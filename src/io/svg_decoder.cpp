#include "io/alpha.hpp"
#include "io/glib.hpp"
#include "io/image_decoders.hpp"
#include "io/shared_library.hpp"
#include "settings/parse.hpp"

#include <emberwave/error.hpp>

#include <glm/common.hpp>
#include <librsvg/rsvg.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <format>

#define RSVG(function) EMBERWAVE_IMPORT(rsvgLibrary, function)

// Calls librsvg, as libvips does, because libvips cannot move the origin of an SVG that declares no size.
namespace emberwave {
namespace {

constexpr SharedLibrary rsvgLibrary("librsvg-2.so.2", "librsvg2-2");

struct SvgLayout {
    RsvgRectangle viewport; ///< What percentages refer to.
    RsvgRectangle bounds;   ///< The area to rasterise.
};

/// librsvg follows links only to files in the directory of `file` or below it, and never to the network.
Owned<RsvgHandle> parseSvg(const std::filesystem::path& file, std::string_view bytes) {
    const Owned<GFile> baseFile(g_file_new_for_path(std::filesystem::canonical(file).c_str()));
    const Owned<GInputStream> stream(g_memory_input_stream_new_from_data(bytes.data(), std::ssize(bytes), nullptr));
    GlibError error;
    Owned<RsvgHandle> handle(RSVG(rsvg_handle_new_from_stream_sync)(stream.get(), baseFile.get(),
                                                                    RSVG_HANDLE_FLAGS_NONE, nullptr, error.out()));
    if (!handle)
        throw Error(std::format("it is {}not a valid SVG image ({})", isSvg(bytes) ? "" : "a gzip file, but ",
                                trim(split(error.message(), '\n').front())));
    constexpr double cssPixelsPerInch = 96;
    RSVG(rsvg_handle_set_dpi)(handle.get(), cssPixelsPerInch);
    return handle;
}

/// Throws Error if nothing is drawn.
RsvgRectangle measureInkBounds(RsvgHandle* handle, const RsvgRectangle& viewport) {
    RsvgRectangle inkBounds{};
    RsvgRectangle logicalBounds{};
    RSVG(rsvg_handle_get_geometry_for_layer)(handle, nullptr, &viewport, &inkBounds, &logicalBounds, nullptr);
    if (!(inkBounds.width > 0 && inkBounds.height > 0))
        throw Error("the SVG draws nothing; an image that it links to must be a file in its directory or below");
    return inkBounds;
}

SvgLayout computeLayout(RsvgHandle* handle) {
    RsvgRectangle viewport{};
    if (RSVG(rsvg_handle_get_intrinsic_size_in_pixels)(handle, &viewport.width, &viewport.height) == FALSE) {
        gboolean hasViewBox = FALSE;
        RsvgRectangle viewBox{};
        RSVG(rsvg_handle_get_intrinsic_dimensions)(handle, nullptr, nullptr, nullptr, nullptr, &hasViewBox, &viewBox);
        viewport = hasViewBox != FALSE ? RsvgRectangle{0, 0, viewBox.width, viewBox.height} : RsvgRectangle{};
    }
    if (viewport.width > 0 && viewport.height > 0)
        return {viewport, viewport};
    // With no size, the drawing's absolute coordinates set the viewport, and the image is cropped to the drawing.
    const RsvgRectangle extent = measureInkBounds(handle, {0, 0, 1, 1});
    viewport = {0, 0, std::max(extent.x + extent.width, 1.0), std::max(extent.y + extent.height, 1.0)};
    return {viewport, measureInkBounds(handle, viewport)};
}

Picture renderSvg(RsvgHandle* handle, const SvgLayout& layout, glm::ivec2 size) {
    Picture image(size);
    const Owned<cairo_surface_t, cairo_surface_destroy> surface(
        cairo_image_surface_create_for_data(&image(0, 0).r, CAIRO_FORMAT_ARGB32, size.x, size.y, 4 * size.x));
    const Owned<cairo_t, cairo_destroy> context(cairo_create(surface.get()));
    // Each axis has its own scale, so that rounding the size leaves no translucent edge.
    cairo_scale(context.get(), size.x / layout.bounds.width, size.y / layout.bounds.height);
    cairo_translate(context.get(), -layout.bounds.x, -layout.bounds.y);
    if (const cairo_status_t status = cairo_status(context.get()); status != CAIRO_STATUS_SUCCESS)
        throw Error(std::format("cannot draw the SVG ({})", cairo_status_to_string(status)));
    if (GlibError error;
        RSVG(rsvg_handle_render_document)(handle, context.get(), &layout.viewport, error.out()) == FALSE)
        throw Error(std::format("cannot draw the SVG ({})", error.message()));
    cairo_surface_flush(surface.get());
    for (glm::u8vec4& pixel : image.values) {
        const auto argb = std::bit_cast<std::uint32_t>(pixel);
        pixel = glm::u8vec4(argb >> 16, argb >> 8, argb, argb >> 24);
    }
    unpremultiply(image.values);
    return image;
}

} // namespace

std::optional<Picture> rasterizeSvg(const std::filesystem::path& file, std::string_view bytes,
                                    const std::optional<TargetArea>& targetArea, int maxPixelCount) {
    constexpr std::string_view gzipSignature = "\x1f\x8b";
    if (!isSvg(bytes) && !bytes.starts_with(gzipSignature))
        return std::nullopt;
    restrictPixbufLoaders(); // librsvg decodes linked images with gdk-pixbuf.
    const Owned<RsvgHandle> handle = parseSvg(file, bytes);
    const SvgLayout layout = computeLayout(handle.get());
    const glm::dvec2 sourceSize(layout.bounds.width, layout.bounds.height);
    if (!std::isnormal(sourceSize.x * sourceSize.y))
        throw Error(std::format("the SVG's size, {}x{}, is out of range", sourceSize.x, sourceSize.y));
    const double scale = targetArea.value_or(TargetArea{sourceSize}).getScale(sourceSize);
    const glm::ivec2 size = glm::max(glm::round(sourceSize * scale), 1.0);
    checkImageSize(size, maxPixelCount);

    Picture image = renderSvg(handle.get(), layout, size);
    // librsvg skips a link that it cannot follow without reporting it.
    if (std::ranges::all_of(image.values, [](glm::u8vec4 pixel) { return pixel.a == 0; }))
        measureInkBounds(handle.get(), layout.viewport);
    return image;
}

} // namespace emberwave
