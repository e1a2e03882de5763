#include "fixtures.hpp"

#include <ledgehound/nav/air/air_mesh.hpp>
#include <ledgehound/nav/crawl/crawl_mesh.hpp>

#include <Recast.h>

/// The meshes for flyers and crawlers, and Recast on the same ground for comparison.
namespace ledgehound {
namespace {

constexpr Vec2 bodySize{0.8, 0.8};

struct RecastBake {
    int polygons = 0;
    /// Part of the queried column is free.
    bool crosses = false;
};

/// For a round body, with `voxels` to a tile and the room laid flat.
RecastBake bakeWithRecast(const TerrainDef& def, int voxels, double radius, int column = 0) {
    rcContext context{false};
    rcHeightfield field;
    const float voxel = 1 / static_cast<float>(voxels);
    const std::array low{0.0F, 0.0F, 0.0F};
    const std::array high{static_cast<float>(def.width), 1.0F, static_cast<float>(def.height)};
    rcCreateHeightfield(&context, field, def.width * voxels, def.height * voxels, low.data(), high.data(), voxel,
                        voxel);
    for (int y = 0; y < field.height; ++y)
        for (int x = 0; x < field.width; ++x)
            if (const Tile tile = def.at(x / voxels, y / voxels); tile != Tile::Solid && tile != Tile::Spikes)
                rcAddSpan(&context, field, x, y, 0, 1, RC_WALKABLE_AREA, 1);
    rcCompactHeightfield compact;
    rcBuildCompactHeightfield(&context, 2, 1, field, compact);
    rcErodeWalkableArea(&context, static_cast<int>(std::ceil(radius * voxels)), compact);
    rcBuildRegionsMonotone(&context, compact, 0, 0, 0);
    rcContourSet contours;
    rcBuildContours(&context, compact, 1, 0, contours);
    rcPolyMesh mesh;
    rcBuildPolyMesh(&context, contours, 6, mesh);

    RecastBake bake{mesh.npolys};
    for (int y = 0; y < compact.height; ++y) {
        const rcCompactCell& cell = compact.cells[y * compact.width + column * voxels + voxels / 2];
        bake.crosses = bake.crosses || (cell.count > 0 && compact.areas[cell.index] != RC_NULL_AREA);
    }
    return bake;
}

/// The highest body, in hundredths of a tile, for which a gap one tile high is open.
template <class Passes> double highestThroughGap(Passes passes) {
    TerrainDef room = TerrainDef::blank(9, 7);
    for (int y = 0; y < room.height; ++y)
        if (y != 3) room.set(4, y, Tile::Solid);
    int hundredths = 110;
    while (hundredths > 0 && !passes(room, hundredths / 100.0)) --hundredths;
    return hundredths / 100.0;
}

void bakeAir(benchmark::State& state) {
    const auto terrain = std::make_shared<const Terrain>(makeLargeLevel());
    for ([[maybe_unused]] auto round : state)
        state.counters["polygons"] = static_cast<double>(AirMesh{terrain, bodySize}.cells().size());
    state.counters["through_gap"] = highestThroughGap([](const TerrainDef& room, double side) {
        return AirMesh{std::make_shared<const Terrain>(room), {side, side}}.at({4.5, 3}).has_value();
    });
}
BENCHMARK(bakeAir)->Unit(benchmark::kMillisecond);

void bakeAirWithRecast(benchmark::State& state) {
    const TerrainDef level = makeLargeLevel();
    const auto voxels = static_cast<int>(state.range(0));
    for ([[maybe_unused]] auto round : state)
        state.counters["polygons"] = bakeWithRecast(level, voxels, bodySize.x / 2).polygons;
    state.counters["through_gap"] = highestThroughGap(
        [&](const TerrainDef& room, double side) { return bakeWithRecast(room, voxels, side / 2, 4).crosses; });
}
BENCHMARK(bakeAirWithRecast)->Arg(5)->Arg(10)->Unit(benchmark::kMillisecond);

/// Between random points that are this many tiles apart.
void routeThroughAir(benchmark::State& state) {
    const AirMesh mesh{std::make_shared<const Terrain>(makeLargeLevel()), bodySize};
    const auto apart = static_cast<double>(state.range(0));
    Random random{2};
    for ([[maybe_unused]] auto round : state) {
        const Vec2 from{random.between(0, 400 - apart), random.between(8, 95)};
        benchmark::DoNotOptimize(findRoute(mesh, 1, from, from + Vec2{apart, 0}));
    }
}
BENCHMARK(routeThroughAir)->Arg(20)->Arg(380)->Unit(benchmark::kMillisecond);

void bakeCrawl(benchmark::State& state) {
    const auto terrain = std::make_shared<const Terrain>(makeLargeLevel());
    const AgentParams profile = makeAgentParams(EnemyDef{}, {});
    for ([[maybe_unused]] auto round : state)
        state.counters["junctions"] = static_cast<double>(CrawlMesh{terrain, profile}.nodes().size());
}
BENCHMARK(bakeCrawl)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ledgehound
