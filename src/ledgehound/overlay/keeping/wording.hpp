#pragma once

#include <ledgehound/overlay/keeping/keeper.hpp>

/// How changes and errors are put to the designer.
namespace ledgehound {

/// Errors too: none of them ends the game.
void logWarnings(const Diagnostics& diagnostics);
/// With its file's name, but not its folders.
std::string briefly(const Diagnostic& diagnostic);
/// "hunter.move.run_speed  7 → 9", "hunter.ability.bite  removed".
std::string summaryOf(const DataChange& change, const std::string& savedValue);
/// A line for each change of the data, and for each room.
std::vector<std::string> summaryOf(const UnsavedEdits& edits);
/// "the room crypt.toml"
std::string roomCalled(const std::filesystem::path& file);

} // namespace ledgehound
