#pragma once

#include "support/paths.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace ledgehound {

/// The real program, running in a folder with its user's folders below it and no display.
class ProgramProcess {
public:
    /// `prepare` runs in the new process, just before the program.
    ProgramProcess(const std::filesystem::path& folder, std::vector<std::string> words,
                   const std::function<void()>& prepare = {}) {
        words.insert(words.begin(),
                     {"env", "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy", "TMPDIR=" + (folder / "tmp").string(),
                      "XDG_STATE_HOME=" + (folder / "state").string(),
                      "XDG_CONFIG_HOME=" + (folder / "config").string(), "XDG_DATA_HOME=" + (folder / "share").string(),
                      programPath()});
        std::filesystem::create_directories(folder / "tmp");
        std::vector<char*> arguments;
        for (std::string& word : words) arguments.push_back(word.data());
        arguments.push_back(nullptr);
        std::array<int, 2> output{};
        std::array<int, 2> errors{};
        if (::pipe(output.data()) != 0 || ::pipe(errors.data()) != 0) throw std::runtime_error{"no pipe"};
        pid_ = ::fork();
        if (pid_ < 0) throw std::runtime_error{"no process"};
        if (pid_ == 0) {
            ::dup2(output[1], STDOUT_FILENO);
            ::dup2(errors[1], STDERR_FILENO);
            for (const int end : {output[0], output[1], errors[0], errors[1]}) ::close(end);
            for (const int number : {SIGINT, SIGHUP, SIGPIPE}) std::signal(number, SIG_DFL);
            const rlimit noCore{};
            ::setrlimit(RLIMIT_CORE, &noCore);
            if (prepare) prepare();
            if (::chdir(folder.c_str()) == 0) ::execvp(arguments[0], arguments.data());
            ::_exit(127);
        }
        ::close(output[1]);
        ::close(errors[1]);
        pipes_ = {{{output[0], POLLIN, 0}, {errors[0], POLLIN, 0}}};
    }
    ~ProgramProcess() {
        if (pid_ > 0) stop(SIGKILL);
    }
    ProgramProcess(const ProgramProcess&) = delete;
    ProgramProcess& operator=(const ProgramProcess&) = delete;

    /// Reads until it holds, or the program has ended.
    ProgramProcess& readUntil(const std::function<bool()>& condition) {
        while (!condition() && (pipes_[0].fd >= 0 || pipes_[1].fd >= 0)) {
            ::poll(pipes_.data(), pipes_.size(), 10);
            readPipe(pipes_[0], out);
            readPipe(pipes_[1], err);
        }
        return *this;
    }
    void stopReading() { ::close(std::exchange(pipes_[0].fd, -1)); }

    /// The exit status, or minus the signal that ended it.
    int finish() {
        readUntil([] { return false; });
        int status = 0;
        ::waitpid(std::exchange(pid_, 0), &status, 0);
        return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
    }
    int stop(int signal) {
        ::kill(pid_, signal);
        return finish();
    }

    /// Linux gives a process's signal to the thread whose id it was sent to.
    int stopThroughLastThread(int signal) {
        pid_t last = pid_;
        for (const auto& task : std::filesystem::directory_iterator{"/proc/" + std::to_string(pid_) + "/task"})
            last = std::stoi(task.path().filename().string());
        ::kill(last, signal);
        return finish();
    }

    std::string out;
    std::string err;

private:
    static void readPipe(pollfd& pipe, std::string& text) {
        if (pipe.fd < 0 || pipe.revents == 0) return;
        std::array<char, 65536> block{};
        const ssize_t size = ::read(pipe.fd, block.data(), block.size());
        if (size > 0)
            text.append(block.data(), static_cast<std::size_t>(size));
        else
            ::close(std::exchange(pipe.fd, -1));
    }

    pid_t pid_ = 0;
    std::array<pollfd, 2> pipes_{};
};

} // namespace ledgehound
