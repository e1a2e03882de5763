#include <ledgehound/defs/room/scenery.hpp>
#include <ledgehound/editor/documents/room_document.hpp>
#include <ledgehound/editor/documents/three_way_merge.hpp>
#include <ledgehound/io/data/room_exits.hpp>
#include <ledgehound/io/import/level_dependencies.hpp>
#include <ledgehound/sim/simulation.hpp>

namespace ledgehound {

RoomDocument::RoomDocument(ProjectPaths paths, const RoomDef& loaded)
    : paths_(std::move(paths)), originalFile_(paths_.roomFile), id_(roomIdForFile(originalFile_, paths_.options)),
      onDisk_(loaded), mergeBase_(loaded), editedRoom_(loaded) {
    // The importer's mapping was already logged by the first load.
    paths_.options.data.importOptions.logImportDecision = [](std::string_view) {};
    watchFiles();
}

bool RoomDocument::isSameRoomFile(const ProjectPaths& paths) const {
    std::error_code unknown;
    // Files with the same stem have the same id. They are the same room only if one overrides the other from another
    // folder.
    const bool siblings =
        paths.roomFile.filename() != originalFile_.filename() &&
        std::filesystem::equivalent(paths.roomFile.parent_path(), originalFile_.parent_path(), unknown);
    return std::filesystem::equivalent(paths.roomFile, paths_.roomFile, unknown) ||
           (roomIdForFile(paths.roomFile, paths.options) == id_ && !siblings);
}

void RoomDocument::watchFiles() { fileWatcher_.watch({.files = listRoomDependencies(paths_.roomFile)}); }

RoomOptions RoomDocument::makeRoomOptions(const Data& data) const {
    RoomOptions options = paths_.options;
    if (options.enemyIds.empty()) return options;
    // Keep the old sizes. Otherwise tuning a body size would move an imported level's actors, which would look like an
    // external edit.
    options.enemyIds.clear();
    for (const EnemyDef& enemy : data.enemies) {
        if (!enemy.isProp()) options.enemyIds.push_back(enemy.id);
        options.enemySizesById.emplace(enemy.id, enemy.body.size);
    }
    return options;
}

void RoomDocument::validatePlacements(const Content& content, Diagnostics& diagnostics) const {
    check(content, {.placed = !paths_.options.enemyIds.empty()}, diagnostics);
}

void RoomDocument::reloadFromDisk(const Content& content) {
    if (paths_.roomFile.empty()) return;
    watchFiles();
    loadDiagnostics_ = {};
    auto theirs = loadRoom(paths_.roomFile, makeRoomOptions(content.data()), loadDiagnostics_);
    if (theirs && !areRoomsEquivalent(*theirs, onDisk_))
        validatePlacements(content.withRoom(*theirs), loadDiagnostics_);
    if (!theirs || loadDiagnostics_.failed()) return;

    if (theirs->scenery && onDisk_.scenery && *theirs->scenery == *onDisk_.scenery) theirs->scenery = onDisk_.scenery;
    onDisk_ = std::move(*theirs);
    if (!hasUnsavedEdits_ && !areRoomsEquivalent(editedRoom_, onDisk_)) editedRoom_ = onDisk_;
    editedRoom_.scenery = onDisk_.scenery;
    updateDirtyFlags();
}

void RoomDocument::updateDirtyFlags() {
    hasUnsavedEdits_ = !areRoomsEquivalent(editedRoom_, onDisk_);
    inConflict_ = hasUnsavedEdits_ && !areRoomsEquivalent(mergeBase_, onDisk_);
    if (!inConflict_) mergeBase_ = onDisk_;
}

void RoomDocument::setEditedRoom(RoomDef room) {
    editedRoom_ = std::move(room);
    updateDirtyFlags();
}

void RoomDocument::restore(RoomDef was, RoomDef now) {
    mergeBase_ = std::move(was);
    now.scenery = onDisk_.scenery;
    setEditedRoom(std::move(now));
}

void RoomDocument::resolveKeepingMine() {
    mergeBase_ = onDisk_;
    updateDirtyFlags();
}

std::optional<PlannedFileChange> RoomDocument::planFileChanges(const Content& content, const DataOptions& data,
                                                               Diagnostics& diagnostics) const {
    Diagnostics found = loadDiagnostics_;
    if (paths_.roomFile.empty()) found.error({editedRoom_.name}, "this room came from no file of its own");
    if (inConflict_)
        found.error({paths_.roomFile.string()}, "this room was also changed outside; choose which to keep");
    validatePlacements(content.withRoom(editedRoom_), found);
    for (Diagnostic diagnostic : found.all()) {
        if (diagnostic.source.file.empty()) diagnostic.source = {paths_.roomFile.string()};
        diagnostics.add(std::move(diagnostic));
    }
    if (found.failed()) return std::nullopt;
    ProjectPaths paths{paths_.roomFile, makeRoomOptions(content.data())};
    paths.options.data.folders = data.folders;
    return planSaveFileChanges(onDisk_, editedRoom_, paths, diagnostics);
}

void RoomDocument::markSavedTo(const std::filesystem::path& file) {
    paths_.roomFile = file;
    onDisk_ = editedRoom_;
    updateDirtyFlags();
}

} // namespace ledgehound
