#include <ledgehound/defs/changes.hpp>
#include <ledgehound/io/document.hpp>
#include <ledgehound/io/read_table.hpp>
#include <ledgehound/io/recovery_file.hpp>
#include <ledgehound/io/room_file.hpp>
#include <ledgehound/io/tree_file.hpp>
#include <ledgehound/io/write_toml.hpp>

#include <fmt/format.h>

#include <set>

namespace ledgehound {
namespace {

static_assert(recoveryFormat == fileFormat, "readDocument refuses what is newer than fileFormat");

constexpr auto sideKeys = names("was", "now");

Table describeOwner(std::string& owner) {
    Table table;
    table.add("owner", owner, {.required = true});
    return table;
}

Table describePlace(std::string& file, LevelOptions& level) {
    Table table;
    table.add("file", file, {.required = true});
    table.add("level", level.level, {});
    table.add("solid", level.solid, {});
    table.add("one_way", level.oneWay, {});
    table.add("ladder", level.ladder, {});
    table.add("hazard", level.hazard, {});
    return table;
}

/// Nothing for an owner that this side lacks.
std::string sideOf(const std::string& name, Data& data, std::string_view heading) {
    for (const Owner owner : ownersOf(data))
        if (nameOf(owner, data) == name)
            return fmt::format("\n[{}]\n{}", heading,
                               owner.role == Owner::Role::Tree ? explicitTomlOf(data.trees[owner.tree], heading)
                                                               : tomlOf(describe(owner, data), nullptr, heading));
    return "";
}

void readSide(const std::string& owner, const Node* side, Data& data, Diagnostics& diagnostics) {
    Origins origins;
    const auto read = [&]<class Def>(Def def) {
        if (side) TableReader{owner, {}, origins, diagnostics}.read(describe(def), *side);
        return def;
    };
    Data alone;
    if (owner == "game")
        data.game = read(GameDef{});
    else if (owner == "player")
        data.player = read(PlayerDef{});
    else if (side && owner.starts_with(treePrefix))
        readTree(alone.trees.emplace_back(TreeDef{.id = owner.substr(treePrefix.size())}), *side, origins, diagnostics);
    else if (side)
        alone.enemies.push_back(read(EnemyDef{.id = owner}));
    carry({DataChange::Kind::Replaced, owner, owner}, alone, data);
}

std::span<const Node> entriesAt(const Node& document, std::string_view key) {
    const Node* const list = document.find(key);
    const auto* const entries = list ? list->as<Node::Array>() : nullptr;
    return entries ? std::span{*entries} : std::span<const Node>{};
}

} // namespace

std::string recoveryText(UnsavedEdits edits) {
    std::string text =
        fmt::format("# Unsaved edits. Ledgehound offers them when it next starts.\nformat = {}\n", recoveryFormat);
    std::set<std::string> owners;
    for (const DataChange& change : changesBetween(edits.was, edits.now)) owners.insert(change.owner);
    for (std::string owner : owners) // NOLINT(performance-for-range-copy): a table refers to what it may change.
        text += fmt::format("\n[[data]]\n{}{}{}", tomlOf(describeOwner(owner)), sideOf(owner, edits.was, "data.was"),
                            sideOf(owner, edits.now, "data.now"));
    for (UnsavedRoom& room : edits.rooms) {
        std::error_code unknown;
        std::string file = std::filesystem::absolute(room.file, unknown).string();
        text += fmt::format("\n[[room]]\n{}\n[room.was]\n{}\n[room.now]\n{}", tomlOf(describePlace(file, room.level)),
                            explicitTomlOf(room.was, "room.was"), explicitTomlOf(room.now, "room.now"));
    }
    return text;
}

std::optional<UnsavedEdits> readRecovery(const std::filesystem::path& file, const Data& rest,
                                         Diagnostics& diagnostics) {
    const auto document = readDocument(file, diagnostics);
    if (!document) return std::nullopt;
    const std::size_t earlierErrors = diagnostics.errorCount();
    const auto readHead = [&](std::string_view key, const Table& table, const Node& entry) {
        Origins origins;
        TableReader{key, sideKeys, origins, diagnostics}.read(table, entry);
    };
    UnsavedEdits edits{rest, rest};
    for (const Node& entry : entriesAt(*document, "data")) {
        std::string owner;
        readHead("data", describeOwner(owner), entry);
        readSide(owner, entry.find("was"), edits.was, diagnostics);
        readSide(owner, entry.find("now"), edits.now, diagnostics);
    }
    for (const Node& entry : entriesAt(*document, "room")) {
        UnsavedRoom& room = edits.rooms.emplace_back();
        std::string roomFile;
        readHead("room", describePlace(roomFile, room.level), entry);
        room.file = roomFile;
        const Node* const was = entry.find("was");
        const Node* const now = entry.find("now");
        if (!was || !now) {
            diagnostics.error(entry.source, "a room needs both 'was' and 'now'");
            continue;
        }
        room.was = readTomlRoom(*was, {}, diagnostics);
        room.now = readTomlRoom(*now, {}, diagnostics);
    }
    if (diagnostics.errorCount() > earlierErrors) return std::nullopt;
    return edits;
}

} // namespace ledgehound
