#include <ledgehound/core/log.hpp>
#include <ledgehound/editor/documents/change_text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {

void logDiagnosticsAsWarnings(const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics.all()) logWarning(diagnostic.source, diagnostic.cause);
}

std::string formatShortDiagnostic(const Diagnostic& diagnostic) {
    Diagnostic brief = diagnostic;
    brief.source.file = std::filesystem::path{brief.source.file}.filename().string();
    return brief.text();
}

std::string formatChangeSummary(const DataChange& change, const std::string& savedValue) {
    switch (change.kind) {
    case DataChange::Kind::Added: return change.path + "  added";
    case DataChange::Kind::Removed: return change.path + "  removed";
    case DataChange::Kind::Replaced: return change.path + "  changed";
    case DataChange::Kind::Value: break;
    }
    return fmt::format("{}  {} → {}", change.path, savedValue, change.value);
}

std::vector<std::string> formatChangeSummary(const UnsavedEdits& edits) {
    const std::vector<DataChange> reverse = diffData(edits.afterEdits, edits.beforeEdits);
    std::vector<std::string> lines;
    for (const DataChange& change : diffData(edits.beforeEdits, edits.afterEdits)) {
        const auto saved = std::ranges::find(reverse, change.path, &DataChange::path);
        lines.push_back(formatChangeSummary(change, saved == reverse.end() ? "" : saved->value));
    }
    for (const UnsavedRoomEdit& room : edits.rooms) lines.push_back(formatRoomLabel(room.file));
    return lines;
}

std::string formatRoomLabel(const std::filesystem::path& file) { return "the room " + file.filename().string(); }

} // namespace ledgehound
