#pragma once

#include <ledgehound/defs/room/room.hpp>

#include <map>

namespace ledgehound {

/// A room's own letters, each one character, and the enemies that they place. They override the standard letters.
using GridLegend = std::map<std::string, std::string, std::less<>>;

/// The letters that every grid knows.
GridLegend defaultGridLegend();

/// `start` is where the text's first character is. Enemies are listed in reading order.
std::optional<RoomDef> parseGrid(std::string_view text, const SourceLocation& start, Diagnostics& diagnostics);
std::optional<RoomDef> parseGrid(std::string_view text, const GridLegend& legend, const SourceLocation& start,
                                 Diagnostics& diagnostics);

/// The terrain that a character stands for.
std::optional<Tile> tileForCharacter(std::string_view cell);

/// Whether a character stands for terrain or for the player, and so cannot be in a legend.
bool isReservedGridCharacter(std::string_view character);

/// The terrain at each cell's centre, as a bare grid.
std::string formatGrid(const TerrainDef& terrain);

} // namespace ledgehound
