#include <ledgehound/app/play/save_slot.hpp>
#include <ledgehound/app/report.hpp>
#include <ledgehound/io/folders.hpp>

#include <SDL_error.h>
#include <SDL_filesystem.h>
#include <fmt/format.h>

namespace ledgehound {

std::optional<Save> SaveSlot::load(Diagnostics& diagnostics) {
    const auto file = options_.file || options_.resume ? locate(diagnostics) : std::nullopt;
    if (!file) return std::nullopt;
    if (!isPresent(*file)) {
        if (options_.resume) diagnostics.warn({file->string()}, "there is no save to continue, so a new game begins");
        return std::nullopt;
    }
    auto save = readSave(*file, diagnostics);
    begun_ = save.has_value();
    if (!save) diagnostics.warn({file->string()}, "this save was left as it is");
    return save;
}

bool SaveSlot::store(const Save& save, Diagnostics& diagnostics) {
    const auto file = options_.file || !scripted_ ? locate(diagnostics) : std::nullopt;
    if (!file) return false;
    if (!begun_ && isPresent(*file)) {
        const auto copy = keepCopyOf(*file, diagnostics);
        if (!copy) return false;
        logInfo(fmt::format("a new journey has begun; the earlier save is kept as {}", copy->string()));
    }
    begun_ = true;
    return writeSave(*file, save, diagnostics);
}

std::optional<Save> SaveSlot::other() const {
    Diagnostics ignored;
    const auto file = !begun_ && (options_.file || !scripted_) ? locate(ignored) : std::nullopt;
    return file && isPresent(*file) ? readSave(*file, ignored) : std::nullopt;
}

std::optional<std::filesystem::path> SaveSlot::locate(Diagnostics& diagnostics) const {
    if (options_.file) return options_.file;
    // Asking makes the folder, so it is not asked for until it is needed.
    const std::unique_ptr<char, decltype(&SDL_free)> folder{SDL_GetPrefPath("", "ledgehound"), SDL_free};
    if (folder) return std::filesystem::path{folder.get()} / "save.toml";
    diagnostics.error({"play"},
                      fmt::format("there is no folder for saves, so name a file with --save: {}", SDL_GetError()));
    return std::nullopt;
}

} // namespace ledgehound
