#include "io/video.hpp"

#include "io/ffmpeg.hpp"

#include <cmath>
#include <format>

namespace emberwave {
namespace {

/// Ends in a filter chain, to which another filter can be appended.
constexpr std::string_view bt709Tags = "-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc bt709 "
                                       "-vf setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=bt709";

std::string_view getPixelFormatName(const Video& video) {
    if (getPixelFormat(video) == PixelFormat::yuv420)
        return video.alpha ? "yuva420p" : "yuv420p";
    if (getPixelFormat(video) == PixelFormat::yuv444Depth10)
        return video.alpha ? "yuva444p10le" : "yuv444p10le";
    return "rgba";
}

/// palettegen gives its palette only when its input ends, and ffmpeg holds every other frame until then. So its input
/// is only the first few. One palette and an ordered dither keep static areas from flickering.
std::string getGifFilters(const Video& video) {
    return std::format("-vf split[samples][frames];[samples]trim=end_frame={},palettegen[palette];"
                       "[frames]trim=start_frame={},setpts=PTS-STARTPTS[shown];[shown][palette]paletteuse=dither={}",
                       gifPaletteFrameCount, video.paletteFrameCount,
                       video.needsDither ? "bayer:bayer_scale=3" : "none");
}

/// Delays are whole hundredths, and so uneven at some rates. ffmpeg would guess the last from the one before.
long long getLastGifDelay(const Video& video) {
    const auto getCentiseconds = [&](std::int64_t frame) {
        return std::llround(100 * static_cast<double>(frame) / video.fps.toDouble());
    };
    return getCentiseconds(video.frameCount) - getCentiseconds(video.frameCount - 1);
}

/// Lossy alpha is not 0 where the frame is empty. ffmpeg gives its colour and alpha encoders the same options, but a
/// region of interest only to the first. So both are lossless, and a region that covers the frame quantises the colour.
std::string getVp9Quality(const Video& video) {
    return std::format("{}{}", bt709Tags,
                       video.alpha ? ",addroi=0:0:iw:ih:0.16 -lossless 1 -aq-mode 0" : " -crf 20 -b:v 0");
}

std::string getEncoderArguments(const Video& video) {
    // With transparency, ffmpeg's cropping and frame differencing lose pixels.
    if (video.format == Format::gif)
        return std::format("{}{} -final_delay {} -f gif", getGifFilters(video), video.alpha ? " -gifflags 0" : "",
                           getLastGifDelay(video));
    // The macroblock tree lowers the quality of the last frames, which would show at a loop's seam.
    if (video.format == Format::mp4)
        return std::format("{} -c:v libx264 -preset fast -crf 15 -mbtree 0 -movflags +faststart -f mp4", bt709Tags);
    // On flames, the real-time search is five times as fast for the same quality, and the file a quarter larger.
    if (video.format == Format::webm)
        return std::format("{} -c:v libvpx-vp9 -deadline realtime -cpu-used 6 -row-mt 1 -auto-alt-ref 0 -f webm",
                           getVp9Quality(video));
    // A fixed quantiser avoids prores_ks's slow search for a bit rate.
    return std::format("{} -c:v prores_ks -profile:v 4444 -qscale:v {} -alpha_bits {} -vendor apl0 -f mov", bt709Tags,
                       video.isFullPrecision ? 1 : 4, video.alpha ? 16 : 0);
}

/// The sound is cut, or padded with silence, to the video's length.
void appendSoundtrack(std::vector<std::string>& arguments, const Video& video, const Soundtrack& soundtrack) {
    // A lossy decoder's first samples after a seek are wrong.
    const double preRoll = std::min(soundtrack.startSeconds, 0.5);
    if (soundtrack.startSeconds > preRoll)
        appendArguments(arguments, std::format("-ss {:.6f}", soundtrack.startSeconds - preRoll));
    appendInputFile(arguments, soundtrack.file);
    appendArguments(arguments,
                    std::format("-map 0:v -map 1:a:0 -map_chapters -1 -af aresample=48000:async=1:first_pts=0,apad,"
                                "asetpts=N/SR/TB,atrim=start={:.6f}:duration={:.6f},asetpts=N/SR/TB -ac 2 -c:a {}",
                                preRoll, static_cast<double>(video.frameCount) / video.fps.toDouble(),
                                video.format == Format::mp4    ? "aac -b:a 256k"
                                : video.format == Format::webm ? "libopus -b:a 192k"
                                                               : "pcm_s24le"));
}

} // namespace

void checkVideo(const Video& video) {
    if (video.format == Format::mp4 && video.alpha)
        throw UsageError("an MP4 cannot hold --alpha: write a .webm, a .mov or numbered .png files");
    if (video.format == Format::mp4 && (video.size.x % 2 != 0 || video.size.y % 2 != 0))
        throw UsageError(std::format("an MP4 needs even sides, not {}x{}: change --size, or write a .webm or a .mov",
                                     video.size.x, video.size.y));
    // Its delays are hundredths of a second, and players take a delay of one for ten.
    if (video.format == Format::gif && video.fps.toDouble() > 50)
        throw UsageError(
            std::format("a GIF cannot play at {:g} frames a second: --fps may be 50 at most", video.fps.toDouble()));
    if (video.format == Format::gif && video.alpha && !video.hasBinaryAlpha)
        throw UsageError("a GIF cannot hold the soft edges of --alpha: add --pixel-art, or write a .webm");
}

PixelFormat getPixelFormat(const Video& video) {
    return video.format == Format::gif   ? PixelFormat::rgba
           : video.format == Format::mov ? PixelFormat::yuv444Depth10
                                         : PixelFormat::yuv420;
}

std::vector<std::string> getFfmpegArguments(const Video& video, const std::string& file) {
    std::vector<std::string> arguments;
    appendArguments(arguments, std::format("-f rawvideo -pixel_format {} -video_size {}x{} -framerate {}/{} -i pipe:",
                                           getPixelFormatName(video), video.size.x, video.size.y, video.fps.frames,
                                           video.fps.seconds));
    if (video.soundtrack)
        appendSoundtrack(arguments, video, *video.soundtrack);
    appendArguments(arguments, getEncoderArguments(video) + " -y");
    arguments.push_back(std::format("file:{}", file));
    return arguments;
}

} // namespace emberwave
