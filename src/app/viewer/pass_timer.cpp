#include "app/viewer/pass_timer.hpp"

#include <utility>

namespace emberwave {

PassTimer::PassTimer(Fire& fire) : fire_(fire) {
    fire_.onPass([this](Pass pass) { recordTimestamp(pass); });
}

PassTimer::~PassTimer() {
    fire_.onPass({});
}

void PassTimer::recordTimestamp(Pass pass) {
    FrameQueries& frame = frames_[frameIndex_];
    if (frame.usedCount == frame.timestamps.size())
        frame.timestamps.push_back({gl::Handle<GL_QUERY>::generate(glGenQueries)});
    Timestamp& timestamp = frame.timestamps[frame.usedCount++];
    timestamp.pass = pass;
    glQueryCounter(timestamp.query, GL_TIMESTAMP);
}

std::optional<PassTimer::PassMilliseconds> PassTimer::endFrame() {
    frameIndex_ = (frameIndex_ + 1) % frames_.size();
    FrameQueries& oldest = frames_[frameIndex_];
    const std::size_t usedCount = std::exchange(oldest.usedCount, 0);
    GLuint available = GL_FALSE;
    if (usedCount > 0)
        glGetQueryObjectuiv(oldest.timestamps[usedCount - 1].query, GL_QUERY_RESULT_AVAILABLE, &available);
    if (available == GL_FALSE)
        return std::nullopt;

    PassMilliseconds milliseconds{};
    Pass currentPass = Pass::none;
    GLuint64 startNanoseconds = 0;
    for (std::size_t index = 0; index < usedCount; ++index) {
        GLuint64 nanoseconds = 0;
        glGetQueryObjectui64v(oldest.timestamps[index].query, GL_QUERY_RESULT, &nanoseconds);
        if (currentPass != Pass::none && nanoseconds > startNanoseconds)
            milliseconds[std::to_underlying(currentPass)] += static_cast<float>(nanoseconds - startNanoseconds) / 1e6F;
        currentPass = oldest.timestamps[index].pass;
        startNanoseconds = nanoseconds;
    }
    return milliseconds;
}

} // namespace emberwave
