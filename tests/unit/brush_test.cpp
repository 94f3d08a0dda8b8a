#include "app/viewer/brush.hpp"

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

namespace emberwave {
namespace {

void expectClipped(const Stroke& stroke, glm::ivec2 frameSize, glm::dvec2 expectedFrom, glm::dvec2 expectedTo) {
    const std::optional<Stroke> clipped = clipStroke(stroke, frameSize);
    ASSERT_TRUE(clipped);
    EXPECT_LT(glm::distance(clipped.value_or(stroke).from, expectedFrom), 1e-9);
    EXPECT_LT(glm::distance(clipped.value_or(stroke).to, expectedTo), 1e-9);
}

TEST(ClipStroke, KeepsStrokeWithinOneRadiusOfFrame) {
    expectClipped({{0.2, 0.3}, {0.9, 0.1}, 0.1}, {200, 100}, {0.2, 0.3}, {0.9, 0.1});
    expectClipped({{0.5, 0.5}, {0.5, 0.5}, 0.1}, {200, 100}, {0.5, 0.5}, {0.5, 0.5});
    expectClipped({{0, -0.09}, {1, -0.09}, 0.1}, {200, 100}, {0, -0.09}, {1, -0.09});
}

TEST(ClipStroke, ClipsDistantEndpointsAndPreservesDirection) {
    expectClipped({{0.5, 0.5}, {1000.5, 100.5}, 0.1}, {200, 100}, {0.5, 0.5}, {1.05, 0.555});
    expectClipped({{0.5, 700}, {0.5, -700}, 0.1}, {200, 100}, {0.5, 1.1}, {0.5, -0.1});
}

TEST(ClipStroke, LimitsMarginOfVeryNarrowFrame) {
    expectClipped({{-900, 0.5}, {900, 0.5}, 0.3}, {1, 2000}, {-50, 0.5}, {51, 0.5});
}

TEST(ClipStroke, RejectsStrokeOutsideFrame) {
    EXPECT_FALSE(clipStroke({{300, 300}, {300, 300}, 0.1}, {200, 100}));
    EXPECT_FALSE(clipStroke({{-5, 2}, {5, 2}, 0.1}, {200, 100}));
    EXPECT_FALSE(clipStroke({{0.5, 3}, {3, 0.5}, 0.1}, {200, 100}));
}

} // namespace
} // namespace emberwave
