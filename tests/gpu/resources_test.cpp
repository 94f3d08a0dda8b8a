// Barriers, memory and waiting: what llvmpipe tolerates and a GPU does not.
#include "support/expect_error.hpp"
#include "support/gpu.hpp"

#include <atomic>
#include <cstdlib>

namespace {
std::atomic<long> heapAllocationCount;
}

void* operator new(std::size_t bytes) {
    ++heapAllocationCount;
    if (void* memory = std::malloc(std::max<std::size_t>(bytes, 1)))
        return memory;
    throw std::bad_alloc();
}
void* operator new(std::size_t bytes, const std::nothrow_t&) noexcept {
    return std::malloc(std::max<std::size_t>(bytes, 1));
}
void operator delete(void* memory) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::size_t) noexcept {
    std::free(memory);
}

namespace emberwave::test {
namespace {

using Resources = GpuTest;

TEST_F(Resources, TheInterceptorDetectsEachMissingBarrier) {
    for (const GLbitfield barrier :
         {GL_SHADER_IMAGE_ACCESS_BARRIER_BIT, GL_TEXTURE_FETCH_BARRIER_BIT, GL_TEXTURE_UPDATE_BARRIER_BIT,
          GL_FRAMEBUFFER_BARRIER_BIT, GL_SHADER_STORAGE_BARRIER_BIT, GL_BUFFER_UPDATE_BARRIER_BIT}) {
        interceptor.droppedBarriers = barrier;
        Settings settings = makeSettings("flame", {"ignite=true"});
        settings.fuelPicture = makeBar({8, 8});
        Fire fire(GlInterceptor::loader, {20, 200}, settings);
        fire.seek(0.1);
        fire.seek(0.05);
        (void)fire.texture();
        (void)fire.readHeat();
        EXPECT_THAT(std::exchange(interceptor.missingBarriers, {}), testing::Not(testing::IsEmpty())) << barrier;
    }
}

TEST_F(Resources, UninitializedTexturesDoNotAffectTheResult) {
    for (const char* name : {"flame", "frame", "blaze", "embers", "jare", "doom"}) {
        const Settings settings = makeSettings(name, {"ignite=true", "glow=1", "wave=0.5,0.5,0"});
        interceptor.poisonsTextures = false;
        const Picture clean = renderFrame(settings, {77, 55}, 0.2);
        interceptor.poisonsTextures = true;
        EXPECT_TRUE(matches(clean, renderFrame(settings, {77, 55}, 0.2))) << name;
    }
}

TEST_F(Resources, AFrameAllocatesNothingAndNeverWaits) {
    for (const char* name : {"flame", "blaze", "embers"}) {
        Fire fire(GlInterceptor::loader, {100, 360}, preset(name));
        fire.addWave({0.5, 0.5});
        const auto frames = [&] {
            for (int frame = 0; frame < 5; ++frame) {
                fire.seek(fire.time() + 1.0 / 60);
                (void)fire.texture();
            }
            return std::tuple(heapAllocationCount.load(), interceptor.allocationCount, interceptor.waitCount);
        };
        const auto warm = frames();
        EXPECT_EQ(frames(), warm) << name;
    }
}

TEST_F(Resources, LiveInputsNeitherAllocateNorCompileNorWait) {
    const gl::Texture fuel = uploadPicture(*makePlaid({40, 30}));
    for (const Tuning tuning : {Tuning::software, Tuning::gpu}) {
        for (const char* name : {"flame", "classic"}) {
            Settings settings = preset(name);
            Fire fire(GlInterceptor::loader, {200, 200}, settings, {tuning});
            const auto drawFrames = [&](bool setsFuel) {
                for (int frame = 0; frame < 4; ++frame) {
                    settings.wind = 0.1 * frame;
                    settings.flameHeight = 0.6 - 0.002 * frame;
                    settings.palette[3].r = frame;
                    fire.configure(settings);
                    fire.paint({{0.1 * frame, 0.5}, {0.5, 0.6}, 0.02, frame == 3});
                    if (setsFuel)
                        fire.setFuel(fuel.getName());
                    fire.seek(fire.time() + 1.0 / 60);
                    (void)fire.texture();
                }
                return std::tuple(interceptor.allocationCount, interceptor.shaders.size(), interceptor.waitCount);
            };
            for (const bool setsFuel : {false, true}) {
                const auto counts = drawFrames(setsFuel);
                EXPECT_EQ(drawFrames(setsFuel), counts) << name << ' ' << setsFuel;
            }
        }
    }
    EXPECT_EQ(interceptor.waitCount, 0);
}

TEST_F(Resources, TheDefaultLookAt8KTakesUnderTwelveBytesAPixel) {
    interceptor.poisonsTextures = false;
    const glm::ivec2 size(7680, 4320);
    gl::Texture window("window", gl::rgba8, size);
    const std::size_t windowBytes = interceptor.textureBytes;
    Fire fire(GlInterceptor::loader, size, makeSettings("flame", {"ignite=true", "wave=0.5,0.5,0"}));
    fire.draw(window.getRenderTarget().framebuffer);
    const double bytesPerPixel = static_cast<double>(interceptor.textureBytes - windowBytes) / size.x / size.y;
    std::cout << bytesPerPixel << " bytes a pixel\n";
    EXPECT_LT(bytesPerPixel, 12);
}

TEST_F(Resources, AFailedAllocationThrows) {
    interceptor.poisonsTextures = false;
    glDisable(GL_DEBUG_OUTPUT);
    EXPECT_ERROR(gl::Texture("heat", gl::rgba8, {1 << 20, 1}), Error, "cannot allocate the 1048576x1 heat texture");
}

TEST_F(Resources, TheLongestSidesRender) {
    for (const char* name : {"flame", "frame", "blaze", "embers"}) {
        for (const glm::ivec2 size : {glm::ivec2(16000, 1), glm::ivec2(1, 16000), glm::ivec2(1, 1)}) {
            const ComparisonCase comparison{makeSettings(name, {"wrap=true", "flame-height=0.5"}), size};
            EXPECT_TRUE(hasNoDifference(compareHeat(device, comparison))) << name << ' ' << size.x;
            EXPECT_TRUE(hasNoDifference(compareFrame(device, comparison))) << name << ' ' << size.x;
        }
    }
}

} // namespace
} // namespace emberwave::test
