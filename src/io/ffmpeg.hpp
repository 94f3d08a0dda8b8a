#pragma once

#include "io/files.hpp"
#include "io/interrupt.hpp"

#include <future>
#include <optional>
#include <span>
#include <vector>

namespace emberwave {

/// A child process of ffmpeg or ffprobe, joined by pipes. The destructor kills it if it is still running.
class Ffmpeg {
public:
    /// A process whose standard output is read. Each error message begins with `errorPrefix`.
    struct Decoder {
        std::string errorPrefix;
        std::vector<std::string> arguments;
        const char* program = "ffmpeg";
    };
    /// The decoder's file descriptor for a second output, of text.
    static constexpr int sideChannelDescriptor = 3;

    /// An encoder, whose standard input is written. `workingDirectory` is a file descriptor. Both constructors throw
    /// Error if ffmpeg is not installed.
    Ffmpeg(const std::vector<std::string>& arguments, int workingDirectory);
    explicit Ffmpeg(const Decoder& decoder);

    // These throw Error, with ffmpeg's error output, if ffmpeg has failed.
    void write(std::span<const std::byte> bytes);
    void finish();
    /// Returns false if the output ends before `bytes` is full. Nothing may be read after the end.
    bool read(std::span<std::byte> bytes);
    /// Both return nullopt at the end.
    std::optional<std::string> readLine() { return readLineFrom(pipe_.get()); }
    std::optional<std::string> readSideChannelLine() { return readLineFrom(sideChannel_.get()); }

    /// Makes a read in another thread fail, instead of blocking.
    void killProcess() const;

private:
    /// Only an encoder has a `workingDirectory`.
    void spawnProcess(const char* program, const std::vector<std::string>& arguments,
                      std::optional<int> workingDirectory);
    void terminateProcess() const;
    std::optional<std::string> readLineFrom(std::FILE* stream);
    /// Closes the pipe and waits for the process to exit. Returns an empty string on success.
    std::string closeAndGetError();

    std::string errorPrefix_; ///< Empty in an encoder.
    int processId_ = 0;
    FilePointer pipe_;
    FilePointer sideChannel_;
    std::future<std::string> errorOutput_;
    CleanupGuard terminationGuard_;
};

/// Splits `options` at spaces, and appends the parts to `arguments`.
void appendArguments(std::vector<std::string>& arguments, std::string_view options);
/// Appends an input that cannot reach the network, even if it is a playlist.
void appendInputFile(std::vector<std::string>& arguments, const std::filesystem::path& file);

} // namespace emberwave
