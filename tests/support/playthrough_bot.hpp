#pragma once

#include <ledgehound/nav/route.hpp>
#include <ledgehound/sim/simulation.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <vector>

namespace ledgehound {

/// Where a player who jumps lower and runs slower than the real one can go, with every door open.
inline std::shared_ptr<const NavMesh> makeConservativePlayerMesh(const Content& content,
                                                                 std::span<const std::string> grantedMoves) {
    AgentParams profile = makeAgentParams(content.data().player, content.data().game, grantedMoves);
    profile.jumpHeight *= 0.75;
    profile.speed *= 0.8;
    return content.navWorldWithDoors({})->mesh(profile);
}

/// Plays a room with buttons alone. It finds its way by trying them on copies of the run, the most promising first,
/// so it needs no recording and outlives a change of tuning.
class PlaythroughBot {
public:
    explicit PlaythroughBot(Simulation& simulation)
        : simulation_(simulation), lookahead_(simulation.content(), simulation.state()),
          mesh_(makeConservativePlayerMesh(simulation.content(), simulation.state().playerProgress.grantedMoves)) {}

    /// Each returns false if it found no way within its search limit.
    bool goTo(Vec2 place) {
        return approach([&](const State&) { return place; }, useReach);
    }

    bool collect(const PickupPlacement& pickup) {
        approach([&](const State&) { return pickup.at - Vec2{0, 0.9}; }, collectReach);
        return simulation_.state().playerProgress.hasCollected(pickup);
    }

    bool killEnemy(PlacementId foe) {
        const GoalFunction target = [&](const State& state) {
            const auto enemy = std::ranges::find(state.enemies, foe, &Enemy::placement);
            return enemy == state.enemies.end() ? simulation_.content().room().actors[foe.index()].at
                                                : enemy->body.position;
        };
        const State& state = simulation_.state();
        for (const Tick limit = state.tick + timeoutTicks;
             state.spawnSlots[foe.index()].spawnState != SpawnState::Dead;) {
            if (state.tick > limit || !approach(target, attackReach)) return false;
            press({target(state).x > state.player.body.position.x ? Button::Right : Button::Left, Button::Attack});
            hold(simulation_, {});
        }
        return true;
    }

    void press(Buttons buttons) { simulation_.step(buttons); }

private:
    using GoalFunction = std::function<Vec2(const State&)>;

    /// It changes its buttons five times a second.
    static constexpr Tick ticksPerMove = 12;
    static constexpr Tick timeoutTicks = 180 * ticksPerSecond;
    static constexpr std::size_t maxSearchNodes = 20000;
    static constexpr double useReach = 1;
    static constexpr double collectReach = 0.7;
    static constexpr double attackReach = 1.6;

    struct SearchNode {
        State state;
        std::vector<Buttons> moves;
    };

    static void hold(Simulation& simulation, Buttons buttons) {
        for (Tick tick = 0; tick < ticksPerMove; ++tick) simulation.step(buttons);
    }

    /// Attempts that agree in this count as one.
    static auto searchKeyOf(const Player& player) {
        const Body& body = player.body;
        return std::tuple{
            std::lround(2 * body.position.x), std::lround(2 * body.position.y), body.groundContact, body.velocity.y > 0,
            player.held.has(Button::Jump),    player.timers.input.airJumpsUsed};
    }

    std::optional<std::vector<Buttons>> search(const GoalFunction& target, double reach) {
        const std::array<Buttons, 8> moves{{{Button::Run, Button::Right},
                                            {Button::Run, Button::Left},
                                            {Button::Run, Button::Right, Button::Jump},
                                            {Button::Run, Button::Left, Button::Jump},
                                            {Button::Up},
                                            {Button::Down},
                                            {Button::Jump},
                                            {Button::Right}}};
        // By the seconds that are left to go.
        std::multimap<double, SearchNode> open{{0, {simulation_.state(), {}}}};
        std::set<decltype(searchKeyOf({}))> seen;
        while (!open.empty() && seen.size() < maxSearchNodes) {
            const auto best = open.extract(open.begin());
            const SearchNode& from = best.mapped();
            const Body& body = from.state.player.body;
            if (body.grounded() && distance(body.position, target(from.state)) < reach) return from.moves;
            for (const Buttons move : moves) {
                lookahead_.restore(simulation_.content(), from.state);
                hold(lookahead_, move);
                lookahead_.takeEvents();
                const State& state = lookahead_.state();
                if (!seen.insert(searchKeyOf(state.player)).second) continue;
                const auto way = findRoute(*mesh_, state.player.body.position, target(state));
                // Over a pit there is no route, and a jump is as promising as its take-off.
                const Route* route = std::get_if<Route>(&way);
                const auto next =
                    open.emplace(route != nullptr ? route->seconds : best.key(), SearchNode{state, from.moves});
                next->second.moves.push_back(move);
            }
        }
        return std::nullopt;
    }

    bool approach(const GoalFunction& target, double reach) {
        const auto moves = search(target, reach);
        if (!moves) return false;
        for (const Buttons move : *moves) hold(simulation_, move);
        return true;
    }

    Simulation& simulation_;
    Simulation lookahead_;
    std::shared_ptr<const NavMesh> mesh_;
};

} // namespace ledgehound
