#include <ledgehound/core/log.hpp>
#include <ledgehound/defs/room/scenery.hpp>
#include <ledgehound/editor/documents/document_sync.hpp>
#include <ledgehound/io/fs/paths.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

bool isErrorDiagnostic(const Diagnostic& diagnostic) { return diagnostic.severity == Severity::Error; }

/// `next`, with what was typed and refused at the paths that it does not change.
Data keepRefusedValues(const EditorSession& session, Data next) {
    if (!session.hasInvalidEdits()) return next;
    const Data& committed = session.committedContent().data();
    const std::vector<DataChange> incoming = diffData(committed, next);
    Data typed = next;
    for (const DataChange& refused : diffData(committed, session.draft()))
        if (!anyChangeOverlaps(incoming, refused)) applyDataChange(refused, session.draft(), typed);
    return typed;
}

void logReload(std::span<const fs::path> files, std::span<const Diagnostic> found) {
    if (files.empty()) return;
    for (const Diagnostic& diagnostic : found)
        logMessage(isErrorDiagnostic(diagnostic) ? LogLevel::Error : LogLevel::Warning, diagnostic.text());
    if (std::ranges::any_of(found, isErrorDiagnostic)) return;
    for (const fs::path& file : files) logInfo(fmt::format("reloaded {}", file.string()));
}

} // namespace

DocumentSync::DocumentSync(const ProjectPaths& paths, EditorSession& session)
    : session_(session), dataDocument_(paths.options.data, session.committedContent().data()),
      roomDocuments_{{paths, session.committedContent().room()}} {
    watchAssets();
    syncToSession();
}

void DocumentSync::enterRoom(const ProjectPaths& paths) {
    std::erase_if(roomDocuments_,
                  [](const RoomDocument& room) { return !room.hasUnsavedEdits() && !room.wasSavedToAnotherFile(); });
    const auto known =
        std::ranges::find_if(roomDocuments_, [&](const RoomDocument& room) { return room.isSameRoomFile(paths); });
    if (known == roomDocuments_.end()) {
        roomDocuments_.emplace(roomDocuments_.begin(), paths, session_.committedContent().room());
    } else {
        std::rotate(roomDocuments_.begin(), known, known + 1);
        roomDocuments_.front().reloadFromDisk(session_.committedContent());
    }
    syncToSession();
    watchAssets();
}

void DocumentSync::reloadWithCommandLineOverrides(std::vector<std::string> settings) {
    syncFromSession();
    dataDocument_.setCommandLineOverrides(std::move(settings));
    dataDocument_.reloadFromDisk();
    syncToSession();
}

bool DocumentSync::hasUnsavedPlayerEdits() const {
    return std::ranges::count(unsavedDataChanges_, "player", &DataChange::owner) > 0;
}

bool DocumentSync::switchHero(const std::string& hero, Diagnostics& diagnostics) {
    syncFromSession();
    DataOptions options = dataDocument_.options();
    if (std::exchange(options.hero, hero) == hero) return true;
    if (hasUnsavedPlayerEdits()) {
        diagnostics.error({"player"}, "save or revert the player's edits before you change the hero");
        return false;
    }
    if (!loadData(options, diagnostics)) return false;
    dataDocument_.setHero(hero);
    dataDocument_.reloadFromDisk();
    syncToSession();
    session_.clearUndoSteps();
    return true;
}

void DocumentSync::syncFromSession() {
    if (lastSyncedSessionRevision_ == session_.revision()) return;
    RoomDocument& document = roomDocuments_.front();
    if (const RoomDef& room = session_.committedContent().room(); room != document.editedRoom()) {
        // What a replay does to its room is no edit of the designer's.
        if (session_.playbackRecording() && document.paths().roomFile.empty())
            document = {document.paths(), room};
        else
            document.setEditedRoom(room);
    }
    syncToSession();
}

void DocumentSync::syncToSession() { applyToSession(session_.committedContent().data()); }

