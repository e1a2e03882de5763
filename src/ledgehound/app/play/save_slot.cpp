#include <ledgehound/app/play/save_slot.hpp>
#include <ledgehound/app/report.hpp>
#include <ledgehound/io/folders.hpp>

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
    const auto path = begun_ ? std::nullopt : file();
    return path && isPresent(*path) ? readSave(*path, ignored) : std::nullopt;
}

std::optional<std::filesystem::path> SaveSlot::file() const {
    Diagnostics ignored;
    return options_.file || !scripted_ ? locate(ignored) : std::nullopt;
}

std::optional<std::filesystem::path> SaveSlot::locate(Diagnostics& diagnostics) const {
    if (options_.file) return options_.file;
    if (const auto folder = userDataFolder()) return *folder / "save.toml";
    diagnostics.error({"play"}, "there is no home folder for saves, so name a file with --save");
    return std::nullopt;
}

} // namespace ledgehound
