#include "io/media_probe.hpp"

#include "io/ffmpeg.hpp"
#include "io/glib.hpp"
#include "settings/parse.hpp"

#include <unistd.h>

#include <charconv>
#include <format>

namespace emberwave {
namespace {

constexpr double maxMediaSeconds = maxMediaHours * 3600.0;

/// 0 for ffprobe's "N/A".
double parseProbedNumber(std::string_view text) {
    double value = 0;
    std::from_chars(text.data(), text.data() + text.size(), value);
    return value;
}

Ffmpeg::Decoder makeProbe(const MediaStream& stream, std::string_view options) {
    Ffmpeg::Decoder probe{getReadErrorPrefix(stream.file), {"-select_streams", stream.getSpecifier()}, "ffprobe"};
    appendArguments(probe.arguments, options);
    appendInputFile(probe.arguments, stream.file);
    return probe;
}

double getDeclaredDuration(const MediaStream& stream) {
    if (const double duration = stream.getNumber("duration"); duration > 0)
        return stream.getNumber("start_time") - stream.getNumber("format.start_time") + duration;
    // Matroska gives a stream's duration in a tag.
    const double taggedDuration = stream.getNumber("tag:duration");
    const double fileDuration = stream.getNumber("format.duration");
    return taggedDuration > 0 ? std::min(taggedDuration, fileDuration) : fileDuration;
}

/// Reads the packets without decoding them.
double measureDuration(const MediaStream& stream) {
    Ffmpeg probe(makeProbe(stream, "-of csv=p=0 -show_entries packet=pts_time,duration_time"));
    const double startTime = stream.getNumber("format.start_time");
    double duration = 0;
    for (std::optional<std::string> line; duration <= maxMediaSeconds && (line = probe.readLine());)
        if (const auto fields = split(*line, ','); fields.size() >= 2) {
            const double packetTime = fields[0] == "N/A" ? duration : parseProbedNumber(fields[0]) - startTime;
            duration = std::max(duration, packetTime + parseProbedNumber(fields[1]));
        }
    return duration;
}

} // namespace

std::string MediaStream::getProperty(const std::string& name) const {
    const auto entry = properties.find(name);
    return entry == properties.end() ? "" : entry->second;
}

double MediaStream::getNumber(const std::string& name) const {
    const std::string text = getProperty(name);
    const auto numbers = split(text, ':') | std::views::transform(parseProbedNumber);
    if (numbers.size() == 3)
        return 3600 * numbers[0] + 60 * numbers[1] + numbers[2];
    return numbers.size() == 2 && numbers[1] != 0 ? numbers[0] / numbers[1] : numbers[0];
}

std::string MediaStream::getSpecifier() const {
    return kind == StreamKind::video ? "V:0" : "a:0"; // V leaves out cover art.
}

bool MediaStream::isAnimatedImage() const {
    const std::string container = getProperty("format.format_name");
    return container == "gif" || container == "apng";
}

void checkMediaDuration(const std::filesystem::path& file, double seconds) {
    if (seconds > maxMediaSeconds)
        throw Error(
            std::format("{}: it is longer than the limit of {} hours", getReadErrorPrefix(file), maxMediaHours));
}

MediaStream probeMedia(const std::filesystem::path& file, StreamKind kind) {
    MediaStream stream{file, kind};
    const auto makeError = [&](std::string_view cause) {
        return Error(std::format("{}: {}", getReadErrorPrefix(stream.file), cause));
    };
    if (access(file.c_str(), R_OK) != 0)
        throw makeError(g_strerror(errno));
    if (!std::filesystem::is_regular_file(file))
        throw makeError("it must be a regular file, not a directory, a pipe or a device");
    if (std::filesystem::is_empty(file))
        throw makeError("it is empty");

    Ffmpeg probe(makeProbe(stream, "-show_entries stream=codec_name,width,height,sample_aspect_ratio,pix_fmt,"
                                   "color_space,start_time,duration:stream_tags=alpha_mode,duration:"
                                   "stream_side_data=rotation:format=format_name,start_time,duration"));
    std::string section;
    while (const auto line = probe.readLine()) {
        if (*line == "[FORMAT]")
            section = "format.";
        if (const auto parts = split(*line, '='); parts.size() == 2)
            stream.properties.emplace(section + toLowerCase(parts[0]), parts[1]);
    }
    const bool hasStream = stream.properties.contains("codec_name");
    if (hasStream)
        stream.duration = getDeclaredDuration(stream);
    // A recording that was streamed declares no duration, and that of raw AAC is estimated from the first packets.
    if (hasStream &&
        (stream.duration <= 0 || stream.isAnimatedImage() || stream.getProperty("format.format_name") == "aac"))
        stream.duration = measureDuration(stream);
    if (stream.duration <= 0)
        throw makeError(kind == StreamKind::video ? "it has no video frames" : "it has no sound");
    checkMediaDuration(file, stream.duration);
    return stream;
}

} // namespace emberwave
