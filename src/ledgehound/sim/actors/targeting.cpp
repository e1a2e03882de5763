#include <ledgehound/ai/senses/senses.hpp>
#include <ledgehound/sim/actors/chase_goal.hpp>
#include <ledgehound/sim/actors/targeting.hpp>
#include <ledgehound/sim/combat/reached_actors.hpp>
#include <ledgehound/sim/hosting/host_targets.hpp>
#include <ledgehound/sim/systems.hpp>

namespace ledgehound {
namespace {

/// Each enemy looks for better targets this often, and not all in the same tick.
constexpr Tick retargetInterval = 6;
/// It turns from one foe to another that is nearer than this share of the distance.
constexpr double retargetDistanceFraction = 0.7;
/// A follower stops this near to its leader.
constexpr double followDistance = 2;
/// How far the player's abilities look for a target.
constexpr double playerTargetRadius = 12;

using IndexEntry = TeamBoxIndex::Entry;

bool hunts(const Archetype& kind, const Enemy& enemy, TeamId team) {
    return team != enemy.team && (kind.huntedTeams.empty() || std::ranges::count(kind.huntedTeams, team) > 0);
}

/// Applies the TargetRules for one actor.
struct TargetSearch {
    World& world;
    const Actor& self;
    const TeamBoxIndex& index = indexActors(world);
    Vec2 centre = self.body.centre();

    /// Null unless it is another actor that can be seen.
    const Actor* findCandidate(ActorId id) const {
        const Actor* const actor = id == self.id ? nullptr : world.state.findActor(id);
        return actor && actor->alive() && !actor->modifiers.hidden ? actor : nullptr;
    }

    ActorId findNearest(double radius, TeamBoxIndex::TeamFilter acceptsTeam,
                        TerrainMaterials sightBlockers = {}) const {
        const IndexEntry* const nearest = index.findNearest(centre, radius, acceptsTeam, [&](const IndexEntry& entry) {
            return findCandidate(ActorId{entry.key}) &&
                   (sightBlockers.empty() || !world.terrain().isLineBlocked(centre, entry.box.centre(), sightBlockers));
        });
        return nearest ? ActorId{nearest->key} : ActorId{};
    }

    ActorId findNearestAlly(double radius) const {
        return findNearest(radius, [&](TeamId team) { return team == self.team; });
    }

