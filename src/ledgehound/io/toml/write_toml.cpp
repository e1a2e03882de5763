#include <ledgehound/defs/describe.hpp>
#include <ledgehound/defs/field_format.hpp>
#include <ledgehound/io/data/ascii_grid.hpp>
#include <ledgehound/io/toml/toml_document.hpp>
#include <ledgehound/io/toml/write_toml.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ledgehound {
namespace {

template <class Part>
const Part* findByKeyOrNull(const FieldTable* table, std::vector<Part> FieldTable::*parts, std::string_view key) {
    if (!table) return nullptr;
    const auto found = std::ranges::find(table->*parts, key, &Part::key);
    return found == (table->*parts).end() ? nullptr : &*found;
}

std::string formatTableHeading(std::string_view prefix, std::string_view key) {
    return prefix.empty() ? formatTomlKey(key) : fmt::format("{}.{}", prefix, formatTomlKey(key));
}

std::string formatFieldLine(const Field& field) {
    return fmt::format("{} = {}\n", formatTomlKey(field.key), formatFieldValueSpaced(field));
}

bool differsFromBase(const Field& field, const FieldTable* base) {
    const Field* const old = findByKeyOrNull(base, &FieldTable::fields, field.key);
    return !old || formatFieldValue(*old) != formatFieldValue(field);
}

std::string formatListsAndTables(const FieldTable& table, const FieldTable* base, std::string_view prefix);

/// What names the item is always there, and so is all that a new one must give.
std::string formatListItem(const FieldTableList& list, const FieldTable& item, const FieldTable* base, bool fresh,
                           const std::string& heading) {
    std::string text = fmt::format("\n[[{}]]\n", heading);
    for (const Field& field : item.fields)
        if (field.key == list.nameKey || (fresh && field.info.required) || differsFromBase(field, base))
            text += formatFieldLine(field);
    return text + formatListsAndTables(item, base, heading);
}

std::string formatListItems(const FieldTableList& list, const FieldTableList* base, const std::string& heading) {
    const std::size_t known = base ? base->size() : 0;
    const bool named = !list.nameKey.empty();
    std::string text;
    for (std::size_t index = named || list.mergesByPosition ? 0 : known; index < list.size(); ++index) {
        const FieldTable item = list.at(index);
        if (!base) {
            text += formatListItem(list, item, nullptr, true, heading);
            continue;
        }
        std::size_t twin = named || list.mergesByPosition ? 0 : known;
        while (twin < known && base->nameAt(twin) != list.nameAt(index)) ++twin;
        const bool fresh = twin == known;
        if (fresh) base->resize(known + 1);
        const FieldTable old = base->at(twin);
        if (fresh || list.mergesByPosition || !toToml(item, &old).empty())
            text += formatListItem(list, item, &old, fresh, heading);
        base->resize(known);
    }
    return text;
}

std::string formatFields(const FieldTable& table, const FieldTable* base) {
    std::string text;
    for (const Field& field : table.fields)
        if (differsFromBase(field, base)) text += formatFieldLine(field);
    return text;
}

std::string formatListsAndTables(const FieldTable& table, const FieldTable* base, std::string_view prefix) {
    std::string text;
    for (const FieldTable& child : table.tables) {
        const FieldTable* const old = findByKeyOrNull(base, &FieldTable::tables, child.key);
        const std::string heading = formatTableHeading(prefix, child.key);
        if (const std::string fields = formatFields(child, old); !fields.empty())
            text += fmt::format("\n[{}]\n{}", heading, fields);
        text += formatListsAndTables(child, old, heading);
    }
    for (const FieldTableList& list : table.lists)
        text += formatListItems(list, findByKeyOrNull(base, &FieldTable::lists, list.key),
                                formatTableHeading(prefix, list.key));
    return text;
}

/// A grid's text, on which letters can be put.
class GridText {
public:
    explicit GridText(const TerrainDef& terrain)
        : terrain_(terrain), text_(formatGrid({terrain.width, terrain.height, terrain.tiles})) {}

    const std::string& text() const { return text_; }

    /// Where in the text a letter would stand with these feet, if that cell is free.
    std::optional<std::size_t> findFreeCellOffset(Vec2 feet) const {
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
void moveActorsIntoGrid(RoomDef& room, GridText& gridText) {
    const GridLegend legend = defaultGridLegend();
    std::size_t next = 0;
    auto actor = room.actors.begin();
    for (; actor != room.actors.end(); ++actor) {
        const auto letter = std::ranges::find(legend, actor->id, &GridLegend::value_type::second);
        const auto cell = gridText.findFreeCellOffset(actor->at);
        const bool plain = *actor == EnemyPlacement{.id = actor->id, .at = actor->at, .source = actor->source};
        if (letter == legend.end() || !cell || *cell < next || !plain) break;
        gridText.put(*cell, letter->first.front());
        next = *cell;
    }
    room.actors.erase(room.actors.begin(), actor);
}

/// Without a `base`, no actor is left to the defaults of a letter.
std::string formatRoom(RoomDef room, const FieldTable* base, std::string_view prefix) {
    GridText gridText{room.terrain};
    std::string start;
    if (const auto cell = room.playerStart ? gridText.findFreeCellOffset(*room.playerStart) : std::nullopt)
        gridText.put(*cell, 'P');
    else if (room.playerStart)
        start = formatFieldLine({"player_at", *room.playerStart, {}});
    if (base) moveActorsIntoGrid(room, gridText);
    const FieldTable table = describe(room);
    return fmt::format("{}{}grid = '''\n{}'''\n{}", formatFields(table, base), start, gridText.text(),
                       formatListsAndTables(table, base, prefix));
}

} // namespace

std::string toToml(const FieldTable& table, const FieldTable* base, std::string_view prefix) {
    const std::string fields = formatFields(table, base);
    return fields + formatListsAndTables(table, base, prefix);
}

std::string toToml(const RoomDef& room) {
    RoomDef defaults;
    const FieldTable base = describe(defaults);
    return fmt::format("format = {}\n{}", fileFormatVersion, formatRoom(room, &base, {}));
}

std::string toTomlWithAllValues(const RoomDef& room, std::string_view prefix) {
    return formatRoom(room, nullptr, prefix);
}

std::string formatTomlKey(std::string_view key) {
    constexpr std::string_view bare = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    return !key.empty() && key.find_first_not_of(bare) == std::string_view::npos ? std::string{key}
                                                                                 : quoteTomlString(key);
}

} // namespace ledgehound
