#pragma once

#include <cstdio>

namespace emberwave {

/// Sets the disposal method of every frame to "restore to background", in place. ffmpeg sets it only for a frame that
/// has a transparent pixel, so an opaque frame would show through the next one. Throws Error for a truncated file.
void setGifBackgroundDisposal(std::FILE* stream);

/// Whether a second image begins before the file ends.
bool isAnimatedGif(std::FILE* stream);

} // namespace emberwave
