#include <ledgehound/overlay/focus.hpp>

namespace ledgehound {
namespace {

/// In tiles. A running enemy is hard to hit exactly.
constexpr double clickSlack = 0.5;

double gapBetween(const Body& body, Vec2 point) { return distance(body.box().clamp(point), point); }

const Enemy* nearestEnemy(const State& state, Vec2 point) {
    const auto nearest =
        std::ranges::min_element(state.enemies, {}, [&](const Enemy& enemy) { return gapBetween(enemy.body, point); });
    return nearest == state.enemies.end() ? nullptr : &*nearest;
}

} // namespace

const Enemy* enemyAt(const State& state, Vec2 point) {
    const Enemy* const enemy = nearestEnemy(state, point);
    if (enemy == nullptr) return nullptr;
    return gapBetween(enemy->body, point) <= std::min(clickSlack, gapBetween(state.player.body, point)) ? enemy
                                                                                                        : nullptr;
}

void Focus::track(const Simulation& simulation) {
    if (!kind.valid() || simulation.content().kind(kind).def->move.kind != Locomotion::Ground) return;
    const Enemy* const enemy = simulation.state().find(actor);
    const Body& body = enemy ? enemy->body : simulation.state().player.body;
    if (foothold && (!body.grounded() || body.platform.valid())) return;
    const auto mesh = simulation.atlas().mesh(simulation.content().kind(kind).profile);
    if (const auto spot = mesh->map().below(body.position)) foothold = spot->at;
}

void Focus::inspectNearest(const State& state) {
    if (const Enemy* const enemy = nearestEnemy(state, state.player.body.centre())) inspect(*enemy);
}

void Focus::pick(const State& state, Vec2 point) {
    if (const Enemy* const enemy = enemyAt(state, point))
        inspect(*enemy);
    else if (gapBetween(state.player.body, point) <= clickSlack)
        tune({Owner::Role::Player});
}

} // namespace ledgehound
