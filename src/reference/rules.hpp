#pragma once

#include "model/flame_noise.hpp"
#include "reference/scene.hpp"

namespace emberwave::reference {

/// A whole grid, bottom row first. In a fire that wraps, it has no halo. A volume's slices follow one another along y.
using Cells = Image<int>;

struct NoiseSample {
    int value = 0;
    glm::ivec2 slope{0};
};

/// The sum of the slices at a position.
NoiseSample sampleNoise(std::span<const shader::NoiseSlice> slices, int x, int y);

/// The part of `flame`'s flow that does not depend on time, at each node, in the units of base_flow.comp.
struct BaseFlow {
    BaseFlow(const Scene& scene, const FlameGeometry& geometry);

    Image<glm::ivec4> flow;
    Image<glm::ivec4> noiseGain;
};

// Each returns the heat after `fraction` 256ths of a solver step.
Cells stepFlame(const Scene& scene, Cells cells, std::int64_t step, int fraction);
Cells stepVolume(const Scene& scene, const Cells& cells, std::int64_t step, int fraction);

// Each turns a volume into an image of the upright frame.
Cells projectMaxHeat(const Scene& scene, const Cells& cells, glm::ivec2 imageSize);
Cells getCoalCoverage(const Scene& scene, glm::ivec2 imageSize, std::int64_t stepCount);
Cells projectRadiance(const Scene& scene, const Cells& cells, std::int64_t stepCount);

// Each makes the steps from `first` up to `end`.
void stepBytes(const Scene& scene, Cells& cells, std::int64_t first, std::int64_t end);
void stepJare(const Scene& scene, Cells& cells, std::int64_t first, std::int64_t end);

} // namespace emberwave::reference
