#include <ledgehound/core/log.hpp>
#include <ledgehound/editor/documents/document_sync.hpp>
#include <ledgehound/editor/text_search.hpp>
#include <ledgehound/io/fs/atomic_file.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/toml/write_toml.hpp>
#include <ledgehound/lab/walled_terrain.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t maxFileIdLength = 64;

/// An id must be valid as a file name on any system, and as the first part of a value path.
bool isValidIdByte(unsigned char byte) { return byte >= 0x80 || std::isalnum(byte) != 0 || byte == '_' || byte == '-'; }

template <class Ids>
std::optional<std::string> findNewIdError(std::string_view id, std::string_view what, const Ids& taken) {
    if (id.empty() || id.size() > maxFileIdLength || !std::ranges::all_of(id, isValidIdByte))
        return fmt::format("an id is up to {} letters, digits, _ and -", maxFileIdLength);
    // Some file systems do not tell the cases apart.
    if (std::ranges::any_of(taken,
                            [&](std::string_view other) { return std::ranges::equal(id, other, equalIgnoringCase); }))
        return fmt::format("there is already {} called '{}'", what, id);
    return std::nullopt;
}

bool writeAndLogFiles(std::span<const PlannedFileChange> plan, Diagnostics& diagnostics) {
    if (!writeFileChanges(plan, diagnostics)) return false;
    for (const PlannedFileChange& change : plan) logInfo(fmt::format("saved {}", change.file.string()));
    return true;
}

} // namespace

std::optional<std::vector<fs::path>> DocumentSync::save(Diagnostics& diagnostics) {
    syncFromSession();
    session_.endUndoStep();
    // An external edit may be too recent to have been polled.
    reloadAllFiles();

    auto plan = unsavedDataChanges_.empty()
                    ? std::vector<PlannedFileChange>{}
                    : dataDocument_.planFileChanges(session_.committedContent().data(), diagnostics);
    if (!plan) return std::nullopt;
    std::vector<std::pair<RoomDocument*, fs::path>> savedRooms;
    for (RoomDocument& room : roomDocuments_) {
        if (!room.hasUnsavedEdits()) continue;
        auto change = room.planFileChanges(session_.committedContent(), dataDocument_.options(), diagnostics);
        if (!change) return std::nullopt;
        savedRooms.emplace_back(&room, change->file);
        plan->push_back(std::move(*change));
    }
    if (!writeAndLogFiles(*plan, diagnostics)) return std::nullopt;

    dataDocument_.dropSetOptionsHidingSavedChanges(unsavedDataChanges_);
    for (const auto& [room, file] : savedRooms) room->markSavedTo(file);
    reloadAllFiles();
    std::vector<fs::path> files;
    for (const PlannedFileChange& change : *plan) files.push_back(change.file);
    return files;
}

std::optional<std::string> DocumentSync::validateEnemyId(std::string_view id) const {
    if (std::ranges::any_of(names("game", "player", "tree"),
                            [&](std::string_view word) { return std::ranges::equal(id, word, equalIgnoringCase); }))
        return fmt::format("an enemy cannot be called '{}'", id);
    std::vector<std::string_view> taken = session_.draft().enemyIds();
    std::ranges::copy(dataDocument_.onDiskData().enemyIds(), std::back_inserter(taken));
    return findNewIdError(id, "an enemy", taken);
}

std::optional<std::string> DocumentSync::validateTreeId(std::string_view id) const {
    std::vector<std::string_view> taken;
    for (const Data* const data : {&std::as_const(session_).draft(), &dataDocument_.onDiskData()})
        for (const TreeDef& tree : data->trees) taken.emplace_back(tree.id);
    return findNewIdError(id, "a tree", taken);
}

std::optional<std::string> DocumentSync::validateRoomId(std::string_view id) const {
    std::vector<std::string> taken;
    for (const auto& [other, file] : findRoomFiles(dataDocument_.options())) taken.push_back(other);
    return findNewIdError(id, "a room", taken);
}

std::optional<fs::path> DocumentSync::createRoom(const std::string& id, int width, int height,
                                                 Diagnostics& diagnostics) {
    const auto folder = editOutputFolder(dataDocument_.options());
    if (const auto error = folder ? validateRoomId(id) : "there is no folder to save in") {
        diagnostics.error({id + ".toml"}, *error);
        return std::nullopt;
    }
    const RoomDef room{
        .name = id, .terrain = makeWalledTerrain(width, height), .playerStart = Vec2{std::floor(width / 4.0) + 0.5, 1}};
    const std::array plan{PlannedFileChange{*folder / "rooms" / (id + ".toml"), std::nullopt, toToml(room)}};
    return checkStaysInFolder(plan[0].file, *folder, diagnostics) && writeAndLogFiles(plan, diagnostics)
               ? std::optional{plan[0].file}
               : std::nullopt;
}

bool DocumentSync::rename(DefinitionRename rename, Diagnostics& diagnostics) {
    if (const auto error =
            rename.what == TextMeaning::Tree ? validateTreeId(rename.newId) : validateEnemyId(rename.newId)) {
        diagnostics.error({rename.newId + ".toml"}, *error);
        return false;
    }
    if (!save(diagnostics)) return false;
    for (const RoomDocument& room : roomDocuments_) rename.openRoomFiles.push_back(room.paths().roomFile);
    if (!renameDefinitionFiles(rename, dataDocument_.options(), diagnostics)) return false;
    reloadAllFiles();
    session_.clearUndoSteps();
    return true;
}

std::optional<fs::path> DocumentSync::saveAs(ArchetypeId kind, const std::string& id, Diagnostics& diagnostics) {
    syncFromSession();
    EnemyDef copy = session_.committedContent().data().enemy(kind);
    copy.id = id;
    reloadAllFiles();
    if (const auto idError = validateEnemyId(id)) {
        diagnostics.error({id + ".toml"}, *idError);
        return std::nullopt;
    }
    Data wanted = dataDocument_.onDiskData();
    wanted.enemies.insert(std::ranges::upper_bound(wanted.enemies, id, {}, &EnemyDef::id), std::move(copy));
    const auto plan = dataDocument_.planFileChanges(wanted, diagnostics);
    if (!plan || !writeAndLogFiles(*plan, diagnostics)) return std::nullopt;
    reloadAllFiles();
    return plan->at(0).file;
}

bool DocumentSync::needsSaveFolder() const {
    const auto isProgramInstalled = [](const RoomDocument& room) {
        return room.hasUnsavedEdits() && isBuiltInDataPath(room.paths().roomFile);
    };
    return !hasSaveFolder() &&
           (!unsavedDataChanges_.empty() || std::ranges::any_of(roomDocuments_, isProgramInstalled));
}

bool DocumentSync::addFolder(const fs::path& folder, Diagnostics& diagnostics) {
    if (isBuiltInDataPath(folder)) {
        diagnostics.error({folder.string()}, "this is where the built-in data is; choose another folder");
        return false;
    }
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) {
        diagnostics.error({folder.string()}, "cannot make this folder: " + error.message());
        return false;
    }
    syncFromSession();
    dataDocument_.addFolder(folder);
    watchAssets();
    reloadAllFiles();
    return true;
}

} // namespace ledgehound
