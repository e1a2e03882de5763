#include <ledgehound/app/console_output.hpp>
#include <ledgehound/app/fallback_save.hpp>
#include <ledgehound/io/fs/paths.hpp>

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <ctime>
#include <random>

namespace ledgehound {

namespace fs = std::filesystem;

std::vector<fs::path> listFallbackSaveFolders() {
    std::vector<fs::path> folders;
    if (const auto state = userStateFolder()) folders.push_back(*state);
    std::error_code unknown;
    folders.push_back(fs::temp_directory_path(unknown) / "ledgehound");
    return folders;
}

std::string makeTimestampedFileName(std::string_view extension) {
    return fmt::format("{:%Y-%m-%d-%H%M%S}-{:04x}{}", fmt::localtime(std::time(nullptr)),
                       std::random_device{}() & 0xffffU, extension);
}

void saveToFallbackFolder(std::string_view what, std::string_view extension,
                          const std::function<bool(const fs::path&, Diagnostics&)>& write) {
    for (const fs::path& folder : listFallbackSaveFolders()) {
        const fs::path file = folder / "rescued" / makeTimestampedFileName(extension);
        if (Diagnostics ignored; write(file, ignored))
            return logInfo(fmt::format("{} is kept as {} instead", what, file.string()));
    }
    logError(fmt::format("{} could not be kept anywhere else either", what));
}

} // namespace ledgehound
