#include <ledgehound/io/fs/platform.hpp>

#include <fcntl.h>
#include <sys/stat.h>
#ifdef _WIN32
#include <direct.h>
#include <io.h>
#include <share.h>
#include <windows.h>
#else
#include <dlfcn.h>
#include <pthread.h>
#include <sys/file.h>
#include <unistd.h>
#endif
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <array>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <thread>
#include <utility>

namespace ledgehound::platform {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> folderFromEnvironment(const char* variable) {
    const char* const folder = std::getenv(variable);
    return folder && *folder != '\0' ? std::optional<fs::path>{folder} : std::nullopt;
}

std::atomic<void (*)()> crashHandler = nullptr;

void runCrashHandler() {
    // The threads of one tick often meet the same fault. The others wait for the first to end the program.
    static std::atomic_flag begun;
    while (begun.test_and_set()) std::this_thread::sleep_for(std::chrono::seconds{1});
    if (const auto handler = crashHandler.load()) handler();
}

} // namespace

#ifdef _WIN32

namespace {

int createFile(const fs::path& file) {
    return _wopen(file.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
}
int writeSome(int file, std::string_view bytes) {
    return _write(file, bytes.data(), static_cast<unsigned>(bytes.size()));
}
bool flushFile(int file) { return _commit(file) == 0; }
bool closeFile(int file) { return _close(file) == 0; }

void installCrashHandlers() {
    SetUnhandledExceptionFilter([](EXCEPTION_POINTERS*) -> LONG {
        runCrashHandler();
        return EXCEPTION_CONTINUE_SEARCH;
    });
    std::signal(SIGABRT, [](int) { runCrashHandler(); });
}

} // namespace

std::optional<fs::path> executablePath() {
    std::array<wchar_t, 32768> name{};
    if (GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size())) == 0) return std::nullopt;
    return name.data();
}

std::optional<fs::path> defaultUserDir(UserDirKind dirKind) {
    return folderFromEnvironment(dirKind == UserDirKind::State ? "LOCALAPPDATA" : "APPDATA");
}

std::optional<fs::path> homeFolder() { return folderFromEnvironment("USERPROFILE"); }

std::int64_t readModifiedTime(const fs::path& file) {
    WIN32_FILE_ATTRIBUTE_DATA attributes{};
    GetFileAttributesExW(file.c_str(), GetFileExInfoStandard, &attributes);
    return std::int64_t{attributes.ftLastWriteTime.dwHighDateTime} << 32 | attributes.ftLastWriteTime.dwLowDateTime;
}

bool prepareStandardStreams() {
    const auto isOpen = [](DWORD stream) { return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN; };
    // A program with a window is not given the console of the terminal that starts it.
    const bool hadOutput = isOpen(STD_OUTPUT_HANDLE);
    const bool hadErrors = isOpen(STD_ERROR_HANDLE);
    if ((!hadOutput || !hadErrors) && AttachConsole(ATTACH_PARENT_PROCESS) != 0) {
        if (!hadOutput) std::freopen("CONOUT$", "w", stdout);
        if (!hadErrors) std::freopen("CONOUT$", "w", stderr);
    }
    if (!isOpen(STD_OUTPUT_HANDLE)) std::freopen("NUL", "w", stdout);
    for (std::FILE* const stream : {stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
    static const UINT earlierCodePage = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8) != 0) std::atexit([] { SetConsoleOutputCP(earlierCodePage); });
    return isOpen(STD_ERROR_HANDLE);
}

void showErrorDialog(const std::string& text) { MessageBoxA(nullptr, text.c_str(), "Ledgehound", MB_ICONERROR); }

std::FILE* openAndLockFile(const fs::path& file) { return _wfsopen(file.c_str(), L"aN", _SH_DENYRW); }
void syncFolderToDisk(const fs::path&) {}
void ignoreWriteFailureSignals() {}
void makeFolder(const fs::path& folder) { _wmkdir(folder.c_str()); }

#else

namespace {

int createFile(const fs::path& file) { return ::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666); }
ssize_t writeSome(int file, std::string_view bytes) { return ::write(file, bytes.data(), bytes.size()); }
/// Some file systems cannot flush, which is not an error.
bool flushFile(int file) { return ::fsync(file) == 0 || errno == EINVAL; }
bool closeFile(int file) { return ::close(file) == 0; }

constexpr std::array crashSignals{SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT};
/// A sanitizer may have installed handlers first, and must still make its report.
std::array<struct sigaction, crashSignals.size()> previousSignalActions;

pthread_t guardedThread;

void onCrashSignal(int number, siginfo_t* signal, void* /*context*/) {
    // Any thread may be given a signal from another process. The guarded one would then run on while its work is saved.
    if (signal->si_code == SI_USER && ::pthread_equal(::pthread_self(), guardedThread) == 0) {
        ::pthread_kill(guardedThread, number);
        return;
    }
    runCrashHandler();
    for (std::size_t index = 0; index < crashSignals.size(); ++index)
        ::sigaction(crashSignals[index], &previousSignalActions[index], nullptr);
    std::raise(number);
}

