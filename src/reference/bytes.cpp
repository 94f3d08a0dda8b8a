#include "model/byte_parameters.hpp"
#include "model/hash.hpp"
#include "model/math.hpp"
#include "reference/rules.hpp"

// The rules are named here, rather than read from their traits, so that a wrong row of that table is detected.
namespace emberwave::reference {
namespace {

std::uint32_t getRandomBits(std::uint32_t key, int x, int y) {
    return mixBits(mixBits(key + x) + y);
}

std::vector<int> getEmberFuel(const SimulationConfig& config, std::int64_t step) {
    const int width = config.layout.uprightSize.x;
    const std::int64_t loop = config.clock.loopStepCount;
    const std::int64_t period = loop > 0 ? loop : 4096;
    const std::int64_t moveCount = floorMod(step, period);
    std::vector<int> fuel(width);
    for (int ember = 0; ember < std::max(1, (48 * width + 160) / 320); ++ember) {
        const std::uint32_t key = hash(config.seed, RandomStream::embers, ember);
        std::int64_t position = key;
        std::int64_t total = 0;
        for (std::int64_t index = 0; index < period; ++index) {
            const int move = static_cast<int>(mixBits(key + static_cast<std::uint32_t>(index)) >> 29) - 3;
            total += move;
            position += index < moveCount ? move : 0;
        }
        position += loop > 0 ? -floorDiv(total * moveCount, period) : total * floorDiv(step, period);
        const int column = static_cast<int>(floorMod<std::int64_t>(position, width));
        for (int x = column - 20; x <= column + 20; ++x)
            if (config.wraps || (x >= 0 && x < width))
                fuel[floorMod(x, width)] += 20 - std::abs(x - column);
    }
    for (int& heat : fuel)
        heat = std::min(heat, 192);
    return fuel;
}

class ByteRule {
public:
    explicit ByteRule(const Scene& scene)
        : frame_(scene.frame), config_(frame_.config), rule_(config_.rule), parameters_(frame_),
          width_(config_.layout.uprightSize.x), fuelRowCount_(rule_ == Rule::blaze || rule_ == Rule::ohnicek ? 2 : 1),
          mask_({width_, parameters_.grid.size.y}) {
        const glm::dvec2 corner(0, -parameters_.grid.origin.y);
        const Mask shape = scene.getShapeCoverage(mask_.size, corner, {1, 1});
        const Mask paint = scene.getPaintCoverage(mask_.size, corner, {1, 1});
        const auto isCovered = [&](int x, int y) {
            return mask_.contains(x, y) && std::max(shape(x, y), paint(x, y)) >= 96;
        };
        const int surfaceRowCount = rule_ == Rule::blaze || rule_ == Rule::classic7 ? 2 : 1;
        const int surfaceLevel = hasNoiseFuel()            ? 255
                                 : rule_ == Rule::ohnicek  ? 205
                                 : rule_ == Rule::classic7 ? 230
                                                           : 255;
        for (int y = 0; y < mask_.size.y; ++y)
            for (int x = 0; x < width_; ++x)
                mask_(x, y) = !isCovered(x, y) ? 0 : isCovered(x, y + surfaceRowCount) ? 64 : surfaceLevel;
    }

    void addFuel(Cells& cells, std::int64_t step) const {
        const int margin = frame_.hasEdgeFuel ? roundToInt(frame_.settings.fuelMargin * width_) : width_;
        const std::vector<int> bottom = getFuelRow(step, 0);
        for (int y = 0; y < cells.size.y; ++y) {
            const std::vector<int> fuel = y > 0 && y < fuelRowCount_ ? getFuelRow(step, y) : bottom;
            for (int x = 0; x < width_; ++x) {
                if (y < fuelRowCount_)
                    cells(x, y) = x >= margin && x < width_ - margin ? fuel[x] : 0;
                else
                    cells(x, y) = std::max(cells(x, y), (mask_(x, y) + 1) * fuel[x] / 256);
            }
        }
    }

