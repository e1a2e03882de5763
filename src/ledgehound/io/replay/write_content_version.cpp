#include <ledgehound/defs/field_format.hpp>
#include <ledgehound/defs/tunables.hpp>
#include <ledgehound/io/data/ascii_grid.hpp>
#include <ledgehound/io/replay/content_versions.hpp>
#include <ledgehound/io/room_file.hpp>
#include <ledgehound/io/toml/write_toml.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound::replay {
namespace {

template <class Def> std::vector<Tunable> listSettableFields(Def& def) {
    std::vector<Tunable> fields;
    forEachField(describeSettableFields(def), [&](const std::string& path, const Field& field) {
        fields.push_back({path, field});
    });
    return fields;
}

/// The lines that turn `before` into `after`, if setting values is enough.
template <class Def> std::optional<std::string> formatChangedValues(Def before, Def after, std::string_view part) {
    const std::vector<Tunable> old = listSettableFields(before);
    const std::vector<Tunable> now = listSettableFields(after);
    if (!std::ranges::equal(old, now, {}, &Tunable::path, &Tunable::path)) return std::nullopt;
    std::string lines;
    for (std::size_t index = 0; index < old.size(); ++index) {
        const auto& [path, field] = now[index];
        if (getFieldValue(old[index].field) == getFieldValue(field)) continue;
        if (old[index].field.ref.index() != field.ref.index() || std::ranges::count(old, path, &Tunable::path) > 1)
            return std::nullopt;
        setFieldValue(old[index].field, getFieldValue(field));
        lines += fmt::format("set.{}.{} = {}\n", part, formatTomlKey(path), formatFieldValueSpaced(field));
    }
    return before == after ? std::optional{lines} : std::nullopt;
}

/// Gives `before` the tiles of `after`, which is as large, and returns the line that says so.
std::string formatAndApplyTileEdits(TerrainDef& before, const TerrainDef& after) {
    std::vector<Vec2> cells;
    TerrainDef row{.height = 1};
    for (int y = 0; y < after.height; ++y)
        for (int x = 0; x < after.width; ++x) {
            if (before.at(x, y) == after.at(x, y)) continue;
            cells.push_back({static_cast<double>(x), static_cast<double>(y)});
            row.tiles.push_back(after.at(x, y));
            ++row.width;
        }
    before.tiles = after.tiles;
    if (cells.empty()) return {};
    const std::string letters = formatGrid(row).substr(0, cells.size());
    return fmt::format("paint = {{ cells = {}, with = '{}' }}\n", formatFieldValueSpaced({"cells", cells, {}}),
                       letters);
}

template <class Def> std::string formatFullDefinition(Def def, std::string_view heading) {
    return toToml(describe(def), nullptr, heading);
}
std::string formatFullDefinition(const TreeDef& tree, std::string_view heading) {
    return toTomlWithAllValues(tree, heading);
}
std::string formatFullDefinition(const RoomDef& room, std::string_view heading) {
    return toTomlWithAllValues(room, heading);
}

/// One content version's text. In TOML, keys come before tables.
struct ContentDeltaText {
    std::string_view prefix;
    std::string keys;
    std::string tables;

    /// False if it had to be given whole.
    template <class Def> bool add(const Def* before, const Def& after, std::string_view part) {
        if (before && *before == after) return true;
        if (const auto settings = before ? formatChangedValues(*before, after, part) : std::nullopt) {
            keys += *settings;
            return true;
        }
        const std::string heading = fmt::format("{}.{}", prefix, part);
        tables += fmt::format("\n[{}]\n{}", heading, formatFullDefinition(after, heading));
        return false;
    }

    template <class Def>
    void addAll(std::span<const Def> before, const std::vector<Def>& after, std::string_view idsKey,
                std::string_view group) {
        std::vector<std::string> ids;
        for (const Def& def : after) {
            const auto old = std::ranges::find(before, def.id, &Def::id);
            add(old == before.end() ? nullptr : &*old, def, fmt::format("{}.{}", group, formatTomlKey(def.id)));
            ids.push_back(def.id);
        }
        if (!std::ranges::equal(before, ids, {}, &Def::id))
            keys += fmt::format("{} = {}\n", idsKey, formatFieldValueSpaced({idsKey, ids, {}}));
    }
};

} // namespace

FieldTable describeSettableFields(RoomDef& room) {
    FieldTable table = describe(room);
    if (room.playerStart) table.add("player_at", *room.playerStart, {"tiles", -1e5, 1e5});
    return table;
}

std::string ContentVersionWriter::write(const ContentVersion& contentVersion, std::string_view prefix) {
    Data data = contentVersion.data();
    RoomDef room = withoutSourceLocations(contentVersion.room());
    room.forgetImportedLevel();

    ContentDeltaText text{prefix};
    const bool sameSize = room.terrain.width == room_.terrain.width && room.terrain.height == room_.terrain.height;
    const std::string paint = sameSize ? formatAndApplyTileEdits(room_.terrain, room.terrain) : "";
    if (text.add(data_ ? &room_ : nullptr, room, "room")) text.keys += paint;
    text.add(data_ ? &data_->game : nullptr, data.game, "game");
    text.add(data_ ? &data_->player : nullptr, data.player, "player");
    text.addAll(data_ ? data_->enemies : std::span<const EnemyDef>{}, data.enemies, "enemies", "enemy");
    text.addAll(data_ ? data_->trees : std::span<const TreeDef>{}, data.trees, "trees", "tree");

    data_ = std::move(data);
    room_ = std::move(room);
    return text.keys + text.tables;
}

} // namespace ledgehound::replay
