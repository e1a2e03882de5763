#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

/// All that differs between macOS, other Unix systems and Windows.
namespace ledgehound::platform {

/// The running program, if the system tells.
std::optional<std::filesystem::path> executablePath();

enum class UserDirKind : std::uint8_t { Settings, Saves, State };
/// Where programs keep such things on this system. Nothing if the user has no home.
std::optional<std::filesystem::path> defaultUserDir(UserDirKind dirKind);
std::optional<std::filesystem::path> homeFolder();

/// When a file was last written, in a unit of the system's. MinGW's std::filesystem rounds it to seconds.
std::int64_t readModifiedTime(const std::filesystem::path& file);

/// Makes the standard streams take UTF-8 and "\n" as they are. False if nobody can see them, as after a double click.
bool prepareStandardStreams();
/// Shows a dialog, on a system where `prepareStandardStreams` can be false.
void showErrorDialog(const std::string& text);

/// Opens or makes a file, and locks it until it is closed or the program ends. Null if another has it.
std::FILE* openAndLockFile(const std::filesystem::path& file);

/// Waits until a folder's list of files is on the disk, where that can be asked for.
void syncFolderToDisk(const std::filesystem::path& folder);

/// A closed pipe and a limit on a file's size then fail a write, rather than end the program.
void ignoreWriteFailureSignals();

/// `handler` runs once, in the thread that crashed, and the program then ends as it would have. Null takes it away.
void setCrashHandler(void (*handler)());

// What follows allocates nothing and takes no lock, so a signal's handler may use it.

void writeToStandardError(std::string_view text);
/// Its parent must be there. A failure shows when something is made in it.
void makeFolder(const std::filesystem::path& folder);

/// A file that was not there before. After a failure it does nothing more.
class SignalSafeFile {
public:
    explicit SignalSafeFile(const std::filesystem::path& file);
    ~SignalSafeFile();
    SignalSafeFile(const SignalSafeFile&) = delete;
    SignalSafeFile& operator=(const SignalSafeFile&) = delete;

    void write(std::string_view bytes);
    /// Waits for the disk, and closes it. Returns the first failure, as `errno` had it, or 0.
    int finish();

private:
    int descriptor_;
    int error_;
};

} // namespace ledgehound::platform
