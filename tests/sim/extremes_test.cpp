#include "support/ordeal.hpp"
#include "support/stage.hpp"

#include <ledgehound/defs/validate.hpp>
#include <ledgehound/nav/region.hpp>
#include <ledgehound/sim/shots.hpp>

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
    const Tuning shipped{GetParam()};
    const std::uint64_t seed = shipped.data.findEnemy(GetParam()).index();
    Random random{seed};
    for (const double share : {0.03, 0.1, 0.3, 0.9}) {
        Tuning first = shipped;
        first.push(share, random);
        Tuning second = shipped;
        second.push(share, random);
        SCOPED_TRACE(fmt::format("first {}\nthen {}", first.changesFrom(shipped), second.changesFrom(shipped)));

        Ordeal ordeal{first, random.next()};
        ASSERT_EQ(ordeal.run(stint), std::nullopt);
        for (const Tuning* const next : std::array<const Tuning*, 2>{&shipped, &second}) {
            ordeal.edit(*next);
            ASSERT_EQ(ordeal.run(stint), std::nullopt);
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
    const Tuning shipped{GetParam()};
    Tuning tuning = shipped;
    Ordeal ordeal{shipped, 1};
    for (const auto& [path, field] : tuning.tunables()) {
        const std::optional<FieldValue> blank = blankFor(field);
        const bool shared = path.starts_with("player.") || path.starts_with("game.");
        if (!blank || path.starts_with("room.") || (shared && GetParam() != testEnemies().front())) continue;
        const FieldValue before = valueOf(field);
        assign(field, *blank);
        if (std::ranges::count(validate(tuning.data), Severity::Error, &Problem::severity) == 0) {
            ordeal.edit(tuning);
            ASSERT_EQ(ordeal.run(100), std::nullopt) << path;
        }
        assign(field, before);
    }
}

INSTANTIATE_TEST_SUITE_P(Enemies, Extremes, testing::ValuesIn(testEnemies()),
                         [](const auto& enemy) { return enemy.param; });

TEST(Ranges, EveryNumberOfTheDataIsRefusedBeyondItsRange) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    Data data = testData();
    const std::vector<Tunable> tunables = tunablesOf(data);
    const std::array<std::function<double(const About&)>, 4> beyond{
        [](const About& about) { return about.min - 1; }, [](const About& about) { return about.max + 1; },
        [](const About&) { return infinity; }, [](const About&) { return std::numeric_limits<double>::quiet_NaN(); }};
    for (const auto& valueFor : beyond) {
        std::vector<std::string> numbers;
        for (const auto& [path, field] : tunables) {
            const double value = valueFor(field.about);
            if (std::holds_alternative<double*>(field.ref))
                assign(field, value);
            else if (std::holds_alternative<Vec2*>(field.ref))
                assign(field, Vec2{field.about.min, value});
            else if (std::holds_alternative<int*>(field.ref) && std::isfinite(value))
                assign(field, static_cast<int>(value));
            else
                continue;
            numbers.push_back(path);
        }
        std::set<std::string> refused;
        for (const Problem& problem : validate(data))
            if (problem.severity == Severity::Error) refused.insert(problem.path);
        ASSERT_FALSE(numbers.empty());
        for (const std::string& path : numbers) EXPECT_TRUE(refused.contains(path)) << path;
    }
}

TEST(Ranges, AReflexNeedsAName) {
    EXPECT_THAT([] { Stage(openGround, tweak("hunter", [](EnemyDef& def) { def.brain.reflexes = {""}; })); },
                testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr("brain.reflexes has a blank name")));
}

TEST(Limits, TheOldestShotsMakeRoomAndDoNotBurst) {
    Stage stage{openGround, tweak("shooter", [](EnemyDef& def) {
                    Technique& shot = def.abilities.front().technique;
                    shot.windup = shot.recovery = shot.cooldown = 0;
                    shot.trigger = {.radius = 100};
                    shot.hits = 100;
                    shot.speed = 0.1;
                    shot.shot = {.lifetime = 60, .count = maxVolley, .blastRadius = 50};
                    def.move.kind = Locomotion::Still;
                    def.senses = {.chaseRadius = 100};
                })};
    stage.runSeconds(3);
    const std::vector<Projectile>& shots = stage.state().projectiles;
    EXPECT_EQ(shots.size(), mostShots(stage.state()));
    EXPECT_GT(shots.front().endsAt, ticksIn(61));
    EXPECT_EQ(stage.count(any<Damaged>()), 0);
}

TEST(Limits, SummonsThatDieAsTheyComeDoNotPileUp) {
    Stage stage{openGround, [](Data& data) {
                    EnemyDef& caller = enemyIn(data, "shooter");
                    caller.health = {.hp = 1e9, .poise = {.amount = 1e6, .staggerResistance = 1}};
                    caller.move.kind = Locomotion::Still;
                    caller.senses = {.chaseRadius = 100};
                    caller.brain = {.engagement = Engagement::ApproachAttack};
                    caller.abilities = {{.id = "call", .summons = "walker"}};
                    Technique& call = caller.abilities.front().technique;
                    call.effect = Effect::Summon;
                    call.trigger.radius = 100;
                    call.active = 60;
                    call.hits = 100;
                    call.summon.count = 16;
                    call.summon.cap = 64;
                    enemyIn(data, "walker").health = {.hp = 1, .corpseTime = 60};
                    for (AbilityDef& strike : data.player.abilities) strike.technique.hitSize = {1000, 1000};
                }};
    stage.makeGod();
    while (stage.now() < ticksIn(20)) {
        stage.tap({Button::Attack});
        stage.run(5);
    }
    const std::size_t deaths = stage.count(any<Died>());
    EXPECT_GT(deaths, 450);

    EXPECT_LT(stage.state().enemies.size(), 330);
}

TEST(Limits, APlatformsRoundFitsInATickHoweverLongItIs) {
    PlatformDef def{.speed = 0.1, .wait = 600};
    for (int stop = 0; stop < 100; ++stop) def.stops.push_back(Vec2{1e5, 1e5} * (stop % 2 == 0 ? 1 : -1));
    const Platform platform{def, PlatformId{0}};
    EXPECT_TRUE(std::ranges::is_sorted(platform.calls(), {}, &Platform::Call::arrives));
    EXPECT_GT(platform.period(), platform.calls().back().leaves);
    EXPECT_TRUE(platform.bounds().contains(platform.positionAt(-1)));
}

TEST(Limits, AToweringLadderHasOnlySoManyTakeOffs) {
    TerrainDef def = roomOf(openGround).terrain;
    def.shapes = {Shape::box(Material::Ladder, {{14, 1}, {15, 1e5}})};
    const Terrain terrain{def};
    const SurfaceMap map{terrain, profileOf(testData().player, testData().game)};
    EXPECT_THAT(std::ranges::count(stretchesOf(map), SurfaceKind::Ladder, &Stretch::kind),
                testing::AllOf(testing::Gt(400), testing::Lt(600)));
}

TEST(Limits, ARideOfHoursIsNoLink) {
    const auto ridesUpTo = [](double height) {
        RoomDef room = roomOf(openGround);
        room.terrain.platforms = {{.stops = {{14, 2}, {14, height}}, .speed = 0.1}};
        const Content content{testData(), room};
        const auto mesh = content.atlas().mesh(content.kind(content.data().findEnemy("hunter")).profile);
        return std::ranges::count(mesh->links(), LinkKind::Ride, &Link::kind);
    };
    EXPECT_EQ(ridesUpTo(12), 2);
    EXPECT_EQ(ridesUpTo(1e5), 0);
}

} // namespace
} // namespace ledgehound::extremes_test
