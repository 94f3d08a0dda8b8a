#include "app/settings_loader.hpp"

#include "io/audio_file.hpp"
#include "io/live_audio.hpp"
#include "io/palette_file.hpp"
#include "io/palette_text.hpp"
#include "io/pending_file.hpp"
#include "model/animation.hpp"
#include "settings/keyframes.hpp"
#include "settings/options.hpp"
#include "settings/presets.hpp"
#include "settings/settings_file.hpp"

namespace emberwave {
namespace {

constexpr int maxSettingsMegabytes = 1;

auto makeFileKey(const std::string& name) {
    std::error_code ignoredError;
    return std::pair(name, std::filesystem::last_write_time(name, ignoredError));
}

/// Whether most of the border has one colour other than black, as a green screen does. By luminance it would burn.
bool hasColoredBackdrop(const Picture& frame) {
    constexpr int tolerance = 16;
    const glm::ivec3 backdrop = frame(0, 0);
    const auto isNear = [](glm::ivec3 color, glm::ivec3 other) {
        return glm::all(glm::lessThanEqual(glm::abs(color - other), glm::ivec3(tolerance)));
    };
    int count = 0;
    for (int x = 0; x < frame.size.x; ++x)
        count += isNear(frame(x, 0), backdrop) ? 1 : 0;
    for (int y = 0; y < frame.size.y; ++y)
        for (const int x : {0, frame.size.x - 1})
            count += isNear(frame(x, y), backdrop) ? 1 : 0;
    // The bottom is left out, since a figure stands on it.
    return !isNear(backdrop, glm::ivec3(0)) && count > 0.8 * (frame.size.x + 2 * frame.size.y);
}

} // namespace

SettingsSource loadPreset(const std::string& nameOrFile) {
    if (isPresetName(nameOrFile) || !looksLikeFile(nameOrFile))
        return getBuiltInPreset(nameOrFile).source;
    return parseSettingsFile(toUtf8(readFile(nameOrFile, maxSettingsMegabytes)), nameOrFile);
}

void savePreset(const SettingsSource& source, const std::filesystem::path& file, bool overwrite) {
    saveFile(formatSettingsFile(source, file), file, overwrite);
}

void overrideOptions(SettingsSource& source, const OptionValues& values) {
    auto given = getOptions() | std::views::filter([&](const Option& option) { return values.contains(option.name); });
    const auto getText = [&](const Option& option) {
        return option.field.kind == Option::Kind::list ? join(values.at(option.name), Option::listSeparator)
                                                       : values.at(option.name).back();
    };
    std::erase_if(source.keyframes, [&](const Keyframe& keyframe) { return values.contains(keyframe.name); });
    for (const Option& option : given)
        option.resetConflictingOptions(source, getText(option));
    for (const Option& option : given)
        option.set(source, getText(option));
    validateSettings(source, source.size);
}

Settings SettingsLoader::load(const SettingsSource& source) {
    const VideoScaling outputScaling{{source.size, true}};
    Settings settings = static_cast<const Settings&>(source);
    loadColors(source, settings);
    loadFuel(source, settings);
    const Layer background = loadCachedLayer(background_, source.background, outputScaling);
    settings.backgroundPicture = background.image;
    settings.backgroundClip = background.clip;
    const Layer foreground = loadCachedLayer(foreground_, source.foreground, outputScaling);
    settings.foregroundPicture = foreground.image;
    settings.foregroundClip = foreground.clip;
    if (const auto audio = loadCachedAudio(source.audioFile)) // Otherwise a host program may have supplied one.
        settings.audio = audio;
    if (settings.fuel == Fuel::spectrum && !settings.fuelPicture && !settings.audio)
        throw UsageError("fuel spectrum needs a sound: set audio to a file, or to live in the window");
    validateSettings(settings, source.size);
    // The step rate of a render is chosen from the plain values, and depends on whether `cooling` is set.
    Animation(settings).initialize(settings);
    return settings;
}

void SettingsLoader::loadColors(const SettingsSource& source, Settings& settings) {
    std::map<FileKey, Palette> used;
    const auto loadCachedPalette = [&](const std::string& name) {
        const FileKey key = makeFileKey(name);
        if (!palettes_.contains(key))
            palettes_.emplace(key, loadPalette(name));
        return used[key] = palettes_.at(key);
    };
    settings.palette = loadCachedPalette(source.paletteSource);
    (void)parseColor(source.textColor); // An invalid colour is an error even without text.
    for (Keyframe& keyframe : settings.keyframes)
        if (const auto* text = std::get_if<std::string>(&keyframe.value))
            keyframe.value = keyframe.name == "palette" ? Keyframe::Value(loadCachedPalette(*text)) : parseColor(*text);
    palettes_ = std::move(used);
    if (source.text.empty())
        std::erase_if(settings.keyframes, [](const Keyframe& keyframe) { return keyframe.name == "text-colour"; });
}

SettingsLoader::Layer SettingsLoader::loadCachedLayer(CacheEntry<FileKey>& cache, const std::string& file,
                                                      const VideoScaling& scaling, bool isVideo) {
    if (file.empty()) {
        cache = {};
    } else if (const FileKey key = makeFileKey(file);
               key != cache.key || (cache.targetArea && cache.targetArea != scaling.area)) {
        if (isVideo || isClipFile(file)) {
            cache = {key, std::nullopt, nullptr, ClipFile(file)};
        } else {
            LoadedImage loaded = loadImage(file, scaling.area);
            cache = {key, loaded.isScalable ? std::optional(scaling.area) : std::nullopt,
                     std::make_shared<const Picture>(std::move(loaded.picture))};
        }
    }
    if (!cache.clipFile)
        return {cache.image};
    const std::shared_ptr<FileClip> clip = cache.clipFile->open(scaling);
    return {clip->getFrame(0), clip};
}

void SettingsLoader::loadFuel(const SettingsSource& source, Settings& settings) {
    const bool hasVideo = !source.fuelVideo.empty();
    if (!source.text.empty() && !source.fuelImage.empty())
        throw UsageError("text and fuel-image are mutually exclusive: set one, not both");
    if (hasVideo && !(source.text.empty() && source.fuelImage.empty()))
        throw UsageError("fuel-video is mutually exclusive with text and fuel-image: set only one");
    const bool fillsFrame = hasVideo && source.fuelBox == Settings().fuelBox && !hasKeyframes(source, "fuel-box");
    if (fillsFrame)
        settings.fuelBox = {0, 0, 1, 1};
    const glm::dvec4 box = getLargestFuelBox(settings);
    // The flames hide finer detail, unless the clip is drawn in front of them.
    const int maxMaskRowCount = std::clamp(static_cast<int>(source.size.y * box.w / 2), 180, 540);
    const VideoScaling scaling{.area = {glm::dvec2(source.size) * glm::dvec2(box.z, box.w), fillsFrame},
                               .enlarges = false,
                               .maxRowCount = source.fuelLayer == FuelLayer::front ? maxImageSide : maxMaskRowCount};
    const Layer image = loadCachedLayer(fuelImage_, source.fuelImage, scaling);
    const Layer video = loadCachedLayer(fuelVideo_, source.fuelVideo, scaling, true);
    const Layer& fuel = hasVideo ? video : image;
    settings.fuelPicture = source.text.empty() ? fuel.image : loadCachedText(source, scaling.area);
    settings.fuelClip = fuel.clip;
    // The channel is chosen once, so that the mask never flips. An opaque animated logo burns as a still one does.
    if (fuel.clip && settings.fuelMask == MaskChannel::automatic) {
        const bool isTransparent =
            std::ranges::any_of(fuel.image->values, [](glm::u8vec4 pixel) { return pixel.a < 255; });
        if (isTransparent || fuel.clip->getSource().hasAlphaPlane)
            settings.fuelMask = MaskChannel::alpha;
        else if (hasVideo && !hasColoredBackdrop(*fuel.image))
            settings.fuelMask = MaskChannel::luminance;
    }
}

SettingsLoader::SharedImage SettingsLoader::loadCachedText(const SettingsSource& source, const TargetArea& area) {
    // Keyframes tint white text.
    const TextStyle style{source.text, source.font,
                          hasKeyframes(source, "text-colour") ? glm::u8vec3(255) : parseColor(source.textColor)};
    if (style != text_.key || area != text_.targetArea)
        text_ = {style, area, std::make_shared<const Picture>(drawText(style, area))};
    return text_.image;
}

std::shared_ptr<AudioSource> SettingsLoader::loadCachedAudio(const std::string& name) {
    if (const FileKey key = makeFileKey(name); key != audioKey_) {
        if (name.empty())
            audio_ = nullptr;
        else if (name == liveAudioName)
            audio_ = std::make_shared<LiveAudio>();
        else
            audio_ = std::make_shared<AudioFile>(name);
        audioKey_ = key;
    }
    return audio_;
}

} // namespace emberwave
