#include <ledgehound/ai/giving_up.hpp>
#include <ledgehound/ai/locomotion.hpp>
#include <ledgehound/core/prefetch.hpp>
#include <ledgehound/sim/gangs.hpp>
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

/// Lowest for those in a fight, then for those that would start one if their brains ran, and within each the nearest.
double activityRank(const World& world, const Enemy& enemy) {
    constexpr double beyondAnyRoom = 1e7;
    const Vec2 player = world.state.player.body.centre();
    const double apart = distance(enemy.body.centre(), player);
    if (enemy.engaged()) return apart;
    const SensesDef& senses = world.kindOf(enemy).def->senses;
    const bool wouldEngage =
        apart <= senses.chaseRadius && !enemy.mind.pursuit.ignoring &&
        !(senses.needsSight && world.terrain().blocks(enemy.body.centre(), player, senses.sightBlockers));
    return apart + (wouldEngage ? 1 : 2) * beyondAnyRoom;
}

/// A horde is larger than the cache, so each pass asks for an enemy a little before it comes to it.
template <class Fetch, class Visit> void forEachFetched(std::span<Enemy> enemies, Fetch fetch, Visit visit) {
    constexpr std::size_t lead = 3;
    for (std::size_t index = 0; index < enemies.size(); ++index) {
        if (index + lead < enemies.size()) fetch(enemies[index + lead]);
        visit(enemies[index]);
    }
}

constexpr auto fetchSenses = [](const Enemy& enemy) {
    prefetch(enemy.body, enemy.awareness, enemy.mind.state, enemy.active);
};
constexpr auto fetchBrain = [](const Enemy& enemy) {
    prefetch(enemy.body, enemy.vitals, enemy.arsenal.readyAt, enemy.awareness, enemy.mind, enemy.agent.goal,
             enemy.agent.itinerary.deadline, enemy.haste, enemy.tactics);
};
constexpr auto fetchLegs = [](const Enemy& enemy) {
    prefetch(enemy.body, enemy.vitals, enemy.arsenal.readyAt[0], enemy.mind.state, enemy.agent, enemy.haste);
};

void senseIn(World& world, Gang gang) {
    const Quarry quarry = world.quarry();
    forEachFetched(gang.enemies, fetchSenses, [&](Enemy& enemy) {
        if (thinksNow(enemy, world.now())) gang.desk.sight.look(enemy, world.kindOf(enemy), quarry);
    });
    gang.desk.sight.cast(world.terrain(), quarry);

    for (Enemy& enemy : gang.enemies) {
        Awareness& awareness = enemy.awareness;
        if (enemy.alive() && !enemy.paused()) {
            notice(enemy, world.kindOf(enemy), quarry, world.now());
        } else {
            awareness.looked = awareness.seesPlayer = false;
            awareness.noticedFor = 0;
        }
    }
}

void decideIn(World& world, Gang gang) {
    forEachFetched(gang.enemies, fetchBrain, [&](Enemy& enemy) {
        if (!thinksNow(enemy, world.now()) || enemy.id == world.state.control.actor) return;
        Brain brain = world.brainOf(enemy, gang.desk);
        brain.decisions = &gang.desk.decisions;
        reviewPursuit(brain);
        brain.runAbility();
        runBrain(world, brain);
    });
}

Stander standerOf(const World& world, Enemy& enemy) {
    const Kind& kind = world.kindOf(enemy);
    Stander stander{&enemy.agent, &enemy.body, world.isRooted(enemy)};
    // A watcher that stepped out of its vision would go back to its round, walk in again, and so on for ever.
    if (enemy.mind.state == StateId::Alert) stander.bounds = watchingRoom(enemy, kind, world.quarry());
    return stander;
}

void moveIn(World& world, Gang gang) {
    forEachFetched(gang.enemies, fetchLegs, [&](Enemy& enemy) {
        enemy.previous = enemy.body.position;
        if (enemy.alive() && enemy.id != world.state.control.actor)
            travel(world.brainOf(enemy, gang.desk), gang.desk.around);
    });
}

} // namespace

void chooseActiveBrains(World& world) {
    State& state = world.state;
    if (state.tick < state.rosterAt) return;
    state.rosterAt = state.tick + rosterTicks;

    const int limit = world.content.room().allActive ? 0 : world.data().game.maxActive;
    auto& ranking = world.ranking;
    ranking.clear();
    for (std::size_t index = 0; index < state.enemies.size(); ++index) {
        Enemy& enemy = state.enemies[index];
        enemy.active = enemy.alive() && presenceOf(state, enemy) == Presence::Awake;
        if (enemy.active && limit > 0) ranking.emplace_back(activityRank(world, enemy), index);
    }
    if (std::ssize(ranking) <= limit) return;
    std::ranges::nth_element(ranking, ranking.begin() + limit);
    for (const auto& [rank, index] : std::span{ranking}.subspan(static_cast<std::size_t>(limit)))
        state.enemies[index].active = false;
}

void sense(World& world) { forEachGang(world, senseIn); }

void decide(World& world) {
    world.decisions.clear();
    forEachGang(world, decideIn);
}

void moveEnemies(World& world) {
    world.standers.clear();
    for (Enemy& enemy : world.state.enemies)
        if (enemy.alive()) world.standers.push_back(standerOf(world, enemy));
    world.navigator.keepApart(world.standers);
    forEachGang(world, moveIn);
}

} // namespace ledgehound
