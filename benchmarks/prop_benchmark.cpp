#include "box2d_reference.hpp"
#include "fixtures.hpp"

namespace ledgehound {
namespace {

/// A long floor with stacks of three crates and a pot. The first `awake` ride platforms, and so never sleep.
RoomDef makePropYard(int awake, int asleep) {
    constexpr int stackHeight = 4;
    constexpr int stacksPerPlatform = 25;
    RoomDef room{.terrain = TerrainDef::blank(2800, 20), .playerStart = Vec2{1.5, 1}};
    for (int x = 0; x < room.terrain.width; ++x) room.terrain.set(x, 0, Tile::Solid);
    const auto addStack = [&](double x, double y) {
        for (int level = 0; level < stackHeight; ++level)
            room.props.push_back({level + 1 < stackHeight ? "crate" : "pot", {x, y + level}});
    };
    for (int stack = 0; stack < awake / stackHeight; ++stack) {
        const double x = 10 + 2.0 * stack;
        if (stack % stacksPerPlatform == 0)
            room.terrain.platforms.push_back({.stops = {{x + stacksPerPlatform - 1, 3}, {x + stacksPerPlatform - 1, 9}},
                                              .width = 2 * stacksPerPlatform,
                                              .speed = 1,
                                              .wait = 0});
        addStack(x, 3);
    }
    for (int stack = 0; stack < asleep / stackHeight; ++stack) addStack(200 + 2.0 * stack, 1);
    return room;
}

/// The same bodies in a world that lasts.
class PersistentPropWorld {
public:
    explicit PersistentPropWorld(const Simulation& simulation)
        : terrain_(simulation.atlas().terrain()), tick_(simulation.state().tick) {
        const Data& data = simulation.content().data();
        world_.SetGravity(toBox2d({0, -data.game.gravity}));
        world_.SetContinuousPhysics(false);
        addTerrainToBox2d(world_, terrain_, wallMaterials);
        for (const MovingPlatform& platform : terrain_.platforms())
            platforms_.push_back(
                addBox(b2_kinematicBody, platform.positionAt(tick_ - 1) - Vec2{0, 0.1}, {platform.width(), 0.2}));
        for (const Prop& prop : simulation.state().props.all)
            addBox(b2_dynamicBody, prop.rigidMotion.position, data.enemy(prop.kind).body.size);
    }

    void step() {
        for (std::size_t index = 0; index < platforms_.size(); ++index) {
            const MovingPlatform& platform = terrain_.platforms()[index];
            platforms_[index]->SetLinearVelocity(
                toBox2d((platform.positionAt(tick_) - platform.positionAt(tick_ - 1)) / secondsPerTick));
        }
        ++tick_;
        world_.Step(static_cast<float>(secondsPerTick), 8, 3);
    }

private:
    b2Body* addBox(b2BodyType type, Vec2 centre, Vec2 size) {
        b2BodyDef def;
        def.type = type;
        def.position = toBox2d(centre);
        b2PolygonShape shape;
        shape.SetAsBox(toBox2d(size / 2).x, toBox2d(size / 2).y);
        b2Body* const body = world_.CreateBody(&def);
        body->CreateFixture(&shape, 1);
        return body;
    }

    const Terrain& terrain_;
    Tick tick_;
    b2World world_{{0, 0}};
    std::vector<b2Body*> platforms_;
};

/// A whole tick. The arguments are the numbers of awake and of sleeping props.
void tickProps(benchmark::State& state) {
    Simulation simulation{
        testRoom().withRoom(makePropYard(static_cast<int>(state.range(0)), static_cast<int>(state.range(1)))), Setup{}};
    PersistentPropWorld peer{simulation};
    const auto step = [&] {
        simulation.step();
        benchmark::DoNotOptimize(simulation.takeEvents());
    };
    for (Tick tick = 0; tick < 2 * ticksPerSecond; ++tick) {
        step();
        peer.step();
    }
    compareWithReference(state, 1, step, [&] { peer.step(); });
    state.counters["awake"] = static_cast<double>(std::ranges::count_if(simulation.state().props.all, &Prop::isAwake));
}
BENCHMARK(tickProps)
    ->Args({200, 0})
    ->Args({200, 5000})
    ->Args({0, 5000})
    ->Args({0, 0})
    ->Iterations(600)
    ->UseManualTime()
    ->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace ledgehound
