#include <ledgehound/editor/documents/three_way_merge.hpp>
#include <ledgehound/editor/selection.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ledgehound {
namespace {

/// In tiles. A running enemy is hard to hit exactly.
constexpr double pickTolerance = 0.5;

double distanceToBody(const Body& body, Vec2 point) { return distance(body.box().clamp(point), point); }

const Enemy* findEnemyNearestPoint(const State& state, Vec2 point) {
    const auto nearest = std::ranges::min_element(
        state.enemies, {}, [&](const Enemy& enemy) { return distanceToBody(enemy.body, point); });
    return nearest == state.enemies.end() ? nullptr : &*nearest;
}

using DefIdList = std::vector<std::string>;

template <class Def> DefIdList collectDefIds(const std::vector<Def>& defs) {
    DefIdList ids;
    for (const Def& def : defs) ids.push_back(def.id);
    return ids;
}

/// The index in `to` of the name `from[index]`. If `from` is empty, the index is unchanged.
std::optional<std::size_t> remapIndex(std::size_t index, const DefIdList& from, const DefIdList& to) {
    if (from.empty()) return index;
    const auto found = index < from.size() ? std::ranges::find(to, from[index]) : to.end();
    if (found == to.end()) return std::nullopt;
    return static_cast<std::size_t>(found - to.begin());
}

ArchetypeId remapIndex(ArchetypeId kind, const DefIdList& from, const DefIdList& to) {
    const auto index = kind.valid() ? remapIndex(kind.index(), from, to) : std::nullopt;
    return index ? ArchetypeId::at(*index) : ArchetypeId{};
}

} // namespace

void EditorSelection::selectItem(std::string item) {
    if (!item.empty()) keySearch.clear();
    selectedItem = std::move(item);
}

void EditorSelection::selectForTuning(TunableOwner whose, std::string item) {
    tuningTarget = whose;
    isRoomSelected = false;
    selectItem(std::move(item));
    const bool isProp = whose.kind.index() < draftEnemyKindIds.size() &&
                        draftEnemyKindIds[whose.kind.index()].starts_with(propIdPrefix);
    if (whose.kind.valid() && !isProp)
        navMeshArchetype = remapIndex(whose.kind, draftEnemyKindIds, simulationEnemyKindIds);
}

void EditorSelection::inspect(const Enemy& enemy) {
    inspectedActor = enemy.id;
    lastGroundedPosition.reset();
    navMeshArchetype = enemy.kind;
    if (const ArchetypeId same = remapIndex(navMeshArchetype, simulationEnemyKindIds, draftEnemyKindIds); same.valid())
        selectForTuning(TunableOwner::enemy(same), same == tuningTarget.kind && !isRoomSelected ? selectedItem : "");
}

void EditorSelection::inspectAbility(const Enemy& enemy, std::string_view ability) {
    inspect(enemy);
    if (!ability.empty()) selectItem(fmt::format("ability.{}", ability));
}

void EditorSelection::selectRoomItem(std::string item) {
    isRoomSelected = true;
    selectItem(std::move(item));
}

AbilityId EditorSelection::selectedAbilityOf(const EnemyDef& def) const {
    auto found = std::ranges::find_if(def.abilities, [&](const AbilityDef& ability) {
        return isDataPathWithin(selectedItem, "ability." + ability.id);
    });
    if (found == def.abilities.end())
        found = std::ranges::find(def.abilities, AbilityCategory::Attack, &AbilityDef::category);
    if (def.abilities.empty()) return {};
    return AbilityId::at(found == def.abilities.end() ? 0 : static_cast<std::size_t>(found - def.abilities.begin()));
}

