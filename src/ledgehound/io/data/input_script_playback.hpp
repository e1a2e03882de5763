#pragma once

#include <ledgehound/io/data/input_script.hpp>
#include <ledgehound/sim/command.hpp>

namespace ledgehound {

/// Hands `apply` what the script commands just before this tick, and returns the buttons that it holds in it.
template <class Apply> Buttons applyInputScriptTick(const InputScript& script, Tick tick, Apply apply) {
    if (const auto to = script.teleportTargetAtTick(tick)) apply(Command{MoveActor{playerId, *to}});
    return script.heldAt(tick);
}

void warnAboutBlockedTeleports(const InputScript& script, const Content& content, Diagnostics& diagnostics);

} // namespace ledgehound
