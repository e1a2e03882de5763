#include <ledgehound/io/scenarios/cast_list.hpp>
#include <ledgehound/io/scenarios/expectation.hpp>

#include <algorithm>

namespace ledgehound {

CastList::CastList(const Simulation& simulation, const Setup& setup) {
    names_.insert(members_[playerId].id = word::player);
    observe(simulation);
    // The setup's own come last.
    auto member = members_.rbegin();
    for (auto spawn = setup.spawns.rbegin(); spawn != setup.spawns.rend() && member != members_.rend(); ++spawn)
        names_.insert((member++)->second.name = spawn->name);
}

void CastList::observe(const Simulation& simulation) {
    const std::vector<Placement>& placed = simulation.content().room().actors;
    const std::vector<Enemy>& enemies = simulation.state().enemies;
    // Ids only grow.
    for (auto enemy = std::ranges::upper_bound(enemies, members_.rbegin()->first, {}, &Enemy::id);
         enemy != enemies.end(); ++enemy) {
        const bool hasPlace = enemy->placement.valid() && enemy->placement.index() < placed.size();
        const Member& member =
            members_[enemy->id] = {simulation.defOf(*enemy).id, hasPlace ? placed[enemy->placement.index()].name : ""};
        names_.insert({member.id, member.name});
    }
}

bool CastList::answersTo(ActorId actor, std::string_view name) const {
    if (name == word::any) return true;
    if (!actor.valid()) return name == word::terrain;
    const auto found = members_.find(actor);
    return found != members_.end() && (found->second.id == name || found->second.name == name);
}

bool CastList::hasAnyone(std::string_view name) const { return answersTo({}, name) || names_.contains(name); }

InlineVector<std::string_view, 3> CastList::namesOf(ActorId actor) const {
    InlineVector<std::string_view, 3> all;
    all.push(word::any);
    if (!actor.valid()) all.push(word::terrain);
    if (const auto found = members_.find(actor); found != members_.end())
        for (const std::string* const name : {&found->second.id, &found->second.name})
            if (!name->empty() && std::ranges::count(all, *name) == 0) all.push(*name);
    return all;
}

std::string CastList::nameOf(ActorId actor) const {
    const auto found = members_.find(actor);
    if (found == members_.end()) return std::string{word::terrain};
    return found->second.name.empty() ? found->second.id : found->second.name;
}

std::string_view abilityOf(const Attacked& attack, const Data& data) {
    if (attack.kind.valid() && attack.kind.index() >= data.enemies.size()) return {};
    const auto& abilities = data.abilitiesOf(attack.kind);
    return attack.ability.index() < abilities.size() ? std::string_view{abilities[attack.ability.index()].id} : "";
}

} // namespace ledgehound
