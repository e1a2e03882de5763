#include <ledgehound/ai/ability_destinations.hpp>
#include <ledgehound/combat/volley.hpp>
#include <ledgehound/sim/actors/spawning.hpp>
#include <ledgehound/sim/combat/apply_damage.hpp>
#include <ledgehound/sim/systems.hpp>

namespace ledgehound {
namespace {

/// Summons can die as fast as they spawn, so beyond this many corpses the oldest are removed early.
constexpr std::size_t maxSummonedCorpses = 256;

void applyTeleport(World& world, Enemy& enemy, const AbilityCast& cast) {
    // A door may have moved since the spot was chosen.
    const Vec2 centre = cast.destination + Vec2{0, enemy.body.size.y / 2};
    const auto spot = findSafePositionNear(world.archetypeOf(enemy), cast.destination, centre, world.terrain(),
                                           std::array{world.state.player.body.box()});
    if (!spot || !isConnectedWithoutClosedDoors(world.makeAiContext(enemy), *spot)) return;
    const Vec2 from = enemy.body.position;
    placeEnemy(world, enemy, *spot);
    enemy.facing = world.makeAiContext(enemy).facingToPlayer();
    world.eventSink(enemy.id)(ActorTeleported{from, enemy.body.position});
}

/// Takes its summoner by value, as each spawn may move every enemy in memory.
void applySummon(World& world, Enemy summoner) {
    const AbilityCast& cast = *summoner.abilityState.cast;
    const SummonDef& def = cast.params.summon;
    const ArchetypeId kind =
        world.data().findEnemy(world.archetypeOf(summoner).def->abilities[cast.ability.index()].summonedEnemyId);
    if (!kind.valid() || summoner.summon.summoner.valid()) return;

    const Vec2 middle{0, summoner.body.size.y / 2};
    // A door may have closed between the summoner and its spot.
    const Vec2 origin =
        (isConnectedWithoutClosedDoors(world.makeAiContext(summoner), cast.destination) ? cast.destination
                                                                                        : summoner.body.position) +
        middle;
    InlineVector<Box, maxProjectilesPerVolley + 1> occupiedBoxes;
    occupiedBoxes.push(world.state.player.body.box());
    for (int index = 0; index < std::min(def.count, def.maxAlive - summoner.summon.livingSummonCount); ++index) {
        const auto spot = findSafePositionNear(world.content.kind(kind), summonPosition(cast, index) + middle, origin,
                                               world.terrain(), {occupiedBoxes.begin(), occupiedBoxes.end()});
        if (!spot) continue;
        spawnEnemy(world, {kind, *spot, summoner.facing});
        occupiedBoxes.push(world.state.enemies.back().body.box());
        world.state.enemies.back().summon = {.summoner = summoner.id, .diesWithSummoner = def.diesWithSummoner};
    }
}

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

/// Counts each summoner's living summons, and kills bound summons whose summoner is dead or removed.
void updateSummons(World& world) {
    bool anySummoned = false;
    for (Enemy& enemy : world.state.enemies) {
        enemy.summon.livingSummonCount = 0;
        anySummoned |= enemy.summon.summoner.valid();
    }
    if (!anySummoned) return;
    std::size_t corpses = 0;
    for (Enemy& enemy : world.state.enemies) {
        corpses += isSummonedCorpse(enemy, world.now()) ? 1U : 0U;
        if (!enemy.alive() || !enemy.summon.summoner.valid()) continue;
        if (Enemy* summoner = world.state.find(enemy.summon.summoner); summoner != nullptr && summoner->alive())
            ++summoner->summon.livingSummonCount;
        else if (enemy.summon.diesWithSummoner)
            damageEnemy(world, enemy, {{}, {enemy.healthState.hp, 0}, enemy.body.centre(), {}, DamageCause::Terrain});
    }
    if (corpses > maxSummonedCorpses) removeExcessSummonedCorpses(world, corpses);
}

} // namespace

void applyTeleportsAndSummons(World& world) {
    std::vector<Enemy>& enemies = world.state.enemies;
    for (std::size_t index = 0, count = enemies.size(); index < count; ++index) {
        const std::optional<AbilityCast>& cast = enemies[index].abilityState.cast;
        if (!cast || !cast->startsHitThisTick()) continue;
        if (cast->params.effect == AbilityEffect::Teleport)
            applyTeleport(world, enemies[index], *cast);
        else if (cast->params.effect == AbilityEffect::Summon)
            applySummon(world, enemies[index]);
    }
    updateSummons(world);
}

} // namespace ledgehound
