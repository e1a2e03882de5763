#pragma once

#include <ledgehound/defs/room.hpp>

#include <map>

namespace ledgehound {

/// A room's own letters, each one character, and the enemies that they place. They go over the standard letters.
using Legend = std::map<std::string, std::string, std::less<>>;

/// The letters that every grid knows.
Legend standardLegend();

/// `start` is where the text's first character is. Enemies are listed in reading order.
std::optional<RoomDef> parseGrid(std::string_view text, const Source& start, Diagnostics& diagnostics);
std::optional<RoomDef> parseGrid(std::string_view text, const Legend& legend, const Source& start,
                                 Diagnostics& diagnostics);

/// The terrain that a character stands for.
std::optional<Tile> tileOf(std::string_view cell);

/// Whether a character stands for terrain or for the player, and so cannot be in a legend.
bool isReservedCell(std::string_view character);

/// The terrain at each cell's centre, as a bare grid.
std::string printGrid(const TerrainDef& terrain);

} // namespace ledgehound
