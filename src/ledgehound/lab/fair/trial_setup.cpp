#include <ledgehound/lab/fair/threats.hpp>
#include <ledgehound/lab/fair/trial_setup.hpp>
#include <ledgehound/lab/hero_moves.hpp>
#include <ledgehound/lab/player_harm.hpp>
#include <ledgehound/lab/step_and_record.hpp>

#include <algorithm>

namespace ledgehound {
namespace {

/// How long the brain has to attack a player who has just been put somewhere.
constexpr Tick maxTicksToCue = 8;

/// Follows one attacker to its next cue.
struct CueWait {
    Simulation simulation;
    Recording* recording;
    AttackChainTracker tracker;
    bool isPlayerHarmed = false;

    void step(Buttons held) {
        stepAndRecord(simulation, held, recording);
        const std::span<const Event> events = simulation.takeEvents();
        isPlayerHarmed = std::ranges::any_of(events, harmsPlayer);
        tracker.update(simulation, events);
    }
    void apply(const Command& command) { applyAndRecord(simulation, command, recording); }
    bool hasCue() const { return tracker.current() && tracker.current()->cueTick == simulation.state().tick - 1; }
};

void replayToCue(CueWait& wait, const AttackStart& start) {
    for (Tick tick = wait.simulation.state().tick; tick <= start.cueTick; ++tick) {
        for (const RecordedCommand& recorded : start.fight->commandsAt(tick))
            wait.apply(std::get<Command>(recorded.commandOrEdit));
        if (tick == start.cueTick) wait.apply(SetGodMode{false});
        wait.step(start.fight->heldAt(tick));
    }
}

/// False if a cue came before the two were in place, or if the player may have been put into an earlier attack.
bool placeAndWaitForCue(CueWait& wait, const FairnessStage& stage, const FairnessPlace& place, const Enemy& attacker) {
    const auto placed = [&](Vec2 point) {
        const Vec2 centre = stage.floorCentre();
        return stage.isPlainRoom ? centre + mirrorByFacing(point - centre, attacker.facing) : point;
    };
    const Vec2 playerAt = placed(place.playerAt);
    const Vec2 attackerAt = placed(place.attackerAt);
    const Player& player = wait.simulation.state().player;
    if (const Facing toward = facingFromDirection(attackerAt.x - playerAt.x, player.facing); toward != player.facing) {
        wait.step({buttonToward(toward)});
        if (wait.hasCue()) return false;
    }
    if (place.content) wait.apply(SwapContent{*place.content});
    wait.apply(MoveActor{attacker.id, attackerAt});
    wait.apply(MoveActor{playerId, playerAt});
    wait.apply(SetGodMode{false});
    const bool isCalm = isOnlyThreat(wait.simulation.state(), stage.content, attacker.id, wait.simulation.state().tick);
    for (Tick tick = 0; tick < maxTicksToCue && !wait.hasCue() && !wait.isPlayerHarmed; ++tick) wait.step({});
    return isCalm || !wait.isPlayerHarmed;
}

/// After a tree's cue, the ability comes later.
bool beginsAs(const FairnessTrial& trial, const AttackOpening& opening) {
    AttackChainTracker tracker = *trial.start.tracker;
    if (tracker.current()->hasTreeCue != opening.hasTreeCue) return false;
    if (tracker.current()->sources.empty())
        for (Simulation simulation{trial.content, trial.start.state}; tracker.current()->sources.empty();) {
            simulation.step();
            if (tracker.update(simulation, simulation.takeEvents())) return false;
        }
    return tracker.current()->sources[0] == opening.first;
}

} // namespace

std::optional<FairnessTrial> TrialSetup::begin(Recording* recording) const {
    const Enemy* const attacker = start->stateBefore.find(start->attacker);
    if (!attacker) return std::nullopt;
    CueWait wait{{stage->content, start->stateBefore}, recording, AttackChainTracker{*attacker}};
    if (place->start)
        replayToCue(wait, *start);
    else if (!placeAndWaitForCue(wait, *stage, *place, *attacker))
        return std::nullopt;

    const State& state = wait.simulation.state();
    const bool isTouch = opening->first.kind == HarmSource::Kind::Touch;
    if (!isTouch && !wait.hasCue()) return std::nullopt;
    const FairnessTrial trial{
        .content = wait.simulation.content(),
        .attacker = start->attacker,
        .start = {state, isTouch ? std::nullopt : std::optional{wait.tracker}, state.tick - 1, wait.isPlayerHarmed},
        .firstNewActorId = start->stateBefore.nextActorId,
        .maxPauseTicks = opening->longestPauseTicks};
    const Enemy* const now = state.find(start->attacker);
    const bool hasTurned = place->kind == PlaceKind::Behind && (!now || now->facing != trial.towardAttacker());
    return !hasTurned && (isTouch || beginsAs(trial, *opening)) ? std::optional{trial} : std::nullopt;
}

Recording TrialSetup::record() const {
    Recording recording = *start->fight;
    recording.truncateFrom(start->stateBefore.tick);
    begin(&recording);
    return recording;
}

std::optional<TrialSetup> findTrialSetup(const FairnessStage& stage, const AttackOpening& opening,
                                         const FairnessPlace& place) {
    const std::span<const AttackStart> all = opening.starts;
    for (const AttackStart& start : place.start ? all.subspan(*place.start, 1) : all)
        if (const TrialSetup setup{&stage, &opening, &start, &place}; setup.begin()) return setup;
    return std::nullopt;
}

} // namespace ledgehound
