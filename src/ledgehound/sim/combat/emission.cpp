#include <ledgehound/ai/ability_destinations.hpp>
#include <ledgehound/sim/actors/spawning.hpp>
#include <ledgehound/sim/actors/targeting.hpp>
#include <ledgehound/sim/combat/apply_hit.hpp>
#include <ledgehound/sim/combat/boss_system.hpp>
#include <ledgehound/sim/combat/emission.hpp>
#include <ledgehound/sim/combat/projectiles.hpp>
#include <ledgehound/sim/props/props.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

/// Summons can die as fast as they spawn, so beyond this many corpses the oldest are removed early.
constexpr std::size_t maxSummonedCorpses = 256;

/// One that has died in this tick stays for the rest of it.
bool isSummonedCorpse(const Enemy& enemy, Tick now) {
    return enemy.summon.summoner.valid() && !enemy.alive() && enemy.fsm.stateEnteredTick < now;
}

void removeExcessSummonedCorpses(World& world, std::size_t count) {
    std::erase_if(world.state.enemies, [&](const Enemy& enemy) {
        const bool goes = count > maxSummonedCorpses && isSummonedCorpse(enemy, world.now());
        count -= goes ? 1 : 0;
        return goes;
    });
}

int countLivingEnemies(const State& state, ActorId SummonState::*link, ActorId id) {
    return static_cast<int>(std::ranges::count_if(
        state.enemies, [&](const Enemy& enemy) { return enemy.summon.*link == id && enemy.alive(); }));
}

/// The middle of the row. The effect `summon` puts it where its owner could stand and go.
Vec2 findSpawnRowCentre(World& world, const EmitDef& emit, const EmitSite& site) {
    const Vec2 anchor = site.aim.isExact ? site.aim.point + Vec2{0, site.body.size.y / 2} : emitAnchorPoint(emit, site);
    const Vec2 point = site.aim.isExact ? site.aim.point : anchor + emitOffset(emit, site);
    Enemy* const owner = emit.onlyIfNotSummoned ? world.state.find(site.owner) : nullptr;
    const Archetype& kind =
        owner ? world.archetypeOf(*owner) : world.content.kind(world.data().findEnemy(emit.enemyId));
    const auto spot = findSafePositionNear(kind, point, anchor, world.terrain());
    return spot && (!owner || isConnectedWithoutClosedDoors(world.makeAiContext(*owner), *spot)) ? *spot
                                                                                                 : site.body.position;
}

void spawnEmittedEnemies(World& world, const EmitDef& emit, const EmitSite& site, NumberSource draw) {
    State& state = world.state;
    const Actor* const owner = state.findActor(site.owner);
    const ActorId firstSummoner = site.firstAncestor;
    // `max_alive` already limits the first generation of an owner that is still there.
    int descendants =
        owner && owner->id == firstSummoner ? 0 : countLivingEnemies(state, &SummonState::firstSummoner, firstSummoner);
    const int allies = owner ? owner->blocks.allyCount + (owner->alive() ? 1 : 0) : 0;
    const auto positions = findSpawnPositions(world, emit, site, draw);
    for (const Vec2 feet : positions) {
        if (++descendants > maxLivingDescendants) return reportSpawnLimit(world, site.owner, SpawnLimit::Descendants);
        spawnEnemy(world, {world.data().findEnemy(emit.enemyId), feet, site.facing});
        Enemy& spawned = state.enemies.back();
        spawned.summon = {site.owner, firstSummoner, emit.diesWithSummoner};
        spawned.team = site.team == propTeam ? world.archetypeOf(spawned).team : site.team;
        spawned.blocks.allyCount = allies + static_cast<int>(positions.size()) - 1;
        initTargeting(world, spawned);
        joinSummonersFight(world, spawned);
        if (Actor* const summoner = state.findActor(site.owner)) ++summoner->summon.livingSummonCount;
    }
}

void spawnEmittedProps(World& world, const EmitDef& emit, const EmitSite& site, NumberSource draw) {
    const ArchetypeId kind = world.data().findEnemy(emit.spawnedKindId());
    if (!kind.valid()) return;
    const auto countProps = [&](ActorId SummonState::*link, ActorId id) {
        return std::ranges::count_if(world.state.props.all, [&](const Prop& prop) { return prop.summon.*link == id; });
    };
    auto own = countProps(&SummonState::summoner, site.owner);
    auto descendants = countProps(&SummonState::firstSummoner, site.firstAncestor);
    // All are drawn first, as a spawn may move the owner in memory.
    InlineVector<std::array<Vec2, 2>, maxEmitCount> starts;
    forEachEmittedProp(emit, site, world.terrain(), draw, [&](Vec2 centre, Vec2 velocity) {
        starts.push({centre, velocity});
    });
    for (const auto& [centre, velocity] : starts) {
        if (++own > emit.maxAlive) return;
        if (++descendants > maxLivingDescendants) return reportSpawnLimit(world, site.owner, SpawnLimit::Descendants);
        Prop* const prop = spawnProp(world, kind, centre - Vec2{0, world.data().enemy(kind).body.size.y / 2});
        if (!prop) return reportSpawnLimit(world, site.owner, SpawnLimit::Props);
        prop->summon = {site.owner, site.firstAncestor};
        prop->mover = {isPropId(site.owner) ? site.credited : site.owner, true};
        prop->rigidMotion.velocity = velocity;
    }
}

