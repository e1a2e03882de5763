#pragma once

#include <ledgehound/defs/field.hpp>
#include <ledgehound/io/document.hpp>

/// Small steps in reading a replay. Each reports what is wrong.
namespace ledgehound::replay {

/// Reads a table that `table` describes, and checks its ranges and that it has each required key.
void readChecked(const Table& table, const Node& node, std::span<const std::string_view> ownKeys,
                 Diagnostics& diagnostics);

/// The table under `key`. Null if there is none, or if it is something else.
const Node* tableIn(const Node& parent, std::string_view key, Diagnostics& diagnostics);
/// The [[tables]] under `key`.
std::span<const Node> tablesIn(const Node& parent, std::string_view key, Diagnostics& diagnostics);

void refuseOtherKeys(const Node& table, std::span<const std::string_view> known, Diagnostics& diagnostics);

} // namespace ledgehound::replay
