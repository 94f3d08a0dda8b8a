#pragma once

#include "io/clip_file.hpp"
#include "io/text.hpp"
#include "settings/settings_source.hpp"

#include <filesystem>
#include <map>

namespace emberwave {

/// Loads a built-in preset or a settings file.
SettingsSource loadPreset(const std::string& nameOrFile);
void savePreset(const SettingsSource& source, const std::filesystem::path& file, bool overwrite);

/// The values given for each name, in order.
using OptionValues = std::map<std::string_view, std::vector<std::string>>;
/// Overrides a preset's options and the keyframes of them, and validates the result. A list takes all of its values,
/// and any other option its last. Names that are not in the options table are ignored.
void overrideOptions(SettingsSource& source, const OptionValues& values);

/// Loads the palette, text, images, clips and sound that a SettingsSource names, for an output of its `size`.
class SettingsLoader {
public:
    /// Reloads only the inputs that changed since the last call.
    Settings load(const SettingsSource& source);

private:
    using SharedImage = std::shared_ptr<const Picture>;
    /// A name and, if it is a file path, the modification time.
    using FileKey = std::pair<std::string, std::filesystem::file_time_type>;

    template <typename Key>
    struct CacheEntry {
        Key key;
        std::optional<TargetArea> targetArea; ///< Empty if the image is valid for any area.
        SharedImage image;
        std::optional<ClipFile> clipFile{}; ///< Instead of `image`.
    };

    struct Layer {
        SharedImage image; ///< Of a clip, its frame at time 0.
        std::shared_ptr<FileClip> clip{};
    };

    /// Unless `isVideo`, the file's content decides whether it is a clip.
    static Layer loadCachedLayer(CacheEntry<FileKey>& cache, const std::string& file, const VideoScaling& scaling,
                                 bool isVideo = false);
    void loadFuel(const SettingsSource& source, Settings& settings);
    SharedImage loadCachedText(const SettingsSource& source, const TargetArea& area);
    std::shared_ptr<AudioSource> loadCachedAudio(const std::string& name);
    /// Loads the settings' palette, and the colours of their keyframes.
    void loadColors(const SettingsSource& source, Settings& settings);

    std::map<FileKey, Palette> palettes_;
    CacheEntry<TextStyle> text_;
    CacheEntry<FileKey> fuelImage_;
    CacheEntry<FileKey> fuelVideo_;
    CacheEntry<FileKey> background_;
    CacheEntry<FileKey> foreground_;
    FileKey audioKey_;
    std::shared_ptr<AudioSource> audio_;
};

} // namespace emberwave
