#include <ledgehound/defs/validate.hpp>
#include <ledgehound/io/setting.hpp>
#include <ledgehound/overlay/keeping/kept_data.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {

KeptData::KeptData(DataOptions options, const Data& loaded)
    : options_(std::move(options)), files_(loaded), base_(loaded) {
    read();
}

void KeptData::read() {
    FileWatch::Places places;
    for (const std::filesystem::path& folder : options_.allFolders()) {
        places.files.insert(places.files.end(), {folder / "game.toml", folder / "player.toml"});
        places.tomlFolders.insert(places.tomlFolders.end(), {folder / "enemies", folder / "trees"});
    }
    watch_.watch(std::move(places));

    unread_ = {};
    Origins origins;
    auto data = loadData(options_, origins, unread_);
    if (!data) return;
    files_ = std::move(*data);
    origins_ = std::move(origins);
    filesInheritance_ = {options_, files_, origins_};
    behind_ = files_ != base_ || filesInheritance_ != inheritance_;
    if (behind_) return;
    conflicts_.clear();
    unmerged_ = {};
}

Data KeptData::mergedInto(const Data& mine, const RoomDef& room) {
    unmerged_ = {};
    const std::vector<DataChange> edits = changesBetween(baselineOf(mine), mine);
    Merge merged = merge(base_, mine, files_, edits);
    for (const Placement& actor : room.actors) {
        if (merged.data.findEnemy(actor.id).valid() || !mine.findEnemy(actor.id).valid()) continue;
        const DataChange enemy{DataChange::Kind::Added, actor.id, actor.id};
        carry(enemy, mine, merged.data);
        carry(enemy, base_, merged.base);
        unmerged_.error(actor.source, fmt::format("the room places '{}', whose file is gone", actor.id));
    }
    merged.data = filesInheritance_.applied(merged.data, edits);
    conflicts_ = std::move(merged.conflicts);

    bool valid = true;
    for (const Problem& problem : validate(merged.data)) {
        if (problem.severity != Severity::Error) continue;
        valid = false;
        unmerged_.error(originOf(origins_, problem.path), "together with the unsaved edits, " + problem.cause);
    }
    behind_ = !conflicts_.empty() || unmerged_.failed();
    if (!valid) return mine;
    base_ = std::move(merged.base);
    inheritance_ = filesInheritance_;
    return std::move(merged.data);
}

void KeptData::rebase(std::span<const DataChange> changes, const Data& was) {
    for (const DataChange& change : changes) carry(change, was, base_);
    behind_ = true;
}

std::optional<std::vector<FileChange>> KeptData::plan(const Data& wanted, Diagnostics& diagnostics) const {
    for (const Diagnostic& error : errors()) diagnostics.add(error);
    for (const DataChange& conflict : conflicts_)
        diagnostics.error(originOf(origins_, conflict.path),
                          fmt::format("{} was also changed outside; choose which to keep", conflict.path));
    if (behind_ || unread_.failed()) return std::nullopt;
    return planSave(baselineOf(wanted), wanted, options_, diagnostics);
}

void KeptData::unmask(std::span<const DataChange> saved) {
    std::erase_if(options_.settings, [&](const std::string& text) {
        Diagnostics ignored;
        const auto setting = parseSetting(text, {}, ignored);
        return setting && std::ranges::any_of(
                              saved, [&](const DataChange& change) { return isWithin(setting->path, change.path); });
    });
}

} // namespace ledgehound
