#include <ledgehound/core/log.hpp>
#include <ledgehound/editor/documents/document_sync.hpp>
#include <ledgehound/editor/text_search.hpp>
#include <ledgehound/io/fs/paths.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t maxEnemyIdLength = 64;

/// An id must be valid as a file name on any system, and as the first part of a value path.
bool isValidIdByte(unsigned char byte) { return byte >= 0x80 || std::isalnum(byte) != 0 || byte == '_' || byte == '-'; }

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
    if (id.empty() || id.size() > maxEnemyIdLength || !std::ranges::all_of(id, isValidIdByte))
        return fmt::format("an id is up to {} letters, digits, _ and -", maxEnemyIdLength);
    // Some file systems do not tell the cases apart.
    const auto isId = [&](std::string_view other) { return std::ranges::equal(id, other, equalIgnoringCase); };
    if (std::ranges::any_of(names("game", "player", "tree"), isId))
        return fmt::format("an enemy cannot be called '{}'", id);
    if (std::ranges::any_of(session_.committedContent().data().enemyIds(), isId) ||
        std::ranges::any_of(dataDocument_.onDiskData().enemyIds(), isId))
        return fmt::format("there is already an enemy called '{}'", id);
    return std::nullopt;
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
