#include "support/allocations.hpp"
#include "support/blocks.hpp"
#include "support/paths.hpp"
#include "support/stress_run.hpp"
#include "support/temp_dir.hpp"

#include <ledgehound/io/replay/replay_file.hpp>
#include <ledgehound/scenario/run_scenario.hpp>
#include <ledgehound/scenario/scenario_file.hpp>
#include <ledgehound/sim/history.hpp>

namespace ledgehound::patterns_test {
namespace {

/// What makes the engine worth using must hold for every block, so it is tried on each example.
class Pattern : public testing::TestWithParam<std::string> {
protected:
    static Content content() { return {patternData(), makeWalledHall()}; }

    /// Two of them, with the player between. A crusher has to hang above it.
    static ledgehound::Setup setup() {
        const double y =
            patternData().enemy(patternData().findEnemy(GetParam())).move.kind == LocomotionKind::Still ? 4 : 1;
        return {.spawns = {{.id = GetParam(), .at = {11.8, y}}, {.id = GetParam(), .at = {6.5, 1}}}};
    }

    static Buttons randomButtons(Random& random) {
        return Buttons::fromBits(static_cast<std::uint32_t>(random.next() & random.next() & 0xffU));
    }
};

TEST_P(Pattern, RewindsAndReplaysExactlyThroughLiveEdits) {
    History history{content(), setup()};
    Random random{patternData().findEnemy(GetParam()).index()};
    std::vector<std::string> hashes;
    Buttons held;
    for (Tick tick = 0; tick < 400; ++tick) {
        hashes.push_back(computeHash(history.simulation().state()));
        if (tick % 100 == 40) {
            Data edited = history.simulation().content().data();
            EnemyDef& def = enemyById(edited, GetParam());
            def.blocks.variables.insert(def.blocks.variables.begin(), {"v" + std::to_string(tick), 1});
            history.apply(SwapContent{history.simulation().content().withData(edited)});
        }
        if (tick % 10 == 0) held = randomButtons(random);
        history.step(held);
    }
    for (int round = 0; round < 4; ++round) {
        const Tick tick = random.intBetween(0, 399);
        history.seek(tick);
        EXPECT_EQ(computeHash(history.simulation().state()), hashes[static_cast<std::size_t>(tick)]) << tick;
    }

    const TempFolder folder;
    Diagnostics diagnostics;
    ASSERT_TRUE(writeReplay(folder.path() / "a.replay", {{history.recording()}}, diagnostics));
    const auto replay = loadReplay(folder.path() / "a.replay", diagnostics);
    ASSERT_TRUE(replay) << diagnostics.all().front().text();
    EXPECT_EQ(findFirstDesyncTick(replay->runs.front()), std::nullopt);
}

TEST_P(Pattern, HitsOnlyWhereItsForecastSaidAndAForecastChangesNothing) {
    ledgehound::Setup alone = setup();
    alone.spawns.pop_back();
    Simulation simulation{content(), alone};
    Simulation unasked{content(), alone};
    for (Tick tick = 0; tick < 400 && !simulation.state().enemies.empty(); ++tick) {
        const Forecast forecast = simulation.forecast(simulation.state().enemies.front());
        const Tick lastHit = simulation.state().player.healthState.lastHitTick;
        const bool hasOtherThreats =
            !simulation.state().projectiles.empty() ||
            simulation.content().kind(simulation.state().enemies.front().kind).hasContactDamage;
        simulation.step();
        unasked.step();
        const Player& player = simulation.state().player;
        if (player.healthState.lastHitTick == lastHit || hasOtherThreats || !forecast.shots.empty()) continue;
        EXPECT_TRUE(std::ranges::any_of(forecast.hits, [&](const ForecastHit& hit) {
            return hit.ticks.from <= 1 &&
                   hit.shape.overlaps(Box::fromFeet(player.previousPosition, player.body.size).expanded(0.1));
        })) << tick;
    }
    EXPECT_EQ(computeHash(simulation.state()), computeHash(unasked.state()));
}

TEST_P(Pattern, AllocatesNothingInASteadyTick) {
    ledgehound::Setup godly = setup();
    godly.god = true;
    Simulation simulation{content(), godly};
    const State start = simulation.state();
    const auto countAllocations = [&] {
        simulation.restore(simulation.content(), start);
        std::size_t count = 0;
        for (Tick tick = 0; tick < 400; ++tick) {
            // Box2D allocates, so a tick with a rigid shot does not count.
            const bool hadRigidShot = std::ranges::any_of(simulation.state().projectiles, &Projectile::isRigid);
            const std::size_t before = allocationCount();
            simulation.step();
            simulation.takeEvents();
            if (!hadRigidShot && std::ranges::none_of(simulation.state().projectiles, &Projectile::isRigid))
                count += allocationCount() - before;
        }
        return count;
    };
    countAllocations();
    EXPECT_EQ(countAllocations(), 0);
}

TEST_P(Pattern, BreaksNoRuleWithExtremeValues) {
    const StressTuning usual{GetParam(), patternData()};
    Random random{patternData().findEnemy(GetParam()).index()};
    StressTuning extreme = usual;
    extreme.randomizeToExtremes(0.15, random, GetParam());
    SCOPED_TRACE(extreme.describeChangesFrom(usual));
    StressRun run{usual, random.next()};
    for (const StressTuning* const next : std::array<const StressTuning*, 2>{&extreme, &usual}) {
        ASSERT_EQ(run.run(60), std::nullopt);
        run.edit(*next);
        ASSERT_EQ(run.run(120), std::nullopt);
    }
}

INSTANTIATE_TEST_SUITE_P(Examples, Pattern, testing::ValuesIn(patternIds()), [](const auto& id) { return id.param; });

struct DefiningTrait {
    std::string_view scenario;
    /// A --set that takes the trait away.
    std::string_view removal;
};

constexpr auto definingTraits = std::to_array<DefiningTrait>({
    {"armoured_golem", "armoured_golem.part.core.when=hp<0"},
    {"axe_thrower", "axe_thrower.shot.axe.returns=false"},
    {"bone_lobber", "bone_lobber.shot.bone.arc_height=0"},
    {"burrower", "burrower.ability.erupt.modifier.1.intangible=false"},
    {"ceiling_crusher", "ceiling_crusher.ability.crush.when=target_below"},
    {"combo_soldier", "combo_soldier.ability.combo.hitbox.3.start=1.1"},
    {"duellist", "duellist.reaction.1.chance=0"},
    {"exploder", "exploder.ability.burst.hitbox.1.reaches=['foes']"},
    {"flail_knight", "flail_knight.shot.swung.chain=0"},
    {"flea", "flea.ability.hop.leap_height=3"},
    {"grabber", "grabber.ability.grab.hitbox.1.hold=0"},
    {"grabber_escape", "grabber.ability.grab.hitbox.1.mash=0"},
    {"grenadier", "grenadier.shot.grenade.terrain=stop"},
    {"healer", "healer.ability.heal.hitbox.1.heal=0"},
    {"laser_eye", "laser_eye.ability.sweep.hitbox.1.sweep=0"},
    {"leap_slammer", "leap_slammer.ability.slam.emit.1.both_ways=false"},
    {"missile_turret", "missile_turret.shot.missile.homing=0"},
    {"rock_caller", "rock_caller.ability.rockfall.emit.1.count=1"},
    {"shield_knight", "shield_knight.part.low_shield.damage_taken=1"},
    {"shield_knight_follows", "shield_knight.reaction.1.to=0"},
    {"spiral_caster", "spiral_caster.ability.spiral.emit.1.repeat=1"},
    {"splitting_slime", "splitting_slime.reaction.1.chance=0"},
    {"twin_boss", "twin_boss.reaction.1.chance=0"},
    {"wall_bouncer", "wall_bouncer.motion.terrain=stop"},
    {"wall_charger", "wall_charger.reaction.1.chance=0"},
    {"wave_flyer", "wave_flyer.motion.terrain=bounce"},
});

TEST(Patterns, EachScenarioPassesAndFailsWithoutTheDefiningTrait) {
    const UseShippedData useShippedData;
    const std::filesystem::path folder = sourcePath("examples/patterns");
    Diagnostics diagnostics;
    EXPECT_EQ(findScenarioFiles(folder / "scenarios", diagnostics).size(), definingTraits.size());
    for (const DefiningTrait& trait : definingTraits) {
        const auto passes = [&](std::vector<std::string> settings, Diagnostics& problems) {
            const auto scenario = loadScenario(folder / "scenarios" / (std::string{trait.scenario} + ".toml"),
                                               {{folder}, std::move(settings)}, problems);
            return scenario ? std::optional{runScenario(*scenario, problems).failures.empty()} : std::nullopt;
        };
        Diagnostics ignored;
        EXPECT_EQ(passes({}, diagnostics), true) << trait.scenario;
        EXPECT_EQ(passes({std::string{trait.removal}}, ignored), false) << trait.removal;
    }
    for (const Diagnostic& diagnostic : diagnostics.all()) ADD_FAILURE() << diagnostic.text();
}

} // namespace
} // namespace ledgehound::patterns_test
