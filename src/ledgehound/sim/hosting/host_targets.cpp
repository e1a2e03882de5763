#include <ledgehound/sim/actors/chase_goal.hpp>
#include <ledgehound/sim/actors/player.hpp>
#include <ledgehound/sim/combat/actor_blocks.hpp>
#include <ledgehound/sim/hosting/host_targets.hpp>

namespace ledgehound {
namespace {

/// Other engines keep their bodies a little above the floor, or let them sink a little.
constexpr double hostFloorTolerance = 0.1;

/// The highest floor at its feet, if there is one.
std::optional<double> findFloorAtFeet(const TargetState& target, const Terrain& terrain) {
    std::optional<double> floor;
    for (const double side : {-1, 0, 1}) {
        const Vec2 foot = target.feet + Vec2{side * std::max(0.0, target.size.x / 2 - hostFloorTolerance / 2), 0};
        const Vec2 reach{0, hostFloorTolerance};
        if (const auto hit = terrain.raycast(foot + reach, foot - reach, floorMaterials))
            floor = std::max(hit->point.y, floor.value_or(hit->point.y));
    }
    return floor;
}

void placeTargetActor(World& world, Actor& actor, const TargetState& target) {
    const bool wasPresent = actor.alive();
    actor.healthState = {.hp = target.hpRatio * actor.fullHp, .lastHitTick = actor.healthState.lastHitTick};
    actor.previousPosition = actor.body.position;
    if (!target.isPresent()) return;

    actor.body = {target.feet, target.velocity, target.size};
    // Up a slope, it rises no faster than it runs.
    const bool jumps = target.velocity.y > std::abs(target.velocity.x) + contactEpsilon;
    if (const auto floor = jumps ? std::nullopt : findFloorAtFeet(target, world.terrain())) {
        actor.body.position.y = *floor;
        actor.body.groundContact = GroundContact::Ground;
    }
    if (!wasPresent) actor.previousPosition = actor.navGoal = actor.airNavGoal = actor.body.position;
    actor.facing = target.facing;
    actor.team = target.team;
    actor.modifiers = {};
    actor.modifiers.hidden = target.flags.has(TargetFlag::Hidden);
    actor.modifiers.intangible = target.flags.has(TargetFlag::Invulnerable);
}

void takePlayerFromHost(World& world) {
    Player& player = world.state.player;
    world.state.host.controlsPlayer = false;
    player.healthState = {.hp = player.fullHp};
    placePlayer(world, findSafePositionForPlayer(world, player.body.position, GroundRequirement::FloorBelow));
    resetActorBlocks(world, player);
}

} // namespace

void givePlayerToHost(World& world) {
    State& state = world.state;
    if (std::exchange(state.host.controlsPlayer, true)) return;
    if (state.host.targets.empty()) state.host.targets.emplace_back();
    state.player.healthState = {};
    state.player.blocks = {};
    state.player.abilityState = {};
    state.player.timers = {};
}

void setHostTarget(World& world, const SetTarget& command) {
    HostState& host = world.state.host;
    if (command.target.index() >= maxHostTargets) return;
    givePlayerToHost(world);
    while (host.targets.size() <= command.target.index()) {
        host.extraActors.push_back({.id = toActorId(TargetId::at(host.targets.size()))});
        host.targets.emplace_back();
    }
    host.targets[command.target.index()] = command.state;
    world.state.interactions.tracksAllActors |= !host.extraActors.empty() || command.state.team != TargetState{}.team;
}

void placeHostTargets(World& world, Buttons held) {
    State& state = world.state;
    if (state.host.controlsPlayer && held != Buttons{}) takePlayerFromHost(world);
    if (state.host.controlsPlayer) {
        placeTargetActor(world, state.player, state.host.targets.front());
        if (state.player.modifiers.intangible) state.player.timers.dashInvulnerableUntil = world.now() + 1;
    }
    for (Actor& actor : state.host.extraActors) {
        placeTargetActor(world, actor, state.host.targets[toTargetId(actor.id).index()]);
        if (actor.alive()) updateNavGoals(world, actor);
    }
}

HitResult reportHitToHost(World& world, Actor& target, const Hit& hit) {
    if (!target.alive() || target.modifiers.intangible) return HitResult::None;
    world.targetHits.push_back({toTargetId(target.id), hit});
    if (hit.effects.skipsDamage) return HitResult::Uninterrupted;
    target.healthState.lastHitTick = world.now();
    world.eventSink(target.id)(ActorDamaged{hit.source, hit.damageSpec.amount(), target.healthState.hp, hit.at,
                                            hit.direction, hit.damageSpec.type});
    return HitResult::Interrupting;
}

} // namespace ledgehound
