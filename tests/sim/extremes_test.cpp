#include "support/stress_run.hpp"
#include "support/test_world.hpp"

#include <ledgehound/defs/validate.hpp>
#include <ledgehound/nav/ground/bake_region.hpp>
#include <ledgehound/sim/combat/projectiles.hpp>

#include <fmt/format.h>

#include <limits>
#include <set>

namespace ledgehound::extremes_test {
namespace {

constexpr std::string_view openGround = R"(
    ....................
    ....................
    ..P.....s...........
    ####################)";

std::vector<std::string> testEnemies() {
    const std::vector<std::string_view> ids = testData().enemyIds();
    return {ids.begin(), ids.end()};
}

class Extremes : public testing::TestWithParam<std::string> {};

TEST_P(Extremes, BreakNoRuleFromTheStartOrInTheMiddleOfARun) {
    constexpr Tick stint = 150;
    const StressTuning shipped{GetParam()};
    const std::uint64_t seed = shipped.data.findEnemy(GetParam()).index();
    Random random{seed};
    for (const double share : {0.03, 0.1, 0.3, 0.9}) {
        StressTuning first = shipped;
        first.randomizeToExtremes(share, random);
        StressTuning second = shipped;
        second.randomizeToExtremes(share, random);
        SCOPED_TRACE(
            fmt::format("first {}\nthen {}", first.describeChangesFrom(shipped), second.describeChangesFrom(shipped)));

        StressRun stressRun{first, random.next()};
        ASSERT_EQ(stressRun.run(stint), std::nullopt);
        for (const StressTuning* const next : std::array<const StressTuning*, 2>{&shipped, &second}) {
            stressRun.edit(*next);
            ASSERT_EQ(stressRun.run(stint), std::nullopt);
        }
    }
}

/// As a text box has it halfway through typing, and a list just after Add.
std::optional<FieldValue> blankFor(const Field& field) {
    if (const auto* const text = std::get_if<std::string*>(&field.ref); text && !(*text)->empty()) return std::string{};
    if (std::holds_alternative<std::vector<std::string>*>(field.ref)) return std::vector<std::string>{""};
    return std::nullopt;
}

TEST_P(Extremes, ABlankNameIsRefusedOrHarmless) {
    const StressTuning shipped{GetParam()};
    StressTuning tuning = shipped;
    StressRun stressRun{shipped, 1};
    for (const auto& [path, field] : tuning.tunables()) {
        const std::optional<FieldValue> blank = blankFor(field);
        const bool shared = path.starts_with("player.") || path.starts_with("game.");
        if (!blank || path.starts_with("room.") || (shared && GetParam() != testEnemies().front())) continue;
        const FieldValue before = getFieldValue(field);
        setFieldValue(field, *blank);
        if (std::ranges::count(validate(tuning.data), Severity::Error, &ValidationProblem::severity) == 0) {
            stressRun.edit(tuning);
            ASSERT_EQ(stressRun.run(100), std::nullopt) << path;
        }
        setFieldValue(field, before);
    }
}

INSTANTIATE_TEST_SUITE_P(Enemies, Extremes, testing::ValuesIn(testEnemies()),
                         [](const auto& enemy) { return enemy.param; });

TEST(Ranges, EveryNumberOfTheDataIsRefusedBeyondItsRange) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    Data data = testData();
    const std::vector<Tunable> tunables = listTunables(data);
    const std::array<std::function<double(const FieldInfo&)>, 4> beyond{
        [](const FieldInfo& info) { return info.min - 1; }, [](const FieldInfo& info) { return info.max + 1; },
        [](const FieldInfo&) { return infinity; },
        [](const FieldInfo&) { return std::numeric_limits<double>::quiet_NaN(); }};
    for (const auto& valueFor : beyond) {
        std::vector<std::string> numbers;
        for (const auto& [path, field] : tunables) {
            const double value = valueFor(field.info);
            if (std::holds_alternative<double*>(field.ref) || std::holds_alternative<Number*>(field.ref))
                setNumericFieldValue(field, value);
            else if (std::holds_alternative<Vec2*>(field.ref))
                setFieldValue(field, Vec2{field.info.min, value});
            else if (std::holds_alternative<int*>(field.ref) && std::isfinite(value))
                setFieldValue(field, static_cast<int>(value));
            else
                continue;
            numbers.push_back(path);
        }
        std::set<std::string> refused;
        for (const ValidationProblem& problem : validate(data))
            if (problem.severity == Severity::Error) refused.insert(problem.path);
        ASSERT_FALSE(numbers.empty());
        for (const std::string& path : numbers) EXPECT_TRUE(refused.contains(path)) << path;
    }
}

TEST(Ranges, AReflexNeedsAName) {
    EXPECT_THAT(
        [] { TestWorld(openGround, tweakEnemy("hunter", [](EnemyDef& def) { def.brain.reflexAbilityIds = {""}; })); },
        testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr("brain.reflexes has a blank name")));
}

