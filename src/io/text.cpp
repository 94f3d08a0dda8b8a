#include "io/text.hpp"

#include "io/alpha.hpp"
#include "io/font_alias.hpp"
#include "io/glib.hpp"
#include "settings/parse.hpp"

#include <glm/common.hpp>
#include <glm/vec3.hpp>
#include <pango/pangocairo.h>

#include <algorithm>
#include <format>

namespace emberwave {
namespace {

/// The text is laid out once at this size in pixels, with no hinting, and then drawn to any scale.
constexpr double layoutFontSize = 100;
/// Smaller glyphs are illegible, and FreeType rasterises larger ones poorly.
constexpr double minFontSize = 16;
constexpr double maxFontSize = 4096;

/// The length of the longest prefix of `font` that names an installed family, or 0.
std::size_t matchFamilyPrefix(PangoContext* context, std::string_view font) {
    Owned<PangoFontFamily*, g_free> families;
    int familyCount = 0;
    pango_context_list_families(context, std::out_ptr(families), &familyCount);
    std::vector<std::string> names{"sans-serif", "mono"};
    for (PangoFontFamily* family : std::span(families.get(), familyCount))
        names.push_back(toLowerCase(pango_font_family_get_name(family)));

    std::size_t longestMatch = 0;
    const std::string lowerCaseFont = toLowerCase(font) + ' ';
    for (const std::string& name : names)
        if (lowerCaseFont.starts_with(name + ' ') || lowerCaseFont.starts_with(name + ','))
            longestMatch = std::max(longestMatch, name.size());
    return longestMatch;
}

using FontDescriptionPointer = Owned<PangoFontDescription, pango_font_description_free>;

/// Splits `font` after `familyLength` bytes. Returns null unless the rest is a style.
FontDescriptionPointer parseFont(std::string_view font, std::size_t familyLength) {
    FontDescriptionPointer description(
        pango_font_description_from_string(std::string(font.substr(familyLength)).c_str()));
    if (familyLength == 0 || pango_font_description_get_family(description.get()) != nullptr)
        return nullptr;
    pango_font_description_set_family(description.get(), std::string(font.substr(0, familyLength)).c_str());
    return description;
}

/// Pango's parser would substitute for an unknown family, and read "Times New Roman" or "Exo 2" as a style or size.
FontDescriptionPointer resolveFont(PangoContext* context, std::string_view font) {
    if (FontDescriptionPointer description = parseFont(font, matchFamilyPrefix(context, font)))
        return description;
    for (std::size_t length = font.size(); length > 0 && length != std::string_view::npos;
         length = font.find_last_of(" ,", length - 1))
        if (FontDescriptionPointer description = parseFont(font, length);
            description && isFontFamilyResolvable(pango_font_description_get_family(description.get())))
            return description;
    throw UsageError(std::format("unknown font '{}': expected a family that 'fc-list : family' shows or an alias of "
                                 "one, then any style, as in 'Serif Bold Italic'",
                                 font));
}

Owned<PangoLayout> layOutText(const TextStyle& style) {
    if (g_utf8_validate_len(style.text.data(), style.text.size(), nullptr) == FALSE)
        throw UsageError("bad text: expected UTF-8");
    const Owned<PangoContext> context(pango_font_map_create_context(pango_cairo_font_map_get_default()));
    const Owned<cairo_font_options_t, cairo_font_options_destroy> fontOptions(cairo_font_options_create());
    cairo_font_options_set_antialias(fontOptions.get(), CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(fontOptions.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(fontOptions.get(), CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context.get(), fontOptions.get());
    pango_context_set_round_glyph_positions(context.get(), FALSE);

    Owned<PangoLayout> layout(pango_layout_new(context.get()));
    const FontDescriptionPointer font = resolveFont(context.get(), trim(replaceUnicodeSpaces(style.font)));
    pango_font_description_set_absolute_size(font.get(), layoutFontSize * PANGO_SCALE);
    pango_layout_set_font_description(layout.get(), font.get());
    pango_layout_set_alignment(layout.get(), PANGO_ALIGN_CENTER);
    pango_layout_set_text(layout.get(), style.text.c_str(), -1);
    if (const int missingGlyphCount = pango_layout_get_unknown_glyphs_count(layout.get()); missingGlyphCount > 0)
        throw Error(std::format("no installed font can draw {} of the text's characters (on Debian, fonts-noto "
                                "covers most scripts)",
                                missingGlyphCount));
    return layout;
}

/// `canvas` is cairo's premultiplied ARGB; the result has straight alpha.
Picture cropToContent(const Image<std::uint32_t>& canvas) {
    glm::ivec2 minCorner = canvas.size;
    glm::ivec2 maxCorner(-1);
    for (int y = 0; y < canvas.size.y; ++y)
        for (int x = 0; x < canvas.size.x; ++x)
            if (canvas(x, y) != 0) {
                minCorner = glm::min(minCorner, {x, y});
                maxCorner = glm::max(maxCorner, {x, y});
            }
    if (maxCorner.x < 0)
        throw UsageError("bad text: it is blank; expected a visible character");
    Picture image(maxCorner - minCorner + 1);
    for (int y = 0; y < image.size.y; ++y)
        for (int x = 0; x < image.size.x; ++x) {
            const std::uint32_t argb = canvas(minCorner.x + x, minCorner.y + y);
            image(x, y) = glm::u8vec4(argb >> 16, argb >> 8, argb, argb >> 24);
        }
    unpremultiply(image.values);
    return image;
}

} // namespace

Picture drawText(const TextStyle& style, const TargetArea& targetArea) {
    const Owned<PangoLayout> layout = layOutText(style);
    PangoRectangle inkBounds;
    pango_layout_get_pixel_extents(layout.get(), &inkBounds, nullptr);
    const glm::dvec2 extent = glm::max(glm::dvec2(inkBounds.width, inkBounds.height), 1.0);
    const double preferredScale =
        std::clamp(targetArea.getScale(extent), minFontSize / layoutFontSize, maxFontSize / layoutFontSize);
    const double scale = TargetArea{extent * preferredScale}.getScale(extent);

    constexpr int margin = 2;
    Image<std::uint32_t> canvas(glm::ivec2(glm::ceil(extent * scale)) + 2 * margin);
    const Owned<cairo_surface_t, cairo_surface_destroy> surface(
        cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(canvas.values.data()), CAIRO_FORMAT_ARGB32,
                                            canvas.size.x, canvas.size.y, 4 * canvas.size.x));
    const Owned<cairo_t, cairo_destroy> context(cairo_create(surface.get()));
    cairo_translate(context.get(), margin, margin);
    cairo_scale(context.get(), scale, scale);
    cairo_move_to(context.get(), -inkBounds.x, -inkBounds.y);
    const glm::dvec3 color = glm::dvec3(style.color) / 255.0;
    cairo_set_source_rgb(context.get(), color.r, color.g, color.b);
    pango_cairo_show_layout(context.get(), layout.get());
    cairo_surface_flush(surface.get());
    if (const cairo_status_t status = cairo_status(context.get()); status != CAIRO_STATUS_SUCCESS)
        throw Error(std::format("cannot draw the text: {}", cairo_status_to_string(status)));
    return cropToContent(canvas);
}

} // namespace emberwave
