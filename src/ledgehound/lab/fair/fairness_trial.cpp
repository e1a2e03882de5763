#include <ledgehound/lab/fair/fairness_trial.hpp>
#include <ledgehound/lab/fair/threats.hpp>
#include <ledgehound/lab/player_harm.hpp>
#include <ledgehound/lab/step_and_record.hpp>

#include <algorithm>

namespace ledgehound {
namespace {

/// Longer than the longest wind-up. Whatever has not hit by then counts as missed.
constexpr Tick maxTrialTicks = 90 * ticksPerSecond;
/// Shots that last must be survived for this long after the attack, and after they would hit an idle player.
constexpr Tick maxLastingShotTicks = 8 * ticksPerSecond;
/// What an attack spawns, or a touch, has this long to reach an idle player, and must be kept off for a second more.
constexpr Tick maxIndirectHarmTicks = 10 * ticksPerSecond;
constexpr Tick maxLandingTicks = 2 * ticksPerSecond;

void forbidAbilities(Enemy& enemy) {
    enemy.abilityState.cast.reset();
    enemy.abilityState.requestedAbility = {};
    enemy.abilityState.disabledAbilityMask = ~0U;
    enemy.modifiers = enemy.blocks.lastingModifiers;
}

void stopHarmfulTimers(Enemy& enemy, const Content& content) {
    const std::vector<ReactionDef>& reactions = content.moveset(enemy.kind).blocks.reactions;
    for (std::size_t index = 0; index < reactions.size(); ++index)
        if (reactions[index].trigger == ReactionTrigger::Timer && !reactions[index].emits.empty())
            enemy.blocks.reactionReadyTicks[index] = neverTick;
}

void removeOtherThreats(FairnessTrial& trial) {
    const ActorId attacker = trial.attacker;
    State& state = trial.start.state;
    const Enemy* const self = state.find(attacker);
    // A summon may die with its summoner.
    const ActorId summoner = self ? self->summon.summoner : ActorId{};
    std::erase_if(state.enemies, [&](const Enemy& enemy) {
        const bool isNewSummon = enemy.summon.summoner == attacker && enemy.id >= trial.firstNewActorId;
        return enemy.id != attacker && enemy.id != summoner && !isNewSummon;
    });
    for (Enemy& enemy : state.enemies) {
        if (enemy.id == summoner || (enemy.id == attacker && !trial.start.tracker)) forbidAbilities(enemy);
        if (enemy.id == summoner || enemy.id == attacker) stopHarmfulTimers(enemy, trial.content);
    }
    std::erase_if(state.projectiles, [&](const Projectile& shot) {
        return shot.team != state.player.team &&
               (shot.owner != attacker || (shot.markedTick < state.tick - 1 && shot.ownerLink == OwnerLink::None));
    });
}

/// A hidden enemy shows its attack only by a marker, a cue or a shot.
bool isAttackShown(const FairnessTrialRun& run) {
    const Enemy* const enemy = run.attacker();
    if (!enemy || !enemy->modifiers.hidden || !enemy->abilityState.cast || !run.state().projectiles.empty())
        return true;
    const AbilityDef& ability = enemy->abilityState.cast->definition(run.simulation().movesets());
    return ability.params.telegraph.look == TelegraphStyle::Marker ||
           ability.params.telegraph.sound != SoundCue::None || !ability.tracks.of<CueTrack>().empty();
}

bool hasFloorlessColumn(const TerrainDef& terrain) {
    for (int x = 0; x < terrain.width; ++x)
        if (terrain.at(x, 0) != Tile::Solid) return true;
    return false;
}

} // namespace

Facing FairnessTrial::towardAttacker() const {
    const Player& player = start.state.player;
    const Enemy* const enemy = start.state.find(attacker);
    return facingFromDirection(enemy ? enemy->body.position.x - player.body.position.x : 0, player.facing);
}

FairnessTrial FairnessTrial::isolated() const {
    FairnessTrial alone = *this;
    alone.scope = TrialScope::AttackAlone;
    alone.firstAnswerTick = start.state.tick;
    removeOtherThreats(alone);

    FairnessTrialRun run{alone};
    while (!run.isPlayerHarmed() && !run.isOver() && !isAttackShown(run)) run.step({});
    alone.firstAnswerTick = run.now();
    if (run.finish({})) {
        const auto isSpawned = [&](const Actor& actor) { return actor.summon.summoner == attacker && actor.alive(); };
        const auto mayStillHarm = [&] {
            return !start.tracker || std::ranges::any_of(run.state().enemies, isSpawned) ||
                   std::ranges::any_of(run.state().props.all, isSpawned);
        };
        for (const Tick end = run.now() + maxIndirectHarmTicks;
             run.now() < end && !run.isPlayerHarmed() && mayStillHarm();)
            run.step({});
        if (run.isPlayerHarmed()) alone.minEndTick = run.now() + ticksPerSecond;
    }
    if (run.isPlayerHarmed()) alone.idleHitTick = run.now() - 1;
    return alone;
}

FairnessTrialRun::FairnessTrialRun(const FairnessTrial& trial, Recording* recording)
    : trial_(&trial), recording_(recording), simulation_(trial.content, trial.start.state),
      tracker_(trial.start.tracker), lastBusyTick_(trial.start.lastBusyTick),
      isPlayerHarmed_(trial.start.isPlayerHarmed) {
    const Terrain& terrain = simulation_.atlas().terrain();
    mustLand_ = terrain.overlaps({{}, terrain.size()}, {TerrainMaterial::Hazard}) ||
                hasFloorlessColumn(trial.content.room().terrain);
}

void FairnessTrialRun::step(Buttons held) {
    stepAndRecord(simulation_, held, recording_);
    ++stepCount_;
    events_ = simulation_.takeEvents();
    isPlayerHarmed_ = isPlayerHarmed_ || std::ranges::any_of(events_, harmsPlayer);
    if (!tracker_) return;
    const bool hasEnded = tracker_->update(simulation_, events_).has_value();
    // An escape that provokes a counter must escape that too.
    if (tracker_->current() && (!hasEnded || tracker_->current()->isProvoked)) {
        lastBusyTick_ = tracker_->current()->lastBusyTick;
        return;
    }
    tracker_.reset();
    if (trial_->scope == TrialScope::AttackAlone) stopFurtherAttacks();
}

void FairnessTrialRun::stopFurtherAttacks() {
    State edited = state();
    if (Enemy* const enemy = edited.find(trial_->attacker)) forbidAbilities(*enemy);
    simulation_.restore(trial_->content, edited);
}

bool FairnessTrialRun::finish(const InputPlan& plan) {
    while (!isPlayerHarmed_ && !isOver()) step(plan.heldAt(now()));
    return !isPlayerHarmed_;
}

void FairnessTrialRun::apply(const Command& command) { applyAndRecord(simulation_, command, recording_); }

void FairnessTrialRun::restore(const TrialSnapshot& snapshot) {
    simulation_.restore(trial_->content, snapshot.state);
    events_ = {};
    tracker_ = snapshot.tracker;
    lastBusyTick_ = snapshot.lastBusyTick;
    isPlayerHarmed_ = snapshot.isPlayerHarmed;
}

const Enemy* FairnessTrialRun::attacker() const {
    const Enemy* const found = state().find(trial_->attacker);
    return found && found->alive() ? found : nullptr;
}

bool FairnessTrialRun::isOver() const {
    if (now() >= trial_->start.state.tick + maxTrialTicks) return true;
    if (now() < trial_->minEndTick) return false;
    Tick quietSince = trial_->minEndTick;
    if (trial_->scope == TrialScope::AttackAlone) {
        if (tracker_ && (tracker_->current()->sources.empty() || now() <= lastBusyTick_ + trial_->maxPauseTicks + 2))
            return false;
        quietSince = std::max(lastBusyTick_, trial_->idleHitTick.value_or(now()));
        if (now() < quietSince + maxLastingShotTicks &&
            std::ranges::any_of(state().projectiles,
                                [&](const Projectile& shot) { return isShotThreatening(shot, state()); }))
            return false;
    }
    return !mustLand_ || state().player.body.groundContact != GroundContact::Air ||
           now() >= quietSince + maxLandingTicks;
}

} // namespace ledgehound
