#include <ledgehound/scenario/actor_names.hpp>
#include <ledgehound/scenario/expectation.hpp>

#include <algorithm>

namespace ledgehound {

ScenarioActorNameTable::ScenarioActorNameTable(const Simulation& simulation, const Setup& setup) {
    names_.insert(entriesByActor_[playerId].id = keyword::player);
    observe(simulation);
    // The setup's own come last.
    auto member = entriesByActor_.rbegin();
    for (auto spawn = setup.spawns.rbegin(); spawn != setup.spawns.rend() && member != entriesByActor_.rend(); ++spawn)
        if (!spawn->id.starts_with(propIdPrefix)) names_.insert((member++)->second.name = spawn->name);
}

void ScenarioActorNameTable::observe(const Simulation& simulation) {
    const std::vector<EnemyPlacement>& placed = simulation.content().room().actors;
    const std::vector<Enemy>& enemies = simulation.state().enemies;
    // Ids only grow.
    for (auto enemy = std::ranges::upper_bound(enemies, entriesByActor_.rbegin()->first, {}, &Enemy::id);
         enemy != enemies.end(); ++enemy) {
        const bool hasPlace = enemy->placement.valid() && enemy->placement.index() < placed.size();
        const Entry& member = entriesByActor_[enemy->id] = {simulation.getEnemyDef(*enemy).id,
                                                            hasPlace ? placed[enemy->placement.index()].name : ""};
        names_.insert({member.id, member.name});
    }
}

bool ScenarioActorNameTable::matchesName(ActorId actor, std::string_view name) const {
    if (name == keyword::any) return true;
    if (!actor.valid()) return name == keyword::terrain;
    const auto found = entriesByActor_.find(actor);
    return found != entriesByActor_.end() && (found->second.id == name || found->second.name == name);
}

bool ScenarioActorNameTable::hasActorNamed(std::string_view name) const {
    return matchesName({}, name) || names_.contains(name);
}

InlineVector<std::string_view, 3> ScenarioActorNameTable::allNamesForActor(ActorId actor) const {
    InlineVector<std::string_view, 3> all;
    all.push(keyword::any);
    if (!actor.valid()) all.push(keyword::terrain);
    if (const auto found = entriesByActor_.find(actor); found != entriesByActor_.end())
        for (const std::string* const name : {&found->second.id, &found->second.name})
            if (!name->empty() && std::ranges::count(all, *name) == 0) all.push(*name);
    return all;
}

std::string ScenarioActorNameTable::nameOf(ActorId actor) const {
    const auto found = entriesByActor_.find(actor);
    if (found == entriesByActor_.end()) return std::string{keyword::terrain};
    return found->second.name.empty() ? found->second.id : found->second.name;
}

std::string_view attackAbilityId(const AttackPhaseChanged& attack, const Data& data) {
    if (attack.kind.valid() && attack.kind.index() >= data.enemies.size()) return {};
    const auto& abilities = data.abilitiesForOwner(attack.kind);
    return attack.ability.index() < abilities.size() ? std::string_view{abilities[attack.ability.index()].id} : "";
}

} // namespace ledgehound
