#include <ledgehound/io/replay/run_filter.hpp>
#include <ledgehound/sim/room/placement_matching.hpp>

#include <fmt/format.h>

#include <filesystem>

namespace ledgehound::replay {

UnusedContentFilter::UnusedContentFilter(const Recording& run)
    : usesPlacedEnemies_(run.setup.placed), reachableEnemyIds_(listSpawnedEnemyIds(run.start.room(), run.setup)) {
    addSummonedEnemies(run.start);
    const ContentVersion* activeVersion = &run.start;
    for (const RecordedCommand& order : run.commands) {
        add(order, *activeVersion);
        if (const auto* const edit = std::get_if<ContentVersion>(&order.commandOrEdit)) activeVersion = edit;
    }
}

bool UnusedContentFilter::add(const RecordedCommand& order, const ContentVersion& activeVersion) {
    const std::size_t before = reachableEnemyIds_.size();
    if (const auto* const edit = std::get_if<ContentVersion>(&order.commandOrEdit)) {
        if (&edit->room() != &activeVersion.room()) addActorsSpawnedBy(edit->room(), activeVersion.room());
        addSummonedEnemies(*edit);
    } else if (const auto* const spawn = std::get_if<SpawnEnemy>(&std::get<Command>(order.commandOrEdit))) {
        if (const Data data = activeVersion.data(); spawn->kind.index() < data.enemies.size())
            reachableEnemyIds_.insert(data.enemy(spawn->kind).id);
        addSummonedEnemies(activeVersion);
    }
    return reachableEnemyIds_.size() > before;
}

void UnusedContentFilter::addSummonedEnemies(const ContentVersion& contentVersion) {
    for (const EnemyDef& enemy : filterToUsedData(contentVersion.data(), reachableEnemyIds_).enemies)
        reachableEnemyIds_.insert(enemy.id);
}

void UnusedContentFilter::addActorsSpawnedBy(const RoomDef& edited, const RoomDef& before) {
    if (usesPlacedEnemies_) return reachableEnemyIds_.merge(listSpawnedEnemyIds(edited, {}));
    for (const PropPlacement& prop : edited.props) reachableEnemyIds_.insert(propKindId(prop.id));
    // An actor that an edit adds takes part even in a run that left the others out.
    std::vector<bool> isOld(edited.actors.size());
    for (const PlacementId placement : mapOldPlacementsToNew(before.actors, edited.actors))
        if (placement.valid()) isOld[placement.index()] = true;
    for (std::size_t index = 0; index < isOld.size(); ++index)
        if (!isOld[index]) reachableEnemyIds_.insert(edited.actors[index].id);
}

void UnusedContentFilter::anonymizeUnusedIds(RoomDef& room) {
    // An arena may mean an actor by this word, so it has to stay.
    std::set<std::string_view> actorNames;
    for (const EnemyPlacement& actor : room.actors) actorNames.insert(actor.name);
    const auto hide = [&](std::string& id) {
        if (reachableEnemyIds_.contains(id) || actorNames.contains(id)) return;
        // No enemy has such an id, which is no file's name.
        id = anonymizedIds_.try_emplace(id, fmt::format("unused/{}", anonymizedIds_.size() + 1)).first->second;
    };
    for (EnemyPlacement& actor : room.actors) hide(actor.id);
    for (CrowdDef& crowd : room.crowds) hide(crowd.id);
    for (ArenaDef& arena : room.arenas) hide(arena.boss);
}

ContentVersion UnusedContentFilter::withoutUnusedContent(const ContentVersion& contentVersion) {
    Data data = filterToUsedData(contentVersion.data(), reachableEnemyIds_);
    for (EnemyDef& enemy : data.enemies)
        for (AbilityDef& ability : enemy.abilities)
            if (ability.params.effect != AbilityEffect::Summon) ability.summonedEnemyId.clear();
    RoomDef room = contentVersion.room();
    if (!usesPlacedEnemies_) anonymizeUnusedIds(room);
    for (ExitDef& exit : room.exits) exit.to = std::filesystem::path{exit.to}.filename().string();
    return {data, room};
}

Setup setupWithoutUnplacedEnemies(const Recording& run) {
    Setup setup = run.setup;
    if (!setup.carryOver) return setup;
    const EnemyIdSet placed = listSpawnedEnemyIds(run.start.room(), {});
    std::erase_if(setup.carryOver->room.enemies,
                  [&](const EnemyRecord& record) { return !placed.contains(record.id); });
    return setup;
}

} // namespace ledgehound::replay
