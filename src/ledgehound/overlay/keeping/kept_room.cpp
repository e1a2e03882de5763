#include <ledgehound/defs/scenery.hpp>
#include <ledgehound/io/exits.hpp>
#include <ledgehound/io/levels/parts.hpp>
#include <ledgehound/overlay/keeping/kept_room.hpp>
#include <ledgehound/overlay/keeping/merge.hpp>
#include <ledgehound/sim/simulation.hpp>

namespace ledgehound {

KeptRoom::KeptRoom(Workplace place, const RoomDef& loaded)
    : place_(std::move(place)), entrance_(place_.roomFile), id_(roomIdOf(entrance_, place_.options)), files_(loaded),
      base_(loaded), mine_(loaded) {
    // What was taken for what has been told once.
    place_.options.data.level.tell = [](std::string_view) {};
    watch();
}

bool KeptRoom::isAt(const Workplace& place) const {
    std::error_code unknown;
    // Two files of one stem have one id. They are one room only if the second lies over the first, in another folder.
    const bool siblings = place.roomFile.filename() != entrance_.filename() &&
                          std::filesystem::equivalent(place.roomFile.parent_path(), entrance_.parent_path(), unknown);
    return std::filesystem::equivalent(place.roomFile, place_.roomFile, unknown) ||
           (roomIdOf(place.roomFile, place.options) == id_ && !siblings);
}

void KeptRoom::watch() { watch_.watch({.files = filesOfRoom(place_.roomFile)}); }

RoomOptions KeptRoom::optionsFor(const Data& data) const {
    RoomOptions options = place_.options;
    if (options.enemyIds.empty()) return options;
    // The sizes stay as they were, or tuning a body would move an imported level's actors and seem an outside edit.
    options.enemyIds.clear();
    for (const EnemyDef& enemy : data.enemies) {
        options.enemyIds.push_back(enemy.id);
        options.sizes.emplace(enemy.id, enemy.body.size);
    }
    return options;
}

void KeptRoom::checkPlaces(const Content& content, Diagnostics& diagnostics) const {
    check(content, {.placed = !place_.options.enemyIds.empty()}, diagnostics);
}

void KeptRoom::read(const Content& beside) {
    if (place_.roomFile.empty()) return;
    watch();
    unread_ = {};
    auto theirs = loadRoom(place_.roomFile, optionsFor(beside.data()), unread_);
    if (theirs && !sameRoom(*theirs, files_)) checkPlaces(beside.withRoom(*theirs), unread_);
    if (!theirs || unread_.failed()) return;

    if (theirs->scenery && files_.scenery && *theirs->scenery == *files_.scenery) theirs->scenery = files_.scenery;
    files_ = std::move(*theirs);
    if (!unsaved_ && !sameRoom(mine_, files_)) mine_ = files_;
    mine_.scenery = files_.scenery;
    compare();
}

void KeptRoom::compare() {
    unsaved_ = !sameRoom(mine_, files_);
    inConflict_ = unsaved_ && !sameRoom(base_, files_);
    if (!inConflict_) base_ = files_;
}

void KeptRoom::edit(RoomDef room) {
    mine_ = std::move(room);
    compare();
}

void KeptRoom::restore(RoomDef was, RoomDef now) {
    base_ = std::move(was);
    now.scenery = files_.scenery;
    edit(std::move(now));
}

void KeptRoom::keepMine() {
    base_ = files_;
    compare();
}

std::optional<FileChange> KeptRoom::plan(const Content& beside, const DataOptions& data,
                                         Diagnostics& diagnostics) const {
    Diagnostics found = unread_;
    if (place_.roomFile.empty()) found.error({mine_.name}, "this room came from no file of its own");
    if (inConflict_)
        found.error({place_.roomFile.string()}, "this room was also changed outside; choose which to keep");
    checkPlaces(beside.withRoom(mine_), found);
    for (Diagnostic diagnostic : found.all()) {
        if (diagnostic.source.file.empty()) diagnostic.source = {place_.roomFile.string()};
        diagnostics.add(std::move(diagnostic));
    }
    if (found.failed()) return std::nullopt;
    Workplace place{place_.roomFile, optionsFor(beside.data())};
    place.options.data.folders = data.folders;
    return planSave(files_, mine_, place, diagnostics);
}

void KeptRoom::savedTo(const std::filesystem::path& file) {
    place_.roomFile = file;
    files_ = mine_;
    compare();
}

} // namespace ledgehound
