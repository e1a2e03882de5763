#include <ledgehound/lab/cheese/input_macros.hpp>
#include <ledgehound/lab/move_profiles.hpp>

#include <cmath>

namespace ledgehound {
namespace {

using MacroTakeoff = InputMacro::MacroTakeoff;

constexpr Tick maxMacroAirTicks = 10 * ticksPerSecond;
constexpr Tick maxMacroWalkTicks = 4 * ticksPerSecond;
constexpr double maxRunUpDistance = 2;

Buttons macroDirectionButtons(int direction) {
    if (direction == 0) return {};
    return {direction < 0 ? Button::Left : Button::Right};
}

Buttons macroButtonsAt(const InputMacro& macro, Tick tick) {
    const auto isActionTick = [&](Tick when) {
        return when >= macro.actionTick && (when - macro.actionTick) % macro.actionIntervalTicks == 0;
    };
    const bool hasTurned = macro.turnsAtEachAction && tick >= macro.actionTick
                               ? (tick - macro.actionTick) / macro.actionIntervalTicks % 2 == 0
                               : tick >= macro.reverseDirectionTick;
    Buttons held = macro.extraHeldButtons | Buttons{Button::Run};
    if (tick >= macro.steerStartTick && tick < macro.steerEndTick)
        held = held | macroDirectionButtons(hasTurned ? -macro.direction : macro.direction);
    if (tick < macro.jumpHoldTicks) held.set(Button::Jump);
    if (isActionTick(tick + 1)) held = held.without(macro.actionButtons);
    return isActionTick(tick) ? held | macro.actionButtons : held;
}

/// A jump with each of the hero's actions that carries it somewhere, and with jumps in the air and from walls.
void addActionMacros(std::vector<InputMacro>& macros, const AirMovesDef& air, std::span<const MoveProfile> moves,
                     const InputMacro& jump, Tick rise) {
    const auto add = [&](Buttons buttons, Tick tick, Tick interval, bool turns = false) {
        InputMacro& macro = macros.emplace_back(jump);
        macro.actionButtons = buttons;
        macro.actionTick = tick;
        macro.actionIntervalTicks = interval;
        macro.turnsAtEachAction = turns;
    };
    for (const MoveProfile& move : moves) {
        if (!move.travels()) continue;
        for (const Tick tick : {rise, 2 * rise - 2}) add(move.buttons, tick, InputMacro::never);
        if (jump.takeoff == MacroTakeoff::OffLedge) {
            add(move.buttons, 1, InputMacro::never);
            macros.back().jumpHoldTicks = 0;
        }
    }
    if (air.airJumps > 0 || air.wallJump != Vec2{})
        for (const Tick tick : {rise, 2 * rise - 2}) add({Button::Jump}, tick, tick);
    if (air.wallJump != Vec2{})
        for (const Tick interval : {rise * 2 / 3, rise, rise * 4 / 3}) add({Button::Jump}, rise, interval, true);
}

InputMacroResult stepUntilAtRest(RecordedSimulation& run, InputMacroResult end) {
    for (Tick tick = 0; tick < maxMacroAirTicks; ++tick) {
        if (!run.step()) return InputMacroResult::Harmed;
        const Body& body = run.player();
        if (body.groundContact == GroundContact::Air)
            end = InputMacroResult::Landed;
        else if (body.velocity.x == 0 && run.state().tick >= run.state().player.timers.dashReadyTick)
            return end;
    }
    return InputMacroResult::Failed;
}

InputMacroResult runWalkMacro(const InputMacro& macro, RecordedSimulation& run) {
    const StandingPlaceKey from = StandingPlaceKey::fromBody(run.player());
    for (Tick tick = 0; tick < maxMacroWalkTicks; ++tick) {
        const Vec2 before = run.player().position;
        if (!run.step(macro.extraHeldButtons | macroDirectionButtons(macro.direction))) return InputMacroResult::Harmed;
        if (run.player().groundContact == GroundContact::Air) return stepUntilAtRest(run, InputMacroResult::Landed);
        if (StandingPlaceKey::fromBody(run.player()) != from)
            return stepUntilAtRest(run, InputMacroResult::WalkedOneCell);
        if (tick > 0 && run.player().position == before) break;
    }
    return InputMacroResult::Failed;
}

InputMacroResult runJumpMacro(const InputMacro& macro, RecordedSimulation& run) {
    for (Tick tick = 0; tick < maxMacroAirTicks; ++tick) {
        if (!run.step(macroButtonsAt(macro, tick))) return InputMacroResult::Harmed;
        if (tick > 0 && run.player().groundContact != GroundContact::Air)
            return stepUntilAtRest(run, InputMacroResult::Landed);
    }
    return InputMacroResult::Failed;
}

InputMacroResult runLedgeJumpMacro(const InputMacro& macro, RecordedSimulation& run) {
    const double from = run.player().position.x;
    for (Tick tick = 0; tick < maxMacroWalkTicks && std::abs(run.player().position.x - from) < maxRunUpDistance;
         ++tick) {
        if (!run.step(macroDirectionButtons(macro.direction) | Buttons{Button::Run})) return InputMacroResult::Harmed;
        if (run.player().groundContact == GroundContact::Air) return runJumpMacro(macro, run);
        if (run.player().blockedByWall || run.player().climbing()) break;
    }
    return InputMacroResult::Failed;
}

} // namespace

StandingPlaceKey StandingPlaceKey::fromBody(const Body& body) {
    if (body.platform.valid()) return {.groundContact = body.groundContact, .platform = body.platform.value};
    return {.groundContact = body.groundContact,
            .x = static_cast<int>(std::floor(body.position.x)),
            .y = static_cast<int>(std::lround(body.position.y))};
}

std::vector<InputMacro> makeInputMacros(const Data& data, std::span<const std::string> grantedMoves) {
    constexpr Tick full = InputMacro::never;
    const Tick rise = secondsToTicks(std::sqrt(2 * data.player.move.jumpHeight / data.game.gravity));
    const std::vector<MoveProfile> moves = learnMoveProfiles(data, grantedMoves);
    const PlayerMoveDef movement = data.player.movesWith(grantedMoves).move;
    const Buttons up{Button::Up};
    const Buttons down{Button::Down};
    // The simplest first, since an evidence replay takes the first way that was found to a place.
    std::vector<InputMacro> macros{{.takeoff = MacroTakeoff::WalkOneCell, .direction = -1},
                                   {.takeoff = MacroTakeoff::WalkOneCell, .direction = 1},
                                   {.takeoff = MacroTakeoff::WalkOneCell, .extraHeldButtons = up},
                                   {.takeoff = MacroTakeoff::WalkOneCell, .extraHeldButtons = down},
                                   {.jumpHoldTicks = full},
                                   {.jumpHoldTicks = rise / 3},
                                   {.jumpHoldTicks = full, .extraHeldButtons = up},
                                   {.jumpHoldTicks = 1, .extraHeldButtons = down}};
    for (const int direction : {-1, 1}) {
        for (const MacroTakeoff takeoff : {MacroTakeoff::InPlace, MacroTakeoff::OffLedge}) {
            for (const Tick jumpHoldTicks : {full, rise / 2, Tick{2}})
                macros.push_back({.takeoff = takeoff, .direction = direction, .jumpHoldTicks = jumpHoldTicks});
            for (const Tick tick : {rise / 2, rise}) {
                macros.push_back(
                    {.takeoff = takeoff, .direction = direction, .jumpHoldTicks = full, .steerEndTick = tick});
                macros.push_back({.takeoff = takeoff,
                                  .direction = direction,
                                  .jumpHoldTicks = full,
                                  .reverseDirectionTick = tick * 2 / 3});
            }
            addActionMacros(macros, movement.air, moves,
                            {.takeoff = takeoff, .direction = direction, .jumpHoldTicks = full}, std::max(rise, 3));
            macros.push_back(
                {.takeoff = takeoff, .direction = direction, .jumpHoldTicks = full, .extraHeldButtons = up});
        }
        macros.push_back({.direction = direction, .jumpHoldTicks = full, .steerStartTick = rise * 3 / 4});
        macros.push_back({.direction = direction, .jumpHoldTicks = 1, .extraHeldButtons = down});
        macros.push_back({.takeoff = MacroTakeoff::OffLedge, .direction = direction});
        macros.push_back({.takeoff = MacroTakeoff::OffLedge, .direction = direction, .reverseDirectionTick = rise / 4});
        if (movement.crouchSpeed > 0)
            macros.push_back({.takeoff = MacroTakeoff::WalkOneCell, .direction = direction, .extraHeldButtons = down});
    }
    return macros;
}

InputMacroResult runInputMacro(const InputMacro& macro, RecordedSimulation& run) {
    switch (macro.takeoff) {
    case MacroTakeoff::WalkOneCell: return runWalkMacro(macro, run);
    case MacroTakeoff::InPlace: return runJumpMacro(macro, run);
    case MacroTakeoff::OffLedge: return runLedgeJumpMacro(macro, run);
    }
    return InputMacroResult::Failed;
}

} // namespace ledgehound
