#include <ledgehound/defs/describe.hpp>
#include <ledgehound/defs/field_text.hpp>
#include <ledgehound/io/document.hpp>
#include <ledgehound/io/grid.hpp>
#include <ledgehound/io/write_toml.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ledgehound {
namespace {

template <class Part> const Part* withKey(const Table* table, std::vector<Part> Table::*parts, std::string_view key) {
    if (!table) return nullptr;
    const auto found = std::ranges::find(table->*parts, key, &Part::key);
    return found == (table->*parts).end() ? nullptr : &*found;
}

std::string headingOf(std::string_view prefix, std::string_view key) {
    return prefix.empty() ? tomlKey(key) : fmt::format("{}.{}", prefix, tomlKey(key));
}

std::string lineOf(const Field& field) { return fmt::format("{} = {}\n", tomlKey(field.key), spacedTextOf(field)); }

bool differs(const Field& field, const Table* base) {
    const Field* const old = withKey(base, &Table::fields, field.key);
    return !old || textOf(*old) != textOf(field);
}

std::string listsAndTablesOf(const Table& table, const Table* base, std::string_view prefix);

/// What names the item is always there, and so is all that a new one must give.
std::string itemOf(const List& list, const Table& item, const Table* base, bool fresh, const std::string& heading) {
    std::string text = fmt::format("\n[[{}]]\n", heading);
    for (const Field& field : item.fields)
        if (field.key == list.nameKey || (fresh && field.about.required) || differs(field, base)) text += lineOf(field);
    return text + listsAndTablesOf(item, base, heading);
}

std::string itemsOf(const List& list, const List* base, const std::string& heading) {
    const std::size_t known = base ? base->size() : 0;
    const bool named = !list.nameKey.empty();
    std::string text;
    for (std::size_t index = named ? 0 : known; index < list.size(); ++index) {
        const Table item = list.at(index);
        if (!base) {
            text += itemOf(list, item, nullptr, true, heading);
            continue;
        }
        std::size_t twin = named ? 0 : known;
        while (twin < known && base->nameAt(twin) != list.nameAt(index)) ++twin;
        const bool fresh = twin == known;
        if (fresh) base->resize(known + 1);
        const Table old = base->at(twin);
        if (fresh || !tomlOf(item, &old).empty()) text += itemOf(list, item, &old, fresh, heading);
        base->resize(known);
    }
    return text;
}

std::string fieldsOf(const Table& table, const Table* base) {
    std::string text;
    for (const Field& field : table.fields)
        if (differs(field, base)) text += lineOf(field);
    return text;
}

std::string listsAndTablesOf(const Table& table, const Table* base, std::string_view prefix) {
    std::string text;
    for (const Table& child : table.tables) {
        const Table* const old = withKey(base, &Table::tables, child.key);
        const std::string heading = headingOf(prefix, child.key);
        if (const std::string fields = fieldsOf(child, old); !fields.empty())
            text += fmt::format("\n[{}]\n{}", heading, fields);
        text += listsAndTablesOf(child, old, heading);
    }
    for (const List& list : table.lists)
        text += itemsOf(list, withKey(base, &Table::lists, list.key), headingOf(prefix, list.key));
    return text;
}

/// A grid's text, on which letters can be put.
class Sheet {
public:
    explicit Sheet(const TerrainDef& terrain)
        : terrain_(terrain), text_(printGrid({terrain.width, terrain.height, terrain.tiles})) {}

    const std::string& text() const { return text_; }

    /// Where in the text a letter would stand with these feet, if that cell is free.
    std::optional<std::size_t> cellAt(Vec2 feet) const {
        const Vec2 cell{std::floor(feet.x), std::floor(feet.y)};
        const Box cells{{}, {terrain_.width - 1.0, terrain_.height - 1.0}};
        if (feet != Vec2{cell.x + 0.5, cell.y} || cells.clamp(cell) != cell) return std::nullopt;
        const auto index = static_cast<std::size_t>((cells.max.y - cell.y) * (terrain_.width + 1) + cell.x);
        return text_[index] == '.' ? std::optional{index} : std::nullopt;
    }

    void put(std::size_t cell, char letter) { text_[cell] = letter; }

private:
    const TerrainDef& terrain_;
    std::string text_;
};

/// A grid's enemies are read first and in reading order, so only a room's first actors can become letters.
void letterActors(RoomDef& room, Sheet& sheet) {
    const Legend legend = standardLegend();
    std::size_t next = 0;
    auto actor = room.actors.begin();
    for (; actor != room.actors.end(); ++actor) {
        const auto letter = std::ranges::find(legend, actor->id, &Legend::value_type::second);
        const auto cell = sheet.cellAt(actor->at);
        const bool plain = *actor == Placement{.id = actor->id, .at = actor->at, .source = actor->source};
        if (letter == legend.end() || !cell || *cell < next || !plain) break;
        sheet.put(*cell, letter->first.front());
        next = *cell;
    }
    room.actors.erase(room.actors.begin(), actor);
}

/// Without a `base`, no actor is left to the defaults of a letter.
std::string roomOf(RoomDef room, const Table* base, std::string_view prefix) {
    Sheet sheet{room.terrain};
    std::string start;
    if (const auto cell = room.playerStart ? sheet.cellAt(*room.playerStart) : std::nullopt)
        sheet.put(*cell, 'P');
    else if (room.playerStart)
        start = lineOf({"player_at", *room.playerStart, {}});
    if (base) letterActors(room, sheet);
    const Table table = describe(room);
    return fmt::format("{}{}grid = '''\n{}'''\n{}", fieldsOf(table, base), start, sheet.text(),
                       listsAndTablesOf(table, base, prefix));
}

} // namespace

std::string tomlOf(const Table& table, const Table* base, std::string_view prefix) {
    const std::string fields = fieldsOf(table, base);
    return fields + listsAndTablesOf(table, base, prefix);
}

std::string tomlOf(const RoomDef& room) {
    RoomDef defaults;
    const Table base = describe(defaults);
    return fmt::format("format = {}\n{}", fileFormat, roomOf(room, &base, {}));
}

std::string explicitTomlOf(const RoomDef& room, std::string_view prefix) { return roomOf(room, nullptr, prefix); }

std::string tomlKey(std::string_view key) {
    constexpr std::string_view bare = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    return !key.empty() && key.find_first_not_of(bare) == std::string_view::npos ? std::string{key} : tomlString(key);
}

} // namespace ledgehound
