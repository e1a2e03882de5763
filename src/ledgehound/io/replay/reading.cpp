#include <ledgehound/io/limits.hpp>
#include <ledgehound/io/read_table.hpp>
#include <ledgehound/io/replay/reading.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound::replay {

void readChecked(const Table& table, const Node& node, std::span<const std::string_view> ownKeys,
                 Diagnostics& diagnostics) {
    Origins origins;
    TableReader{"replay", ownKeys, origins, diagnostics}.read(table, node);
    for (const Field& field : table.fields)
        if (field.about.required && !node.find(field.key))
            diagnostics.error(node.source, fmt::format("this table has no '{}'", field.key));
    checkRanges(table, "replay", origins, diagnostics);
}

const Node* tableIn(const Node& parent, std::string_view key, Diagnostics& diagnostics) {
    const Node* const node = parent.find(key);
    if (!node || node->as<Node::Members>()) return node;
    diagnostics.error(node->source, fmt::format("{} must be a table, not {}", key, node->summary()));
    return nullptr;
}

std::span<const Node> tablesIn(const Node& parent, std::string_view key, Diagnostics& diagnostics) {
    const Node* const node = parent.find(key);
    if (!node) return {};
    const auto* const items = node->as<Node::Array>();
    if (items && std::ranges::all_of(*items, &Node::as<Node::Members>)) return *items;
    diagnostics.error(node->source, fmt::format("{} must be a list of tables, not {}", key, node->summary()));
    return {};
}

void refuseOtherKeys(const Node& table, std::span<const std::string_view> known, Diagnostics& diagnostics) {
    for (const Member& member : *table.as<Node::Members>())
        if (std::ranges::count(known, member.key) == 0 && !limits::givesUp(table.source, diagnostics))
            diagnostics.error(member.keySource,
                              fmt::format("unknown key '{}'{}", member.key, didYouMean(member.key, known)));
}

} // namespace ledgehound::replay
