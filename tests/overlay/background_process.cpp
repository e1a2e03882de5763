#include "overlay/background_process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <fstream>
#include <sstream>
#include <thread>

namespace ledgehound {
namespace {

std::string readProcessLog(const std::string& file) {
    std::ostringstream text;
    text << std::ifstream{file}.rdbuf();
    return text.str();
}

} // namespace

BackgroundProcess::BackgroundProcess(std::vector<std::string> command, std::filesystem::path stem)
    : stem_(std::move(stem)) {
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (std::string& word : command) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    const int output = creat((stem_.string() + ".out").c_str(), S_IRUSR | S_IWUSR);
    const int errors = creat((stem_.string() + ".err").c_str(), S_IRUSR | S_IWUSR);
    id_ = fork();
    if (id_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        dup2(output, STDOUT_FILENO);
        dup2(errors, STDERR_FILENO);
        execvp(arguments[0], arguments.data());
        _exit(127);
    }
    close(output);
    close(errors);
    if (id_ < 0) status_ = -1;
}

BackgroundProcess::~BackgroundProcess() {
    if (status()) return;
    terminate();
    if (waitUntil([&] { return status().has_value(); }, 10)) return;
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
}

void BackgroundProcess::terminate() const { kill(id_, SIGTERM); }

std::optional<int> BackgroundProcess::status() {
    if (int raw = 0; !status_ && waitpid(id_, &raw, WNOHANG) == id_) status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : -1;
    return status_;
}

std::string BackgroundProcess::output() const { return readProcessLog(stem_.string() + ".out"); }
std::string BackgroundProcess::errors() const { return readProcessLog(stem_.string() + ".err"); }

bool waitUntil(const std::function<bool()>& condition, int seconds) {
    const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds{seconds};
    while (!condition()) {
        if (std::chrono::steady_clock::now() > limit) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds{20});
    }
    return true;
}

} // namespace ledgehound
