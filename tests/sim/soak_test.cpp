#include "support/allocations.hpp"
#include "support/random_input_bot.hpp"
#include "support/test_world.hpp"

#include <ledgehound/io/room_file.hpp>

#include <map>
#include <set>

namespace ledgehound::soak_test {
namespace {

constexpr Tick soakTicks = 180 * ticksPerSecond;
/// No attack, flinch or corpse of the shipped data lasts this long, and no enemy waits this long for a platform.
constexpr Tick maxTransientStateTicks = 10 * ticksPerSecond;
constexpr Tick longestStandstill = 20 * ticksPerSecond;
/// Ticks of one run that may bake a mesh or grow a buffer.
constexpr int maxWarmUpTicks = 30;

/// Checks the invariants after each tick.
class InvariantChecker {
public:
    void check(const Simulation& simulation, std::span<const Event> events) {
        const State& state = simulation.state();
        const Terrain& terrain = simulation.atlas().terrain();
        if (state.player.alive()) checkBody(state.player.body, terrain, "the player");
        EXPECT_TRUE(std::isfinite(state.player.healthState.hp));
        for (const Enemy& enemy : state.enemies) checkEnemy(simulation, enemy);
        for (const Projectile& shot : state.projectiles)
            EXPECT_TRUE(finite(shot.position) && finite(shot.motion.velocity));
        for (const Pickup& pickup : state.pickups) EXPECT_TRUE(finite(pickup.body.position));
        for (const Event& event : events) {
            if (const auto* change = event.as<AiStateChanged>()) {
                EXPECT_NE(change->from, AiStateId::Dead);
            }
            damageEventCount_ += event.as<ActorDamaged>() != nullptr ? 1 : 0;
        }
    }

    int damageEventCount() const { return damageEventCount_; }

private:
    static bool finite(Vec2 point) { return std::isfinite(point.x) && std::isfinite(point.y); }

    static void checkBody(const Body& body, const Terrain& terrain, std::string_view who) {
        ASSERT_TRUE(finite(body.position) && finite(body.velocity)) << who;
        EXPECT_TRUE(terrain.fits(body.box())) << who << " is inside terrain at " << body.position;
    }

    void checkEnemy(const Simulation& simulation, const Enemy& enemy) {
        const std::string& who = simulation.getEnemyDef(enemy).id;
        const Tick now = simulation.state().tick;
        const AiStateId state = enemy.fsm.state;
        if (AiStateSet{AiStateId::Attack, AiStateId::Hurt, AiStateId::Stagger, AiStateId::Dead}.has(state)) {
            EXPECT_LT(now - enemy.fsm.stateEnteredTick, maxTransientStateTicks) << who << " is stuck in " << state;
        }
        if (!enemy.alive()) return static_cast<void>(dead_.insert(enemy.id));
        EXPECT_FALSE(dead_.contains(enemy.id)) << who << " has left Dead";
        EXPECT_TRUE(std::isfinite(enemy.healthState.hp) && enemy.healthState.hp > 0) << who;
        checkBody(enemy.body, simulation.atlas().terrain(), who);

        auto& [place, since] = moved_.try_emplace(enemy.id, enemy.body.position, now).first->second;
        const bool meansToMove =
            !enemy.paused() && (state == AiStateId::Return || enemy.agent.moving() || enemy.agent.isTraversingLink());
        if (!meansToMove || distance(place, enemy.body.position) > 0.25) {
            place = enemy.body.position;
            since = now;
        }
        EXPECT_LT(now - since, longestStandstill) << who << " gets nowhere in " << state << " at " << place;
    }

    std::set<ActorId> dead_;
    std::map<ActorId, std::pair<Vec2, Tick>> moved_;
    int damageEventCount_ = 0;
};

/// A tick is steady unless something spawns or a door moves in it, or it is the first to need some mesh or route
/// buffer. To leave out exactly those, a run is played twice, and the second must allocate in no other tick.
bool steady(std::span<const Event> events) {
    return std::ranges::none_of(events,
                                [](const Event& event) { return event.as<ActorSpawned>() || event.as<DoorToggled>(); });
}

/// The number of steady ticks that allocated.
int soak(Simulation& simulation, std::uint64_t seed) {
    RandomInputBot randomBot{seed};
    InvariantChecker checker;
    int allocating = 0;
    for (Tick tick = 0; tick < soakTicks; ++tick) {
        if (const auto visit = randomBot.maybeTeleportNearEnemy(simulation)) simulation.apply(*visit);
        const std::size_t before = allocationCount();
        simulation.step(randomBot.buttons());
        const bool allocated = allocationCount() > before;
        const std::span<const Event> events = simulation.takeEvents();
        allocating += allocated && steady(events) ? 1 : 0;
        checker.check(simulation, events);
        if (!testing::Test::HasFailure()) continue;
        ADD_FAILURE() << "at tick " << tick << " of seed " << seed;
        break;
    }
    if (!simulation.content().room().actors.empty()) {
        EXPECT_GT(checker.damageEventCount(), 0) << "nobody fought";
    }
    return allocating;
}

class Soak : public testing::TestWithParam<std::string> {};

TEST_P(Soak, RandomPlayBreaksNoRule) {
    const Content content{testData(), loadRoomWithSmallCrowds(GetParam())};
    for (const std::uint64_t seed : {1U, 2U, 3U}) {
        Simulation simulation{content, ledgehound::Setup{.seed = seed}};
        const State start = simulation.state();
        EXPECT_LE(soak(simulation, seed), maxWarmUpTicks) << "with seed " << seed;
        if (HasFailure()) return;
        const std::string hash = computeHash(simulation.state());
        simulation.restore(content, start);
        EXPECT_EQ(soak(simulation, seed), 0) << "steady ticks allocated with seed " << seed;
        EXPECT_EQ(computeHash(simulation.state()), hash);
    }
}

INSTANTIATE_TEST_SUITE_P(Rooms, Soak, testing::ValuesIn(testRooms()), roomTestCaseName);

} // namespace
} // namespace ledgehound::soak_test
