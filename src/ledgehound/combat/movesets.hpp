#pragma once

#include <ledgehound/defs/ability/moveset.hpp>

#include <memory>

namespace ledgehound {

/// The player's moveset is 0, an enemy's is its ArchetypeId plus 1, and the retired ones follow.
using MovesetId = Id<struct MovesetTag>;
using MovesetList = std::vector<std::shared_ptr<const Moveset>>;

/// The player's, if `kind` is not valid.
constexpr MovesetId currentMovesetId(ArchetypeId kind) { return {kind.value + 1}; }

/// Every moveset that an ability or a shot may be running from.
struct Movesets {
    const MovesetList& current;
    /// Those that a live edit has replaced, but that something still runs from.
    const MovesetList& retired;

    const Moveset& operator[](MovesetId id) const {
        return id.index() < current.size() ? *current[id.index()] : *retired[id.index() - current.size()];
    }
};

/// A [[modifier]] of some moveset.
struct ModifierRef {
    MovesetId moveset;
    ModifierId modifier;

    bool operator==(const ModifierRef&) const = default;
};

} // namespace ledgehound
