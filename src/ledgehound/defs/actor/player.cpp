#include <ledgehound/defs/actor/player.hpp>

#include <algorithm>

namespace ledgehound {

bool PlayerDef::isLocked(std::string_view moveName, std::span<const std::string> granted) const {
    return std::ranges::count(lockedMoves, moveName) > 0 && std::ranges::count(granted, moveName) == 0;
}

PlayerMoves PlayerDef::withoutLockedMoves(std::span<const std::string> granted) const {
    PlayerMoves moves{move, dash};
    const auto clearIfLocked = [&](LockableMove lockable, auto& value) {
        if (isLocked(nameOf(lockable), granted)) value = {};
    };
    clearIfLocked(LockableMove::AirJump, moves.move.air.airJumps);
    clearIfLocked(LockableMove::WallSlide, moves.move.air.wallSlideSpeed);
    clearIfLocked(LockableMove::WallJump, moves.move.air.wallJump);
    clearIfLocked(LockableMove::WallClimb, moves.move.air.wallClimbSpeed);
    clearIfLocked(LockableMove::Dash, moves.dash.duration);
    clearIfLocked(LockableMove::Crouch, moves.move.crouchHeight);
    return moves;
}

bool PlayerDef::hasOnlyBasicMoves() const {
    return move.air == AirMovesDef{} && move.crouchHeight == 0 && dash.airDashes <= 1 &&
           std::ranges::all_of(abilities, [](const AbilityDef& ability) { return ability.binding.buttons.empty(); });
}

CombatBlocks PlayerDef::blocksWithMeter() const {
    CombatBlocks all = blocks;
    if (meter.max > 0) all.variables.push_back({std::string{meterVariableId}, std::min(meter.start, meter.max)});
    return all;
}

} // namespace ledgehound
