#include <ledgehound/ai/spots.hpp>
#include <ledgehound/combat/volley.hpp>
#include <ledgehound/sim/harm.hpp>
#include <ledgehound/sim/spawning.hpp>
#include <ledgehound/sim/systems.hpp>

namespace ledgehound {
namespace {

/// Summons can die as fast as they are called, so beyond this many corpses the oldest go early.
constexpr std::size_t mostSummonedCorpses = 256;

void teleport(World& world, Enemy& enemy, const Cast& cast) {
    // A door may have moved since the spot was chosen.
    const Vec2 centre = cast.spot + Vec2{0, enemy.body.size.y / 2};
    const auto spot = safeSpotNear(world.kindOf(enemy), cast.spot, centre, world.terrain(),
                                   std::array{world.state.player.body.box()});
    if (!spot || !mayTeleportTo(world.brainOf(enemy), *spot)) return;
    const Vec2 from = enemy.body.position;
    placeEnemy(world, enemy, *spot);
    enemy.facing = world.brainOf(enemy).facingToPlayer();
    world.reporter(enemy.id)(Teleported{from, enemy.body.position});
}

/// Takes its summoner by value, as each spawn may move every enemy in memory.
void summon(World& world, Enemy summoner) {
    const Cast& cast = *summoner.arsenal.cast;
    const SummonDef& def = cast.technique.summon;
    const KindId kind = world.data().findEnemy(world.kindOf(summoner).def->abilities[cast.ability.index()].summons);
    if (!kind.valid() || summoner.tactics.summoner.valid()) return;

    const Vec2 middle{0, summoner.body.size.y / 2};
    // A door may have closed between the summoner and its spot.
    const Vec2 origin =
        (mayTeleportTo(world.brainOf(summoner), cast.spot) ? cast.spot : summoner.body.position) + middle;
    InlineVector<Box, maxVolley + 1> occupied;
    occupied.push(world.state.player.body.box());
    for (int index = 0; index < std::min(def.count, def.cap - summoner.tactics.summons); ++index) {
        const auto spot = safeSpotNear(world.content.kind(kind), summonSpot(cast, index) + middle, origin,
                                       world.terrain(), {occupied.begin(), occupied.end()});
        if (!spot) continue;
        spawnEnemy(world, {kind, *spot, summoner.facing});
        occupied.push(world.state.enemies.back().body.box());
        Tactics& tactics = world.state.enemies.back().tactics;
        tactics.summoner = summoner.id;
        tactics.bound = def.bound;
    }
}

/// One that has died in this tick stays for the rest of it.
bool isSummonedCorpse(const Enemy& enemy, Tick now) {
    return enemy.tactics.summoner.valid() && !enemy.alive() && enemy.mind.enteredAt < now;
}

void clearCorpses(World& world, std::size_t count) {
    std::erase_if(world.state.enemies, [&](const Enemy& enemy) {
        const bool goes = count > mostSummonedCorpses && isSummonedCorpse(enemy, world.now());
        count -= goes ? 1 : 0;
        return goes;
    });
}

/// Counts each summoner's living summons, and ends those that were bound to one who is gone.
void tendSummons(World& world) {
    bool anySummoned = false;
    for (Enemy& enemy : world.state.enemies) {
        enemy.tactics.summons = 0;
        anySummoned |= enemy.tactics.summoner.valid();
    }
    if (!anySummoned) return;
    std::size_t corpses = 0;
    for (Enemy& enemy : world.state.enemies) {
        corpses += isSummonedCorpse(enemy, world.now()) ? 1U : 0U;
        if (!enemy.alive() || !enemy.tactics.summoner.valid()) continue;
        if (Enemy* summoner = world.state.find(enemy.tactics.summoner); summoner != nullptr && summoner->alive())
            ++summoner->tactics.summons;
        else if (enemy.tactics.bound)
            harmEnemy(world, enemy, {{}, {enemy.vitals.hp, 0}, enemy.body.centre(), {}, Cause::Terrain});
    }
    if (corpses > mostSummonedCorpses) clearCorpses(world, corpses);
}

} // namespace

void conjure(World& world) {
    std::vector<Enemy>& enemies = world.state.enemies;
    for (std::size_t index = 0, count = enemies.size(); index < count; ++index) {
        const std::optional<Cast>& cast = enemies[index].arsenal.cast;
        if (!cast || !cast->onBeat()) continue;
        if (cast->technique.effect == Effect::Teleport)
            teleport(world, enemies[index], *cast);
        else if (cast->technique.effect == Effect::Summon)
            summon(world, enemies[index]);
    }
    tendSummons(world);
}

} // namespace ledgehound
