#pragma once

#include <emberwave/error.hpp>
#include <emberwave/image.hpp>
#include <emberwave/media.hpp>

#include <glm/ext/vector_double2.hpp>
#include <glm/ext/vector_double4.hpp>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace emberwave {

/// sRGB colours from cold to hot, stretched evenly over the fire's range of heat.
using Palette = std::vector<glm::u8vec3>;

/// A built-in palette. Throws UsageError, listing the names, for an unknown name.
EMBERWAVE_API Palette namedPalette(std::string_view name);

/// The rule that moves the heat. All but `flame` and `volume` are the 8-bit fires.
enum class Rule { flame, blaze, embers, classic, classic7, ohnicek, jare, doom, volume };
/// The size of `volume`'s grid. `automatic` depends on the frame's size alone.
enum class Quality { automatic, low, medium, high, ultra };
enum class Fuel { edge, spot, none, spectrum };
/// `outward` burns away from the sides of Settings::keepClear.
enum class Edge { bottom, top, left, right, all, outward };
enum class FuelLayer { glowing, front, hidden };
/// What burns in a fuel image. `automatic` is its alpha or, if it is opaque, what differs from its border.
enum class MaskChannel { automatic, alpha, luminance, all };
enum class PaletteOrder { given, reversed, sorted };
enum class Stage { picture, fuel, heat, flow, palette, waves };

/// A click.
struct Wave {
    glm::dvec2 centre{0.5}; ///< Fractions of the frame, from its top left.
    double time = 0;        ///< Seconds.
    bool operator==(const Wave&) const = default;
};

/// One movement of a brush.
struct Stroke {
    glm::dvec2 from{0}; ///< Fractions of the frame, from its top left.
    glm::dvec2 to{0};
    double radius = 0.02; ///< Frame heights.
    bool douses = false;  ///< Erases paint and heat, rather than adding paint.
    bool operator==(const Stroke&) const = default;
};

/// How a setting approaches a keyframe. `in` starts slowly, `out` ends slowly, `smooth` does both, and `step` holds the
/// previous value until the keyframe's time.
enum class Easing { linear, smooth, in, out, step };

/// The value of one setting at one time. See docs/animation.md.
struct Keyframe {
    /// The type of the setting's member. A palette may also be the name of a built-in one.
    using Value = std::variant<double, glm::dvec2, glm::dvec4, glm::u8vec3, Palette, std::string>;

    double time = 0;  ///< Seconds.
    std::string name; ///< As on the command line, such as "flame-height".
    Value value;
    Easing easing = Easing::linear;
    bool operator==(const Keyframe&) const = default;
};

/// Where a burn front starts: a side of the fuel picture, or a point in fractions of the frame from its top left.
using FrontOrigin = std::variant<Edge, glm::dvec2>;

/// Everything that decides the frame, apart from its size and the time. An empty optional selects an automatic
/// value. docs/options.md has the ranges.
struct Settings {
    Rule rule = Rule::flame;
    std::uint32_t seed = 1;
    std::optional<double> flameHeight; ///< From the fuel, as a fraction of the frame.
    std::optional<double> cooling;     ///< Heat lost a row; in `flame`, full heats lost a second.
    std::optional<int> cellSize;       ///< Pixels a side.
    Edge edge = Edge::bottom;          ///< Where the flames rise from.
    bool wrap = false;                 ///< Joins the sides, so that the frame tiles.

    // These shape `flame` and `volume` alone.
    double wind = 0;        ///< Slope of the flames; positive leans right.
    double turbulence = 1;  ///< Strength of the eddies.
    double detail = 1;      ///< Spatial frequency of the eddies.
    double flicker = 1;     ///< How uneven the fuel and the cooling are.
    double taper = 0;       ///< How strongly the flames converge on the centre.
    double fuelHeat = 0.68; ///< Mean heat of the fuel, as a fraction of full.

