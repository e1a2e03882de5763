#pragma once

#include <ledgehound/editor/attack/track_edits.hpp>

namespace ledgehound {

/// Something of an attack that can be dragged on the stage.
struct AttackHandle {
    enum class Kind : std::uint8_t { Hitbox, Emitter, Move, Part };

    Kind kind = Kind::Hitbox;
    Vec2 at;
    /// It can also be taken anywhere in this.
    std::optional<Box> area;
    /// The path within the enemy of what it belongs to, and the key that it changes.
    std::string item;
    std::string_view key;
    /// Changes the enemy, as it was when the handle was made, for a drag by this many tiles.
    std::function<void(const AbilityEditor&, Vec2)> drag;
};

/// Those of the tracks that run in this frame or are selected, and of a selected part. `preview` must show the ability
/// as it is.
std::vector<AttackHandle> collectAttackHandles(const AbilityEditor& editor, const AttackPreview& preview, Tick frame,
                                               std::string_view selectedItem);

} // namespace ledgehound
