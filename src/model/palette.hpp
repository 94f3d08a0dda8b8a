#pragma once

#include <emberwave/settings.hpp>

#include <glm/vec3.hpp>

namespace emberwave {

/// From dark to light, by Rec. 709 luma.
void sortByLuma(Palette& palette);

/// The palette after `settings.paletteOrder`.
Palette getOrderedPalette(const Settings& settings);

/// How many of an ordered palette's first colours are drawn as the coldest. In pixel art that includes the nearly
/// black ones of a gradient, which would otherwise outline each flame.
int getColdColorCount(const Palette& palette, bool isPixelArt);

/// The colour of a wave's highlight, from 0 to 1: a pale version of the palette's mean.
glm::dvec3 getGlintColor(const Palette& palette);

/// Interpolates between the two nearest entries, for `heat` from 0 to 1.
glm::dvec3 interpolatePalette(const Palette& palette, double heat);

glm::u8vec3 blendColors(glm::dvec3 from, glm::dvec3 to, double weight);
/// Blends the colours that two palettes of any lengths give to each level of heat.
Palette blendPalettes(const Palette& from, const Palette& to, double weight, bool isStepped);

} // namespace emberwave
