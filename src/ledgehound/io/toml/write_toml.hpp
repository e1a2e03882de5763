#pragma once

#include <ledgehound/defs/field.hpp>
#include <ledgehound/defs/room/room.hpp>
#include <ledgehound/defs/tree/tree.hpp>

/// Definitions as TOML that their readers read back exactly.
namespace ledgehound {

/// A table's fields, then its [tables] and [[lists]], whose headings start with the dotted `prefix`.
///
/// With `base`, which describes another definition of the same type, it is only what must be applied over that. Named
/// items are paired by name, and an item that `base` lacks gives what differs from the defaults: to learn those,
/// the list of `base` grows by one for a moment. Nothing in a file takes an item away.
std::string toToml(const FieldTable& table, const FieldTable* base = nullptr, std::string_view prefix = {});

/// A whole file, with no value that is its default. A room's scenery is left out.
std::string toToml(const RoomDef& room);
std::string toToml(const TreeDef& tree);

/// The same with every value, to go under the heading `prefix` of another file.
std::string toTomlWithAllValues(const RoomDef& room, std::string_view prefix);
std::string toTomlWithAllValues(const TreeDef& tree, std::string_view prefix);

/// In quotes, unless TOML takes it bare.
std::string formatTomlKey(std::string_view key);

} // namespace ledgehound