void EditorSelection::followEnemyIntoNewRun(const Simulation& simulation, int runNumber) {
    const auto placementOf = [&](const Enemy& enemy) {
        const std::vector<EnemyPlacement>& actors = simulation.content().room().actors;
        return EnemyPlacement{.id = simulation.getEnemyDef(enemy).id,
                              .at = enemy.placement.index() < actors.size() ? actors[enemy.placement.index()].at
                                                                            : Vec2{}};
    };
    const std::vector<Enemy>& enemies = simulation.state().enemies;
    if (std::exchange(resetCount, runNumber) != runNumber && inspectedActor.valid()) {
        const auto same = std::ranges::min_element(enemies, {}, [&](const Enemy& enemy) {
            const EnemyPlacement placement = placementOf(enemy);
            return std::tuple{placement.id != inspectedPlacement.id, distance(placement.at, inspectedPlacement.at),
                              enemy.id != inspectedActor};
        });
        inspectedActor = same != enemies.end() && placementOf(*same).id == inspectedPlacement.id ? same->id : ActorId{};
    }
    if (const Enemy* const enemy = simulation.state().find(inspectedActor)) inspectedPlacement = placementOf(*enemy);
}

void EditorSelection::remapSelectionAfterDataChange(const Data& draft, const Data& running) {
    const DefIdList wasDrafted = std::exchange(draftEnemyKindIds, collectDefIds(draft.enemies));
    const DefIdList wereTrees = std::exchange(draftTreeIds, collectDefIds(draft.trees));
    const DefIdList wasShown = std::exchange(simulationEnemyKindIds, collectDefIds(running.enemies));
    navMeshArchetype = remapIndex(navMeshArchetype, wasShown, simulationEnemyKindIds);
    if (tuningTarget.role == TunableOwner::Role::Enemy) {
        const ArchetypeId same = remapIndex(tuningTarget.kind, wasDrafted, draftEnemyKindIds);
        tuningTarget = same.valid() ? TunableOwner::enemy(same) : TunableOwner{};
        if (!navMeshArchetype.valid() && !isRoomSelected) selectForTuning(tuningTarget, selectedItem);
    } else if (tuningTarget.role == TunableOwner::Role::Tree) {
        const auto same = remapIndex(tuningTarget.tree, wereTrees, draftTreeIds);
        tuningTarget = same ? TunableOwner{TunableOwner::Role::Tree, {}, *same} : TunableOwner{};
    }
}

std::string enemyLabel(const Simulation& simulation, const Enemy& enemy) {
    return fmt::format("{} {}", simulation.getEnemyDef(enemy).id, enemy.id.value);
}

const Enemy* pickEnemyAt(const State& state, Vec2 point) {
    const Enemy* const enemy = findEnemyNearestPoint(state, point);
    if (enemy == nullptr) return nullptr;
    return distanceToBody(enemy->body, point) <= std::min(pickTolerance, distanceToBody(state.player.body, point))
               ? enemy
               : nullptr;
}

void EditorSelection::updateLastGroundedPosition(const Simulation& simulation) {
    if (!navMeshArchetype.valid()) return;
    const Enemy* const enemy = simulation.state().find(inspectedActor);
    const Body& body = enemy ? enemy->body : simulation.state().player.body;
    if (!simulation.content().kind(navMeshArchetype).walks()) {
        lastGroundedPosition = body.position;
        return;
    }
    if (lastGroundedPosition && (!body.grounded() || body.platform.valid())) return;
    const auto mesh = simulation.atlas().mesh(simulation.content().kind(navMeshArchetype).profile);
    if (const auto spot = mesh->surfaceMap().floorBelow(body.position)) lastGroundedPosition = spot->at;
}

void EditorSelection::inspectEnemyNearestPlayer(const State& state) {
    if (const Enemy* const enemy = findEnemyNearestPoint(state, state.player.body.centre())) inspect(*enemy);
}

void EditorSelection::selectActorAt(const State& state, Vec2 point) {
    if (const Enemy* const enemy = pickEnemyAt(state, point))
        inspect(*enemy);
    else if (distanceToBody(state.player.body, point) <= pickTolerance)
        selectForTuning({TunableOwner::Role::Player});
}

} // namespace ledgehound
