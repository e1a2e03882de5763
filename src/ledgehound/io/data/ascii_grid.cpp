#include <ledgehound/io/data/ascii_grid.hpp>
#include <ledgehound/io/data/room_limits.hpp>
#include <ledgehound/io/fs/encoding.hpp>
#include <ledgehound/io/fs/string_utils.hpp>
#include <ledgehound/io/limits.hpp>
#include <ledgehound/physics/edge.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ledgehound {
namespace {

/// In the order of `Tile`.
constexpr std::string_view tileLetters = ".#=H^/\\";
constexpr std::string_view playerLetter = "P";
/// A file that is no grid at all would otherwise give an error for every character.
constexpr std::size_t maxGridErrors = 20;

std::string_view trimTrailingBlanks(std::string_view row) { return row.substr(0, row.find_last_not_of(" \t\r") + 1); }

std::vector<std::string_view> splitGridRows(std::string_view text) {
    std::vector<std::string_view> rows = splitLines(text);
    std::ranges::transform(rows, rows.begin(), trimTrailingBlanks);
    return rows;
}

std::size_t measureGridWidth(std::span<const std::string_view> rows) {
    std::size_t widest = 0;
    for (std::string_view row : rows) {
        std::size_t width = 0;
        for (; !row.empty(); ++width) row.remove_prefix(firstUtf8Character(row).size());
        widest = std::max(widest, width);
    }
    return widest;
}

/// Places the actor that a letter stands for at `feet`, or returns why it cannot.
std::optional<std::string> placeGridActor(RoomDef& room, std::string_view letter, const GridLegend& legend, Vec2 feet,
                                          const SourceLocation& source) {
    if (letter == playerLetter) {
        if (room.playerStart)
            return fmt::format("a second P; the player is already on line {}", room.playerStartSourceLocation.line);
        room.playerStart = feet;
        room.playerStartSourceLocation = source;
    } else if (const auto entry = legend.find(letter); entry != legend.end()) {
        if (room.actors.size() == limits::maxRoomActors)
            return fmt::format("a room has at most {} actors", limits::maxRoomActors);
        room.actors.push_back({.id = entry->second, .at = feet, .source = source});
    } else if (letter == "\t") {
        return "a tab in the grid has no certain width; use spaces or dots";
    } else {
        const std::string escaped = fmt::format("{:?}", letter);
        return fmt::format(
            "unknown letter '{}' in the grid; terrain is one of {} and a TOML room's [legend] adds enemies",
            escaped.substr(1, escaped.size() - 2), fmt::join(tileLetters, " "));
    }
    return std::nullopt;
}

/// Where a shape's sides cross a level line, from the left.
std::vector<double> findScanlineCrossings(const TerrainShape& shape, double y) {
    std::vector<double> xs;
    Vec2 from = shape.points.back();
    for (const Vec2 to : shape.points) {
        if ((from.y > y) != (to.y > y)) xs.push_back(lerp(from, to, (y - from.y) / (to.y - from.y)).x);
        from = to;
    }
    std::ranges::sort(xs);
    return xs;
}

Tile tileForMaterial(TerrainMaterial material) {
    switch (material) {
    case TerrainMaterial::Solid: return Tile::Solid;
    case TerrainMaterial::OneWay: return Tile::OneWay;
    case TerrainMaterial::Ladder: return Tile::Ladder;
    case TerrainMaterial::Hazard: return Tile::Spikes;
    default: return Tile::Empty;
    }
}

/// By the even-odd rule. Nothing goes over a solid.
void rasterizeShape(TerrainDef& terrain, const TerrainShape& shape) {
    const Tile tile = tileForMaterial(shape.material);
    if (!shape.closed || shape.points.empty() || tile == Tile::Empty) return;
    Box bounds{shape.points.front(), shape.points.front()};
    for (const Vec2 point : shape.points) bounds = bounds.expandedToInclude(point);
    const Box room{{}, {terrain.width - 1.0, terrain.height - 1.0}};
    const Vec2 first = room.clamp(bounds.min);
    const Vec2 last = room.clamp(bounds.max);
    // Spikes seldom reach the centre of their cell.
    const bool spikes = tile == Tile::Spikes && std::max(bounds.size().x, bounds.size().y) <= 1 + contactEpsilon;
    const int column = static_cast<int>(std::floor(std::clamp(bounds.centre().x, -1.0, 1.0 * terrain.width)));
    const int row = static_cast<int>(std::floor(std::clamp(bounds.centre().y, -1.0, 1.0 * terrain.height)));
    if (spikes && terrain.has(column, row) && terrain.at(column, row) != Tile::Solid) terrain.set(column, row, tile);
    for (int y = static_cast<int>(first.y); y <= last.y; ++y) {
        const std::vector<double> xs = findScanlineCrossings(shape, y + 0.5);
        for (int x = static_cast<int>(first.x); x <= last.x; ++x) {
            const bool inside = (std::ranges::upper_bound(xs, x + 0.5) - xs.begin()) % 2 == 1;
            if (inside && terrain.at(x, y) != Tile::Solid) terrain.set(x, y, tile);
        }
    }
}

} // namespace

