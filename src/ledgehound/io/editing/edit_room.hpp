#pragma once

#include <ledgehound/defs/room/room.hpp>
#include <ledgehound/io/fs/encoding.hpp>
#include <ledgehound/io/toml/toml_editor.hpp>

namespace ledgehound::editing {

/// Edits a TOML room that loads as `from`, so that it loads as `to`, though perhaps with its actors in another order.
void editRoomToml(TomlEditor& file, RoomDef from, RoomDef to);

/// The same for a bare grid, which keeps only what its letters can say.
void editGridText(EditableText& file, const RoomDef& from, const RoomDef& to);

/// Apart from where things are written, the order of the actors, and scenery.
bool isSameRoom(RoomDef one, RoomDef other);

} // namespace ledgehound::editing