    void average(Cells& cells, std::int64_t step) const {
        const Cells current = cells;
        const auto h = [&](int x, int y) {
            x = config_.wraps ? floorMod(x, width_) : x;
            return x < 0 || x >= width_ ? 0 : current(x, std::max(y, 0));
        };
        const std::int64_t phase = config_.clock.getPhase(step);
        const int rounding = hasNoiseFuel() ? (phase % 2 == 0 ? 1 : 2) : 0;
        const std::uint32_t doomKey = hash(config_.seed, RandomStream::drift, phase);
        for (int y = fuelRowCount_; y < cells.size.y; ++y) {
            for (int x = 0; x < width_; ++x) {
                int cooling = (y + 1) * parameters_.cooling / 256 - y * parameters_.cooling / 256;
                int mean = 0;
                if (rule_ == Rule::doom) {
                    const std::uint32_t bits = getRandomBits(doomKey, x, y);
                    constexpr int rises[] = {1, 1, 1, 1, 1, 1, 2, 3};
                    constexpr int drifts[] = {1, 0, 0, -1, -1, -2};
                    const int drift = drifts[(bits >> 16) * 6 / 65536];
                    mean = h(x - drift, y - rises[bits / 256 % 8]);
                    cooling =
                        drift == 0 || drift == -2 ? (2 * parameters_.cooling + static_cast<int>(bits % 256)) / 256 : 0;
                } else if (rule_ == Rule::embers) {
                    mean = h(x, y - 1);
                } else if (rule_ == Rule::classic7) {
                    mean = (h(x - 1, y - 1) + h(x, y - 1) + h(x + 1, y - 1) + h(x - 1, y - 2) + h(x, y - 2) +
                            h(x + 1, y - 2) + h(x, y - 3) + 2 * rounding) /
                           7;
                } else {
                    mean = (h(x - 1, y - 1) + h(x, y - 1) + h(x + 1, y - 1) + h(x, y - 2) + rounding) / 4;
                }
                cells(x, y) = std::max(0, mean - cooling);
            }
        }
    }

private:
    /// Those rules also round evenly.
    [[nodiscard]] bool hasNoiseFuel() const {
        const bool isArticle = rule_ == Rule::classic || rule_ == Rule::classic7 || rule_ == Rule::ohnicek;
        return rule_ == Rule::blaze || (isArticle && config_.layout.uprightSize.y > 400 && !frame_.settings.cooling);
    }

    [[nodiscard]] std::vector<int> getFuelRow(std::int64_t step, int y) const {
        const std::uint32_t key = hash(config_.seed, RandomStream::fuel, config_.clock.getPhase(step));
        shader::NoiseSlice slices[2 * shader::fuelSliceCount]{};
        parameters_.fuelNoise.getSlices(static_cast<double>(config_.clock.getPhase(step)), slices);
        std::vector<int> fuel = rule_ == Rule::embers ? getEmberFuel(config_, step) : std::vector(width_, 36);
        for (int x = 0; x < width_; ++x) {
            if (rule_ == Rule::classic || rule_ == Rule::classic7)
                fuel[x] = static_cast<int>(getRandomBits(key, x, y) >> 24);
            if (rule_ == Rule::ohnicek)
                fuel[x] = getRandomBits(key, x, y) >= 0x80000000U ? 255 : 0;
            if (hasNoiseFuel())
                fuel[x] =
                    std::clamp(((rule_ == Rule::blaze ? 2600 : 2048) + sampleNoise(slices, x, 0).value) / 16, 0, 255);
            fuel[x] = fuel[x] * frame_.getFuelGain(step) / 256;
        }
        return fuel;
    }

    const FrameParameters& frame_;
    const SimulationConfig& config_;
    Rule rule_;
    ByteParameters parameters_;
    int width_;
    int fuelRowCount_;
    Mask mask_;
};

} // namespace

void stepBytes(const Scene& scene, Cells& cells, std::int64_t first, std::int64_t end) {
    const ByteRule rule(scene);
    for (std::int64_t step = first; step < end; ++step) {
        rule.addFuel(cells, step);
        rule.average(cells, step);
    }
}

} // namespace emberwave::reference