GridLegend defaultGridLegend() {
    return {{"w", "walker"}, {"f", "flyer"},    {"s", "shooter"}, {"g", "guard"},
            {"h", "hunter"}, {"r", "wanderer"}, {"B", "warden"}};
}

std::optional<RoomDef> parseGrid(std::string_view text, const SourceLocation& start, Diagnostics& diagnostics) {
    return parseGrid(text, {}, start, diagnostics);
}

std::optional<RoomDef> parseGrid(std::string_view text, const GridLegend& legend, const SourceLocation& start,
                                 Diagnostics& diagnostics) {
    const std::string spaced = replaceAll(text, noBreakSpace, " ");
    text = std::string_view{spaced}.substr(0, spaced.find_last_not_of(" \t\r\n") + 1);
    if (text.empty() || std::cmp_greater_equal(std::ranges::count(text, '\n'), limits::maxGridSideCells)) {
        diagnostics.error(start, text.empty()
                                     ? "the grid is empty"
                                     : fmt::format("the grid has more than {} rows", limits::maxGridSideCells));
        return std::nullopt;
    }
    const std::vector<std::string_view> rows = splitGridRows(text);
    const std::size_t width = measureGridWidth(rows);
    if (width > limits::maxGridSideCells || width * rows.size() > limits::maxRoomCells) {
        diagnostics.error(start, fmt::format("the grid is {} by {}; the most is {} on a side and {} cells", width,
                                             rows.size(), limits::maxGridSideCells, limits::maxRoomCells));
        return std::nullopt;
    }
    GridLegend letters = legend;
    letters.merge(defaultGridLegend());
    RoomDef room{.terrain = TerrainDef::blank(static_cast<int>(width), static_cast<int>(rows.size())),
                 .playerStartSourceLocation = start};
    std::size_t errors = 0;
    SourceLocation source = start;
    int y = room.terrain.height - 1;
    for (std::string_view row : rows) {
        for (int x = 0; !row.empty() && errors < maxGridErrors; ++x, ++source.column) {
            const std::string_view cell = firstUtf8Character(row);
            row.remove_prefix(cell.size());
            if (const auto tile = tileForCharacter(cell)) {
                room.terrain.set(x, y, *tile);
            } else if (const auto fault =
                           placeGridActor(room, cell, letters, {x + 0.5, static_cast<double>(y)}, source)) {
                diagnostics.error(source, *fault);
                ++errors;
            }
        }
        --y;
        ++source.line;
        source.column = 1;
    }
    if (errors > 0) return std::nullopt;
    if (const auto excess = findTerrainLimitError(room.terrain)) {
        diagnostics.error(start, *excess);
        return std::nullopt;
    }
    return room;
}

std::optional<Tile> tileForCharacter(std::string_view cell) {
    if (cell == " " || cell == noBreakSpace) return Tile::Empty;
    const std::size_t index = cell.size() == 1 ? tileLetters.find(cell) : std::string_view::npos;
    if (index == std::string_view::npos) return std::nullopt;
    return static_cast<Tile>(index);
}

bool isReservedGridCharacter(std::string_view character) {
    return character == playerLetter || tileForCharacter(character);
}

std::string formatGrid(const TerrainDef& terrain) {
    TerrainDef flat = terrain;
    for (const TerrainShape& shape : terrain.shapes) rasterizeShape(flat, shape);
    std::string text;
    for (int y = flat.height - 1; y >= 0; --y) {
        for (int x = 0; x < flat.width; ++x) text += tileLetters[static_cast<std::size_t>(flat.at(x, y))];
        text += '\n';
    }
    return text;
}

} // namespace ledgehound
