#pragma once

#include <ledgehound/defs/field.hpp>
#include <ledgehound/defs/room.hpp>
#include <ledgehound/defs/tree.hpp>

/// Definitions as TOML that their readers read back exactly.
namespace ledgehound {

/// A table's fields, then its [tables] and [[lists]], whose headings start with the dotted `prefix`.
///
/// With `base`, which describes another definition of the same type, it is only what must be laid over that. Named
/// items are paired by name, and an item that `base` lacks gives what differs from the defaults: to learn those,
/// the list of `base` grows by one for a moment. Nothing in a file takes an item away.
std::string tomlOf(const Table& table, const Table* base = nullptr, std::string_view prefix = {});

/// A whole file, with no value that is its default. A room's scenery is left out.
std::string tomlOf(const RoomDef& room);
std::string tomlOf(const TreeDef& tree);

/// The same with every value, to go under the heading `prefix` of another file.
std::string explicitTomlOf(const RoomDef& room, std::string_view prefix);
std::string explicitTomlOf(const TreeDef& tree, std::string_view prefix);

/// In quotes, unless TOML takes it bare.
std::string tomlKey(std::string_view key);

} // namespace ledgehound
