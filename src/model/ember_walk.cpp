#include "model/ember_walk.hpp"

#include "model/hash.hpp"
#include "model/math.hpp"
#include "shaders/common/interface.hpp"

#include <numeric>

namespace emberwave {

EmberWalk::EmberWalk(const SimulationConfig& config)
    : width_(config.layout.uprightSize.x), wraps_(config.wraps), loops_(config.clock.loopStepCount > 0),
      period_(loops_ ? config.clock.loopStepCount : 4096), columns_(width_ + 2 * shader::emberRadius) {
    const int count = std::max(1, roundToInt(48.0 * width_ / 320));
    for (int index = 0; index < count; ++index)
        embers_.push_back({hash(config.seed, RandomStream::embers, index), 0, 0});
    seek(period_);
    for (Ember& ember : embers_)
        ember.periodDisplacement = ember.displacement;
}

void EmberWalk::seek(std::int64_t moveCount) {
    const std::int64_t firstMove = moveCount < moveCount_ ? 0 : moveCount_;
    for (Ember& ember : embers_) {
        ember.displacement = firstMove == 0 ? 0 : ember.displacement;
        for (std::int64_t move = firstMove; move < moveCount; ++move)
            ember.displacement += static_cast<int>(mixBits(ember.key + static_cast<std::uint32_t>(move)) >> 29) - 3;
    }
    moveCount_ = moveCount;
}

std::span<const std::uint16_t> EmberWalk::getDistanceSums(std::int64_t step) {
    seek(floorMod(step, period_));
    std::ranges::fill(columns_, 0);
    for (const Ember& ember : embers_) {
        // In a loop the walk has to close, so its net drift is subtracted evenly.
        const std::int64_t drift = loops_ ? -floorDiv(ember.periodDisplacement * moveCount_, period_)
                                          : ember.periodDisplacement * floorDiv(step, period_);
        ++columns_[shader::emberRadius + floorMod<std::int64_t>(ember.key + ember.displacement + drift, width_)];
    }
    for (int offset = 0; wraps_ && offset < shader::emberRadius; ++offset)
        for (const int x : {-1 - offset, width_ + offset})
            columns_[shader::emberRadius + x] = columns_[shader::emberRadius + floorMod(x, width_)];
    std::inclusive_scan(columns_.begin(), columns_.end(), columns_.begin());
    std::exclusive_scan(columns_.begin(), columns_.end(), columns_.begin(), 0U);
    return columns_;
}

} // namespace emberwave
