#include <ledgehound/ai/fighting.hpp>
#include <ledgehound/ai/giving_up.hpp>

#include <utility>

namespace ledgehound {
namespace {

/// A player who has moved less than this stays in one place.
constexpr double stillRadius = 0.25;
/// After one give-up it tries again if that looks possible. After this many, it waits for the player to act.
constexpr int mostGiveUps = 2;
/// Besides its patience, it has this long to line up for a link and to miss it, or else two rounds of its attacks.
constexpr double leastStallSeconds = 6;
constexpr double leastProgressSeconds = 0.05;
/// A tree that tries again within this time has been trying all along. A longer wait is its designer's choice.
constexpr Tick longestPauseBetweenTries = 4 * ticksPerSecond;

bool worthAnotherTry(const Brain& brain) {
    if (brain.self.mind.pursuit.giveUps >= mostGiveUps || !brain.tracksPlayer()) return false;
    if (!brain.kind.pursues()) return canAttack(brain);
    return brain.withinLeash(brain.self.body.position) && (canAttack(brain) || canReachWithinLeash(brain));
}

/// One with no attack and a harmless touch has done all that it can once it stands beside the player.
bool hasNothingLeftToDo(const Brain& brain) {
    const Kind& kind = brain.kind;
    const Agent& agent = brain.self.agent;
    return kind.weapons == kind.reaches.touch() && !kind.reaches.touchHurts && kind.pursues() && !agent.moving() &&
           !agent.pathFailed;
}

/// Asks for the route once a second, and not all in the same tick.
bool hasShortenedRoute(const Brain& brain) {
    Enemy& self = brain.self;
    if ((brain.now() + self.id.value) % ticksPerSecond != 0 || !self.agent.goal) return false;
    double& shortest = self.mind.pursuit.shortestRouteSeconds;
    const auto seconds = brain.navigator.secondsTo(brain.traveller(), *self.agent.goal);
    if (!seconds || *seconds > shortest - leastProgressSeconds) return false;
    shortest = *seconds;
    return true;
}

} // namespace

void reviewPursuit(const Brain& brain) {
    Pursuit& pursuit = brain.self.mind.pursuit;
    const Quarry& player = brain.quarry;
    if (!player.present || player.attacking || distance(player.feet, pursuit.playerAt) > stillRadius) {
        // A player who moves about out of its reach is no reason to try the same again.
        pursuit = {.playerAt = player.feet, .giveUps = pursuit.giveUps > 0 && brain.playerInSenseRadius() ? 1 : 0};
    }
    pursuit.ignoring = pursuit.giveUps > 0 && !brain.self.engaged() && !worthAnotherTry(brain);
}

void countPursuitTick(const Brain& brain) {
    const bool queueMoves = brain.self.queued() && brain.quarry.attackedAt == brain.now() - 1;
    Pursuit& pursuit = brain.self.mind.pursuit;
    const Tick sinceLast = brain.now() - std::exchange(pursuit.countedAt, brain.now());
    pursuit.stalledFor += sinceLast <= longestPauseBetweenTries ? sinceLast : 1;
    if (queueMoves || hasNothingLeftToDo(brain) || hasShortenedRoute(brain)) pursuit.stalledFor = 0;
}

bool hasStalled(const Brain& brain) {
    const Enemy& self = brain.self;
    const double seconds = brain.def().brain.patience + std::max(leastStallSeconds, 2 * brain.kind.attackCycle);
    const double overdue = self.mind.pursuit.stalledFor - seconds * ticksPerSecond;
    if (overdue <= 0) return false;
    // On its way, it may have to wait for a moving platform to come round, twice.
    const auto mayWaitFor = [&](const Platform& platform) { return overdue <= 2.0 * platform.period(); };
    return !self.agent.moving() || std::ranges::none_of(brain.atlas.terrain().platforms(), mayWaitFor);
}

void rememberGivingUp(const Brain& brain, Reason reason) {
    if (!EnumSet{Reason::Unreachable, Reason::Leashed, Reason::LeftAllZones}.has(reason)) return;
    Pursuit& pursuit = brain.self.mind.pursuit;
    // After a stall, a route or an attack that looks possible is known not to be.
    const int giveUps = hasStalled(brain) ? mostGiveUps : pursuit.giveUps + 1;
    pursuit = {.playerAt = pursuit.playerAt, .giveUps = giveUps, .ignoring = true};
}

} // namespace ledgehound
