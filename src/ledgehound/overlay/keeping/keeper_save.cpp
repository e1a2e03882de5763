#include <ledgehound/io/folders.hpp>
#include <ledgehound/overlay/keeping/keeper.hpp>
#include <ledgehound/overlay/search.hpp>

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <cctype>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longestId = 64;

/// An id is a file's name and the start of a path, on any system.
bool suitsId(unsigned char byte) { return byte >= 0x80 || std::isalnum(byte) != 0 || byte == '_' || byte == '-'; }

bool writeFiles(std::span<const FileChange> plan, Diagnostics& diagnostics) {
    if (!writeChanges(plan, diagnostics)) return false;
    for (const FileChange& change : plan) spdlog::info("saved {}", change.file.string());
    return true;
}

} // namespace

std::optional<std::vector<fs::path>> Keeper::save(Diagnostics& diagnostics) {
    track();
    bench_.settle();
    // An outside edit may be too recent to have been polled.
    readAll();

    auto plan = changes_.empty() ? std::vector<FileChange>{} : data_.plan(bench_.latest().data(), diagnostics);
    if (!plan) return std::nullopt;
    std::vector<std::pair<KeptRoom*, fs::path>> savedRooms;
    for (KeptRoom& room : rooms_) {
        if (!room.unsaved()) continue;
        auto change = room.plan(bench_.latest(), data_.options(), diagnostics);
        if (!change) return std::nullopt;
        savedRooms.emplace_back(&room, change->file);
        plan->push_back(std::move(*change));
    }
    if (!writeFiles(*plan, diagnostics)) return std::nullopt;

    data_.unmask(changes_);
    for (const auto& [room, file] : savedRooms) room->savedTo(file);
    readAll();
    std::vector<fs::path> files;
    for (const FileChange& change : *plan) files.push_back(change.file);
    return files;
}

std::optional<std::string> Keeper::faultOfId(std::string_view id) const {
    if (id.empty() || id.size() > longestId || !std::ranges::all_of(id, suitsId))
        return fmt::format("an id is up to {} letters, digits, _ and -", longestId);
    // Some file systems do not tell the cases apart.
    const auto isId = [&](std::string_view other) { return std::ranges::equal(id, other, sameLetter); };
    if (std::ranges::any_of(names("game", "player", "tree"), isId))
        return fmt::format("an enemy cannot be called '{}'", id);
    if (std::ranges::any_of(bench_.latest().data().enemyIds(), isId) ||
        std::ranges::any_of(data_.files().enemyIds(), isId))
        return fmt::format("there is already an enemy called '{}'", id);
    return std::nullopt;
}

std::optional<fs::path> Keeper::saveAs(KindId kind, const std::string& id, Diagnostics& diagnostics) {
    track();
    EnemyDef copy = bench_.latest().data().enemy(kind);
    copy.id = id;
    readAll();
    if (const auto fault = faultOfId(id)) {
        diagnostics.error({id + ".toml"}, *fault);
        return std::nullopt;
    }
    Data wanted = data_.files();
    wanted.enemies.insert(std::ranges::upper_bound(wanted.enemies, id, {}, &EnemyDef::id), std::move(copy));
    const auto plan = data_.plan(wanted, diagnostics);
    if (!plan || !writeFiles(*plan, diagnostics)) return std::nullopt;
    readAll();
    return plan->at(0).file;
}

bool Keeper::needsFolder() const {
    const auto isInstalled = [](const KeptRoom& room) { return room.unsaved() && isBuiltIn(room.place().roomFile); };
    return !hasFolder() && (!changes_.empty() || std::ranges::any_of(rooms_, isInstalled));
}

bool Keeper::addFolder(const fs::path& folder, Diagnostics& diagnostics) {
    if (isBuiltIn(folder)) {
        diagnostics.error({folder.string()}, "this is where the built-in data is; choose another folder");
        return false;
    }
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) {
        diagnostics.error({folder.string()}, "cannot make this folder: " + error.message());
        return false;
    }
    track();
    data_.addFolder(folder);
    watchArt();
    readAll();
    return true;
}

} // namespace ledgehound
