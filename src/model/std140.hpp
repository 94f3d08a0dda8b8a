#pragma once

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <cstdint>

// GLSL's types, aligned as a std140 uniform block aligns them.
namespace emberwave::shader {

template <typename Vector>
struct alignas(sizeof(Vector)) Aligned : Vector {
    Aligned() : Vector(0) {}
    Aligned(const Vector& value) : Vector(value) {}
    Aligned(Vector::value_type first, Vector::value_type second) : Vector(first, second) {}
};

using uint = std::uint32_t;
using vec2 = Aligned<glm::vec2>;
using vec4 = Aligned<glm::vec4>;
using ivec2 = Aligned<glm::ivec2>;
using ivec4 = Aligned<glm::ivec4>;
using uvec2 = Aligned<glm::uvec2>;
using uvec4 = Aligned<glm::uvec4>;

} // namespace emberwave::shader
