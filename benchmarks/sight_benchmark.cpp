#include "box2d_reference.hpp"
#include "fixtures.hpp"

namespace ledgehound {
namespace {

/// Ends the cast at the first edge that Box2D finds, which is its quickest way to tell whether there is any.
struct AnyHit : b2RayCastCallback {
    bool hit = false;

    float ReportFixture(b2Fixture* /*fixture*/, const b2Vec2& /*point*/, const b2Vec2& /*normal*/,
                        float /*share*/) override {
        hit = true;
        return 0;
    }
};

/// Batches of rays from hunters within the argument's tiles of a player, who is somewhere else for each. One thread.
void castSight(benchmark::State& state) {
    constexpr std::size_t batches = 20;
    constexpr std::size_t raysEach = 500;
    const Terrain& terrain = largeLevelFixture().mesh->terrain();
    b2World world{{}};
    addTerrainToBox2d(world, terrain, wallMaterials);

    // Each end is a little off its place, so that no ray only grazes a corner, where single precision would decide.
    Random random{5};
    const auto above = [&](Vec2 feet) {
        return feet + Vec2{0.2 * random.nextDouble(), 0.5 + 0.3 * random.nextDouble()};
    };
    std::vector<std::pair<Vec2, Vec2>> rays;
    for (const Vec2 player : largeLevelFixture().places(batches)) {
        const Vec2 target = above(player);
        for (const Vec2 hunter : randomPositionsWithRouteTo(player, static_cast<double>(state.range(0)), raysEach,
                                                            *largeLevelFixture().mesh))
            rays.emplace_back(above(hunter), target);
    }

    std::vector<bool> ours(rays.size());
    std::vector<bool> peers(rays.size());
    const auto castOurs = [&] {
        for (std::size_t index = 0; index < rays.size(); ++index)
            ours[index] = terrain.isLineBlocked(rays[index].first, rays[index].second, wallMaterials);
    };
    compareWithReference(state, rays.size(), castOurs, [&] {
        for (std::size_t index = 0; index < rays.size(); ++index) {
            AnyHit answer;
            world.RayCast(&answer, toBox2d(rays[index].first), toBox2d(rays[index].second));
            peers[index] = answer.hit;
        }
    });
    state.counters["blocked"] = static_cast<double>(std::ranges::count(ours, true));
    state.counters["other_answers"] =
        std::inner_product(ours.begin(), ours.end(), peers.begin(), 0.0, std::plus{}, std::not_equal_to{});
}
BENCHMARK(castSight)->Arg(18)->Arg(400)->Iterations(50)->UseManualTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ledgehound
