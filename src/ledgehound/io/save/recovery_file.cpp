#include <ledgehound/defs/data_diff.hpp>
#include <ledgehound/io/data/tree_file.hpp>
#include <ledgehound/io/room_file.hpp>
#include <ledgehound/io/save/recovery_file.hpp>
#include <ledgehound/io/toml/read_table.hpp>
#include <ledgehound/io/toml/toml_document.hpp>
#include <ledgehound/io/toml/write_toml.hpp>

#include <fmt/format.h>

#include <set>

namespace ledgehound {
namespace {

static_assert(recoveryFormatVersion == fileFormatVersion, "readDocument refuses what is newer than fileFormat");

constexpr auto beforeAfterKeys = names("was", "now");

FieldTable describeRecoveryOwner(std::string& owner) {
    FieldTable table;
    table.add("owner", owner, {.required = true});
    return table;
}

FieldTable describeRecoveryRoomFile(std::string& file, LevelImportOptions& level) {
    FieldTable table;
    table.add("file", file, {.required = true});
    table.add("level", level.levelName, {});
    table.add("solid", level.solidLabels, {});
    table.add("one_way", level.oneWayLabels, {});
    table.add("ladder", level.ladderLabels, {});
    table.add("hazard", level.hazardLabels, {});
    return table;
}

/// Nothing for an owner that this side lacks.
std::string formatDefinitionSnapshot(const std::string& name, Data& data, std::string_view heading) {
    for (const TunableOwner owner : listTunableOwners(data))
        if (nameOf(owner, data) == name)
            return fmt::format("\n[{}]\n{}", heading,
                               owner.role == TunableOwner::Role::Tree
                                   ? toTomlWithAllValues(data.trees[owner.tree], heading)
                                   : toToml(describe(owner, data), nullptr, heading));
    return "";
}

void readDefinitionSnapshot(const std::string& owner, const TomlNode* side, Data& data, Diagnostics& diagnostics) {
    SourceMap origins;
    const auto read = [&]<class Def>(Def def) {
        if (side) TomlTableReader{owner, {}, origins, diagnostics}.read(describe(def), *side);
        return def;
    };
    Data alone;
    if (owner == "game")
        data.game = read(GameDef{});
    else if (owner == "player")
        data.player = read(PlayerDef{});
    else if (side && owner.starts_with(treePathPrefix))
        readTree(alone.trees.emplace_back(TreeDef{.id = owner.substr(treePathPrefix.size())}), *side, origins,
                 diagnostics);
    else if (side)
        alone.enemies.push_back(read(EnemyDef{.id = owner}));
    applyDataChange({DataChange::Kind::Replaced, owner, owner}, alone, data);
}

std::span<const TomlNode> arrayItemsAtKey(const TomlNode& document, std::string_view key) {
    const TomlNode* const list = document.find(key);
    const auto* const entries = list ? list->as<TomlNode::Array>() : nullptr;
    return entries ? std::span{*entries} : std::span<const TomlNode>{};
}

} // namespace

std::string formatRecoveryFile(UnsavedEdits edits) {
    std::string text = fmt::format("# Unsaved edits. Ledgehound offers them when it next starts.\nformat = {}\n",
                                   recoveryFormatVersion);
    if (!edits.hero.empty()) text += toToml(FieldTable{.fields = {{"hero", edits.hero, {}}}});
    std::set<std::string> owners;
    for (const DataChange& change : diffData(edits.beforeEdits, edits.afterEdits)) owners.insert(change.owner);
    for (std::string owner : owners) // NOLINT(performance-for-range-copy): a table refers to what it may change.
        text += fmt::format("\n[[data]]\n{}{}{}", toToml(describeRecoveryOwner(owner)),
                            formatDefinitionSnapshot(owner, edits.beforeEdits, "data.was"),
                            formatDefinitionSnapshot(owner, edits.afterEdits, "data.now"));
    owners.clear();
    Data typed = edits.withRefusedValues.value_or(edits.afterEdits);
    for (const DataChange& change : diffData(edits.afterEdits, typed)) owners.insert(change.owner);
    for (std::string owner : owners) // NOLINT(performance-for-range-copy)
        text += fmt::format("\n[[refused]]\n{}{}", toToml(describeRecoveryOwner(owner)),
                            formatDefinitionSnapshot(owner, typed, "refused.now"));
    for (UnsavedRoomEdit& room : edits.rooms) {
        std::error_code unknown;
        std::string file = std::filesystem::absolute(room.file, unknown).string();
        text += fmt::format("\n[[room]]\n{}\n[room.was]\n{}\n[room.now]\n{}",
                            toToml(describeRecoveryRoomFile(file, room.importOptions)),
                            toTomlWithAllValues(room.beforeEdits, "room.was"),
                            toTomlWithAllValues(room.afterEdits, "room.now"));
    }
    return text;
}

std::optional<UnsavedEdits> readRecoveryFile(const std::filesystem::path& file, const Data& rest,
                                             Diagnostics& diagnostics) {
    const auto document = readVersionedTomlFile(file, diagnostics);
    if (!document) return std::nullopt;
    const std::size_t earlierErrors = diagnostics.errorCount();
    const auto readHead = [&](std::string_view key, const FieldTable& table, const TomlNode& entry) {
        SourceMap origins;
        TomlTableReader{key, beforeAfterKeys, origins, diagnostics}.read(table, entry);
    };
    UnsavedEdits edits{rest, rest};
    if (const TomlNode* const hero = document->find("hero"); hero && hero->as<TomlNode::Text>())
        edits.hero = hero->as<TomlNode::Text>()->text;
    for (const TomlNode& entry : arrayItemsAtKey(*document, "data")) {
        std::string owner;
        readHead("data", describeRecoveryOwner(owner), entry);
        readDefinitionSnapshot(owner, entry.find("was"), edits.beforeEdits, diagnostics);
        readDefinitionSnapshot(owner, entry.find("now"), edits.afterEdits, diagnostics);
    }
    for (const TomlNode& entry : arrayItemsAtKey(*document, "refused")) {
        std::string owner;
        readHead("refused", describeRecoveryOwner(owner), entry);
        if (!edits.withRefusedValues) edits.withRefusedValues = edits.afterEdits;
        // They are known to be wrong.
        Diagnostics ignored;
        readDefinitionSnapshot(owner, entry.find("now"), *edits.withRefusedValues, ignored);
    }
    for (const TomlNode& entry : arrayItemsAtKey(*document, "room")) {
        UnsavedRoomEdit& room = edits.rooms.emplace_back();
        std::string roomFile;
        readHead("room", describeRecoveryRoomFile(roomFile, room.importOptions), entry);
        room.file = roomFile;
        const TomlNode* const was = entry.find("was");
        const TomlNode* const now = entry.find("now");
        if (!was || !now) {
            diagnostics.error(entry.source, "a room needs both 'was' and 'now'");
            continue;
        }
        room.beforeEdits = readTomlRoom(*was, {}, diagnostics);
        room.afterEdits = readTomlRoom(*now, {}, diagnostics);
    }
    if (diagnostics.errorCount() > earlierErrors) return std::nullopt;
    return edits;
}

} // namespace ledgehound