    Fuel fuel = Fuel::edge;
    double fuelMargin = 0;  ///< Fraction of the width left unfuelled at each side.
    double spotWidth = 0.3; ///< Of Fuel::spot, as a fraction of the frame's shorter side.
    bool showFuel = false;  ///< Shifts the fuel rows into the frame.
    /// Burns instead of `fuel`. `fuelMask` says which part of it.
    std::shared_ptr<const Picture> fuelPicture;
    glm::dvec4 fuelBox{0.08, 0.42, 0.84,
                       0.44};                 ///< Left, top, width and height that `fuelPicture` fits in, as fractions.
    FuelLayer fuelLayer = FuelLayer::glowing; ///< How `fuelPicture` itself is drawn.

    double speed = 1;
    std::optional<double> stepRate; ///< Steps a second.
    std::optional<double> loop;     ///< Seconds after which the fire repeats exactly.
    std::optional<glm::dvec2> burn; ///< Seconds at which the fuel is lit and put out.
    bool ignite = false;            ///< Starts cold at time 0, rather than already burning.

    Palette palette = namedPalette("blackbody");
    PaletteOrder paletteOrder = PaletteOrder::given;
    bool paletteStepped = false; ///< Bands of the palette's colours, with no blends between them.
    double glow = 1;
    double sparks = 1;
    bool pixelArt = false;                            ///< Hard cells in the palette's own colours, with alpha 0 or 255.
    bool alpha = false;                               ///< Transparent where no light falls.
    std::shared_ptr<const Picture> backgroundPicture; ///< Scaled to cover the frame.
    std::shared_ptr<const Picture> foregroundPicture; ///< The same, over the flames.
    Stage view = Stage::picture;                      ///< Shows one stage of the pipeline alone.

    std::vector<Wave> waves;
    double waveSpeed = 1;       ///< Frame heights a second.
    double waveSize = 20;       ///< 1 is wide, 40 thin.
    double waveIntensity = 0.8; ///< Distortion: 0 is none, 1 the most.
    double waveGlint = 1;       ///< Brightness of the highlight on the ring.

    MaskChannel fuelMask = MaskChannel::automatic; ///< What burns in `fuelPicture`.
    Quality quality = Quality::automatic;
    double coals = 0; ///< Height of the bed of coals under `volume`'s edge fuel, as a fraction of the frame.

    double exposure = 0;   ///< Stops by which the fire's light is raised before the tone curve.
    double opacity = 0.75; ///< How much the flames absorb of what is behind them. At 0 they only emit.
    double smoke = 0;      ///< Density of the smoke above the flames.
    double heatHaze = 0;   ///< How strongly the hot air refracts the background.
    double sceneLight = 0; ///< How strongly the fire lights the background and the foreground.

    /// The centre of the spot or of `fuelPicture`, as fractions of the frame from its top left.
    std::optional<glm::dvec2> fuelPosition;
    /// Multiplies the colours of `fuelPicture` in FuelLayer::front. Keyframes of "text-colour" set it.
    glm::u8vec3 fuelTint{255};
    /// In any order. They override the members that they name.
    std::vector<Keyframe> keyframes;

    /// Lights `fuelPicture` by a front, which starts at the start of `burn`, or else at time 0.
    std::optional<FrontOrigin> igniteFrom;
    double spread = 2;       ///< Seconds that the front takes to cross.
    bool burnAway = false;   ///< The picture shows ahead of the front, and is gone behind it.
    bool burnReveal = false; ///< The reverse.

    // Each clip animates the picture of the same name. That is its frame at time 0, which is fetched if it is null.
    // An automatic `fuelMask` is decided for each frame.
    std::shared_ptr<Clip> fuelClip;
    std::shared_ptr<Clip> backgroundClip;
    std::shared_ptr<Clip> foregroundClip;
    /// Drives `reactions` and Fuel::spectrum. Without reactions, the fire follows the beat.
    std::shared_ptr<AudioSource> audio;
    std::vector<Reaction> reactions;

    /// Left, top, width and height of a rectangle that shows no fire, as fractions.
    std::optional<glm::dvec4> keepClear;
    /// Paint, in order. A change of this list replaces all paint, also that of Fire::paint().
    std::vector<Stroke> strokes;

    bool operator==(const Settings&) const = default;
};

/// A built-in preset. Throws UsageError, listing the names, for an unknown name.
EMBERWAVE_API Settings preset(std::string_view name);

} // namespace emberwave
