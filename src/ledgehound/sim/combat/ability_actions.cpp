#include <ledgehound/ai/ability_destinations.hpp>
#include <ledgehound/sim/actors/player.hpp>
#include <ledgehound/sim/actors/spawning.hpp>
#include <ledgehound/sim/combat/ability_actions.hpp>
#include <ledgehound/sim/combat/apply_hit.hpp>
#include <ledgehound/sim/combat/emission.hpp>
#include <ledgehound/sim/systems.hpp>

namespace ledgehound {
namespace {

enum class EmitterKind : std::uint8_t { Enemies, Shots };

/// Null once it is gone, or has no ability under way.
Actor* findCaster(World& world, ActorId id) {
    Actor* const actor = world.state.findActor(id);
    return actor && actor->abilityState.cast ? actor : nullptr;
}

void applyDueTeleports(World& world, Actor& actor) {
    const AbilityCast& cast = *actor.abilityState.cast;
    cast.definition(world.movesets()).tracks.forEachOf<MoveTrack>([&](const MoveTrack& track, std::size_t index) {
        if (track.kind != AbilityMoveKind::Teleport || !cast.startsRepeat(index)) return;
        const auto spot = findTeleportEnd(world, actor, track, index);
        if (!spot) return;
        const Vec2 from = actor.body.position;
        if (actor.isPlayer()) {
            placePlayer(world, *spot);
        } else {
            Enemy& enemy = *world.state.find(actor.id);
            placeEnemy(world, enemy, *spot);
            enemy.facing = world.makeAiContext(enemy).withTarget(cast.aim.target).facingToTarget();
        }
        world.eventSink(actor.id)(ActorTeleported{from, actor.body.position});
    });
}

/// By id, since a spawn may move every enemy in memory.
void runDueEmitters(World& world, ActorId id, EmitterKind kind) {
    const Actor* const caster = findCaster(world, id);
    if (!caster || !caster->abilityState.cast->activity.spawnsOrTeleports) return;
    caster->abilityState.cast->definition(world.movesets())
        .tracks.forEachOf<EmitTrack>([&](const EmitTrack& track, std::size_t index) {
            const CombatContext context = world.combatContext(*world.state.findActor(id));
            const AbilityCast& cast = *context.self.abilityState.cast;
            if (!cast.startsRepeat(index) || track.emit.shotId.empty() != (kind == EmitterKind::Enemies)) return;
            runEmitter(world, track.emit, makeEmitSite(context, index),
                       context.numbersOfTrack(index, cast.tracks[index].repeatIndex + 1));
        });
}

/// Puts `parallel` in the place of its owner's own ability for one tick. False once it has ended.
bool runParallelCast(World& world, ParallelCast& parallel, const std::optional<ParallelCastRequest>& request) {
    const auto owner = [&]() -> Enemy& { return *world.state.find(parallel.owner); };
    const std::optional<AbilityCast> own =
        std::exchange(owner().abilityState.cast, request ? std::nullopt : std::optional{parallel.cast});
    const Facing facing = std::exchange(owner().facing, parallel.facing);
    if (request)
        world.makeAiContext(owner()).beginAbilityWithoutWindup(request->ability, request->aim);
    else
        world.abilityRunner(owner()).advance();
    runDueEmitters(world, parallel.owner, EmitterKind::Enemies);
    runDueEmitters(world, parallel.owner, EmitterKind::Shots);

    parallel.facing = std::exchange(owner().facing, facing);
    const std::optional<AbilityCast> left = std::exchange(owner().abilityState.cast, own);
    world.abilityRunner(owner()).refreshModifiers();
    if (left) parallel.cast = *left;
    if (left && left->cooldownTicks > 0)
        owner().abilityState.cooldownEndTicks[left->ability.index()] = world.now() + 1 + left->cooldownTicks;
    return left.has_value();
}

void runParallelCasts(World& world) {
    std::vector<ParallelCast>& casts = world.state.interactions.parallelCasts;
    const auto canCast = [&](ActorId id) {
        const Enemy* const enemy = world.state.find(id);
        return enemy && enemy->alive() && !enemy->isHurtOrStaggered();
    };
    std::size_t kept = 0;
    for (ParallelCast& parallel : casts)
        if (canCast(parallel.owner) && runParallelCast(world, parallel, std::nullopt)) casts[kept++] = parallel;
    casts.resize(kept);
    // By index, since a summon may bring a tree of its own.
    for (std::size_t index = 0; index < world.state.trees.size(); ++index) { // NOLINT(modernize-loop-convert)
        if (world.state.trees[index].parallelCastRequests.empty()) continue;
        const ActorId id = world.state.trees[index].actor;
        for (const ParallelCastRequest& request : std::exchange(world.state.trees[index].parallelCastRequests, {})) {
            if (!canCast(id)) break;
            if (ParallelCast parallel{id, world.state.find(id)->facing}; runParallelCast(world, parallel, request))
                casts.push_back(parallel);
        }
    }
}

} // namespace

std::optional<Vec2> findTeleportEnd(World& world, Actor& actor, const MoveTrack& track, std::size_t index) {
    if (actor.isPlayer()) {
        const CombatContext context = world.combatContext(actor);
        const double distance = drawMoveNumbers(track, context.numbersOfTrack(index)).distance;
        const Vec2 step = mirrorByFacing({distance, 0}, actor.facing);
        const auto wall = world.mainWorker.collision.sweep(actor.body.box(), step);
        return actor.body.position + step * (wall ? wall->fraction : 1);
    }
    // A forecast passes a copy of an enemy.
    const AiContext ai =
        world.makeAiContext(static_cast<Enemy&>(actor)); // NOLINT(cppcoreguidelines-pro-type-static-cast-downcast)
    const Vec2 destination = resolveDestination(ai, *actor.abilityState.cast, index);
    const std::array player{world.state.player.body.box()};
    // A door may have moved since the spot was chosen.
    const auto spot =
        findSafePositionNear(ai.kind, destination, destination + Vec2{0, actor.body.size.y / 2}, world.terrain(),
                             std::span{player}.first(track.destination == AbilityDestinationMode::Onto ? 0 : 1));
    return spot && isConnectedWithoutClosedDoors(ai, *spot) ? spot : std::nullopt;
}

void runTeleportsAndEmitters(World& world) {
    std::vector<ActorId>& acting = world.scratch.actingActors;
    acting.clear();
    const auto addIfActing = [&](const Actor& actor) {
        const std::optional<AbilityCast>& cast = actor.abilityState.cast;
        if (cast && (cast->activity.spawnsOrTeleports || cast->activity.hits)) acting.push_back(actor.id);
    };
    addIfActing(world.state.player);
    std::ranges::for_each(world.state.enemies, addIfActing);

    for (const ActorId id : acting) {
        if (Actor* const caster = findCaster(world, id);
            caster && caster->abilityState.cast->activity.spawnsOrTeleports)
            applyDueTeleports(world, *caster);
        runDueEmitters(world, id, EmitterKind::Enemies);
    }
    updateSummons(world);
    for (const ActorId id : acting) runDueEmitters(world, id, EmitterKind::Shots);
    runParallelCasts(world);
}

} // namespace ledgehound
