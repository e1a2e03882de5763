#include <ledgehound/combat/parts.hpp>
#include <ledgehound/sim/combat/reached_actors.hpp>
#include <ledgehound/sim/props/props.hpp>

namespace ledgehound {

namespace {

void findReachedCharacters(World& world, const HitReach& reach, const Box& area, std::vector<ActorId>& found) {
    using enum HitRecipient;
    const State& state = world.state;
    if (!state.interactions.tracksAllActors) {
        // There are two teams, and every hit is for foes. One pass costs less than sorting.
        const auto addIfNear = [&](const Actor& actor) {
            if (actor.body.box().expanded(bodyContactMargin).overlaps(area) && actor.alive()) found.push_back(actor.id);
        };
        if (reach.team != state.player.team) addIfNear(state.player);
        if (reach.team == state.player.team || reach.team == propTeam) std::ranges::for_each(state.enemies, addIfNear);
        return;
    }
    const bool namesActor = reach.recipients.has(Self) || reach.recipients.has(Target);
    const auto reachesTeam = [&](TeamId team) { return reach.recipients.has(team == reach.team ? Allies : Foes); };
    indexActors(world).forEachIn(
        area, [&](TeamId team) { return namesActor || reachesTeam(team); },
        [&](const TeamBoxIndex::Entry& entry) {
            const ActorId id{entry.key};
            if ((id == reach.target && reach.recipients.has(Target)) ||
                (id == reach.attacker ? reach.recipients.has(Self) : reachesTeam(entry.team)))
                found.push_back(id);
        });
    std::erase_if(found, [&](ActorId id) {
        const Actor& actor = *state.findActor(id);
        return !actor.alive() || actor.modifiers.intangible;
    });
    // A total order: ids are unique.
    std::ranges::sort(found);
}

} // namespace

const TeamBoxIndex& indexActors(World& world) {
    TeamBoxIndex& index = world.scratch.actorIndex;
    if (std::exchange(world.scratch.isActorIndexFresh, true)) return index;
    index.clear();
    const auto add = [&](const Actor& actor) {
        if (actor.alive())
            index.add({actor.team, computeHurtBounds(actor, world.blocksOf(actor).parts, world.now()), actor.id.value});
    };
    add(world.state.player);
    for (const Enemy& enemy : world.state.enemies) add(enemy);
    for (const Actor& actor : world.state.host.extraActors) add(actor);
    index.sort();
    return index;
}

std::span<const ActorId> findReachedActors(World& world, const HitReach& reach, const Box& area) {
    std::vector<ActorId>& found = world.scratch.reachedActors;
    found.clear();
    findReachedCharacters(world, reach, area, found);
    if (world.state.player.dodging(world.now()) && reach.team != world.state.player.team) std::erase(found, playerId);
    if (reach.reachesProps && reach.recipients.has(HitRecipient::Foes))
        for (const Prop* const prop : findPropsIn(world, area))
            if (prop->alive() && !prop->modifiers.intangible && prop->id != reach.attacker) found.push_back(prop->id);
    return found;
}

} // namespace ledgehound
