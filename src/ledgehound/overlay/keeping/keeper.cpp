#include <ledgehound/defs/scenery.hpp>
#include <ledgehound/io/folders.hpp>
#include <ledgehound/overlay/keeping/keeper.hpp>

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

bool isError(const Diagnostic& diagnostic) { return diagnostic.severity == Severity::Error; }

void logReload(std::span<const fs::path> files, std::span<const Diagnostic> found) {
    if (files.empty()) return;
    for (const Diagnostic& diagnostic : found)
        spdlog::log(isError(diagnostic) ? spdlog::level::err : spdlog::level::warn, diagnostic.text());
    if (std::ranges::any_of(found, isError)) return;
    for (const fs::path& file : files) spdlog::info("reloaded {}", file.string());
}

} // namespace

Keeper::Keeper(const Workplace& place, Bench& bench)
    : bench_(bench), data_(place.options.data, bench.latest().data()), rooms_{{place, bench.latest().room()}} {
    watchArt();
    catchUp();
}

void Keeper::enter(const Workplace& place) {
    std::erase_if(rooms_, [](const KeptRoom& room) { return !room.unsaved() && !room.moved(); });
    const auto known = std::ranges::find_if(rooms_, [&](const KeptRoom& room) { return room.isAt(place); });
    if (known == rooms_.end()) {
        rooms_.emplace(rooms_.begin(), place, bench_.latest().room());
    } else {
        std::rotate(rooms_.begin(), known, known + 1);
        rooms_.front().read(bench_.latest());
    }
    catchUp();
    watchArt();
}

void Keeper::laySettings(std::vector<std::string> settings) {
    track();
    data_.setSettings(std::move(settings));
    data_.read();
    catchUp();
}

void Keeper::track() {
    if (revision_ == bench_.revision()) return;
    if (bench_.latest().room() != rooms_.front().mine()) rooms_.front().edit(bench_.latest().room());
    catchUp();
}

void Keeper::catchUp() { putInForce(bench_.latest().data()); }

void Keeper::putInForce(Data mine) {
    const RoomDef& room = rooms_.front().mine();
    if (data_.behind()) mine = data_.mergedInto(mine, room);
    bench_.setInheritance(data_.inheritance());
    const bool dataDiffers = mine != bench_.latest().data();
    if (dataDiffers || room != bench_.latest().room()) {
        bench_.settle();
        if (dataDiffers) bench_.draft() = std::move(mine);
        bench_.roomDraft() = room;
        bench_.commit(dataDiffers ? Bench::Children::AsDrafted : Bench::Children::Follow);
        bench_.settle();
    }
    const Data baseline = data_.baselineOf(bench_.latest().data());
    changes_ = changesBetween(baseline, bench_.latest().data());
    reverse_ = changesBetween(bench_.latest().data(), baseline);
    revision_ = bench_.revision();
}

std::string Keeper::savedValue(std::string_view path) const {
    const auto found = std::ranges::find(reverse_, path, &DataChange::path);
    return found == reverse_.end() ? "" : found->value;
}

void Keeper::poll() {
    track();
    const std::vector<fs::path> dataFiles = data_.poll();
    if (!dataFiles.empty()) {
        data_.read();
        catchUp();
    }
    KeptRoom& room = rooms_.front();
    const std::vector<fs::path> roomFiles = room.poll();
    // The room may have been waiting for an enemy's file.
    if (!roomFiles.empty() || (!dataFiles.empty() && std::ranges::any_of(room.errors(), isError))) {
        const auto scenery = room.mine().scenery;
        room.read(bench_.latest());
        catchUp();
        if (scenery != room.mine().scenery) {
            artChanged_ = true;
            watchArt();
        }
    }
    const std::vector<fs::path> artFiles = art_.poll();
    artChanged_ |= !artFiles.empty();

    logReload(dataFiles, data_.errors());
    logReload(roomFiles, room.errors());
    logReload(artFiles, {});
}

void Keeper::readAll() {
    data_.read();
    catchUp();
    for (KeptRoom& room : rooms_) room.read(bench_.latest());
    catchUp();
}

void Keeper::watchArt() {
    FileWatch::Places places{.wholeFolders = {builtInAssets()}};
    for (const fs::path& folder : data_.options().folders) places.wholeFolders.push_back(folder / "assets");
    if (const auto& scenery = rooms_.front().mine().scenery)
        places.files.assign(scenery->images.begin(), scenery->images.end());
    art_.watch(std::move(places));
}

bool Keeper::takeArtChanged() { return std::exchange(artChanged_, false); }

std::size_t Keeper::unsavedCount() const {
    return changes_.size() + static_cast<std::size_t>(std::ranges::count_if(rooms_, &KeptRoom::unsaved));
}

std::vector<Diagnostic> Keeper::errors() const {
    std::vector<Diagnostic> errors;
    std::ranges::copy_if(data_.errors(), std::back_inserter(errors), isError);
    std::ranges::copy_if(rooms_.front().errors(), std::back_inserter(errors), isError);
    return errors;
}

void Keeper::revert(DataChange change) {
    track();
    Data data = bench_.latest().data();
    // With my side gone, the merge brings in theirs.
    carry(change, data_.baselineOf(data), data);
    std::vector<DataChange> others = changes_;
    std::erase_if(others, [&](const DataChange& other) { return overlap(change, other); });
    putInForce(data_.inheritance().applied(data, others));
}

void Keeper::revertRoom(std::size_t room) {
    track();
    rooms_.at(room).revert();
    catchUp();
}

void Keeper::revertAll() {
    track();
    for (KeptRoom& room : rooms_) room.revert();
    bench_.discardRefused();
    putInForce(data_.base());
}

void Keeper::keepMine(DataChange conflict) {
    track();
    data_.rebase({&conflict, 1}, data_.files());
    catchUp();
}

void Keeper::keepMyRoom(std::size_t room) {
    track();
    rooms_.at(room).keepMine();
}

UnsavedEdits Keeper::unsavedEdits() const {
    UnsavedEdits edits{data_.baselineOf(bench_.latest().data()), bench_.latest().data()};
    for (const KeptRoom& room : rooms_)
        if (room.unsaved())
            edits.rooms.push_back({room.place().roomFile, room.place().options.data.level, room.base(), room.mine()});
    return edits;
}

void Keeper::restore(const UnsavedEdits& edits) {
    track();
    for (const UnsavedRoom& edited : edits.rooms) {
        Workplace place{edited.file, rooms_.front().place().options};
        place.options.data.level = edited.level;
        auto room = std::ranges::find_if(rooms_, [&](const KeptRoom& known) { return known.isAt(place); });
        if (room == rooms_.end()) {
            room = rooms_.emplace(rooms_.end(), place, edited.was);
            room->read(bench_.latest());
        }
        room->restore(edited.was, edited.now);
    }
    // Where the files have moved on, the edits keep the base that they were made on, and so are in conflict.
    const Inheritance& inheritance = data_.inheritance();
    std::vector<DataChange> overrides = changesBetween(edits.was, edits.now);
    const Data present = inheritance.baseline(bench_.latest().data(), inheritance.applied(edits.now, overrides));
    const Merge merged = merge(edits.was, edits.now, present);
    data_.rebase(merged.conflicts, edits.was);
    Data restored = merged.data;
    for (const DataChange& change : changes_)
        if (!touches(overrides, change)) {
            carry(change, bench_.latest().data(), restored);
            overrides.push_back(change);
        }
    putInForce(inheritance.applied(restored, overrides));
}

} // namespace ledgehound