void DocumentSync::applyToSession(Data mine) {
    const RoomDef& room = roomDocuments_.front().editedRoom();
    if (dataDocument_.hasUnmergedChanges()) mine = dataDocument_.mergeWithFiles(mine, room);
    session_.setInheritance(dataDocument_.inheritance());
    const bool dataDiffers = mine != session_.committedContent().data();
    if (dataDiffers || room != session_.committedContent().room()) {
        session_.endUndoStep();
        const Data typed = keepRefusedValues(session_, mine);
        if (dataDiffers) session_.draft() = std::move(mine);
        session_.roomDraft() = room;
        session_.commit(dataDiffers ? ContentDraft::InheritancePropagation::DoNotPropagate
                                    : ContentDraft::InheritancePropagation::Propagate);
        if (dataDiffers && typed != session_.draft()) {
            session_.draft() = typed;
            session_.commit();
        }
        session_.endUndoStep();
    }
    const Data baseline = dataDocument_.computeSaveBaseline(session_.committedContent().data());
    unsavedDataChanges_ = diffData(baseline, session_.committedContent().data());
    reverseChanges_ = diffData(session_.committedContent().data(), baseline);
    lastSyncedSessionRevision_ = session_.revision();
}

std::string DocumentSync::savedValue(std::string_view path) const {
    const auto found = std::ranges::find(reverseChanges_, path, &DataChange::path);
    return found == reverseChanges_.end() ? "" : found->value;
}

void DocumentSync::poll() {
    syncFromSession();
    const std::vector<fs::path> dataFiles = dataDocument_.pollChangedFiles();
    if (!dataFiles.empty()) {
        dataDocument_.reloadFromDisk();
        syncToSession();
    }
    RoomDocument& room = roomDocuments_.front();
    const std::vector<fs::path> roomFiles = room.pollChangedFiles();
    // The room may have failed to load because an enemy file was missing.
    if (!roomFiles.empty() || (!dataFiles.empty() && std::ranges::any_of(room.errors(), isErrorDiagnostic))) {
        const auto scenery = room.editedRoom().scenery;
        room.reloadFromDisk(session_.committedContent());
        syncToSession();
        if (scenery != room.editedRoom().scenery) {
            assetsChanged_ = true;
            watchAssets();
        }
    }
    const std::vector<fs::path> artFiles = assetWatcher_.poll();
    assetsChanged_ |= !artFiles.empty();

    logReload(dataFiles, dataDocument_.errors());
    logReload(roomFiles, room.errors());
    logReload(artFiles, {});
}

void DocumentSync::reloadAllFiles() {
    dataDocument_.reloadFromDisk();
    syncToSession();
    for (RoomDocument& room : roomDocuments_) room.reloadFromDisk(session_.committedContent());
    syncToSession();
}

void DocumentSync::watchAssets() {
    FileWatcher::WatchedPaths places{.recursiveFolders = {builtInAssetsFolder()}};
    for (const fs::path& folder : dataDocument_.options().folders) places.recursiveFolders.push_back(folder / "assets");
    if (const auto& scenery = roomDocuments_.front().editedRoom().scenery)
        places.files.assign(scenery->images.begin(), scenery->images.end());
    assetWatcher_.watch(std::move(places));
}

bool DocumentSync::takeAssetsChanged() { return std::exchange(assetsChanged_, false); }

std::size_t DocumentSync::unsavedCount() const {
    return unsavedDataChanges_.size() +
           static_cast<std::size_t>(std::ranges::count_if(roomDocuments_, &RoomDocument::hasUnsavedEdits));
}

std::vector<Diagnostic> DocumentSync::errors() const {
    std::vector<Diagnostic> errors;
    std::ranges::copy_if(dataDocument_.errors(), std::back_inserter(errors), isErrorDiagnostic);
    std::ranges::copy_if(roomDocuments_.front().errors(), std::back_inserter(errors), isErrorDiagnostic);
    return errors;
}

