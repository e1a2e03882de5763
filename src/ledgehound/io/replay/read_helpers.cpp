#include <ledgehound/io/limits.hpp>
#include <ledgehound/io/replay/read_helpers.hpp>
#include <ledgehound/io/toml/read_table.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound::replay {

void readAndValidateTable(const FieldTable& table, const TomlNode& node,
                          std::span<const std::string_view> keysReadByCaller, Diagnostics& diagnostics) {
    SourceMap origins;
    TomlTableReader{"replay", keysReadByCaller, origins, diagnostics}.read(table, node);
    for (const Field& field : table.fields)
        if (field.info.required && !node.find(field.key))
            diagnostics.error(node.source, fmt::format("this table has no '{}'", field.key));
    checkRanges(table, "replay", origins, diagnostics);
}

const TomlNode* findTable(const TomlNode& parent, std::string_view key, Diagnostics& diagnostics) {
    const TomlNode* const node = parent.find(key);
    if (!node || node->as<TomlNode::Members>()) return node;
    diagnostics.error(node->source, fmt::format("{} must be a table, not {}", key, node->describeForError()));
    return nullptr;
}

std::span<const TomlNode> findTableArray(const TomlNode& parent, std::string_view key, Diagnostics& diagnostics) {
    const TomlNode* const node = parent.find(key);
    if (!node) return {};
    const auto* const items = node->as<TomlNode::Array>();
    if (items && std::ranges::all_of(*items, &TomlNode::as<TomlNode::Members>)) return *items;
    diagnostics.error(node->source, fmt::format("{} must be a list of tables, not {}", key, node->describeForError()));
    return {};
}

void reportUnknownKeys(const TomlNode& table, std::span<const std::string_view> known, Diagnostics& diagnostics) {
    for (const TomlMember& member : *table.as<TomlNode::Members>())
        if (std::ranges::count(known, member.key) == 0 && !limits::stopIfTooManyErrors(table.source, diagnostics))
            diagnostics.error(member.keySource,
                              fmt::format("unknown key '{}'{}", member.key, didYouMean(member.key, known)));
}

} // namespace ledgehound::replay
