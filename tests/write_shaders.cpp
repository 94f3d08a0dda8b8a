// Writes the shaders' variants into a directory, for glslangValidator.
#include "app/verify/output_comparison.hpp"
#include "gl/driver.hpp"
#include "model/shader_library.hpp"
#include "support/gpu.hpp"

#include <format>
#include <fstream>
#include <print>

using namespace emberwave;

namespace {

/// Loads the functions with dispatches and draws that do nothing, since only the compiled text is needed.
GLADapiproc loadWithoutExecution(const char* name) {
    if (name == std::string_view("glDispatchCompute") || name == std::string_view("glDrawArrays"))
        return reinterpret_cast<GLADapiproc>(+[](GLuint, GLuint, GLuint) {});
    return test::GlInterceptor::loader(name);
}

void useProductVariants(gl::RenderDevice& device) {
    const gl::Texture texture = uploadPicture(*test::makeBar({4, 4}));
    for (const char* name :
         {"flame", "torch", "frame", "bonfire", "hearth", "blaze", "embers", "classic7", "jare", "doom"}) {
        for (const char* change :
             {"fuel-layer=front", "view=fuel", "view=flow", "view=waves", "edge=top", "edge=left", "edge=right",
              "pixel-art=true", "cell-size=2", "fuel-mask=luminance", "edge=outward"}) {
            if (name != std::string_view("flame") && !std::string_view(change).contains("fuel"))
                continue;
            Settings settings = test::makeSettings(
                name, {"cell-size=1", "keep-clear=0.2,0.2,0.5,0.5", change, "wrap=true", "ignite=true", "wave=0,0,0"});
            settings.backgroundPicture = settings.foregroundPicture = test::makeBar({4, 4});
            settings.sparks = 4; // So that one is visible in this narrow frame.
            Engine engine(device, settings, {32, 900});
            engine.seek(0.3);
            engine.draw(0);
            engine.paint({{0, 0}, {1, 1}});
            engine.paint({{0, 0}, {1, 1}, 0.02, true});
            if (getRuleTraits(settings.rule).hasBoundedHistory)
                engine.setFuel({texture.getName(), texture.getSize()});
            engine.seek(0.4);
            engine.drawOver(0, {0, 0});
            engine.draw(0);
            (void)engine.readHeat();
            engine.configure(settings, {30, 900});
        }
    }
    for (const PixelFormat format : {PixelFormat::rgba, PixelFormat::yuv420, PixelFormat::yuv444Depth10})
        (void)compareOutput(device, format);
}

void useLightVariants(gl::RenderDevice& device) {
    for (const char* change : {"rule=volume", "edge=all", "fuel=spot", "fuel=none"}) {
        Settings settings =
            test::makeSettings("flame", {change, "smoke=1", "heat-haze=1", "scene-light=1", "sparks=4", "wave=0,0,0"});
        settings.backgroundPicture = settings.foregroundPicture = test::makeBar({4, 4});
        Engine engine(device, settings, {64, 64});
        engine.seek(0.3);
        for (const FrameFormat format : {FrameFormat::srgb8, FrameFormat::srgb16, FrameFormat::linear16})
            engine.drawToTexture(format);
    }
    for (const PixelFormat format : {PixelFormat::rgba16, PixelFormat::rgbaHalf})
        (void)compareOutput16(device, format);
}

void useAnimationVariants(gl::RenderDevice& device) {
    Settings filled = test::makeSettings("flame", {"fuel-box=0,0,1,1"});
    filled.fuelPicture = test::makeBar({64, 64});
    Engine(device, filled, {64, 64}).seek(0);
    for (const char* change : {"ignite-from=left", "burn-away=true", "burn-reveal=true"}) {
        Settings settings = test::makeSettings("flame", {change, "keyframe=0:fuel-position=0,0;1:fuel-position=1,1"});
        settings.fuelTint = {255, 0, 0};
        Engine engine(device, settings, {64, 64});
        // The dispatches that would measure a picture's bounds do nothing here, but a texture needs none.
        const gl::Texture texture = uploadPicture(*test::makeBar({4, 4}));
        engine.setFuel({texture.getName(), texture.getSize()});
        engine.seek(0.3);
        engine.drawToTexture();
    }
}

} // namespace

int main(int count, char** arguments) try {
    if (count != 2)
        throw Error("usage: write_shaders DIRECTORY");
    const HeadlessContext context;
    gl::loadFunctions(loadWithoutExecution);
    gl::RenderDevice device(getBuiltInShaders(), {});
    for (const gl::TuningProfile& profile : test::getMainProfiles()) {
        device.tuning = profile;
        useProductVariants(device);
        useLightVariants(device);
        useAnimationVariants(device);
    }
    for (const auto& [name, text] : getBuiltInShaders())
        if (name.starts_with("baseline/") && !name.ends_with(".glsl"))
            for (const int kernel : {1, 2, 3})
                device.programs.getProgram(
                    {name, {{"KERNEL", kernel}, {"SLICE_COUNT", 16}, {"WRAP", 0}, {"SHAPE", 0}, {"PAINT", 0}}});

    std::string allText;
    for (int number = 0; const auto& [stage, text] : test::GlInterceptor::getInstance().shaders) {
        const char* extension = stage == GL_COMPUTE_SHADER ? "comp" : stage == GL_VERTEX_SHADER ? "vert" : "frag";
        std::ofstream(std::format("{}/{}.{}", arguments[1], ++number, extension)) << text;
        allText += text;
    }
    for (int number = 0; const auto& [name, text] : getBuiltInShaders())
        if (!allText.contains(std::format("#line {}0001\n", ++number)))
            throw Error(std::format("no variant uses {}", name));
} catch (const std::exception& error) {
    std::print(stderr, "{}\n", error.what());
    return 1;
}