void DocumentSync::revert(DataChange change) {
    syncFromSession();
    Data data = session_.committedContent().data();
    // Once the local edit is removed, the merge takes the file's value.
    applyDataChange(change, dataDocument_.computeSaveBaseline(data), data);
    std::vector<DataChange> others = unsavedDataChanges_;
    std::erase_if(others, [&](const DataChange& other) { return dataPathsOverlap(change, other); });
    applyToSession(dataDocument_.inheritance().propagateToChildren(data, others));
}

void DocumentSync::revertRoom(std::size_t room) {
    syncFromSession();
    roomDocuments_.at(room).revert();
    syncToSession();
}

void DocumentSync::revertAll() {
    syncFromSession();
    for (RoomDocument& room : roomDocuments_) room.revert();
    session_.discardInvalidEdits();
    applyToSession(dataDocument_.base());
}

void DocumentSync::resolveKeepingMine(DataChange conflict) {
    syncFromSession();
    dataDocument_.rebase({&conflict, 1}, dataDocument_.onDiskData());
    syncToSession();
}

void DocumentSync::resolveRoomKeepingMine(std::size_t room) {
    syncFromSession();
    roomDocuments_.at(room).resolveKeepingMine();
}

UnsavedEdits DocumentSync::unsavedEdits() const {
    UnsavedEdits edits{dataDocument_.computeSaveBaseline(session_.committedContent().data()),
                       session_.committedContent().data()};
    edits.hero = dataDocument_.options().hero;
    if (session_.hasInvalidEdits()) edits.withRefusedValues = session_.draft();
    for (const RoomDocument& room : roomDocuments_)
        if (room.hasUnsavedEdits())
            edits.rooms.push_back(
                {room.paths().roomFile, room.paths().options.data.importOptions, room.base(), room.editedRoom()});
    return edits;
}

void DocumentSync::restore(const UnsavedEdits& edits) {
    syncFromSession();
    // If that hero is gone, the edits go to the present one, and conflict wherever the two differ.
    if (Diagnostics ignored; edits.beforeEdits.player != edits.afterEdits.player) switchHero(edits.hero, ignored);
    for (const UnsavedRoomEdit& edited : edits.rooms) {
        ProjectPaths paths{edited.file, roomDocuments_.front().paths().options};
        paths.options.data.importOptions = edited.importOptions;
        auto room = std::ranges::find_if(roomDocuments_,
                                         [&](const RoomDocument& known) { return known.isSameRoomFile(paths); });
        if (room == roomDocuments_.end()) {
            room = roomDocuments_.emplace(roomDocuments_.end(), paths, edited.beforeEdits);
            room->reloadFromDisk(session_.committedContent());
        }
        room->restore(edited.beforeEdits, edited.afterEdits);
    }
    // Where the files have changed since, the edits keep their old base, and so become conflicts.
    const EnemyInheritance& inheritance = dataDocument_.inheritance();
    std::vector<DataChange> overrides = diffData(edits.beforeEdits, edits.afterEdits);
    const Data present = inheritance.computeInheritedBaseline(
        session_.committedContent().data(), inheritance.propagateToChildren(edits.afterEdits, overrides));
    const DataMergeResult merged = threeWayMerge(edits.beforeEdits, edits.afterEdits, present);
    dataDocument_.rebase(merged.conflicts, edits.beforeEdits);
    Data restored = merged.data;
    for (const DataChange& change : unsavedDataChanges_)
        if (!anyChangeOverlaps(overrides, change)) {
            applyDataChange(change, session_.committedContent().data(), restored);
            overrides.push_back(change);
        }
    applyToSession(inheritance.propagateToChildren(restored, overrides));
    if (!edits.withRefusedValues) return;
    for (const DataChange& refused : diffData(edits.afterEdits, *edits.withRefusedValues))
        applyDataChange(refused, *edits.withRefusedValues, session_.draft());
    session_.commitUndoStep();
}

} // namespace ledgehound
