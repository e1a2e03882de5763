#include <ledgehound/overlay/focus.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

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

using Names = std::vector<std::string>;

template <class Def> Names idsOf(const std::vector<Def>& defs) {
    Names ids;
    for (const Def& def : defs) ids.push_back(def.id);
    return ids;
}

/// Where the name at `index` of `from` is in `to`. With no names to go by, a number stands as it is.
std::optional<std::size_t> renumbered(std::size_t index, const Names& from, const Names& to) {
    if (from.empty()) return index;
    const auto found = index < from.size() ? std::ranges::find(to, from[index]) : to.end();
    if (found == to.end()) return std::nullopt;
    return static_cast<std::size_t>(found - to.begin());
}

KindId renumbered(KindId kind, const Names& from, const Names& to) {
    const auto index = kind.valid() ? renumbered(kind.index(), from, to) : std::nullopt;
    return index ? KindId::at(*index) : KindId{};
}

} // namespace

void Focus::tune(Owner whose) {
    owner = whose;
    if (whose.kind.valid()) kind = renumbered(whose.kind, drafted, shown);
}

void Focus::inspect(const Enemy& enemy) {
    actor = enemy.id;
    foothold.reset();
    kind = enemy.kind;
    if (const KindId same = renumbered(kind, shown, drafted); same.valid()) owner = Owner::enemy(same);
}

void Focus::follow(const Data& draft, const Data& running) {
    const Names wasDrafted = std::exchange(drafted, idsOf(draft.enemies));
    const Names wereTrees = std::exchange(trees, idsOf(draft.trees));
    const Names wasShown = std::exchange(shown, idsOf(running.enemies));
    kind = renumbered(kind, wasShown, shown);
    if (owner.role == Owner::Role::Enemy) {
        const KindId same = renumbered(owner.kind, wasDrafted, drafted);
        owner = same.valid() ? Owner::enemy(same) : Owner{};
        if (!kind.valid()) tune(owner);
    } else if (owner.role == Owner::Role::Tree) {
        const auto same = renumbered(owner.tree, wereTrees, trees);
        owner = same ? Owner{Owner::Role::Tree, {}, *same} : Owner{};
    }
}

std::string titleOf(const Simulation& simulation, const Enemy& enemy) {
    return fmt::format("{} {}", simulation.defOf(enemy).id, enemy.id.value);
}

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
