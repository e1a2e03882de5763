#include "support/random_room.hpp"
#include "support/test_world.hpp"

#include <ledgehound/nav/query/safe_place.hpp>

namespace ledgehound::still_player_test {
namespace {

constexpr Tick timeToSettle = 60 * ticksPerSecond;
constexpr Tick timeAtRest = 30 * ticksPerSecond;
constexpr std::uint64_t roomsForEachEnemy = 40;

struct Encounter {
    RoomDef room;
    Setup setup;
};

/// A random room, now and then with a moving platform or a door, and the enemy within a few tiles of the player.
std::optional<Encounter> randomEncounter(const EnemyDef& def, std::uint64_t seed) {
    Random random = Random::fromSeedAndStream(14, seed);
    RoomDef room{.terrain = randomTerrain(random, 30, 16)};
    const auto anywhere = [&] { return Vec2{1.0 * random.intBetween(3, 27), 1.0 * random.intBetween(4, 12)}; };
    if (random.chance(0.3)) room.terrain.platforms.push_back({{anywhere(), anywhere()}, 3, random.between(2, 12)});
    if (random.chance(0.2)) room.doors.push_back({.name = "gate", .at = anywhere(), .size = {0.5, 3}});

    const Data& data = shippedData();
    const Terrain terrain{room.terrain, room.doorBoxes(room.initiallyClosedDoors())};
    const Vec2 wanted = anywhere();
    const auto player = findSafePlace({wanted, wanted}, makeAgentParams(data.player, data.game), terrain);
    if (!player) return std::nullopt;
    const double reach = std::min(def.senses.chaseRadius, 8.0);
    const Vec2 near = *player + Vec2{random.between(-reach, reach), random.between(-reach, reach) / 2 + 1};
    const auto enemy = findSafePlace({near, near}, makeAgentParams(def, data.game), terrain);
    if (!enemy || distance(*enemy, *player) < 1.5 || enemy->y > terrain.size().y) return std::nullopt;
    return Encounter{room, {.seed = seed, .spawns = {{.id = def.id, .at = *enemy}}, .playerAt = player, .god = true}};
}

/// Counts how often a body turns back within a few ticks of its last turn.
struct VibrationCounter {
    Vec2 lastStep;
    Tick turnedAt = distantPastTick;
    int quickTurnsInARow = 0;

    void add(Vec2 step, Tick now) {
        if (length(step) < 1e-3) return;
        if (dot(normalized(step), normalized(lastStep)) < -0.9) {
            quickTurnsInARow = now - turnedAt <= 10 ? quickTurnsInARow + 1 : 0;
            turnedAt = now;
        }
        lastStep = step;
    }
};

/// Leaves out a healer, and an enemy that only flies its pattern.
std::vector<std::string_view> listEnemiesThatHuntThePlayer() {
    std::vector<std::string_view> ids = shippedData().enemyIds();
    std::erase_if(ids, [](std::string_view id) {
        const EnemyDef& def = shippedData().enemy(shippedData().findEnemy(id));
        const auto isUtility = [](const AbilityDef& ability) { return ability.category == AbilityCategory::Utility; };
        return def.senses.chaseRadius == 0 || (!def.abilities.empty() && std::ranges::all_of(def.abilities, isUtility));
    });
    return ids;
}

class StillPlayer : public testing::TestWithParam<std::string_view> {};

TEST_P(StillPlayer, IsHitOrTheEnemyGivesUp) {
    const EnemyDef& def = shippedData().enemy(shippedData().findEnemy(GetParam()));
    int hits = 0;
    for (std::uint64_t seed = 0; seed < roomsForEachEnemy; ++seed) {
        const auto encounter = randomEncounter(def, seed);
        if (!encounter) continue;
        TestWorld world{encounter->room, [](Data& data) { data = shippedData(); }, encounter->setup};
        VibrationCounter vibration;
        Tick lastBusy = 0;
        const auto wasHit = [&] { return world.player().lastReachedTick != distantPastTick; };
        while (!wasHit() && world.now() < timeToSettle + timeAtRest && world.state().find(firstEnemyId)) {
            const Enemy& enemy = world.enemy();
            if (enemy.engaged() || enemy.fsm.state == AiStateId::Return) lastBusy = world.now();
            vibration.add(enemy.body.position - enemy.previousPosition, world.now());
            if (vibration.quickTurnsInARow > 5) break;
            world.run(1);
        }
        hits += wasHit() ? 1 : 0;
        EXPECT_LE(vibration.quickTurnsInARow, 5) << "seed " << seed << " vibrates at tick " << world.now();
        // An enemy that meets the player late in its patrol gets as much time as any other.
        const auto fights = world.eventTicks(ofActor(firstEnemyId, changedStateBecause(TransitionReason::InChaseZone)));
        const bool carried = distance(world.playerPosition(), encounter->setup.playerAt.value()) > 1;
        if (!wasHit() && !fights.empty() && !carried) {
            EXPECT_LT(lastBusy - fights.front(), timeToSettle)
                << "seed " << seed << ": " << testing::PrintToString(world.transitions());
        }
        EXPECT_TRUE(world.state().find(firstEnemyId)) << "seed " << seed << ": it died";
    }
    EXPECT_GT(hits, 0);
}

INSTANTIATE_TEST_SUITE_P(EveryShippedEnemy, StillPlayer, testing::ValuesIn(listEnemiesThatHuntThePlayer()),
                         [](const auto& enemy) { return std::string{enemy.param}; });

} // namespace
} // namespace ledgehound::still_player_test
