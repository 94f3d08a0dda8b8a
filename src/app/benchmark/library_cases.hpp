#pragma once

#include "app/benchmark/measurement.hpp"

#include <emberwave/fire.hpp>

// The public API against itself.
namespace emberwave {

/// Shaped like a word, and needs no font.
std::shared_ptr<const Picture> makeFuelPicture(glm::ivec2 size);

/// A frame through seek() and texture().
Implementation makeLibraryFrame(std::string name, const Settings& settings, glm::ivec2 size, Tuning tuning);

enum class LiveCall { configureWind, configureHeight, configurePalette, paint, setFuel };
/// Frames that each make the call, against frames of the same scene that do not.
Measurement measureLiveCall(LiveCall call, glm::ivec2 size, Tuning tuning);

/// Raw frames with alpha as far as the CPU's memory, against opaque ones and against the read-back alone.
Measurement measureExport(glm::ivec2 size, Tuning tuning);

} // namespace emberwave
