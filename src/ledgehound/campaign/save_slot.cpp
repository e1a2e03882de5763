#include <ledgehound/campaign/save_slot.hpp>
#include <ledgehound/core/log.hpp>
#include <ledgehound/io/fs/paths.hpp>

#include <fmt/format.h>

namespace ledgehound {

std::optional<SaveGame> SaveSlot::load(Diagnostics& diagnostics) {
    const auto file = options_.file || options_.continueSavedGame ? resolvePath(diagnostics) : std::nullopt;
    if (!file) return std::nullopt;
    if (!pathExists(*file)) {
        if (options_.continueSavedGame)
            diagnostics.warn({file->string()}, "there is no save to continue, so a new game begins");
        return std::nullopt;
    }
    auto save = readSave(*file, diagnostics);
    fileHoldsOwnSave_ = save.has_value();
    if (!save) diagnostics.warn({file->string()}, "this save was left as it is");
    return save;
}

bool SaveSlot::store(const SaveGame& save, Diagnostics& diagnostics) {
    const auto file = options_.file || !isScriptedRun_ ? resolvePath(diagnostics) : std::nullopt;
    if (!file) return false;
    if (!fileHoldsOwnSave_ && pathExists(*file)) {
        const auto copy = makeBackupCopy(*file, diagnostics);
        if (!copy) return false;
        logInfo(fmt::format("a new playthrough has begun; the earlier save is kept as {}", copy->string()));
    }
    fileHoldsOwnSave_ = true;
    return writeSave(*file, save, diagnostics);
}

std::optional<SaveGame> SaveSlot::readOtherSave() const {
    Diagnostics ignored;
    const auto path = fileHoldsOwnSave_ ? std::nullopt : file();
    return path && pathExists(*path) ? readSave(*path, ignored) : std::nullopt;
}

std::optional<std::filesystem::path> SaveSlot::file() const {
    Diagnostics ignored;
    return options_.file || !isScriptedRun_ ? resolvePath(ignored) : std::nullopt;
}

std::optional<std::filesystem::path> SaveSlot::resolvePath(Diagnostics& diagnostics) const {
    if (options_.file) return options_.file;
    if (const auto folder = userDataFolder()) return *folder / "save.toml";
    diagnostics.error({"play"}, "there is no home folder for saves, so name a file with --save");
    return std::nullopt;
}

} // namespace ledgehound