void installCrashHandlers() {
    // The crash may be that the stack is full.
    static std::array<char, std::size_t{256} << 10U> spareStack;
    stack_t stack{};
    ::sigaltstack(nullptr, &stack);
    if ((stack.ss_flags & SS_DISABLE) != 0) {
        stack = {};
        stack.ss_sp = spareStack.data();
        stack.ss_size = spareStack.size();
        ::sigaltstack(&stack, nullptr);
    }
    struct sigaction action {};
    guardedThread = ::pthread_self();
    action.sa_sigaction = onCrashSignal;
    action.sa_flags = SA_ONSTACK | SA_SIGINFO | SA_RESTART;
    sigemptyset(&action.sa_mask);
    for (const int number : crashSignals) sigaddset(&action.sa_mask, number);
    for (std::size_t index = 0; index < crashSignals.size(); ++index)
        ::sigaction(crashSignals[index], &action, &previousSignalActions[index]);
}

/// As the system gives it, or empty.
fs::path queryExecutablePath() {
#ifdef __APPLE__
    std::array<char, 4096> name{};
    auto size = static_cast<std::uint32_t>(name.size());
    if (_NSGetExecutablePath(name.data(), &size) == 0) return name.data();
#else
    // Read, and not followed: a program that was rebuilt as it ran is no longer there, but its folder is.
    std::error_code noProc;
    if (fs::path file = fs::read_symlink("/proc/self/exe", noProc); !noProc) return file;
#endif
    // Any Unix tells which file an address was loaded from, though perhaps only as it was typed.
    Dl_info loaded{};
    return ::dladdr(&previousSignalActions, &loaded) != 0 && loaded.dli_fname ? loaded.dli_fname : "";
}

} // namespace

std::optional<fs::path> executablePath() {
    const fs::path file = queryExecutablePath();
    // A bare name was found along PATH, and tells no folder.
    if (!file.has_parent_path()) return std::nullopt;
    std::error_code unknown;
    const fs::path full = fs::weakly_canonical(file, unknown);
    return unknown ? std::nullopt : std::optional{full};
}

std::optional<fs::path> defaultUserDir([[maybe_unused]] UserDirKind dirKind) {
    const auto home = homeFolder();
    if (!home) return std::nullopt;
#ifdef __APPLE__
    return *home / "Library/Application Support";
#else
    if (dirKind == UserDirKind::Settings) return *home / ".config";
    return *home / (dirKind == UserDirKind::Saves ? ".local/share" : ".local/state");
#endif
}

std::optional<fs::path> homeFolder() { return folderFromEnvironment("HOME"); }

std::int64_t readModifiedTime(const fs::path& file) {
    std::error_code unknown;
    return static_cast<std::int64_t>(fs::last_write_time(file, unknown).time_since_epoch().count());
}

bool prepareStandardStreams() { return true; }
void showErrorDialog(const std::string& /*text*/) {}

std::FILE* openAndLockFile(const fs::path& file) {
    // An editor that the game opens must not inherit the lock and outlive it.
    const int descriptor = ::open(file.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor < 0) return nullptr;
    // On a file system without locks, the file counts as not locked.
    const bool taken = ::flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    std::FILE* const stream = taken ? nullptr : ::fdopen(descriptor, "w");
    if (!stream) closeFile(descriptor);
    return stream;
}

void syncFolderToDisk(const fs::path& folder) {
    const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) return;
    flushFile(descriptor);
    closeFile(descriptor);
}

void ignoreWriteFailureSignals() {
    for (const int number : {SIGPIPE, SIGXFSZ}) std::signal(number, SIG_IGN);
}

void makeFolder(const fs::path& folder) { ::mkdir(folder.c_str(), 0777); }

#endif

namespace {

/// Returns `errno`, or 0.
int writeAll(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        const auto written = writeSome(file, bytes);
        if (written < 0 && errno != EINTR) return errno;
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return 0;
}

} // namespace

void setCrashHandler(void (*handler)()) {
    static std::atomic_flag catching;
    crashHandler = handler;
    if (!catching.test_and_set()) installCrashHandlers();
}

void writeToStandardError(std::string_view text) {
    constexpr int standardError = 2;
    writeAll(standardError, text);
}

SignalSafeFile::SignalSafeFile(const fs::path& file)
    : descriptor_(createFile(file)), error_(descriptor_ < 0 ? errno : 0) {}

SignalSafeFile::~SignalSafeFile() {
    if (descriptor_ >= 0) closeFile(descriptor_);
}

void SignalSafeFile::write(std::string_view bytes) {
    if (error_ == 0) error_ = writeAll(descriptor_, bytes);
}

int SignalSafeFile::finish() {
    if (error_ == 0 && !flushFile(descriptor_)) error_ = errno;
    if (descriptor_ >= 0 && !closeFile(std::exchange(descriptor_, -1)) && error_ == 0) error_ = errno;
    return error_;
}

} // namespace ledgehound::platform
