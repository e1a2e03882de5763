#include <ledgehound/scenario/actor_names.hpp>
#include <ledgehound/scenario/expectation.hpp>

#include <algorithm>

namespace ledgehound {

ActorNames::ActorNames(const Simulation& simulation, const Setup& setup) {
    names_.insert(members_[playerId].id = keyword::player);
    observe(simulation);
    // The setup's own come last.
    auto member = members_.rbegin();
    for (auto spawn = setup.spawns.rbegin(); spawn != setup.spawns.rend() && member != members_.rend(); ++spawn)
        names_.insert((member++)->second.name = spawn->name);
}

void ActorNames::observe(const Simulation& simulation) {
    const std::vector<EnemyPlacement>& placed = simulation.content().room().actors;
    const std::vector<Enemy>& enemies = simulation.state().enemies;
    // Ids only grow.
    for (auto enemy = std::ranges::upper_bound(enemies, members_.rbegin()->first, {}, &Enemy::id);
         enemy != enemies.end(); ++enemy) {
        const bool hasPlace = enemy->placement.valid() && enemy->placement.index() < placed.size();
        const Entry& member = members_[enemy->id] = {simulation.getEnemyDef(*enemy).id,
                                                     hasPlace ? placed[enemy->placement.index()].name : ""};
        names_.insert({member.id, member.name});
    }
}

bool ActorNames::matchesName(ActorId actor, std::string_view name) const {
    if (name == keyword::any) return true;
    if (!actor.valid()) return name == keyword::terrain;
    const auto found = members_.find(actor);
    return found != members_.end() && (found->second.id == name || found->second.name == name);
}

bool ActorNames::hasActorNamed(std::string_view name) const { return matchesName({}, name) || names_.contains(name); }

InlineVector<std::string_view, 3> ActorNames::allNames(ActorId actor) const {
    InlineVector<std::string_view, 3> all;
    all.push(keyword::any);
    if (!actor.valid()) all.push(keyword::terrain);
    if (const auto found = members_.find(actor); found != members_.end())
        for (const std::string* const name : {&found->second.id, &found->second.name})
            if (!name->empty() && std::ranges::count(all, *name) == 0) all.push(*name);
    return all;
}

std::string ActorNames::nameOf(ActorId actor) const {
    const auto found = members_.find(actor);
    if (found == members_.end()) return std::string{keyword::terrain};
    return found->second.name.empty() ? found->second.id : found->second.name;
}

std::string_view attackAbilityId(const AttackPhaseChanged& attack, const Data& data) {
    if (attack.kind.valid() && attack.kind.index() >= data.enemies.size()) return {};
    const auto& abilities = data.abilitiesForOwner(attack.kind);
    return attack.ability.index() < abilities.size() ? std::string_view{abilities[attack.ability.index()].id} : "";
}

} // namespace ledgehound
