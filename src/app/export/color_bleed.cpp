#include "app/export/color_bleed.hpp"

#include <emberwave/image.hpp>

#include <cstring>
#include <limits>
#include <queue>
#include <utility>

namespace emberwave {
namespace {

/// A breadth-first search from all sources at once.
template <typename Channel>
void bleedChannels(std::span<std::byte> bytes, glm::ivec2 size) {
    Image<glm::vec<4, Channel>> image(size);
    std::memcpy(&image(0, 0).r, bytes.data(), bytes.size());
    Image<std::uint8_t> isVisited(size);
    std::queue<std::pair<glm::ivec2, glm::vec<3, Channel>>> frontier;
    const auto visitPixel = [&](glm::ivec2 position, glm::vec<3, Channel> color) {
        if (!image.contains(position.x, position.y) || std::exchange(isVisited(position.x, position.y), 1) != 0)
            return;
        if (image(position.x, position.y).a == 0)
            image(position.x, position.y) = {color, 0};
        frontier.emplace(position, color);
    };
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x)
            if (image(x, y).a >= std::numeric_limits<Channel>::max() / 255 * minBleedSourceAlpha)
                visitPixel({x, y}, image(x, y));
    for (; !frontier.empty(); frontier.pop())
        for (const glm::ivec2 offset : {glm::ivec2(0, -1), {0, 1}, {-1, 0}, {1, 0}})
            visitPixel(frontier.front().first + offset, frontier.front().second);
    std::memcpy(bytes.data(), image.values.data(), bytes.size());
}

} // namespace

void bleedColor(std::span<std::byte> pixels, glm::ivec2 size) {
    if (pixels.size() == std::size_t{4} * size.x * size.y)
        bleedChannels<std::uint8_t>(pixels, size);
    else
        bleedChannels<std::uint16_t>(pixels, size);
}

} // namespace emberwave
