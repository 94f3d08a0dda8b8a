#include "io/ffmpeg.hpp"

#include "io/glib.hpp"
#include "settings/parse.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <format>

namespace emberwave {
namespace {

/// Returns the first bytes, which name the cause, and drains the rest so that ffmpeg never blocks on the pipe.
std::string readErrorOutput(int descriptor) {
    constexpr std::size_t maxLength = 400;
    const FilePointer stream(fdopen(descriptor, "r"));
    std::string errorOutput;
    for (int character = 0; (character = std::fgetc(stream.get())) != EOF;)
        if (errorOutput.size() < maxLength)
            errorOutput += static_cast<char>(character);
    return errorOutput;
}

} // namespace

Ffmpeg::Ffmpeg(const std::vector<std::string>& arguments, int workingDirectory)
    : terminationGuard_([&] { spawnProcess("ffmpeg", arguments, workingDirectory); }, [this] { terminateProcess(); }) {}

Ffmpeg::Ffmpeg(const Decoder& decoder)
    : errorPrefix_(decoder.errorPrefix + ": "),
      terminationGuard_([&] { spawnProcess(decoder.program, decoder.arguments, std::nullopt); },
                        [this] { terminateProcess(); }) {}

void Ffmpeg::spawnProcess(const char* program, const std::vector<std::string>& arguments,
                          std::optional<int> workingDirectory) {
    const bool isEncoder = workingDirectory.has_value();
    // Searched here, since PATH may have relative entries.
    const Owned<char, g_free> foundPath(g_find_program_in_path(program));
    if (!foundPath)
        throw Error(std::format("{}{} needs the {} program (on Debian: apt install ffmpeg)", errorPrefix_,
                                isEncoder ? "video" : "decoding", program));
    const std::string programPath = std::filesystem::absolute(foundPath.get());
    std::vector<const char*> argv{programPath.c_str(), "-loglevel", "error"};
    // Without -xerror, ffmpeg exits 0 when its last write fails.
    if (isEncoder)
        argv.insert(argv.end(), {"-nostdin", "-xerror"});
    for (const std::string& argument : arguments)
        argv.push_back(argument.c_str());
    argv.push_back(nullptr);

    const auto setUpChild = [](void* data) {
        // In its own process group ffmpeg gets no SIGINT, on which it would finalise a truncated file.
        setpgid(0, 0);
        if (const auto& directory = *static_cast<std::optional<int>*>(data); directory && fchdir(*directory) != 0)
            _exit(1);
    };
    int sideDescriptors[2];
    if (pipe2(sideDescriptors, O_CLOEXEC) != 0)
        throw Error(std::format("cannot start {}: {}", program, g_strerror(errno)));
    sideChannel_.reset(fdopen(sideDescriptors[0], "r"));
    const FilePointer sideChannelWriter(fdopen(sideDescriptors[1], "w"));
    const auto flags = static_cast<GSpawnFlags>(G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_CLOEXEC_PIPES |
                                                (isEncoder ? G_SPAWN_STDOUT_TO_DEV_NULL : G_SPAWN_DEFAULT));
    // An encoder gets no side channel, which could replace the descriptor of its working directory.
    int descriptor = -1;
    int errorDescriptor = -1;
    if (GlibError error;
        g_spawn_async_with_pipes_and_fds(nullptr, argv.data(), nullptr, flags, setUpChild, &workingDirectory, -1, -1,
                                         -1, &sideDescriptors[1], &sideChannelDescriptor, isEncoder ? 0 : 1,
                                         &processId_, isEncoder ? &descriptor : nullptr,
                                         isEncoder ? nullptr : &descriptor, &errorDescriptor, error.out()) == FALSE)
        throw Error(std::format("cannot start {}: {}", program, error.message()));
    pipe_.reset(fdopen(descriptor, isEncoder ? "wb" : "rb"));
    errorOutput_ = std::async(std::launch::async, readErrorOutput, errorDescriptor);
}

void Ffmpeg::killProcess() const {
    kill(-processId_, SIGKILL);
}

void Ffmpeg::terminateProcess() const {
    killProcess();
    waitpid(processId_, nullptr, 0);
}

std::string Ffmpeg::closeAndGetError() {
    const bool isEncoder = errorPrefix_.empty();
    const bool isPipeIntact = std::ferror(pipe_.get()) == 0 && (!isEncoder || std::fflush(pipe_.get()) == 0);
    pipe_.reset();
    const std::string errorOutput(trim(errorOutput_.get()));
    // WNOWAIT leaves reaping to terminateProcess(), so that the process ID cannot be reused before the kill.
    siginfo_t exitInfo{};
    waitid(P_PID, processId_, &exitInfo, WEXITED | WNOWAIT);
    // ffmpeg exits 0 at the end of a truncated MP4 or Matroska file.
    if (!isEncoder && (errorOutput.contains("partial file") || errorOutput.contains("ended prematurely")))
        return errorPrefix_ + "the file is truncated";
    if (isPipeIntact && exitInfo.si_code == CLD_EXITED && exitInfo.si_status == 0)
        return "";
    const std::string exitReason = exitInfo.si_code == CLD_EXITED ? std::format("status {}", exitInfo.si_status)
                                                                  : std::string(g_strsignal(exitInfo.si_status));
    return std::format("{}ffmpeg {} ({}){}{}", errorPrefix_,
                       isEncoder ? "exited before the video was complete" : "failed", exitReason,
                       errorOutput.empty() ? "" : ": ", isEncoder ? errorOutput : splitLines(errorOutput).front());
}

void Ffmpeg::write(std::span<const std::byte> bytes) {
    if (std::fwrite(bytes.data(), bytes.size(), 1, pipe_.get()) != 1)
        throw Error(closeAndGetError());
}

void Ffmpeg::finish() {
    if (const std::string message = closeAndGetError(); !message.empty())
        throw Error(message);
}

bool Ffmpeg::read(std::span<std::byte> bytes) {
    if (std::fread(bytes.data(), bytes.size(), 1, pipe_.get()) == 1)
        return true;
    finish();
    return false;
}

std::optional<std::string> Ffmpeg::readLineFrom(std::FILE* stream) {
    if (char line[1024]; std::fgets(line, sizeof line, stream) != nullptr)
        return std::string(trim(line));
    finish();
    return std::nullopt;
}

void appendArguments(std::vector<std::string>& arguments, std::string_view options) {
    for (const std::string_view word : split(options, ' '))
        if (!word.empty())
            arguments.emplace_back(word);
}

void appendInputFile(std::vector<std::string>& arguments, const std::filesystem::path& file) {
    appendArguments(arguments, "-protocol_whitelist file -i");
    arguments.push_back("file:" + std::filesystem::absolute(file).string());
}

} // namespace emberwave
