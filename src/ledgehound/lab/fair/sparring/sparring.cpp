#include <ledgehound/core/parallel.hpp>
#include <ledgehound/lab/fair/sparring/attack_openings.hpp>
#include <ledgehound/lab/fair/sparring/sparring.hpp>
#include <ledgehound/lab/fair/sparring/sparring_partner.hpp>
#include <ledgehound/lab/fair/threats.hpp>
#include <ledgehound/lab/player_harm.hpp>

#include <algorithm>
#include <map>

namespace ledgehound {
namespace {

constexpr std::size_t fightsInSparringRound = 6;
constexpr int maxSparringRounds = 3;

/// A touch is judged from at most this long before it, and only if the player had stood there for a while.
constexpr Tick maxTouchLeadTicks = 90;
constexpr Tick minTouchLeadTicks = 45;
/// A player who cannot be hurt may be standing in a hit for this long after it.
constexpr Tick settleTicksAfterHit = 10;

/// Notes the chains of one fight.
class SparringObserver {
public:
    void update(const Simulation& simulation, std::span<const Event> events, const SparringPartner& partner) {
        const State& state = simulation.state();
        bool isAnyBusy = false;
        for (const Enemy& enemy : state.enemies)
            if (partner.isOpponent(enemy) || isHostile(enemy, state))
                watched_.try_emplace(enemy.id, enemy, state.tick - 1, !partner.isOpponent(enemy));
        for (auto& [id, watched] : watched_) {
            if (const auto ended = watched.tracker.update(simulation, events)) finish(watched, *ended);
            const std::optional<AttackChain>& chain = watched.tracker.current();
            const Enemy* const enemy = state.find(id);
            if (enemy) watched.position = enemy->body.position;
            if (chain && chain->cueTick == state.tick - 1)
                watched.pending = describeCue(simulation, id, watched.position, chain->cueTick);
            watched.pending.isOfBystander = watched.isBystander;
            if (chain && enemy && enemy->abilityState.cast) noteCast(watched.pending, *enemy, simulation);
            isAnyBusy |= !watched.isBystander && chain && chain->lastBusyTick == state.tick - 1;
            if (enemy && (enemy->modifiers.hidden || distance(enemy->previousPosition, enemy->body.position) > 1))
                watched.appearTick = state.tick - 1;
        }
        std::erase_if(watched_,
                      [&](const auto& entry) { return !state.find(entry.first) && !entry.second.tracker.current(); });
        if (!isAnyBusy && state.player.lastReachedTick == state.tick - 1)
            noteTouch(simulation, partner.idleSinceTick());
        if (isAnyBusy || state.player.lastReachedTick == state.tick - 1 ||
            std::ranges::any_of(state.projectiles,
                                [&](const Projectile& shot) { return isShotThreatening(shot, state); }))
            lastThreatTick_ = state.tick - 1;
        if (state.player.lastReachedTick == state.tick - 1) lastReachedTick_ = state.tick - 1;
    }

    bool isCalm(Tick now) const { return lastThreatTick_ < now - 1; }

    std::vector<ObservedChain> takeChains() {
        for (const auto& [id, watched] : watched_)
            if (watched.tracker.current()) finish(watched, *watched.tracker.current());
        findOverlaps(chains_);
        return std::move(chains_);
    }

private:
    struct Watched {
        Watched(const Enemy& enemy, Tick now, bool bystander)
            : tracker(AttackChainTracker::withRunningCast(enemy)), appearTick(now + AttackStart::leadTicks + 1),
              isBystander(bystander) {}

        AttackChainTracker tracker;
        Tick appearTick;
        bool isBystander;
        Vec2 position;
        ObservedChain pending;
    };

    ObservedChain describeCue(const Simulation& simulation, ActorId attacker, Vec2 attackerAt, Tick cueTick) const {
        const State& state = simulation.state();
        const Player& player = state.player;
        const BossFight* const fight = state.findBossFight(attacker);
        const HealthState& health = player.healthState;
        const bool isImpaired =
            !player.alive() || health.isHeld() ||
            (health.lastHitTick < cueTick &&
             (cueTick < std::max(health.invulnerableUntil, player.timers.hurtUntil) + AttackStart::leadTicks ||
              std::ranges::any_of(health.statusEffects,
                                  [&](const StatusEffect& each) { return each.until >= cueTick; })));
        ObservedChain cue{.phase = fight ? fight->phase : PhaseId{},
                          .formulaInputs = {player.hpRatio(), 0},
                          .isPlayerImpaired = isImpaired,
                          .hasEarlierThreat = !isOnlyThreat(state, simulation.content(), attacker, state.tick - 1),
                          .isPlayerBusy =
                              player.abilityState.cast || player.dashing(cueTick) || player.body.velocity.y != 0,
                          .start = {.attacker = attacker,
                                    .cueTick = cueTick,
                                    .attackerAt = attackerAt,
                                    .playerAt = player.body.position,
                                    .isPlayerReady = !isImpaired && lastReachedTick_ < cueTick - settleTicksAfterHit,
                                    .isPlayerGrounded = player.body.grounded()}};
        if (const Enemy* const enemy = state.find(attacker)) {
            cue.formulaInputs.back() = enemy->hpRatio();
            std::ranges::copy(enemy->blocks.variables, std::back_inserter(cue.formulaInputs));
            for (const AppliedModifier& applied : enemy->blocks.appliedModifiers)
                cue.modifiers.insert(
                    simulation.movesets()[applied.ref.moveset].blocks.modifiers[applied.ref.modifier.index()].id);
        }
        cue.formulaInputs.resize(2 + maxActorVariables);
        return cue;
    }

