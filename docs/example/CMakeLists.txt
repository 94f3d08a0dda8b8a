cmake_minimum_required(VERSION 3.22)
project(torches CXX)

find_package(emberwave 1 REQUIRED)
find_package(glfw3 REQUIRED)
find_package(GLEW REQUIRED)
find_package(OpenGL REQUIRED)

add_executable(torches torches.cpp)
target_link_libraries(torches PRIVATE emberwave::emberwave glfw GLEW::GLEW OpenGL::GL)
