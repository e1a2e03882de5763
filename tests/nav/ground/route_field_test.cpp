#include "support/random_room.hpp"
#include "support/test_world.hpp"

#include <ledgehound/nav/route.hpp>

namespace ledgehound::route_field_test {
namespace {

/// Calls `check` with a mesh, a goal, the field of a whole search and some spots, for several of each.
template <class Check> void forRandomGoals(Check check) {
    Random random{1};
    const Data& data = testData();
    const AgentParams profile = makeAgentParams(data.enemy(data.findEnemy("hunter")), data.game);
    for (int room = 0; room < 4; ++room) {
        TerrainDef def = randomTerrain(random, 70, 24);
        // A teleport is quicker than any guess from distance would allow.
        const std::vector<Surface> floors = findSurfaces(Terrain{def}, profile);
        def.teleports.push_back({.from = floors.front().points.front(), .to = floors.back().points.front()});
        const NavMesh mesh{std::make_shared<Terrain>(def), profile};
        const auto anySpot = [&] {
            const SurfaceId id{random.intBetween(0, static_cast<int>(mesh.surfaces().size()) - 1)};
            const Range extent = mesh.surface(id).extent();
            return SurfacePoint{id, mesh.surface(id).at(extent.min + random.nextDouble() * extent.size())};
        };
        for (int round = 0; round < 10; ++round) {
            const SurfacePoint end = anySpot();
            const double along = mesh.surface(end.surface).along(end.at);
            const std::array goal{GoalSpan{end.surface, {along, along}}};
            RouteField whole;
            whole.search(mesh, goal);
            std::array<SurfacePoint, 20> spots;
            std::ranges::generate(spots, anySpot);
            check(mesh, goal, whole, spots);
        }
    }
}

TEST(RouteField, ALazySearchGivesTheSameStepsAsAFullSearchInAnyOrder) {
    RouteField aimed;
    int routes = 0;
    forRandomGoals([&](const NavMesh& mesh, const auto& goal, const RouteField& whole, const auto& spots) {
        aimed.beginLazySearch(mesh, goal);
        for (const SurfacePoint spot : spots) {
            const NextRouteStep ours = aimed.nextStepAt(mesh, spot).value_or(NextRouteStep{-1});
            const NextRouteStep right = whole.nextStepAt(mesh, spot).value_or(NextRouteStep{-1});
            EXPECT_EQ(std::tie(ours.seconds, ours.link, ours.along), std::tie(right.seconds, right.link, right.along));
            routes += right.link.valid() ? 1 : 0;
        }
    });
    EXPECT_GT(routes, 200);
}

TEST(RouteField, LandmarksLeadToARouteAsQuickAsTheQuickest) {
    RouteField guided;
    int blocked = 0;
    forRandomGoals([&](const NavMesh& mesh, const auto& goal, const RouteField& whole, const auto& spots) {
        for (const SurfacePoint spot : spots) {
            guided.searchForSingleStart(spot, mesh, goal);
            const auto right = whole.nextStepAt(mesh, spot);
            ASSERT_EQ(extractRoute(spot, guided, mesh).has_value(), right.has_value());
            blocked += right ? 0 : 1;
            EXPECT_NEAR(guided.nextStepAt(mesh, spot).value_or(NextRouteStep{}).seconds,
                        right.value_or(NextRouteStep{}).seconds, 1e-4);
        }
    });
    EXPECT_GT(blocked, 0);
}

} // namespace
} // namespace ledgehound::route_field_test
