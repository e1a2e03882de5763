#include <ledgehound/ai/resting.hpp>
#include <ledgehound/ai/tree/blackboard.hpp>
#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/core/profile.hpp>
#include <ledgehound/sim/boss.hpp>
#include <ledgehound/sim/doors.hpp>
#include <ledgehound/sim/enemy_control.hpp>
#include <ledgehound/sim/live_edit.hpp>
#include <ledgehound/sim/player.hpp>
#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/sim/spawning.hpp>
#include <ledgehound/sim/systems.hpp>
#include <ledgehound/sim/trees.hpp>

namespace ledgehound {
namespace {

template <class System, class... Arguments> void run(std::string_view name, System system, Arguments&... arguments) {
    const ProfileScope scope{name};
    system(arguments...);
}

void tick(World& world, Buttons held) {
    const ProfileScope scope{"tick"};
    const std::size_t earlierEvents = world.events.size();
    world.around.setTick(world.now());
    const Buttons players = world.state.controlled() ? Buttons{} : held;
    run("work doors", workDoors, world, players);
    run("interact", interact, world, players);
    run("control player", controlPlayer, world, players);
    run("mark player", markPlayer, world);
    run("wake enemies", wakeEnemies, world);
    run("choose active brains", chooseActiveBrains, world);
    run("sense", sense, world);
    run("start fights", startFights, world);
    run("share turns", shareTurns, world);
    run("decide", decide, world);
    run("limit lunges", limitLunges, world);
    run("move enemies", moveEnemies, world);
    run("control enemy", controlEnemy, world, held);
    run("conjure", conjure, world);
    run("fly shots", flyShots, world);
    run("resolve hits", resolveHits, world);
    run("burn", burn, world);
    run("jostle player", jostlePlayer, world);
    run("settle deaths", settleDeaths, world);
    run("judge fights", judgeFights, world);
    run("fell trees", fellTrees, world);
    run("move pickups", movePickups, world);
    run("touch checkpoints", touchCheckpoints, world);
    run("bury and respawn", buryAndRespawn, world);
    world.state.eventHash = hashOf(std::span{world.events}.subspan(earlierEvents));
    ++world.state.tick;
}

void moveActor(World& world, const MoveActor& command) {
    if (command.actor == playerId) {
        placePlayer(world, command.to);
    } else if (Enemy* enemy = world.state.find(command.actor)) {
        placeEnemy(world, *enemy, command.to);
        makeHome(world, *enemy);
    }
}

void removeEnemy(World& world, ActorId actor) {
    std::erase_if(world.state.enemies, [&](const Enemy& enemy) { return enemy.id == actor; });
}

} // namespace

Simulation::Simulation(const Content& content, const Setup& setup)
    : Simulation(content, State{.closedDoors = content.room().closedAtFirst()}) {
    populate(*world_, setup);
}

Simulation::Simulation(const Content& content, const State& state) : world_(std::make_unique<World>(content, state)) {}

Simulation::~Simulation() = default;
Simulation::Simulation(Simulation&&) noexcept = default;
Simulation& Simulation::operator=(Simulation&&) noexcept = default;

void Simulation::apply(const Command& command) {
    World& world = *world_;
    std::visit(Overloaded{[&](const MoveActor& order) { moveActor(world, order); },
                          [&](const SpawnEnemy& order) { spawnEnemy(world, order); },
                          [&](const RemoveEnemy& order) { removeEnemy(world, order.actor); },
                          [&](const SetGod& order) { world.state.player.god = order.god; },
                          [&](const SetDoor& order) { setDoor(world, order.door, order.open); },
                          [&](const SwapContent& order) { swapContent(world, order.content); },
                          [&](const TakeControl& order) { takeControl(world, order); }},
               command);
}

void Simulation::step(Buttons held) { tick(*world_, held); }

std::span<const Event> Simulation::takeEvents() {
    World& world = *world_;
    world.taken.reserve(world.events.capacity());
    world.taken.assign(world.events.begin(), world.events.end());
    world.events.clear();
    return world.taken;
}

void Simulation::restore(const Content& content, const State& state) {
    world_->state = state;
    world_->events.clear();
    world_->decisions.clear();
    world_->setContent(content);
    world_->reserve();
}

const State& Simulation::state() const { return world_->state; }
const Content& Simulation::content() const { return world_->content; }
const Atlas& Simulation::atlas() const { return *world_->atlas; }

std::span<const Decision> Simulation::decisions() const { return world_->decisions; }

// A brain may change its enemy, so these questions are put to a copy.

Options Simulation::optionsOf(const Enemy& enemy) const {
    Enemy copy = enemy;
    return world_->brainOf(copy).options();
}

std::vector<Vec2> Simulation::pathOf(const Enemy& enemy) const {
    const Kind& kind = world_->kindOf(enemy);
    if (!enemy.alive() || kind.still()) return {};
    return world_->navigator.pathOf(enemy.agent, enemy.body, kind.profile.paced(enemy.pace(world_->now())),
                                    kind.reaches, kind.def->move.kind, world_->now());
}

std::vector<Vec2> Simulation::blackboardOf(const Enemy& enemy) const {
    const TreeRun* const running = state().treeOf(enemy.id);
    if (!running) return {};
    Enemy copy = enemy;
    TreeRun run = *running;
    // As the tree saw things in the tick that has just run.
    Brain brain = world_->brainOf(copy);
    --brain.report.tick;
    std::vector<Vec2> values;
    for (std::size_t index = 0; index < builtInCount + run.variables.size(); ++index)
        values.push_back(Blackboard{brain, run}.read(VariableId::at(index)));
    return values;
}

std::vector<Vec2> Simulation::patrolOf(const Enemy& enemy) const {
    Enemy copy = enemy;
    const Brain brain = world_->brainOf(copy);
    std::vector<Vec2> points;
    if (brain.kind.restState() == StateId::Patrol)
        for (std::size_t index = 0; index < patrolPointCount(brain); ++index)
            points.push_back(patrolPoint(brain, index));
    return points;
}

} // namespace ledgehound
