#include <ledgehound/io/atomic_file.hpp>

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void throwLastError() { throw std::system_error{errno, std::generic_category()}; }

/// The standard library cannot wait for bytes to reach the disk.
class Descriptor {
public:
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-vararg)
    Descriptor(const fs::path& path, int flags) : number_(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {
        if (number_ < 0) throwLastError();
    }
    ~Descriptor() { ::close(number_); }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    void write(std::string_view bytes) const {
        while (!bytes.empty()) {
            const ssize_t written = ::write(number_, bytes.data(), bytes.size());
            if (written < 0 && errno != EINTR) throwLastError();
            if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
        }
    }

    /// Some file systems do not flush folders.
    void flush() const {
        if (::fsync(number_) != 0 && errno != EINVAL) throwLastError();
    }

private:
    int number_;
};

void replace(const fs::path& target, const fs::path& draft, std::string_view bytes) {
    fs::create_directories(target.parent_path());
    fs::remove(draft);
    const Descriptor output{draft, O_WRONLY | O_CREAT | O_EXCL};
    if (fs::exists(target)) fs::permissions(draft, fs::status(target).permissions());
    output.write(bytes);
    output.flush();
    fs::rename(draft, target);
    Descriptor{target.parent_path(), O_RDONLY | O_DIRECTORY}.flush();
}

} // namespace

bool writeAtomically(const fs::path& file, std::string_view bytes, Diagnostics& diagnostics) {
    fs::path draft;
    try {
        const fs::path target = fs::weakly_canonical(fs::absolute(file));
        if (fs::exists(target) && !fs::is_regular_file(target)) {
            diagnostics.error({file.string()}, "cannot write this: it is not a plain file");
            return false;
        }
        draft = target.parent_path() / fmt::format(".{}.{}.part", target.filename().string(), ::getpid());
        replace(target, draft, bytes);
        return true;
    } catch (const std::system_error& error) {
        std::error_code ignored;
        fs::remove(draft, ignored);
        diagnostics.error({file.string()}, "cannot write this file: " + error.code().message());
        return false;
    }
}

} // namespace ledgehound
