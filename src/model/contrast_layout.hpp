#pragma once

#include "model/frame_parameters.hpp"
#include "shaders/common/interface.hpp"

namespace emberwave {

/// The grids of the contrast map, which keeps a burning fuel image legible. See colour/contrast_map.comp.
///
/// The map has a texel for each cell. For a live image that is enlarged, it has one for each of the image's texels
/// instead, so that an update costs no more than the image.
struct ContrastLayout {
    /// Empty if there is no map to draw.
    static std::optional<ContrastLayout> create(const FrameParameters& frame);

    /// Whether both give the same map. Its position in the frame may differ.
    bool operator==(const ContrastLayout& other) const;

    Region cells; ///< Of the frame that the map affects.
    glm::ivec2 size;
    bool isScaled;
    Rect imageRect;                ///< In texels of the map.
    shader::GridMapping cellToMap; ///< From `cells.begin`.

    // The image is blurred on a coarse grid.
    glm::ivec2 blurSize;
    Rect blurImageRect;
    shader::GridMapping mapToBlur;
    glm::ivec2 tentWidths; ///< Of the blur for a bright image and a dark one, in 16ths of a texel.

    bool isInFront;  ///< The image is drawn over the flames in its own colours.
    int brightening; ///< In 256ths.
};

} // namespace emberwave
