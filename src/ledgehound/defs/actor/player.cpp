#include <ledgehound/defs/actor/player.hpp>

#include <algorithm>

namespace ledgehound {

bool PlayerDef::isLocked(std::string_view moveName, std::span<const std::string> granted) const {
    return std::ranges::count(lockedMoves, moveName) > 0 && std::ranges::count(granted, moveName) == 0;
}

PlayerMoves PlayerDef::movesWith(std::span<const std::string> granted) const {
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
    clearIfLocked(LockableMove::Dodge, moves.dash.invulnerableSeconds);
    clearIfLocked(LockableMove::Dodge, moves.dash.passesEnemies);

    const auto isGranted = [&](LockableMove lockable) { return std::ranges::count(granted, nameOf(lockable)) > 0; };
    AirMovesDef& air = moves.move.air;
    if (isGranted(LockableMove::AirJump) && air.airJumps == 0) {
        air.airJumps = whenGranted.airJumps;
        air.airJumpHeight = whenGranted.airJumpHeight;
    }
    if (isGranted(LockableMove::WallJump) && air.wallJump.y == 0) {
        air.wallJump = whenGranted.wallJump;
        if (air.wallSlideSpeed == 0) air.wallSlideSpeed = whenGranted.wallSlideSpeed;
    }
    if (isGranted(LockableMove::Dodge)) {
        moves.dash.passesEnemies = true;
        if (moves.dash.invulnerableSeconds == 0) moves.dash.invulnerableSeconds = whenGranted.dodgeSeconds;
    }
    return moves;
}

std::vector<std::string_view> PlayerDef::listMoveNames() const {
    std::vector<std::string_view> known{enumNames<LockableMove>.begin(), enumNames<LockableMove>.end()};
    for (const AbilityDef& ability : abilities) known.emplace_back(ability.id);
    return known;
}

bool PlayerDef::hasOnlyBasicMoves(std::span<const std::string> granted) const {
    return move.air == AirMovesDef{} && movesWith(granted).move.air == AirMovesDef{} && move.crouchHeight == 0 &&
           dash.airDashes <= 1 &&
           std::ranges::all_of(abilities, [](const AbilityDef& ability) { return ability.binding.buttons.empty(); });
}

CombatBlocks PlayerDef::blocksWithMeter() const {
    CombatBlocks all = blocks;
    if (meter.max > 0) all.variables.push_back({std::string{meterVariableId}, std::min(meter.start, meter.max)});
    return all;
}

} // namespace ledgehound