TEST(Limits, TheOldestShotsMakeRoomAndDoNotBurst) {
    TestWorld world{openGround, tweakEnemy("shooter", [](EnemyDef& def) {
                        AbilityParams& shot = def.abilities.front().params;
                        shot.windup = shot.recovery = shot.cooldown = 0;
                        shot.triggerRange = {.radius = 100};
                        shot.hits = 100;
                        shot.speed = 0.1;
                        shot.shot = {.lifetime = 60, .count = maxEmitCount, .blastRadius = 50};
                        def.move.kind = LocomotionKind::Still;
                        def.senses = {.chaseRadius = 100};
                    })};
    world.runSeconds(8);
    EXPECT_EQ(world.count(anyEvent<SpawnLimitReached>()), 1);
    const std::vector<Projectile>& shots = world.state().projectiles;
    EXPECT_EQ(shots.size(), maxLiveProjectiles(world.state()));
    EXPECT_GT(shots.front().expiryTick, secondsToTicks(61));
    EXPECT_EQ(world.count(anyEvent<ActorDamaged>()), 0);
}

TEST(Limits, SummonsThatDieAsTheyComeDoNotPileUp) {
    TestWorld world{openGround, [](Data& data) {
                        EnemyDef& caller = enemyById(data, "shooter");
                        caller.health = {.hp = 1e9, .poise = {.amount = 1e6, .staggerResistance = 1}};
                        caller.move.kind = LocomotionKind::Still;
                        caller.senses = {.chaseRadius = 100};
                        caller.brain = {.engagement = EngagementMode::ApproachAttack};
                        caller.abilities = {{.id = "call", .summonedEnemyId = "walker"}};
                        AbilityParams& call = caller.abilities.front().params;
                        call.effect = AbilityEffect::Summon;
                        call.triggerRange.radius = 100;
                        call.active = 60;
                        call.hits = 100;
                        call.summon.count = 16;
                        call.summon.maxAlive = 64;
                        enemyById(data, "walker").health = {.hp = 1, .corpseTime = 60};
                        for (AbilityDef& strike : data.player.abilities) strike.params.hitSize = {1000, 1000};
                    }};
    world.enableGodMode();
    while (world.now() < secondsToTicks(20)) {
        world.tap({Button::Attack});
        world.run(5);
    }
    const std::size_t deaths = world.count(anyEvent<ActorDied>());
    EXPECT_GT(deaths, 450);

    EXPECT_LT(world.state().enemies.size(), 330);
}

TEST(Limits, APlatformsRoundFitsInATickHoweverLongItIs) {
    PlatformDef def{.speed = 0.1, .wait = 600};
    for (int stop = 0; stop < 100; ++stop) def.stops.push_back(Vec2{1e5, 1e5} * (stop % 2 == 0 ? 1 : -1));
    const MovingPlatform platform{def, PlatformId{0}};
    EXPECT_TRUE(std::ranges::is_sorted(platform.stops(), {}, &MovingPlatform::Stop::arrivalTick));
    EXPECT_GT(platform.period(), platform.stops().back().departureTick);
    EXPECT_TRUE(platform.bounds().contains(platform.positionAt(-1)));
}

TEST(Limits, AToweringLadderHasOnlySoManyTakeOffs) {
    TerrainDef def = roomFromGrid(openGround).terrain;
    def.shapes = {TerrainShape::box(TerrainMaterial::Ladder, {{14, 1}, {15, 1e5}})};
    const Terrain terrain{def};
    const SurfaceMap map{terrain, makeAgentParams(testData().player, testData().game)};
    EXPECT_THAT(std::ranges::count(findTakeOffSpans(map), SurfaceKind::Ladder, &TakeOffSpan::kind),
                testing::AllOf(testing::Gt(400), testing::Lt(600)));
}

TEST(Limits, ARideOfHoursIsNoLink) {
    const auto ridesUpTo = [](double height) {
        RoomDef room = roomFromGrid(openGround);
        room.terrain.platforms = {{.stops = {{14, 2}, {14, height}}, .speed = 0.1}};
        const Content content{testData(), room};
        const auto mesh = content.atlas().mesh(content.kind(content.data().findEnemy("hunter")).profile);
        return std::ranges::count(mesh->links(), LinkKind::Ride, &NavLink::kind);
    };
    EXPECT_EQ(ridesUpTo(12), 2);
    EXPECT_EQ(ridesUpTo(1e5), 0);
}

} // namespace
} // namespace ledgehound::extremes_test