    static void noteCast(ObservedChain& observed, const Enemy& enemy, const Simulation& simulation) {
        const AbilityCast& cast = enemy.abilityState.cast.value();
        const Tick age = simulation.state().tick - 1 - observed.start.cueTick;
        if (!observed.ticksToCast) observed.ticksToCast = age;
        if (!observed.ticksToActive && cast.part != AttackPhase::Windup) observed.ticksToActive = age;
        cast.definition(simulation.movesets()).tracks.forEach([&](const auto& track, std::size_t index) {
            if (!track.timing.condition.empty() && cast.tracks[index].isRunning())
                observed.conditionalTracks.insert(
                    {{enemy.kind, HarmSource::Kind::Ability, cast.ability.index()}, index});
        });
    }

    void finish(const Watched& watched, const AttackChain& chain) {
        if (chain.sources.empty()) return;
        chains_.push_back(watched.pending);
        chains_.back().chain = chain;
    }

    /// The player was reached with no attack under way. It is put down to the nearest opponent.
    void noteTouch(const Simulation& simulation, Tick idleSinceTick) {
        const State& state = simulation.state();
        const Tick now = state.tick - 1;
        const auto nearest = std::ranges::min_element(watched_, {}, [&](const auto& entry) {
            return distance(entry.second.position, state.player.body.position);
        });
        const Enemy* const enemy = nearest == watched_.end() ? nullptr : state.find(nearest->first);
        if (!enemy || nearest->second.isBystander) return;
        const Tick quietSince = std::max(idleSinceTick, lastThreatTick_ + settleTicksAfterHit + 1);
        if (now - quietSince < minTouchLeadTicks) return;

        const Tick cueTick = std::max({quietSince, now - maxTouchLeadTicks, std::min(now, nearest->second.appearTick)});
        ObservedChain& touch = chains_.emplace_back(describeCue(simulation, enemy->id, enemy->body.position, cueTick));
        touch.chain.cueTick = cueTick;
        touch.chain.sources.push({enemy->kind, HarmSource::Kind::Touch});
    }

    std::map<ActorId, Watched> watched_;
    std::vector<ObservedChain> chains_;
    Tick lastThreatTick_ = distantPastTick;
    Tick lastReachedTick_ = distantPastTick;
};

std::vector<ObservedChain> runSparringFight(const FairnessStage& stage, const ContentVersion& version,
                                            const SparringStyle& style, const LabJob& job) {
    const auto fight = std::make_shared<Recording>(Recording{version, {.seed = style.seed, .god = style.isGod}});
    Simulation simulation{stage.content, fight->setup};
    SparringPartner partner{stage, style};
    SparringObserver observer;
    while (!job.cancelled() && partner.playTick(simulation, *fight, observer.isCalm(simulation.state().tick)))
        observer.update(simulation, simulation.takeEvents(), partner);
    std::vector<ObservedChain> chains = observer.takeChains();
    for (ObservedChain& each : chains) each.start.fight = fight;
    return chains;
}

/// Runs each fight again, as far as it is needed.
void restoreStatesBeforeCues(const Content& content, std::span<AttackOpening> openings) {
    std::vector<std::vector<AttackStart*>> startsByFight;
    for (AttackOpening& opening : openings)
        for (AttackStart& start : opening.starts) {
            auto starts =
                std::ranges::find(startsByFight, start.fight, [](const auto& each) { return each[0]->fight; });
            (starts == startsByFight.end() ? startsByFight.emplace_back() : *starts).push_back(&start);
        }
    parallelFor(startsByFight.size(), [&](std::size_t index) {
        std::vector<AttackStart*>& starts = startsByFight[index];
        std::ranges::stable_sort(starts, {}, &AttackStart::cueTick);
        const Recording& fight = *starts.front()->fight;
        Simulation simulation{content, fight.setup};
        for (AttackStart* const start : starts) {
            for (; simulation.state().tick < start->cueTick - AttackStart::leadTicks; simulation.takeEvents())
                fight.replayTick(simulation);
            start->stateBefore = simulation.state();
        }
    });
}

} // namespace

std::vector<AttackOpening> findAttackOpenings(const FairnessStage& stage, std::span<const HarmSource> wanted,
                                              std::uint64_t seed, const LabJob& job) {
    const ContentVersion version{stage.content};
    std::vector<ObservedChain> chains;
    const auto wasSeen = [&](const HarmSource& source) {
        return std::ranges::any_of(chains, [&](const ObservedChain& each) {
            return !each.isOfBystander && std::ranges::count(each.chain.sources, source) > 0;
        });
    };
    for (int round = 0; round == 0 || (round < maxSparringRounds && !std::ranges::all_of(wanted, wasSeen)); ++round) {
        std::array<std::vector<ObservedChain>, fightsInSparringRound> fights;
        parallelFor(fights.size(), [&](std::size_t index) {
            const std::size_t number = static_cast<std::size_t>(round) * fights.size() + index;
            // Some reactions need a hit that really hurts.
            const SparringStyle style{.seed = Random::fromSeedAndStream(seed, number).next() >> 33U,
                                      .opponentNumber = number,
                                      .isGod = index + 1 < fights.size(),
                                      .watchingBouts = 5 << (2 * round),
                                      .liftsEnemy = round > 0 && index % 2 == 0,
                                      .usesMoves = index == 1};
            fights[index] = runSparringFight(stage, version, style, job);
        });
        for (const std::vector<ObservedChain>& fight : fights) chains.insert(chains.end(), fight.begin(), fight.end());
    }
    std::vector<AttackOpening> openings = groupIntoOpenings(stage.content, std::move(chains));
    restoreStatesBeforeCues(stage.content, openings);
    return openings;
}

} // namespace ledgehound
