#include <ledgehound/lab/cheesing/stunts.hpp>

#include <cmath>

namespace ledgehound {
namespace {

using Lead = Stunt::Lead;

constexpr Tick longestFlight = 10 * ticksPerSecond;
constexpr Tick longestStep = 4 * ticksPerSecond;
constexpr double longestRunUp = 2;

Buttons towards(int way) {
    if (way == 0) return {};
    return {way < 0 ? Button::Left : Button::Right};
}

Buttons buttonsAt(const Stunt& stunt, Tick tick) {
    Buttons held = stunt.also | Buttons{Button::Run};
    if (tick >= stunt.steerFrom && tick < stunt.steerUntil)
        held = held | towards(tick < stunt.turnAt ? stunt.way : -stunt.way);
    if (tick < stunt.jumpFor) held.set(Button::Jump);
    if (tick == stunt.dashAt) held.set(Button::Dash);
    return held;
}

StuntEnd comeToRest(TapedRun& run, StuntEnd end) {
    for (Tick tick = 0; tick < longestFlight; ++tick) {
        if (!run.step()) return StuntEnd::Harmed;
        const Body& body = run.player();
        if (body.footing == Footing::Air)
            end = StuntEnd::Landed;
        else if (body.velocity.x == 0 && run.state().tick >= run.state().player.timers.dashReadyAt)
            return end;
    }
    return StuntEnd::Nowhere;
}

StuntEnd stepOn(const Stunt& stunt, TapedRun& run) {
    const StandingCell from = StandingCell::of(run.player());
    for (Tick tick = 0; tick < longestStep; ++tick) {
        const Vec2 before = run.player().position;
        if (!run.step(stunt.also | towards(stunt.way))) return StuntEnd::Harmed;
        if (run.player().footing == Footing::Air) return comeToRest(run, StuntEnd::Landed);
        if (StandingCell::of(run.player()) != from) return comeToRest(run, StuntEnd::Stepped);
        if (tick > 0 && run.player().position == before) break;
    }
    return StuntEnd::Nowhere;
}

StuntEnd fly(const Stunt& stunt, TapedRun& run) {
    for (Tick tick = 0; tick < longestFlight; ++tick) {
        if (!run.step(buttonsAt(stunt, tick))) return StuntEnd::Harmed;
        if (tick > 0 && run.player().footing != Footing::Air) return comeToRest(run, StuntEnd::Landed);
    }
    return StuntEnd::Nowhere;
}

StuntEnd runOff(const Stunt& stunt, TapedRun& run) {
    const double from = run.player().position.x;
    for (Tick tick = 0; tick < longestStep && std::abs(run.player().position.x - from) < longestRunUp; ++tick) {
        if (!run.step(towards(stunt.way) | Buttons{Button::Run})) return StuntEnd::Harmed;
        if (run.player().footing == Footing::Air) return fly(stunt, run);
        if (run.player().blocked || run.player().climbing()) break;
    }
    return StuntEnd::Nowhere;
}

} // namespace

StandingCell StandingCell::of(const Body& body) {
    if (body.platform.valid()) return {.footing = body.footing, .platform = body.platform.value};
    return {.footing = body.footing,
            .x = static_cast<int>(std::floor(body.position.x)),
            .y = static_cast<int>(std::lround(body.position.y))};
}

std::vector<Stunt> stuntsFor(const Data& data) {
    constexpr Tick full = Stunt::never;
    const Tick rise = ticksIn(std::sqrt(2 * data.player.move.jumpHeight / data.game.gravity));
    const Buttons up{Button::Up};
    const Buttons down{Button::Down};
    // The plainest first, since the first way found to a place is the one that a witness takes.
    std::vector<Stunt> stunts{{.lead = Lead::Step, .way = -1},
                              {.lead = Lead::Step, .way = 1},
                              {.lead = Lead::Step, .also = up},
                              {.lead = Lead::Step, .also = down},
                              {.jumpFor = full},
                              {.jumpFor = rise / 3},
                              {.jumpFor = full, .also = up},
                              {.jumpFor = 1, .also = down}};
    for (const int way : {-1, 1}) {
        for (const Lead lead : {Lead::Spot, Lead::Brink}) {
            for (const Tick jumpFor : {full, rise / 2, Tick{2}})
                stunts.push_back({.lead = lead, .way = way, .jumpFor = jumpFor});
            for (const Tick tick : {rise / 2, rise}) {
                stunts.push_back({.lead = lead, .way = way, .jumpFor = full, .steerUntil = tick});
                stunts.push_back({.lead = lead, .way = way, .jumpFor = full, .turnAt = tick * 2 / 3});
            }
            for (const Tick dashAt : {rise, 2 * rise - 2})
                stunts.push_back({.lead = lead, .way = way, .jumpFor = full, .dashAt = dashAt});
            stunts.push_back({.lead = lead, .way = way, .jumpFor = full, .also = up});
        }
        stunts.push_back({.way = way, .jumpFor = full, .steerFrom = rise * 3 / 4});
        stunts.push_back({.way = way, .jumpFor = 1, .also = down});
        stunts.push_back({.lead = Lead::Brink, .way = way});
        stunts.push_back({.lead = Lead::Brink, .way = way, .turnAt = rise / 4});
        stunts.push_back({.lead = Lead::Brink, .way = way, .dashAt = 1});
    }
    return stunts;
}

StuntEnd perform(const Stunt& stunt, TapedRun& run) {
    switch (stunt.lead) {
    case Lead::Step: return stepOn(stunt, run);
    case Lead::Spot: return fly(stunt, run);
    case Lead::Brink: return runOff(stunt, run);
    }
    return StuntEnd::Nowhere;
}

} // namespace ledgehound
