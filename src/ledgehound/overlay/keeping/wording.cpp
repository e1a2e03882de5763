#include <ledgehound/overlay/keeping/wording.hpp>

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>

namespace ledgehound {

void logWarnings(const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics.all()) spdlog::warn("{}", diagnostic.text());
}

std::string briefly(const Diagnostic& diagnostic) {
    Diagnostic brief = diagnostic;
    brief.source.file = std::filesystem::path{brief.source.file}.filename().string();
    return brief.text();
}

std::string summaryOf(const DataChange& change, const std::string& savedValue) {
    switch (change.kind) {
    case DataChange::Kind::Added: return change.path + "  added";
    case DataChange::Kind::Removed: return change.path + "  removed";
    case DataChange::Kind::Replaced: return change.path + "  changed";
    case DataChange::Kind::Value: break;
    }
    return fmt::format("{}  {} → {}", change.path, savedValue, change.value);
}

std::vector<std::string> summaryOf(const UnsavedEdits& edits) {
    const std::vector<DataChange> reverse = changesBetween(edits.now, edits.was);
    std::vector<std::string> lines;
    for (const DataChange& change : changesBetween(edits.was, edits.now)) {
        const auto saved = std::ranges::find(reverse, change.path, &DataChange::path);
        lines.push_back(summaryOf(change, saved == reverse.end() ? "" : saved->value));
    }
    for (const UnsavedRoom& room : edits.rooms) lines.push_back(roomCalled(room.file));
    return lines;
}

std::string roomCalled(const std::filesystem::path& file) { return "the room " + file.filename().string(); }

} // namespace ledgehound
