// Two torches over a scene, in a program that has its own window and its own GL loader.
#include <GL/glew.h>

#include <GLFW/glfw3.h>
#include <emberwave/fire.hpp>

#include <cstdio>
#include <stdexcept>

namespace {

void fillRectangle(int x, int y, int width, int height, float red, float green, float blue) {
    glScissor(x, y, width, height);
    glClearColor(red, green, blue, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

/// Placeholder for a game's scene: a brick wall with two torch brackets.
void drawScene() {
    fillRectangle(0, 0, 640, 400, 0.03F, 0.04F, 0.06F);
    for (int row = 0; row < 10; ++row)
        for (int x = row % 2 * -40; x < 640; x += 80)
            fillRectangle(x + 2, row * 40 + 2, 76, 36, 0.1F, 0.12F, 0.18F);
    for (const int x : {160, 480})
        fillRectangle(x - 12, 50, 24, 110, 0.25F, 0.16F, 0.1F);
}

void runRenderLoop(GLFWwindow* window) {
    emberwave::Settings settings = emberwave::preset("torch");
    settings.alpha = true;
    emberwave::Fire left(glfwGetProcAddress, {200, 240}, settings);
    settings.seed = 2;
    emberwave::Fire right(glfwGetProcAddress, {200, 240}, settings);

    glEnable(GL_SCISSOR_TEST); // Emberwave ignores and preserves this state.
    while (glfwWindowShouldClose(window) == GLFW_FALSE) {
        drawScene();
        left.seek(glfwGetTime());
        right.seek(glfwGetTime());
        left.drawOver(0, {60, 120});
        right.drawOver(0, {380, 120});
        glfwSwapBuffers(window);
        glfwPollEvents();
    }
}

} // namespace

int main() try {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_RESIZABLE, GLFW_FALSE);
    GLFWwindow* window = glfwCreateWindow(640, 400, "Torches", nullptr, nullptr);
    if (window == nullptr)
        throw std::runtime_error("cannot open a window with OpenGL 4.3");
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    glewInit();
    runRenderLoop(window);
    glfwTerminate();
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
