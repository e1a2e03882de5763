#pragma once

#include <ledgehound/editor/documents/document_sync.hpp>
#include <ledgehound/sim/history/content_version.hpp>

/// Text that describes changes and errors to the user.
namespace ledgehound {

/// Logs errors as warnings too, because none of them stops the game.
void logDiagnosticsAsWarnings(const Diagnostics& diagnostics);
/// Shows the file name without its folders.
std::string formatShortDiagnostic(const Diagnostic& diagnostic);
/// "hunter.move.run_speed  7 → 9", "hunter.ability.bite  removed".
std::string formatChangeSummary(const DataChange& change, const std::string& savedValue);
/// A line for each change of the data, and for each room.
std::vector<std::string> formatChangeSummary(const UnsavedEdits& edits);
/// "the room crypt.toml"
std::string formatRoomLabel(const std::filesystem::path& file);
/// The name of an undo step: "Set hunter.move.run_speed to 9", "Add a door", "Paint tiles".
std::string describeEdit(const ContentVersion& before, const ContentVersion& after);

} // namespace ledgehound
