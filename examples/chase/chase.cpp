// Bakes a level with a pit, and lets a hound chase a point on its far side.
#include <ledgehound/sim/simulation.hpp>

#include <iostream>

using namespace ledgehound;

int main() {
    const Vec2 goal{17, 1};
    RoomDef room{.terrain = TerrainDef::blank(20, 8), .playerStart = goal};
    for (int x = 0; x < 20; ++x)
        if (x < 8 || x > 10) room.terrain.set(x, 0, Tile::Solid);
    room.actors.push_back({.id = "hound", .at = {2, 1}});

    EnemyDef hound{.id = "hound"};
    hound.move.runSpeed = 6;
    hound.move.jumpHeight = 2.5;
    hound.senses.chaseRadius = 30;

    const Content content{Data{.enemies = {hound}}, room};
    const auto mesh = content.atlas().mesh(content.kind(content.data().findEnemy("hound")).profile);
    std::cout << mesh->surfaces().size() << " surfaces, " << mesh->links().size() << " proven links\n";

    // Enemies chase the player, so the player stands in for the point. MoveActor moves it.
    Simulation simulation{content, Setup{.god = true}};
    while (simulation.state().tick < 10 * ticksPerSecond) {
        simulation.step();
        for (const Event& event : simulation.takeEvents())
            if (const auto* link = event.as<Linked>())
                std::cout << "tick " << event.tick << ": " << nameOf(link->kind) << ' ' << nameOf(link->part) << '\n';
        if (distance(simulation.state().enemies.at(0).body.position, goal) < 1.5) {
            std::cout << "arrived after " << secondsIn(simulation.state().tick) << " s\n";
            return 0;
        }
    }
    return 1;
}
