#include <ledgehound/defs/validate.hpp>
#include <ledgehound/editor/documents/data_document.hpp>
#include <ledgehound/io/data/value_override.hpp>
#include <ledgehound/io/data/watched_data_paths.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {

DataDocument::DataDocument(DataOptions options, const Data& loaded)
    : options_(std::move(options)), onDisk_(loaded), mergeBase_(loaded) {
    reloadFromDisk();
}

void DataDocument::reloadFromDisk() {
    fileWatcher_.watch(listWatchedDataPaths(options_));

    loadDiagnostics_ = {};
    SourceMap origins;
    auto data = loadData(options_, origins, loadDiagnostics_);
    if (!data) return;
    onDisk_ = std::move(*data);
    valueSourceLocations_ = std::move(origins);
    onDiskInheritance_ = {options_, onDisk_, valueSourceLocations_};
    hasUnmergedChanges_ = onDisk_ != mergeBase_ || onDiskInheritance_ != inheritance_;
    if (hasUnmergedChanges_) return;
    conflicts_.clear();
    mergeDiagnostics_ = {};
}

Data DataDocument::mergeWithFiles(const Data& mine, const RoomDef& room) {
    mergeDiagnostics_ = {};
    const std::vector<DataChange> edits = diffData(computeSaveBaseline(mine), mine);
    DataMergeResult merged = threeWayMerge(mergeBase_, mine, onDisk_, edits);
    for (const EnemyPlacement& actor : room.actors) {
        if (merged.data.findEnemy(actor.id).valid() || !mine.findEnemy(actor.id).valid()) continue;
        const DataChange enemy{DataChange::Kind::Added, actor.id, actor.id};
        applyDataChange(enemy, mine, merged.data);
        applyDataChange(enemy, mergeBase_, merged.base);
        mergeDiagnostics_.error(actor.source, fmt::format("the room places '{}', whose file is gone", actor.id));
    }
    merged.data = onDiskInheritance_.propagateToChildren(merged.data, edits);
    conflicts_ = std::move(merged.conflicts);

    bool valid = true;
    for (const ValidationProblem& problem : validate(merged.data)) {
        if (problem.severity != Severity::Error) continue;
        valid = false;
        mergeDiagnostics_.error(findSourceLocation(valueSourceLocations_, problem.path),
                                "together with the unsaved edits, " + problem.cause);
    }
    hasUnmergedChanges_ = !conflicts_.empty() || mergeDiagnostics_.failed();
    if (!valid) return mine;
    mergeBase_ = std::move(merged.base);
    inheritance_ = onDiskInheritance_;
    return std::move(merged.data);
}

void DataDocument::rebase(std::span<const DataChange> changes, const Data& was) {
    for (const DataChange& change : changes) applyDataChange(change, was, mergeBase_);
    hasUnmergedChanges_ = true;
}

std::optional<std::vector<PlannedFileChange>> DataDocument::planFileChanges(const Data& wanted,
                                                                            Diagnostics& diagnostics) const {
    for (const Diagnostic& error : errors()) diagnostics.add(error);
    for (const DataChange& conflict : conflicts_)
        diagnostics.error(findSourceLocation(valueSourceLocations_, conflict.path),
                          fmt::format("{} was also changed outside; choose which to keep", conflict.path));
    if (hasUnmergedChanges_ || loadDiagnostics_.failed()) return std::nullopt;
    return planSaveFileChanges(computeSaveBaseline(wanted), wanted, options_, diagnostics);
}

void DataDocument::dropSetOptionsHidingSavedChanges(std::span<const DataChange> saved) {
    std::erase_if(options_.settings, [&](const std::string& text) {
        Diagnostics ignored;
        const auto setting = parseValueOverride(text, {}, ignored);
        return setting && std::ranges::any_of(saved, [&](const DataChange& change) {
                   return isDataPathWithin(setting->path, change.path);
               });
    });
}

} // namespace ledgehound