    /// Not valid if none is hurt.
    ActorId findMostHurtAlly(double radius) const {
        std::pair<double, ActorId> best{1, {}};
        index.forEachIn(
            Box{centre, centre}.expanded(radius), [&](TeamId team) { return team == self.team; },
            [&](const IndexEntry& entry) {
                const Actor* const ally = findCandidate(ActorId{entry.key});
                if (ally && distance(ally->body.centre(), centre) <= radius)
                    best = std::min(best, std::pair{ally->hpRatio(), ally->id});
            });
        return best.second;
    }
};

/// With no foe near, it is the player, so that an enemy always knows how far away that is.
ActorId chooseFoe(const TargetSearch& search, const Enemy& enemy, double radius) {
    const Archetype& kind = search.world.archetypeOf(enemy);
    const Actor* const current = search.findCandidate(enemy.targetOf(AbilityTarget::NearestFoe));
    const bool keepsCurrent = current && current->team != enemy.team && enemy.engaged() &&
                              !enemy.fsm.pursuit.ignoringTarget && enemy.awareness.isTargetWithin(kind.senseRadius());
    if (keepsCurrent)
        radius = std::min(radius, retargetDistanceFraction * distance(current->body.centre(), search.centre));
    const SensesDef& senses = kind.def->senses;
    const ActorId nearest = search.findNearest(
        radius, [&](TeamId team) { return hunts(kind, enemy, team); },
        senses.needsSight ? senses.sightBlockers : TerrainMaterials{});
    if (nearest.valid() || keepsCurrent) return nearest.valid() ? nearest : current->id;
    return hunts(kind, enemy, search.world.state.player.team) ? playerId : ActorId{};
}

void setTarget(Enemy& enemy, ActorId target) {
    if (std::exchange(enemy.target, target) != target) enemy.awareness.distanceAddedByOwnMoves = 0;
}

/// Its home moves with its summoner, the player of its team, or its nearest ally.
void followLeader(const TargetSearch& search, Enemy& enemy) {
    World& world = search.world;
    ActorId id = enemy.summon.summoner;
    if (!search.findCandidate(id))
        id = enemy.team == world.state.player.team ? playerId : enemy.targetOf(AbilityTarget::NearestAlly);
    if (!search.findCandidate(id)) return;
    Actor& leader = *world.state.findActor(id);
    updateNavGoals(world, leader);
    const Vec2 goal =
        world.archetypeOf(enemy).flies() ? leader.airNavGoal + Vec2{0, leader.body.size.y} : leader.navGoal;
    const bool isNear = distance(enemy.body.position, goal) < followDistance &&
                        (enemy.body.grounded() || !world.archetypeOf(enemy).walks());
    enemy.fsm.home = isNear ? enemy.body.position : goal;
    enemy.fsm.homeFacing = leader.facing;
}

void chooseEnemyTargets(World& world, Enemy& enemy) {
    const Archetype& kind = world.archetypeOf(enemy);
    const TargetSearch search{world, enemy};
    const bool hasLostTarget = enemy.target.valid() && !search.findCandidate(enemy.target);
    if (!hasLostTarget && (world.now() + enemy.id.value) % retargetInterval != 0 &&
        enemy.fsm.stateEnteredTick + 1 < world.now())
        return;

    const auto& [foeRadius, allyRadius, hurtRadius] = kind.targetSearchRadii;
    enemy.targetByRule = {foeRadius > 0 || kind.def->brain.targetRule == TargetRule::NearestFoe
                              ? chooseFoe(search, enemy, foeRadius)
                              : ActorId{},
                          allyRadius > 0 ? search.findNearestAlly(allyRadius) : ActorId{},
                          hurtRadius > 0 ? search.findMostHurtAlly(hurtRadius) : ActorId{}};
    if (!enemy.abilityState.cast || hasLostTarget)
        setTarget(enemy, enemy.targetByRule[static_cast<std::size_t>(kind.def->brain.targetRule)]);
    if (kind.def->brain.rest == RestBehavior::Follow) followLeader(search, enemy);
}

void choosePlayerTargets(World& world) {
    Player& player = world.state.player;
    const TargetSearch search{world, player};
    player.targetByRule = {search.findNearest(playerTargetRadius, [&](TeamId team) { return team != player.team; }),
                           search.findNearestAlly(playerTargetRadius), search.findMostHurtAlly(playerTargetRadius)};
    player.target = player.targetOf(AbilityTarget::NearestFoe);
}

} // namespace

void initTargeting(World& world, Enemy& enemy) {
    const Archetype& kind = world.archetypeOf(enemy);
    if (!enemy.summon.summoner.valid()) enemy.team = kind.team;
    world.state.interactions.tracksAllActors |= kind.usesBlocks || enemy.summon.summoner.valid();
    const bool fightsPlayer =
        kind.def->brain.targetRule == TargetRule::NearestFoe && hunts(kind, enemy, world.state.player.team);
    if (enemy.target > playerId) return;
    enemy.target = enemy.targetByRule[0] = fightsPlayer ? playerId : ActorId{};
}

void turnOnAttacker(World& world, Enemy& enemy, ActorId attacker) {
    const Actor* const foe = world.state.findActor(attacker);
    if (!foe || foe->team == enemy.team) return;
    enemy.targetByRule[static_cast<std::size_t>(TargetRule::NearestFoe)] = attacker;
    if (world.archetypeOf(enemy).def->brain.targetRule != TargetRule::NearestFoe) return;
    if (!enemy.abilityState.cast) setTarget(enemy, attacker);
    if (enemy.target != attacker) return;
    if (std::isinf(enemy.awareness.distance))
        enemy.awareness.distance = distance(foe->body.centre(), enemy.body.centre());
    revealTargetPosition(enemy, world.archetypeOf(enemy), world.targetOf(enemy), world.now());
    enemy.fsm.pursuit.restart();
}

void chooseTargets(World& world) {
    State& state = world.state;
    std::vector<Target>& targets = state.interactions.targets;
    targets.clear();
    targets.push_back(world.playerAsTarget());
    if (!state.interactions.tracksAllActors) return;

    world.scratch.isActorIndexFresh = false;
    const auto countAllies = [&](const Actor& actor) {
        return static_cast<int>(indexActors(world).countOf(actor.team)) - 1;
    };
    choosePlayerTargets(world);
    state.player.blocks.allyCount = countAllies(state.player);
    for (Enemy& enemy : state.enemies) {
        if (!enemy.alive()) continue;
        enemy.blocks.allyCount = countAllies(enemy);
        if (!enemy.paused() || enemy.target != playerId) chooseEnemyTargets(world, enemy);
        if (Enemy* const chased = state.find(enemy.target)) updateNavGoals(world, *chased);
    }
    for (const Enemy& enemy : state.enemies)
        if (enemy.alive()) targets.push_back(describeAsTarget(enemy, world.data().player.size.y));
    for (const Actor& actor : state.host.extraActors)
        targets.push_back(withHostFlags(describeAsTarget(actor, world.data().player.size.y), state.host));
}

} // namespace ledgehound
