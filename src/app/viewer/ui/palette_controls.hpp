#pragma once

#include "app/viewer/fire_controller.hpp"
#include "app/viewer/ui/tooltip.hpp"

namespace emberwave::ui {

/// Draws a gradient button for each built-in palette.
void drawPaletteSwatches(FireController& fire, std::optional<Tooltip>& tooltip);

/// Edits the entries of the current palette, at its full length, and writes them to the `palette` option.
class GradientEditor {
public:
    void draw(FireController& fire);

private:
    void loadPalette(const Palette& palette);
    /// These two return whether they changed `palette_`.
    bool drawColorPicker(float width);
    bool drawEntryButtons(float width);

    Palette palette_;
    /// `palette_` before the selected entry was recoloured. Each recolouring starts from it, so that rounding and
    /// clamping do not accumulate during a drag.
    Palette basePalette_;
    int selectedIndex_ = 0;
    int blendRadius_ = 0;
};

/// Sets entry `index` to `color`, and adds the same offset with linear falloff to `blendRadius` entries on each side.
/// The first and last entries change only if they are `index`.
Palette recolorEntry(Palette palette, int index, glm::u8vec3 color, int blendRadius);
/// Formats `palette` as a value of the `palette` option, such as "000000,ff8000".
std::string formatColorList(const Palette& palette);

} // namespace emberwave::ui
