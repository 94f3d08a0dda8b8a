#include "settings/options.hpp"

#include "settings/keyframes.hpp"
#include "settings/option_applicability.hpp"
#include "settings/option_fields.hpp"
#include "settings/palettes.hpp"
#include "settings/rule_traits.hpp"

#include <algorithm>
#include <format>

namespace emberwave {

const std::vector<Option>& getOptions() {
    using namespace fields;
    using Source = SettingsSource;
    constexpr int maxPathBytes = 4096;
    constexpr double maxSeconds = 1e9;
    // clang-format off
    static const std::vector<Option> table{
        {"Picture", "size", "WxH", makeSizeField(&Source::size, {1, maxSide}), "Size in pixels"},
        {"Picture", "background", "FILE", makeTextField(&Source::background, Kind::file, maxPathBytes),
         "An image or a video behind the fire, scaled to cover"},
        {"Picture", "foreground", "FILE", makeTextField(&Source::foreground, Kind::file, maxPathBytes),
         "An image or a video in front of the fire, scaled to cover; it does not burn"},
        {"Picture", "alpha", "", makeFlagField(&Source::alpha), "Make unlit pixels transparent"},
        {"Picture", "keep-clear", "X,Y,W,H", makeBoxField(&Source::keepClear),
         "A rectangle that shows no fire, as fractions of the image from its top left"},
        {"Picture", "view", "STAGE",
         makeChoiceField(&Source::view, {"picture", "fuel", "heat", "flow", "palette", "waves"}),
         "Show the output of one pipeline stage"},

        {"Fire", "rule", "NAME",
         makeChoiceField(&Source::rule,
                         {"flame", "blaze", "embers", "classic", "classic7", "ohnicek", "jare", "doom", "volume"}),
         "The heat simulation rule; a preset of the same name also sets its palette and effects"},
        {"Fire", "quality", "LEVEL", makeChoiceField(&Source::quality, {"auto", "low", "medium", "high", "ultra"}),
         "Grid size of the volume rule; auto follows the image size or, in the window, the frame rate"},
        {"Fire", "flame-height", "H", makeNumberField(&Source::flameHeight, {0.05, 1}),
         "Height of the flames above their fuel, as a fraction of the image"},
        {"Fire", "cooling", "C", makeNumberField(&Source::cooling, {0, 32}),
         "Heat lost per row, instead of --flame-height; in flame and volume, multiples of the maximum heat lost per second"},
        {"Fire", "cell-size", "N", makeIntegerField(&Source::cellSize, {1, 256}),
         "Width and height of a cell in pixels"},
        {"Fire", "edge", "EDGE", makeChoiceField(&Source::edge, {"bottom", "top", "left", "right", "all", "outward"}),
         "The edge that the flames rise from; outward is away from the sides of --keep-clear"},
        {"Fire", "wrap", "", makeFlagField(&Source::wrap), "Wrap around at the sides, so that the image tiles"},
        {"Fire", "seed", "N", makeIntegerField(&Source::seed, {0, 4294967295.0}),
         "Seed of the random number generator"},

        {"Flame", "wind", "W", makeNumberField(&Source::wind, {-2, 2}), "Slope of the flames; positive leans right"},
        {"Flame", "turbulence", "T", makeNumberField(&Source::turbulence, {0, 3}), "Strength of the eddies"},
        {"Flame", "detail", "D", makeNumberField(&Source::detail, {0.2, 2}), "Spatial frequency of the eddies"},
        {"Flame", "flicker", "F", makeNumberField(&Source::flicker, {0, 2}),
         "Amplitude of the noise in the fuel and the cooling"},
        {"Flame", "taper", "T", makeNumberField(&Source::taper, {0, 4}), "Strength of the flow toward the centre"},
        {"Flame", "fuel-heat", "H", makeNumberField(&Source::fuelHeat, {0.1, 1}),
         "Mean heat of the fuel, as a fraction of the maximum"},

        {"Fuel", "fuel", "KIND", makeChoiceField(&Source::fuel, {"edge", "spot", "none", "spectrum"}),
         "The fuel source when there is no text or fuel image; a spot's flame stays inside the image, and spectrum needs --audio"},
        {"Fuel", "text", "STRING", makeTextField(&Source::text, Kind::text, maxTextBytes), "Text to burn"},
        {"Fuel", "font", "NAME", makeTextField(&Source::font, Kind::text, 200), "Family and style of the text"},
        {"Fuel", "text-colour", "COLOUR", makeTextField(&Source::textColor, Kind::text, 50),
         "Colour of the text under --fuel-layer front"},
        {"Fuel", "fuel-image", "FILE", makeTextField(&Source::fuelImage, Kind::file, maxPathBytes),
         "An image to burn"},
        {"Fuel", "fuel-video", "FILE", makeTextField(&Source::fuelVideo, Kind::file, maxPathBytes),
         "A video whose alpha or luminance burns; it fills the image unless --fuel-box is set"},
        {"Fuel", "fuel-box", "X,Y,W,H", makeBoxField(&Source::fuelBox),
         "Bounding box of the text or fuel image, as fractions of the image from its top left"},
        {"Fuel", "fuel-position", "X,Y", makePositionField(&Source::fuelPosition, {-1, 2}),
         "Centre of the spot, text or fuel image, as fractions of the image from its top left, from -1 to 2"},
        {"Fuel", "fuel-layer", "MODE", makeChoiceField(&Source::fuelLayer, {"glowing", "front", "hidden"}),
         "Draw the text or fuel image white-hot, in its own colours, or not at all"},
        {"Fuel", "fuel-mask", "CHANNEL", makeChoiceField(&Source::fuelMask, {"auto", "alpha", "luminance", "all"}),
         "What burns in the fuel image; auto is its alpha or, if it is opaque, what differs from its border"},
        {"Fuel", "fuel-margin", "M", makeNumberField(&Source::fuelMargin, {0, 0.5}),
         "Fraction of the burning edge without fuel at each side"},
        {"Fuel", "spot-width", "W", makeNumberField(&Source::spotWidth, {0.02, 0.8}),
         "Width of --fuel spot, as a fraction of the image's shorter side"},
        {"Fuel", "coals", "H", makeNumberField(&Source::coals, {0, 0.4}),
         "Height of a bed of glowing coals on the volume rule's burning edge, as a fraction of the image"},
        {"Fuel", "paint", "X0,Y0,X1,Y1,R[,erase]", makeStrokeListField(&Source::strokes),
         "Paint fuel along a line, in fractions of the image from its top left, with a radius in image heights; repeatable"},
        {"Fuel", "show-fuel", "", makeFlagField(&Source::showFuel), "Include the fuel rows in the image"},
        {"Fuel", "ignite-from", "SIDE|X,Y", makeFrontOriginField(&Source::igniteFrom),
         "Light the text or fuel image by a front from its left, right, top or bottom, or from a point of the image"},
        {"Fuel", "spread", "SECONDS", makeNumberField(&Source::spread, {0.05, 600}),
         "Time that the front takes to cross, from the start of --burn or else from 0"},
        {"Fuel", "burn-away", "", makeFlagField(&Source::burnAway),
         "Show the text or fuel image unlit ahead of the front, and consume it"},
        {"Fuel", "burn-reveal", "", makeFlagField(&Source::burnReveal),
         "Show nothing ahead of the front, and leave the text or fuel image behind it"},

        {"Colour", "palette", "NAME|FILE|COLOURS",
         makeTextField(&Source::paletteSource, Kind::palette, 8 * maxPaletteColors),
         "A built-in palette, a palette file, or comma-separated colours from cold to hot"},
        {"Colour", "palette-order", "ORDER", makeChoiceField(&Source::paletteOrder, {"given", "reversed", "sorted"}),
         "Use the colours as given, reversed, or sorted from dark to light"},
        {"Colour", "palette-stepped", "", makeFlagField(&Source::paletteStepped),
         "Do not interpolate between the palette colours"},
        {"Colour", "glow", "G", makeNumberField(&Source::glow, {0, 4}),
         "Intensity of the glow around the flames; 0 disables it"},
        {"Colour", "sparks", "S", makeNumberField(&Source::sparks, {0, 4}), "Amount of rising sparks; 0 disables them"},
        {"Colour", "pixel-art", "", makeFlagField(&Source::pixelArt),
         "Unfiltered cells in exact palette colours, alpha 0 or 255, and no glow or sparks"},

        {"Light", "exposure", "STOPS", makeNumberField(&Source::exposure, {-8, 8}),
         "Brightness of the fire before the tone curve; each stop doubles it"},
        {"Light", "opacity", "O", makeNumberField(&Source::opacity, {0, 1}),
         "How much the flames hide what is behind them; at 0 they only emit light"},
        {"Light", "smoke", "S", makeNumberField(&Source::smoke, {0, 4}),
         "Density of the smoke that rises from the tips; 0 disables it"},
        {"Light", "heat-haze", "H", makeNumberField(&Source::heatHaze, {0, 4}),
         "Refraction of the background above the flames; 0 disables it"},
        {"Light", "scene-light", "L", makeNumberField(&Source::sceneLight, {0, 4}),
         "Light that the fire casts on the background and the foreground; 0 disables it"},

        {"Time", "speed", "S", makeNumberField(&Source::speed, {0.1, 8}), "Speed multiplier of the simulation"},
        {"Time", "step-rate", "R", makeNumberField(&Source::stepRate, {1, 100000}),
         "Steps per second: sets the speed of the 8-bit fires and the smoothness of flame"},
        {"Time", "loop", "SECONDS", makeNumberField(&Source::loop, {0.1, 3600}), "Repeat exactly with this period"},
        {"Time", "burn", "START,END", makeIntervalField(&Source::burn, {0, maxSeconds}),
         "Times in seconds at which the fuel is turned on and off"},
        {"Time", "ignite", "", makeFlagField(&Source::ignite), "Start with no heat, as the window does"},
        {"Time", "keyframe", "T:NAME=VALUE[:EASING]", makeKeyframeListField(&Source::keyframes),
         "Animate the option NAME so that it is VALUE at T seconds; EASING is linear, smooth, in, out or step; repeatable"},

        {"Audio", "audio", "FILE|live", makeTextField(&Source::audioFile, Kind::file, maxPathBytes),
         "A sound that the fire follows and a video carries; in the window, live is the system's output"},
        {"Audio", "react", "NAME=AMOUNT[:BAND]", makeReactionListField(&Source::reactions),
         "Add AMOUNT times the loudness to the option NAME; BAND is level, bass, mid or treble; repeatable"},

        {"Waves", "wave", "X,Y,T", makeWaveListField(&Source::waves, {-maxSeconds, maxSeconds}),
         "Start a wave at T seconds; X and Y are fractions of the image from its top left; repeatable"},
        {"Waves", "wave-speed", "S", makeNumberField(&Source::waveSpeed, {0.01, 20}),
         "Speed of the ring in image heights per second"},
        {"Waves", "wave-size", "S", makeNumberField(&Source::waveSize, {1, 40}), "1 is a wide ring, 40 a thin one"},
        {"Waves", "wave-intensity", "I", makeNumberField(&Source::waveIntensity, {0, 1}), "Strength of the distortion"},
        {"Waves", "wave-glint", "G", makeNumberField(&Source::waveGlint, {0, 4}),
         "Brightness of the highlight on the ring; 0 leaves only the distortion"},

        {"Render", "fps", "F", makeFrameRateField(&Source::fps, {0.1, 1000}),
         "Frames per second: by default 60, or 25 for GIF; 29.97 means 30000/1001"},
        {"Render", "start", "N", makeIntegerField(&Source::start, {0, 1e10}), "Index of the first frame to write: by default 0 or, for a still, a frame in which the fire burns"},
        {"Render", "frames", "N", makeIntegerField(&Source::frames, {1, 1e9}),
         "Number of frames: by default one --loop, all of a --burn, video or sound, 5 seconds of video, or else 1"},
        {"Render", "duration", "SECONDS", makeNumberField(&Source::duration, {0.001, 1e6}),
         "Length of the clip, instead of --frames"},
        {"Render", "flipbook", "CxR", makeSizeField(&Source::flipbook, {1, 256}),
         "Write a sprite sheet of C columns and R rows; --size is the size of one cell"},
        {"Render", "premultiplied", "", makeFlagField(&Source::premultiplied),
         "Store colours multiplied by alpha in PNG and raw output"},
        {"Render", "motion-vectors", "", makeFlagField(&Source::motionVectors),
         "Write a second flipbook with the motion from each cell to the next"},
        {"Render", "bit-depth", "BITS", makeChoiceField(&Source::bitDepth, {"8", "16"}),
         "Bits per channel of the rendered frame; 16 gives 16-bit PNG and full-precision ProRes"},
    };
    // clang-format on
    return table;
}

const Option& getOption(std::string_view name) {
    const auto option = std::ranges::find(getOptions(), name, &Option::name);
    if (option == getOptions().end())
        throw UsageError(std::format("unknown setting '{}'; --save-preset writes a file with all of them", name));
    return *option;
}

void Option::set(SettingsSource& source, std::string_view value) const {
    try {
        field.read(source, value);
    } catch (const UsageError& error) {
        if (field.quotesErrors)
            throw;
        constexpr std::size_t maxQuotedLength = 60;
        const bool isQuotable = value.size() <= maxQuotedLength && !value.contains('\n');
        throw UsageError(isQuotable ? std::format("bad {} '{}': {}", name, value, error.what())
                                    : std::format("bad {}: {}", name, error.what()));
    }
}

bool Option::hasAnyName(std::initializer_list<std::string_view> names) const {
    return std::ranges::contains(names, name);
}

void Option::resetConflictingOptions(SettingsSource& source, std::string_view value) const {
    // clang-format off
    constexpr std::pair<std::string_view, std::string_view> conflicts[] = {
        {"text", "fuel-image"}, {"text", "fuel-video"}, {"fuel-image", "text"}, {"fuel-image", "fuel-video"},
        {"fuel-video", "text"}, {"fuel-video", "fuel-image"}, {"fuel", "text"}, {"fuel", "fuel-image"},
        {"fuel", "fuel-video"}, {"flame-height", "cooling"}, {"loop", "burn"}, {"burn", "loop"}, {"loop", "frames"},
        {"burn", "frames"}, {"loop", "duration"}, {"burn", "duration"}, {"duration", "frames"}, {"frames", "duration"},
        {"burn-away", "burn-reveal"}, {"burn-reveal", "burn-away"}};
    // clang-format on
    if (value.empty() || (field.kind == Kind::flag && toLowerCase(trim(value)) == "false") ||
        (field.optional && toLowerCase(trim(value)) == unset))
        return;
    if (name == "keyframe")
        for (const Keyframe& keyframe : parseKeyframes(value))
            getOption(keyframe.name).resetConflictingOptions(source, value);
    for (const auto& [overriding, overridden] : conflicts)
        if (overriding == name)
            getOption(overridden).set(source, getOption(overridden).get({}));
}

bool Option::isFilePath(std::string_view value) const {
    if (field.kind != Kind::palette)
        return field.kind == Kind::file && !value.empty() && (name != "audio" || value != liveAudioName);
    const bool isList = value.contains(',') && value.find_first_of("./") == std::string_view::npos;
    return !isList && !isPaletteName(value);
}

void validateSettings(const Settings& settings, glm::ivec2 size) {
    SettingsSource source;
    static_cast<Settings&>(source) = settings;
    source.size = size;
    for (const Option& option : getOptions())
        option.set(source, option.get(source));

    checkPaletteLength(settings.palette.size());
    checkKeyframeTimes(settings);
    for (const auto& image : {settings.fuelPicture, settings.backgroundPicture, settings.foregroundPicture})
        if (image && (image->size.x < 1 || image->size.y < 1 ||
                      std::ssize(image->values) != std::int64_t{image->size.x} * image->size.y))
            throw UsageError(std::format("an image of {}x{} cannot have {} pixels", image->size.x, image->size.y,
                                         image->values.size()));
    if (settings.loop && !getRuleTraits(settings.rule).hasBoundedHistory)
        throw UsageError("rule jare cannot loop: its state depends on every earlier step");
    if ((settings.fuelPicture || settings.fuelClip) && !getRuleTraits(settings.rule).hasBoundedHistory)
        throw UsageError("rule jare takes no fuel, so it cannot burn text or a fuel image");
    if (settings.loop && settings.burn)
        throw UsageError("a fire with a burn interval cannot loop: set loop or burn, not both");
    if (settings.edge == Edge::outward && !settings.keepClear)
        throw UsageError("edge outward needs keep-clear: the rectangle that the flames rise from");
    if (settings.burnAway && settings.burnReveal)
        throw UsageError("burn-away and burn-reveal are mutually exclusive: set one, not both");
    if (settings.loop && settings.fuelPicture && hasBurnFront(settings))
        throw UsageError("a fire with ignite-from, burn-away or burn-reveal cannot loop: its front crosses once");
}

} // namespace emberwave
