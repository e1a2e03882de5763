#include <ledgehound/lab/fair/attack_chain.hpp>

#include <algorithm>

namespace ledgehound {
namespace {

/// An ability with a shorter wind-up than this is announced by the one before it, if that was at most so long ago.
constexpr Tick shortWindupTicks = 15;
constexpr Tick maxChainPauseTicks = 30;
/// A telegraph announces the next ability, if that comes this soon.
constexpr Tick maxTelegraphPauseTicks = 3 * ticksPerSecond;

/// A timer has no event, so it is known by its shots.
std::optional<std::size_t> findFiredEmittingReaction(const Simulation& simulation, ActorId actor, ArchetypeId kind,
                                                     std::span<const Event> events) {
    const CombatBlocks& blocks = simulation.content().moveset(kind).blocks;
    const State& state = simulation.state();
    for (std::size_t index = 0; index < blocks.reactions.size(); ++index) {
        const ReactionDef& reaction = blocks.reactions[index];
        const auto reportsIt = [&](const Event& event) {
            const auto* const fired = event.as<ReactionFired>();
            return fired && event.actor == actor && fired->reactionNumber == static_cast<int>(index) + 1;
        };
        const auto isItsNewShot = [&](const Projectile& shot) {
            return shot.owner == actor && shot.markedTick == state.tick - 1 &&
                   std::ranges::count(reaction.emits, shot.definition(simulation.movesets()).id, &EmitDef::shotId) > 0;
        };
        if (!reaction.emits.empty() &&
            (reaction.trigger == ReactionTrigger::Timer ? std::ranges::any_of(state.projectiles, isItsNewShot)
                                                        : std::ranges::any_of(events, reportsIt)))
            return index;
    }
    return std::nullopt;
}

/// Whether the player's doing has set off a reaction. What comes of that is announced by nothing before it.
bool hasProvokedReaction(ActorId actor, std::span<const Event> events) {
    using enum ReactionTrigger;
    return std::ranges::any_of(events, [&](const Event& event) {
        const auto* const fired = event.as<ReactionFired>();
        return fired && event.actor == actor &&
               EnumSet{Hurt, Guard, PartBroken, Stomped, Lethal, Death, AllyDeath}.has(fired->trigger);
    });
}

/// Null for any other event.
const AttackPhaseChanged* asActivePhaseStart(const Event& event, ActorId actor) {
    const auto* const attack = event.as<AttackPhaseChanged>();
    return attack && event.actor == actor && attack->part == AttackPhase::Active ? attack : nullptr;
}

} // namespace

AttackChainTracker AttackChainTracker::withRunningCast(const Enemy& enemy) {
    AttackChainTracker tracker{enemy};
    tracker.adoptsRunningCast_ = true;
    return tracker;
}

bool AttackChainTracker::continuesChain(const Enemy& enemy, Tick now) const {
    const AbilityState& abilities = enemy.abilityState;
    if (!chain_ || castsInChain_ >= static_cast<int>(maxAbilities)) return false;
    if (castsInChain_ == 0 && hasTelegraph_) return true;
    if (abilities.followUpCount > 0 || (isCastRequested_ && now - chain_->lastBusyTick <= 2)) return true;
    const bool isSudden =
        !abilities.cast || abilities.cast->part != AttackPhase::Windup || abilities.cast->duration < shortWindupTicks;
    const HarmSource source{enemy.kind, HarmSource::Kind::Ability, abilities.lastUsedAbility.index()};
    return isSudden && (chain_->hasTreeCue || std::ranges::count(chain_->sources, source) == 0);
}

void AttackChainTracker::addSource(const HarmSource& source) {
    if (!chain_->sources.full() && std::ranges::count(chain_->sources, source) == 0) chain_->sources.push(source);
}

std::optional<AttackChain> AttackChainTracker::update(const Simulation& simulation, std::span<const Event> events) {
    const Tick now = simulation.state().tick - 1;
    const Enemy* const enemy = simulation.state().find(actor_);
    const auto reaction = findFiredEmittingReaction(simulation, actor_, kind_, events);
    if (!enemy) {
        // One with no corpse is gone in the tick of its death.
        auto ended = std::exchange(chain_, std::nullopt);
        if (!reaction) return ended;
        chain_ = {.cueTick = now, .isProvoked = true, .lastBusyTick = now};
        addSource({kind_, HarmSource::Kind::Reaction, *reaction});
        return ended;
    }

    const AbilityState& abilities = enemy->abilityState;
    const TreeInstance* const tree = simulation.state().findTreeInstance(actor_);
    const TelegraphState* const telegraph = tree ? tree->findActiveTelegraph(now) : nullptr;
    const bool animates = tree && tree->animRequest.tickSpan.isActive(now);
    const bool startsTelegraph = telegraph && telegraph->tickSpan.from == now;
    const bool startsTreeCue = startsTelegraph || (animates && tree->animRequest.tickSpan.from == now);
    // An ability can begin and end within one tick, and counts unless it was interrupted before it became active. The
    // count also rises with each swing of one that runs.
    const bool becomesActive =
        std::ranges::any_of(events, [&](const Event& event) { return asActivePhaseStart(event, actor_) != nullptr; });
    const bool hasCounted = std::exchange(seenCastCount_, abilities.castCount) != abilities.castCount;
    const bool adopts = std::exchange(adoptsRunningCast_, false);
    const bool wasCasting = std::exchange(wasCasting_, abilities.cast.has_value());
    const bool startsCast =
        abilities.cast ? abilities.cast->startTick == now || adopts : hasCounted && !wasCasting && becomesActive;
    const bool provokes = hasProvokedReaction(actor_, events);
    const bool isProvoked = startsCast ? isCastProvoked_ : reaction && provokes;

    const bool wasBusy = chain_ && chain_->lastBusyTick >= now - 1;
    const bool awaitsTelegraphedCast = chain_ && hasTelegraph_ && castsInChain_ == 0;
    const bool isNewCue = startsTreeCue ? !abilities.cast && !awaitsTelegraphedCast : reaction && !wasBusy;
    const bool startsChain = isProvoked || (startsCast ? !continuesChain(*enemy, now) : isNewCue);
    std::optional<AttackChain> ended;
    if (startsChain) {
        ended = std::exchange(
            chain_,
            AttackChain{.cueTick = now, .hasTreeCue = startsTreeCue, .isProvoked = isProvoked, .lastBusyTick = now});
        castsInChain_ = 0;
        hasTelegraph_ = startsTelegraph;
    }
    isCastRequested_ = abilities.requestedAbility.valid();
    isCastProvoked_ = isCastRequested_ && (provokes || isCastProvoked_);
    if (!chain_) return ended;

    castsInChain_ += startsCast ? 1 : 0;
    if (startsCast) addSource({enemy->kind, HarmSource::Kind::Ability, abilities.lastUsedAbility.index()});
    // This also finds an ability that a tree fires beside another.
    for (const Event& event : events)
        if (const AttackPhaseChanged* const attack = asActivePhaseStart(event, actor_))
            addSource({enemy->kind, HarmSource::Kind::Ability, attack->ability.index()});
    if (reaction) addSource({enemy->kind, HarmSource::Kind::Reaction, *reaction});

    const Tick pause = now - chain_->lastBusyTick;
    if (startsCast || reaction || abilities.cast || telegraph || (animates && castsInChain_ == 0)) {
        chain_->longestPauseTicks = std::max(chain_->longestPauseTicks, pause);
        chain_->lastBusyTick = now;
    } else if (pause > (awaitsTelegraphedCast ? maxTelegraphPauseTicks : maxChainPauseTicks)) {
        return std::exchange(chain_, std::nullopt);
    }
    return ended;
}

} // namespace ledgehound
