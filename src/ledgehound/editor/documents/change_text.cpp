#include <ledgehound/core/log.hpp>
#include <ledgehound/defs/describe.hpp>
#include <ledgehound/editor/documents/change_text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {

namespace {

std::string describeDataEdit(std::span<const DataChange> changes) {
    const auto find = [&](DataChange::Kind kind) { return std::ranges::find(changes, kind, &DataChange::kind); };
    const auto added = find(DataChange::Kind::Added);
    const auto removed = find(DataChange::Kind::Removed);
    if (added != changes.end() && removed != changes.end())
        return fmt::format("Replace {} by {}", removed->path, added->path);
    if (added != changes.end()) return "Add " + added->path;
    if (removed != changes.end()) return "Remove " + removed->path;
    const DataChange& first = changes.front();
    const std::string words = first.kind == DataChange::Kind::Value
                                  ? fmt::format("Set {} to {}", first.path, first.value)
                                  : "Change the nodes of " + first.path;
    return changes.size() == 1 ? words : fmt::format("{}, and {} more", words, changes.size() - 1);
}

std::string describeRoomEdit(RoomDef before, RoomDef after) {
    if (before.terrain.width != after.terrain.width || before.terrain.height != after.terrain.height)
        return fmt::format("Resize the room to {} × {}", after.terrain.width, after.terrain.height);
    if (before.terrain.tiles != after.terrain.tiles) return "Paint tiles";
    const FieldTable old = describe(before);
    const FieldTable table = describe(after);
    for (std::size_t index = 0; index < table.lists.size(); ++index)
        if (const std::size_t size = table.lists[index].size(); size != old.lists[index].size())
            return fmt::format(
                fmt::runtime(size > old.lists[index].size() ? "Add one {} to the room" : "Remove one {} from the room"),
                table.lists[index].key);
    return before.actors != after.actors ? "Change an actor of the room" : "Change the room";
}

} // namespace

std::string describeEdit(const ContentVersion& before, const ContentVersion& after) {
    const std::vector<DataChange> changes = diffData(before.data(), after.data());
    return changes.empty() ? describeRoomEdit(before.room(), after.room()) : describeDataEdit(changes);
}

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
    for (const DataChange& change : diffData(edits.afterEdits, edits.withRefusedValues.value_or(edits.afterEdits)))
        lines.push_back(fmt::format("{}  {} (not valid)", change.path, change.value));
    for (const UnsavedRoomEdit& room : edits.rooms) lines.push_back(formatRoomLabel(room.file));
    return lines;
}

std::string formatRoomLabel(const std::filesystem::path& file) { return "the room " + file.filename().string(); }

} // namespace ledgehound
