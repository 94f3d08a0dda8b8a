#include "reference/rules.hpp"

namespace emberwave::reference {
namespace {

int getIgnitionTime(const shader::IgnitionParams& params, int x, int y) {
    const std::int64_t dx = std::min(std::abs(x - params.origin.x), params.maxOffset) * params.scale.x / 256;
    const std::int64_t dy = std::min(std::abs(y - params.origin.y), params.maxOffset) * params.scale.y / 256;
    const auto distance = static_cast<std::int64_t>(std::sqrt(static_cast<double>(dx * dx + dy * dy)));
    const std::int64_t time = std::max<std::int64_t>(distance - params.nearest, 0) * params.gain / 4096;
    return std::clamp(static_cast<int>(time) + sampleNoise(params.slices, x, y).value, 0, 4096);
}

} // namespace

void applyBurnFront(Scene& scene, const BurnFront& front) {
    const shader::IgnitionParams params = front.getIgnitionParams();
    const glm::dvec3 glow = getFrontColor(scene.frame.settings);
    for (int y = 0; y < scene.imageCoverage.size.y; ++y) {
        for (int x = 0; x < scene.imageCoverage.size.x; ++x) {
            int age = std::clamp(front.progress - getIgnitionTime(params, x, y), 0, 1024);
            if (front.mode == BurnFront::Mode::reveal)
                age = 1024 - age;
            int level = std::clamp(age - 128, 0, 256);
            if (front.isBand()) {
                level = std::min(level, 1024 - age);
                const auto ramp = [&](double start, double end) {
                    return std::clamp((age - start) / (end - start), 0.0, 1.0);
                };
                const glm::dvec4 color = scene.imageColor(x, y);
                const double fresh = 1 - ramp(0, 300);
                const glm::dvec3 charred =
                    glm::dvec3(color) * glm::mix(glm::dvec3(0.09, 0.05, 0.03), glm::dvec3(1),
                                                 glm::pow(glm::dvec3(fresh), glm::dvec3(1, 1.5, 3)));
                const glm::dvec3 glowing = glm::mix(charred, glow * color.a / 255.0, ramp(340, 460));
                scene.imageColor(x, y) = glm::round(glm::dvec4(glowing, color.a) * (1 - ramp(500, 530)));
            }
            scene.imageCoverage(x, y) = scene.imageCoverage(x, y) * level / 256;
            scene.imageLuma(x, y) = scene.imageLuma(x, y) * level / 256;
        }
    }
}

} // namespace emberwave::reference
