#include <ledgehound/lab/cheese/input_macros.hpp>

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
    Buttons held = macro.extraHeldButtons | Buttons{Button::Run};
    if (tick >= macro.steerStartTick && tick < macro.steerEndTick)
        held = held | macroDirectionButtons(tick < macro.reverseDirectionTick ? macro.direction : -macro.direction);
    if (tick < macro.jumpHoldTicks) held.set(Button::Jump);
    if (tick == macro.dashTick) held.set(Button::Dash);
    return held;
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

std::vector<InputMacro> makeInputMacros(const Data& data) {
    constexpr Tick full = InputMacro::never;
    const Tick rise = secondsToTicks(std::sqrt(2 * data.player.move.jumpHeight / data.game.gravity));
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
            for (const Tick dashTick : {rise, 2 * rise - 2})
                macros.push_back(
                    {.takeoff = takeoff, .direction = direction, .jumpHoldTicks = full, .dashTick = dashTick});
            macros.push_back(
                {.takeoff = takeoff, .direction = direction, .jumpHoldTicks = full, .extraHeldButtons = up});
        }
        macros.push_back({.direction = direction, .jumpHoldTicks = full, .steerStartTick = rise * 3 / 4});
        macros.push_back({.direction = direction, .jumpHoldTicks = 1, .extraHeldButtons = down});
        macros.push_back({.takeoff = MacroTakeoff::OffLedge, .direction = direction});
        macros.push_back({.takeoff = MacroTakeoff::OffLedge, .direction = direction, .reverseDirectionTick = rise / 4});
        macros.push_back({.takeoff = MacroTakeoff::OffLedge, .direction = direction, .dashTick = 1});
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
