#include "support/chase.hpp"
#include "support/random_room.hpp"

#include <ledgehound/nav/agent/navigator.hpp>
#include <ledgehound/nav/ground/link_validator.hpp>
#include <ledgehound/nav/query/verify_links.hpp>
#include <ledgehound/nav/route.hpp>

#include <fmt/format.h>

namespace ledgehound::soundness_test {
namespace {

/// From tiny to twice a tile, from sluggish to instant, and one in six unable to jump.
void randomise(EnemyDef& enemy, Random& random) {
    enemy.body.size = {random.between(0.4, 1.9), random.between(0.4, 1.9)};
    enemy.move.runSpeed = random.between(3, 10);
    enemy.move.acceleration = 8 * std::pow(30, random.nextDouble());
    enemy.move.jumpHeight = random.chance(1.0 / 6) ? 0 : random.between(1.5, 6);
    enemy.move.maxDrop = random.chance(0.2) ? random.between(2, 6) : 0;
}

void giveMidAirMoves(EnemyDef& enemy, Random& random) {
    enemy.move.air = {random.intBetween(0, 2), random.between(1, 4), random.chance(0.5) ? random.between(1, 8) : 0,
                      random.chance(0.7) ? Vec2{random.between(2, 14), random.between(1, 4)} : Vec2{},
                      random.chance(0.2) ? random.between(2, 6) : 0};
}

/// Tiles, with slopes, a loose polygon and a moving platform among them.
TerrainDef variedTerrain(Random& random, bool withWalls = false) {
    TerrainDef def = withWalls ? randomTerrainWithWalls(random, 40, 22) : randomTerrain(random, 40, 22);
    for (int x = 0; x < def.width; ++x)
        for (int y = 1; y < def.height; ++y) {
            if (def.at(x, y) != Tile::Empty || def.at(x, y - 1) != Tile::Solid || random.chance(0.5)) continue;
            if (def.at(x + 1, y) == Tile::Solid) def.set(x, y, Tile::SlopeUp);
            if (def.at(x - 1, y) == Tile::Solid) def.set(x, y, Tile::SlopeDown);
        }
    const auto anywhere = [&] { return Vec2{random.between(3, 37), random.between(4, 18)}; };
    const Vec2 corner = anywhere();
    def.shapes = {{TerrainMaterial::Solid,
                   {corner, corner + Vec2{random.between(1, 5), random.between(-2, 2)},
                    corner + Vec2{random.between(0, 3), random.between(-3, 3)}}}};
    if (random.chance(0.3)) def.platforms = {{.stops = {anywhere(), anywhere()}, .speed = 6}};
    return def;
}

/// Whether the follower, put at rest on a link's surface with that link as its next step, lands it at the first try.
bool followerLands(const NavWorld& navWorld, const NavMesh& mesh, const NavLink& link, double along) {
    Navigator navigator;
    navigator.setNavWorld(navWorld);
    Body body = makeBodyAtRest(mesh.surface(link.from), mesh.surface(link.from).at(along), mesh.profile());
    NavAgent agent{.goal = NavGoal{link.landing}, .speed = mesh.profile().speed};
    agent.followState = {.meshHash = mesh.hash(),
                         .surface = link.from,
                         .plannedGoal = agent.goal,
                         .nextLink = link,
                         .stepDeadlineTick = TestWorld::defaultTimeoutTicks};
    std::vector<NavAgentEvent> outcomes;
    const auto record = [&](const NavAgentEvent& outcome) { outcomes.push_back(outcome); };
    CollisionQuery collision{mesh.terrain()};
    for (Tick tick = 0; tick < TestWorld::defaultTimeoutTicks && outcomes.size() < 2; ++tick)
        move(body, navigator.steer({agent, body, mesh.profile(), {}, LocomotionKind::Ground, tick, record}),
             mesh.profile().motorParams, collision);
    const auto* second = outcomes.size() >= 2 ? std::get_if<LinkPhaseEvent>(&outcomes[1]) : nullptr;
    return second && second->phase == LinkPhase::Done && agent.followState.surface == link.to;
}

TEST(Soundness, EveryLinkLandsFromAnywhereInItsWindow) {
    int flights = 0;
    int linedUp = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Random random = Random::fromSeedAndStream(seed, 1);
        EnemyDef enemy;
        randomise(enemy, random);
        const NavWorld navWorld{std::make_shared<const Terrain>(variedTerrain(random))};
        const NavMesh& mesh = *navWorld.mesh(makeAgentParams(enemy, {.gravity = random.between(20, 70)}));
        CollisionQuery collision{mesh.terrain(), 1};
        for (const NavLink& link : mesh.links())
            for (int sample = 0; sample < (link.takeOffWindow.size() > 0 ? 4 : 1); ++sample, ++flights) {
                const double along = random.between(link.takeOffWindow.min, link.takeOffWindow.max);
                const auto landing = simulateLinkFromRest(link, along, mesh.surfaceMap(), mesh.profile(), collision);
                if (landing && landing->spot.surface == link.to) continue;
                // The follower's own simulation finds the same miss, so it first goes to the link's start.
                ++linedUp;
                EXPECT_TRUE(followerLands(navWorld, mesh, link, along)) << "seed " << seed << ", from " << along;
            }
    }
    fmt::print("{} flights, {} of them after a step to the start\n", flights, linedUp);
    EXPECT_GT(flights, 40'000);
    EXPECT_LT(linedUp, flights / 2000);
}

TEST(Soundness, TheFollowerLandsEveryLinkWithMovesInTheAir) {
    std::map<LinkKind, int> counts;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Random random = Random::fromSeedAndStream(seed, 6);
        EnemyDef enemy;
        randomise(enemy, random);
        giveMidAirMoves(enemy, random);
        TerrainDef terrain = variedTerrain(random, true);
        // One that is in the way would make the follower wait.
        terrain.platforms.clear();
        const NavWorld navWorld{std::make_shared<const Terrain>(terrain)};
        const NavMesh& mesh = *navWorld.mesh(makeAgentParams(enemy, {.gravity = random.between(20, 70)}));
        EXPECT_TRUE(verifyLinks(mesh, mesh.links()).missedLandings.empty()) << "seed " << seed;
        for (const NavLink& link : mesh.links()) {
            if (link.midAirMoves.empty()) continue;
            ++counts[link.reportedKind()];
            EXPECT_TRUE(followerLands(navWorld, mesh, link, link.takeOffWindow.min))
                << "seed " << seed << ", from " << link.start << " to " << link.landing;
        }
    }
    for (const auto& [kind, count] : counts) fmt::print("{} links of kind {}\n", count, nameOf(kind));
    for (const LinkKind kind : {LinkKind::AirJump, LinkKind::WallJump, LinkKind::WallClimb})
        EXPECT_GT(counts[kind], 50) << kind;
}

TEST(Soundness, AChaserFinishesEveryRouteThatItsMeshPromises) {
    int chases = 0;
    for (std::uint64_t seed = 0; seed < 380; ++seed) {
        Random random = Random::fromSeedAndStream(seed, 2);
        const bool movesInAir = seed >= 300;
        Data data = testData();
        simpleChaserTweak([&](EnemyDef& def) {
            randomise(def, random);
            if (movesInAir) giveMidAirMoves(def, random);
        })(data);
        const Content content{data, {.terrain = variedTerrain(random, movesInAir)}};
        const ArchetypeId hunter = data.findEnemy("hunter");
        const auto mesh = content.atlas().mesh(content.kind(hunter).profile);
        const auto somewhere = [&] {
            const SurfacePoint spot =
                mesh->surfaceMap().nearest({random.between(0, 40), random.between(0, 22)}, 50).value();
            return mesh->surface(spot.surface).nearest(spot.at, mesh->profile());
        };
        for (int pair = 0; pair < 4; ++pair) {
            const Vec2 from = somewhere();
            const Vec2 to = somewhere();
            const auto found = findRoute(*mesh, from, to);
            const Route* route = std::get_if<Route>(&found);
            Simulation run{content, {.spawns = {{.id = "hunter", .at = from}}, .playerAt = to, .god = true}};
            if (!route || !run.state().player.body.grounded() || distance(run.state().player.body.position, to) > 0.01)
                continue;
            ++chases;
            const auto arrived = [&] { return run.state().enemies.at(0).fsm.state == AiStateId::Attack; };
            bool clean = true;
            for (Tick left = secondsToTicks(2 * route->seconds + 15); left > 0 && clean && !arrived(); --left) {
                run.step();
                for (const Event& event : run.takeEvents())
                    clean &= !linkEvent(LinkPhase::Missed)(event) && !anyEvent<ActorDamaged>()(event);
            }
            // A passing platform may carry the player off, which makes it another chase.
            if (distance(run.state().player.body.position, to) > 1) continue;
            EXPECT_TRUE(clean && arrived())
                << "seed " << seed << (clean ? " stuck at " : " went wrong at ")
                << run.state().enemies.at(0).body.position << " from " << from << " to " << to;
        }
    }
    fmt::print("{} chases\n", chases);
    EXPECT_GT(chases, 200);
}

TEST(Soundness, ARebakeGivesTheLinksOfAFreshBakeAndBakesFewRegions) {
    for (std::uint64_t seed = 0; seed < 16; ++seed) {
        Random random = Random::fromSeedAndStream(seed, 3);
        EnemyDef enemy;
        randomise(enemy, random);
        if (seed >= 10) giveMidAirMoves(enemy, random);
        const AgentParams profile = makeAgentParams(enemy, {});
        TerrainDef def = randomTerrain(random, 120, 20);
        auto mesh = std::make_unique<NavMesh>(std::make_shared<const Terrain>(def), profile);
        for (int edit = 0; edit < 4; ++edit) {
            def.set(random.intBetween(0, 119), random.intBetween(0, 12), static_cast<Tile>(random.intBetween(0, 6)));
            const auto terrain = std::make_shared<const Terrain>(def);
            mesh = std::make_unique<NavMesh>(terrain, profile, mesh.get());
            const NavMesh fresh{terrain, profile};
            EXPECT_TRUE(std::ranges::equal(mesh->links(), fresh.links())) << "seed " << seed << ", edit " << edit;
            EXPECT_LT(mesh->bakedRegionCount(), mesh->regionCount() / (profile.hasMidAirMoves() ? 1 : 2));
        }
    }
}

} // namespace
} // namespace ledgehound::soundness_test
