#include <ledgehound/core/parallel.hpp>
#include <ledgehound/lab/fair/sparring.hpp>
#include <ledgehound/lab/fair/sparring_partner.hpp>
#include <ledgehound/lab/fair/threats.hpp>
#include <ledgehound/lab/player_harm.hpp>

#include <algorithm>
#include <map>

namespace ledgehound {
namespace {

constexpr std::size_t fightsInSparringRound = 6;
constexpr int maxSparringRounds = 3;
constexpr std::size_t maxStartsOfOpening = 24;
/// A touch is judged from at most this long before it, and only if the player had stood there for a while.
constexpr Tick maxTouchLeadTicks = 90;
constexpr Tick minTouchLeadTicks = 45;
/// A player who cannot be hurt may be standing in a hit for this long after it.
constexpr Tick settleTicksAfterHit = 10;

struct ObservedChain {
    AttackChain chain;
    PhaseId phase;
    /// Lower is better.
    int disturbance = 0;
    AttackStart start;
};

/// Notes the chains of one fight.
class SparringObserver {
public:
    void update(const Simulation& simulation, std::span<const Event> events, const SparringPartner& partner) {
        const State& state = simulation.state();
        bool isAnyBusy = false;
        for (const Enemy& enemy : state.enemies)
            if (partner.isOpponent(enemy)) watched_.try_emplace(enemy.id, enemy, state.tick - 1);
        for (auto& [id, watched] : watched_) {
            if (const auto ended = watched.tracker.update(simulation, events)) finish(watched, *ended);
            const std::optional<AttackChain>& chain = watched.tracker.current();
            const Enemy* const enemy = state.find(id);
            if (enemy) watched.position = enemy->body.position;
            if (chain && chain->cueTick == state.tick - 1)
                watched.pending = describeCue(simulation, id, watched.position, chain->cueTick);
            isAnyBusy |= chain && chain->lastBusyTick == state.tick - 1;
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
        return std::move(chains_);
    }

private:
    struct Watched {
        Watched(const Enemy& enemy, Tick now)
            : tracker(AttackChainTracker::withRunningCast(enemy)), appearTick(now + AttackStart::leadTicks + 1) {}

        AttackChainTracker tracker;
        Tick appearTick;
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
        return {.phase = fight ? fight->phase : PhaseId{},
                .disturbance = (isImpaired ? 4 : 0) +
                               (isOnlyThreat(state, simulation.content(), attacker, state.tick - 1) ? 0 : 2) +
                               (player.abilityState.cast ? 1 : 0),
                .start = {.attacker = attacker,
                          .cueTick = cueTick,
                          .attackerAt = attackerAt,
                          .playerAt = player.body.position,
                          .isPlayerReady = !isImpaired && lastReachedTick_ < cueTick - settleTicksAfterHit,
                          .isPlayerGrounded = player.body.grounded()}};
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
        if (!enemy) return;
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

std::vector<AttackOpening> groupByOpening(std::vector<ObservedChain> chains) {
    const auto keyOf = [](const ObservedChain& each) {
        return std::tuple{each.chain.sources[0], each.phase, each.chain.hasTreeCue};
    };
    std::ranges::stable_sort(chains, {}, [&](const ObservedChain& each) {
        return std::tuple{keyOf(each), each.disturbance, each.chain.cueTick};
    });
    std::vector<AttackOpening> openings;
    const ObservedChain* best = nullptr;
    for (const ObservedChain& each : chains) {
        if (!best || keyOf(*best) != keyOf(each)) {
            best = &each;
            openings.push_back({each.chain.sources[0], each.chain.hasTreeCue, each.phase});
        }
        AttackOpening& opening = openings.back();
        for (const HarmSource& source : each.chain.sources)
            if (std::ranges::count(opening.sources, source) == 0) opening.sources.push_back(source);
        opening.longestPauseTicks = std::max(opening.longestPauseTicks, each.chain.longestPauseTicks);
        if (each.disturbance == best->disturbance && opening.starts.size() < maxStartsOfOpening)
            opening.starts.push_back(each.start);
    }
    return openings;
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
        return std::ranges::any_of(
            chains, [&](const ObservedChain& each) { return std::ranges::count(each.chain.sources, source) > 0; });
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
                                      .liftsEnemy = round > 0 && index % 2 == 0};
            fights[index] = runSparringFight(stage, version, style, job);
        });
        for (const std::vector<ObservedChain>& fight : fights) chains.insert(chains.end(), fight.begin(), fight.end());
    }
    std::vector<AttackOpening> openings = groupByOpening(std::move(chains));
    restoreStatesBeforeCues(stage.content, openings);
    return openings;
}

} // namespace ledgehound
