#include "model/tone_curve.hpp"

#include "shaders/common/interface.hpp"

#include <glm/common.hpp>
#include <glm/exponential.hpp>
#include <glm/vector_relational.hpp>

namespace emberwave {
namespace {

double getToneRange() {
    return 1 - std::exp(-double{shader::peakRadiance});
}

} // namespace

glm::dvec3 encodeSrgb(glm::dvec3 color) {
    return glm::mix(1.055 * glm::pow(color, glm::dvec3(1 / 2.4)) - 0.055, 12.92 * color,
                    glm::lessThan(color, glm::dvec3(0.0031308)));
}

glm::dvec3 decodeSrgb(glm::dvec3 color) {
    return glm::mix(glm::pow((color + 0.055) / 1.055, glm::dvec3(2.4)), color / 12.92,
                    glm::lessThan(color, glm::dvec3(0.04045)));
}

glm::dvec3 applyToneCurve(glm::dvec3 radiance) {
    return encodeSrgb(glm::min((1.0 - glm::exp(-radiance)) / getToneRange(), 1.0));
}

glm::dvec3 invertToneCurve(glm::dvec3 color) {
    return glm::log(1.0 / (1.0 - getToneRange() * decodeSrgb(color)));
}

} // namespace emberwave
