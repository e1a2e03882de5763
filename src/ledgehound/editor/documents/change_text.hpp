#pragma once

#include <ledgehound/editor/documents/document_sync.hpp>

/// How changes and errors are put to the designer.
namespace ledgehound {

/// Errors too: none of them ends the game.
void logDiagnosticsAsWarnings(const Diagnostics& diagnostics);
/// With its file's name, but not its folders.
std::string formatShortDiagnostic(const Diagnostic& diagnostic);
/// "hunter.move.run_speed  7 → 9", "hunter.ability.bite  removed".
std::string summarizeChanges(const DataChange& change, const std::string& savedValue);
/// A line for each change of the data, and for each room.
std::vector<std::string> summarizeChanges(const UnsavedEdits& edits);
/// "the room crypt.toml"
std::string formatRoomLabel(const std::filesystem::path& file);

} // namespace ledgehound