void spawnEmittedShots(World& world, const EmitDef& emit, const EmitSite& site, NumberSource draw) {
    State& state = world.state;
    // The oldest make room later in the tick. This only keeps one tick from taking all memory.
    if (state.projectiles.size() >= 2 * maxLiveProjectiles(state))
        return reportSpawnLimit(world, site.owner, SpawnLimit::Shots);
    forEachEmittedShot(emit, site, world.movesets(), world.terrain(), draw, [&](const Projectile& shot, bool blocked) {
        if (blocked) return world.eventSink(site.owner)(ProjectileEnded{shot.position});
        state.props.hasHadRigidShots |= shot.isRigid();
        state.projectiles.emplace_back(shot).serial = state.interactions.nextShotSerial++;
    });
}

} // namespace

InlineVector<Vec2, maxEmitCount> findSpawnPositions(World& world, const EmitDef& emit, const EmitSite& site,
                                                    NumberSource draw) {
    InlineVector<Vec2, maxEmitCount> positions;
    const ArchetypeId kind = world.data().findEnemy(emit.enemyId);
    const Actor* const owner = world.state.findActor(site.owner);
    if (!kind.valid() || (emit.onlyIfNotSummoned && owner && owner->summon.summoner.valid())) return positions;
    const int living =
        owner ? owner->summon.livingSummonCount : countLivingEnemies(world.state, &SummonState::summoner, site.owner);
    const int count = draw.whole(emit.count);
    const Vec2 middle{0, (site.body.size == Vec2{} ? world.data().enemy(kind).body.size.y : site.body.size.y) / 2};
    const Vec2 spacing = emit.spacing == Vec2{} ? Vec2{1, 0} : emit.spacing;
    const Vec2 centre = findSpawnRowCentre(world, emit, site);

    InlineVector<Box, maxEmitCount + 1> occupiedBoxes;
    occupiedBoxes.push(world.state.player.body.box());
    for (int index = 0; index < std::min(count, emit.maxAlive - living); ++index) {
        const Vec2 wanted = centre + spacing * (index - (count - 1) / 2.0) + draw.offsetWithin(emit.scatter) + middle;
        const auto spot = findSafePositionNear(world.content.kind(kind), wanted, centre + middle, world.terrain(),
                                               {occupiedBoxes.begin(), occupiedBoxes.end()});
        if (!spot) continue;
        positions.push(*spot);
        occupiedBoxes.push(Box::fromFeet(*spot, world.data().enemy(kind).body.size));
    }
    return positions;
}

void runEmitter(World& world, const EmitDef& emit, const EmitSite& site, NumberSource draw) {
    if (!emit.propName.empty())
        spawnEmittedProps(world, emit, site, draw);
    else if (emit.shotId.empty())
        spawnEmittedEnemies(world, emit, site, draw);
    else
        spawnEmittedShots(world, emit, site, draw);
}

void updateSummons(World& world) {
    State& state = world.state;
    if (!state.interactions.tracksAllActors) return;
    state.player.summon.livingSummonCount = 0;
    for (const ActorId id : state.props.activeIds) state.findProp(id)->summon.livingSummonCount = 0;
    for (Enemy& enemy : state.enemies) {
        enemy.summon.livingSummonCount = 0;
        if (Prop* const summoner = state.findProp(enemy.summon.summoner)) summoner->summon.livingSummonCount = 0;
    }
    std::size_t corpses = 0;
    for (Enemy& enemy : state.enemies) {
        corpses += isSummonedCorpse(enemy, world.now()) ? 1U : 0U;
        if (!enemy.alive() || !enemy.summon.summoner.valid()) continue;
        if (Actor* const summoner = state.findActor(enemy.summon.summoner); summoner != nullptr && summoner->alive())
            ++summoner->summon.livingSummonCount;
        else if (enemy.summon.diesWithSummoner)
            killActor(world, enemy);
    }
    if (corpses > maxSummonedCorpses) removeExcessSummonedCorpses(world, corpses);
}

void reportSpawnLimit(World& world, ActorId actor, SpawnLimit limit) {
    EnumSet<SpawnLimit>& reached = world.state.interactions.reachedLimits;
    if (!reached.has(limit)) world.eventSink(actor)(SpawnLimitReached{limit});
    reached.set(limit);
}

std::optional<std::string> findSpawnLimitError(const Event& event, const Simulation& simulation) {
    const auto* const reached = event.as<SpawnLimitReached>();
    if (!reached) return std::nullopt;
    const Actor* const actor = simulation.state().findActor(event.actor);
    const std::string_view owner =
        actor ? std::string_view{simulation.content().moveset(actor->kind).owner} : "an enemy";
    if (reached->limit == SpawnLimit::Props)
        return fmt::format("{} spawns too many props: a room holds {}, so no more appear", owner, maxProps);
    if (reached->limit == SpawnLimit::Shots)
        return fmt::format(
            "{} emits too many shots: a room holds {} and {} more for each enemy, so the oldest are removed", owner,
            maxShotsInAnyRoom, maxShotsForEachEnemy);
    return fmt::format(
        "{} spawns too many enemies or props: at most {} that come of one character can be alive, so no more appear",
        owner, maxLivingDescendants);
}

} // namespace ledgehound
