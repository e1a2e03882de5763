#include <ledgehound/io/scenarios/cast_list.hpp>
#include <ledgehound/io/scenarios/expectation.hpp>

#include <algorithm>

namespace ledgehound {

CastList::CastList(const Simulation& simulation, const Setup& setup) {
    members_[playerId].id = word::player;
    observe(simulation);
    // The setup's own come last.
    auto member = members_.rbegin();
    for (auto spawn = setup.spawns.rbegin(); spawn != setup.spawns.rend() && member != members_.rend(); ++spawn)
        (member++)->second.name = spawn->name;
}

void CastList::observe(const Simulation& simulation) {
    const std::vector<Placement>& placed = simulation.content().room().actors;
    for (const Enemy& enemy : simulation.state().enemies) {
        if (members_.contains(enemy.id)) continue;
        const bool hasPlace = enemy.placement.valid() && enemy.placement.index() < placed.size();
        members_[enemy.id] = {simulation.defOf(enemy).id, hasPlace ? placed[enemy.placement.index()].name : ""};
    }
}

bool CastList::answersTo(ActorId actor, std::string_view name) const {
    if (name == word::any) return true;
    if (!actor.valid()) return name == word::terrain;
    const auto found = members_.find(actor);
    return found != members_.end() && (found->second.id == name || found->second.name == name);
}

bool CastList::hasAnyone(std::string_view name) const {
    return answersTo({}, name) ||
           std::ranges::any_of(members_, [&](const auto& member) { return answersTo(member.first, name); });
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
