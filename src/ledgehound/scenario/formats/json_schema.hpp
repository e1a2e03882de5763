#pragma once

#include <map>
#include <string>

namespace ledgehound {

/// A JSON Schema for each kind of file that designers write: "enemy", "tree", "room", "player", "game" and "scenario".
/// Editors complete keys by them. They know each key's type and range, and none of the rules between keys.
std::map<std::string, std::string> generateJsonSchemas();

} // namespace ledgehound
