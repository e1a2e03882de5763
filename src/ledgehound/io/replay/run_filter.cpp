#include <ledgehound/io/replay/run_filter.hpp>
#include <ledgehound/sim/pairing.hpp>

#include <fmt/format.h>

#include <filesystem>

namespace ledgehound::replay {

RunFilter::RunFilter(const Recording& run)
    : placed_(run.setup.placed), met_(spawnedEnemies(run.start.room(), run.setup)) {
    addSummonsIn(run.start);
    const Edition* inForce = &run.start;
    for (const Order& order : run.orders) {
        add(order, *inForce);
        if (const auto* const edit = std::get_if<Edition>(&order.what)) inForce = edit;
    }
}

bool RunFilter::add(const Order& order, const Edition& inForce) {
    const std::size_t before = met_.size();
    if (const auto* const edit = std::get_if<Edition>(&order.what)) {
        if (&edit->room() != &inForce.room()) addActorsSpawnedBy(edit->room(), inForce.room());
        addSummonsIn(*edit);
    } else if (const auto* const spawn = std::get_if<SpawnEnemy>(&std::get<Command>(order.what))) {
        if (const Data data = inForce.data(); spawn->kind.index() < data.enemies.size())
            met_.insert(data.enemy(spawn->kind).id);
        addSummonsIn(inForce);
    }
    return met_.size() > before;
}

void RunFilter::addSummonsIn(const Edition& edition) {
    for (const EnemyDef& enemy : reachableData(edition.data(), met_).enemies) met_.insert(enemy.id);
}

void RunFilter::addActorsSpawnedBy(const RoomDef& edited, const RoomDef& before) {
    if (placed_) return met_.merge(spawnedEnemies(edited, {}));
    // An actor that an edit adds takes part even in a run that left the others out.
    std::vector<bool> isOld(edited.actors.size());
    for (const PlacementId placement : pairPlacements(before.actors, edited.actors))
        if (placement.valid()) isOld[placement.index()] = true;
    for (std::size_t index = 0; index < isOld.size(); ++index)
        if (!isOld[index]) met_.insert(edited.actors[index].id);
}

void RunFilter::hideUnusedIds(RoomDef& room) {
    // An arena may mean an actor by this word, so it has to stay.
    std::set<std::string_view> actorNames;
    for (const Placement& actor : room.actors) actorNames.insert(actor.name);
    const auto hide = [&](std::string& id) {
        if (met_.contains(id) || actorNames.contains(id)) return;
        // No enemy has such an id, which is no file's name.
        id = aliases_.try_emplace(id, fmt::format("unused/{}", aliases_.size() + 1)).first->second;
    };
    for (Placement& actor : room.actors) hide(actor.id);
    for (CrowdDef& crowd : room.crowds) hide(crowd.id);
    for (ArenaDef& arena : room.arenas) hide(arena.boss);
}

Edition RunFilter::filtered(const Edition& edition) {
    Data data = reachableData(edition.data(), met_);
    for (EnemyDef& enemy : data.enemies)
        for (AbilityDef& ability : enemy.abilities)
            if (ability.technique.effect != Effect::Summon) ability.summons.clear();
    RoomDef room = edition.room();
    if (!placed_) hideUnusedIds(room);
    for (ExitDef& exit : room.exits) exit.to = std::filesystem::path{exit.to}.filename().string();
    return {data, room};
}

Setup filteredSetup(const Recording& run) {
    Setup setup = run.setup;
    if (!setup.baggage) return setup;
    const EnemyIds placed = spawnedEnemies(run.start.room(), {});
    std::erase_if(setup.baggage->room.enemies, [&](const EnemyRecord& record) { return !placed.contains(record.id); });
    return setup;
}

} // namespace ledgehound::replay
