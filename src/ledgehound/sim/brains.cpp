#include <ledgehound/ai/locomotion.hpp>
#include <ledgehound/sim/posts.hpp>
#include <ledgehound/sim/systems.hpp>
#include <ledgehound/sim/trees.hpp>

namespace ledgehound {
namespace {

constexpr Tick rosterTicks = 10;

/// Resting brains take turns, half of them in each tick.
bool thinksNow(const Enemy& enemy, Tick now) {
    return enemy.alive() && !enemy.paused() && (!enemy.resting() || (now + enemy.id.value) % 2 == 1);
}

} // namespace

void chooseActiveBrains(World& world) {
    State& state = world.state;
    if (state.tick < state.rosterAt) return;
    state.rosterAt = state.tick + rosterTicks;

    auto& ranking = world.ranking;
    ranking.clear();
    for (std::size_t index = 0; index < state.enemies.size(); ++index) {
        Enemy& enemy = state.enemies[index];
        enemy.active = enemy.alive() && presenceOf(state, enemy) == Presence::Awake;
        if (enemy.active) ranking.emplace_back(distance(enemy.body.centre(), state.player.body.centre()), index);
    }
    const int limit = world.data().game.maxActive;
    if (limit == 0 || std::ssize(ranking) <= limit) return;
    std::ranges::nth_element(ranking, ranking.begin() + limit);
    for (const auto& [apart, index] : std::span{ranking}.subspan(static_cast<std::size_t>(limit)))
        state.enemies[index].active = false;
}

void sense(World& world) {
    const Quarry quarry = world.quarry();
    for (Enemy& enemy : world.state.enemies)
        if (thinksNow(enemy, world.now())) world.sight.look(enemy, world.kindOf(enemy), quarry);
    world.sight.cast(world.terrain(), quarry);

    for (Enemy& enemy : world.state.enemies) {
        Awareness& awareness = enemy.awareness;
        if (enemy.alive() && !enemy.paused()) {
            notice(enemy, world.kindOf(enemy), quarry, world.now());
        } else {
            awareness.looked = awareness.seesPlayer = false;
            awareness.noticedFor = 0;
        }
    }
}

void decide(World& world) {
    world.decisions.clear();
    for (Enemy& enemy : world.state.enemies) {
        if (!thinksNow(enemy, world.now()) || enemy.id == world.state.control.actor) continue;
        Brain brain = world.brainOf(enemy);
        brain.decisions = &world.decisions;
        brain.runAbility();
        runBrain(world, brain);
    }
}

void moveEnemies(World& world) {
    world.standers.clear();
    for (Enemy& enemy : world.state.enemies) {
        enemy.previous = enemy.body.position;
        const bool rooted = enemy.arsenal.cast || enemy.reeling() || enemy.paused() || world.kindOf(enemy).still() ||
                            enemy.id == world.state.control.actor;
        if (enemy.alive()) world.standers.push_back({&enemy.agent, &enemy.body, rooted});
    }
    world.navigator.keepApart(world.standers);
    for (Enemy& enemy : world.state.enemies)
        if (enemy.alive() && enemy.id != world.state.control.actor) travel(world.brainOf(enemy), world.around);
}

} // namespace ledgehound
