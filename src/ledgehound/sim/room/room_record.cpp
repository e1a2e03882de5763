#include <ledgehound/sim/content.hpp>
#include <ledgehound/sim/props/props.hpp>
#include <ledgehound/sim/room/room_record.hpp>
#include <ledgehound/sim/state.hpp>

#include <fmt/format.h>

#include <map>
#include <utility>

namespace ledgehound {
namespace {

std::vector<EnemyRecord> makeEnemyRecords(const State& state, const Content& content) {
    std::vector<SpawnSlot> spawnSlots = state.spawnSlots;
    for (const Enemy& enemy : state.enemies) {
        if (!enemy.placement.valid() || !enemy.alive()) continue;
        const bool wounded = enemy.healthState.hp < content.data().enemy(enemy.kind).health.hp;
        spawnSlots[enemy.placement.index()].hp = wounded ? std::optional{enemy.healthState.hp} : std::nullopt;
    }
    // A fight that is left before it is won begins again, as it does after a death.
    for (const BossFight& fight : state.bossFights)
        if (fight.placement.valid()) spawnSlots[fight.placement.index()] = {};
    std::vector<EnemyRecord> records;
    for (std::size_t index = 0; index < spawnSlots.size(); ++index) {
        const EnemyPlacement& actor = content.room().actors[index];
        const SpawnSlot& slot = spawnSlots[index];
        const SavedEnemyCondition outcome = slot.spawnState == SpawnState::Dead ? SavedEnemyCondition::Dead
                                            : slot.hp                           ? SavedEnemyCondition::Wounded
                                                                                : SavedEnemyCondition::Unhurt;
        records.push_back({actor.name, actor.id, actor.at, outcome,
                           outcome == SavedEnemyCondition::Wounded ? slot.hp.value_or(0) : 0});
    }
    return records;
}

/// The actors and the records that share a name and a kind, each by its place from left to right.
struct EnemyRecordMatcher {
    using PositionKey = std::pair<double, double>;
    std::multimap<PositionKey, const EnemyRecord**> slots;
    std::multimap<PositionKey, const EnemyRecord*> records;

    void pairUnmoved() {
        for (auto slot = slots.begin(); slot != slots.end();) {
            const auto record = records.lower_bound(slot->first);
            if (record == records.end() || record->first != slot->first) {
                ++slot;
                continue;
            }
            *slot->second = record->second;
            records.erase(record);
            slot = slots.erase(slot);
        }
    }

    /// A row or a column that is added to a grid moves many at once, and keeps their order.
    void pairInOrder() {
        auto record = records.begin();
        for (const auto& [place, slot] : slots) *slot = (record++)->second;
    }

    void pairNearest() {
        std::vector<std::tuple<double, const EnemyRecord**, const EnemyRecord*>> pairs;
        for (const auto& [place, slot] : slots)
            for (const auto& [was, record] : records)
                pairs.emplace_back(distance({place.first, place.second}, record->at), slot, record);
        std::ranges::sort(pairs);
        std::map<const EnemyRecord*, bool> taken;
        for (const auto& [apart, slot, record] : pairs)
            if (*slot == nullptr && !std::exchange(taken[record], true)) *slot = record;
    }
};

} // namespace

RoomRecord makeRoomRecord(const State& state, const Content& content) {
    RoomRecord record{.enemies = makeEnemyRecords(state, content),
                      .collectedPickupPlaces = state.playerProgress.collectedPickupPlaces};
    for (const Pickup& pickup : state.pickups) {
        const ItemId item = pickup.lootDrop.item;
        record.pickups.push_back({pickup.body.position, pickup.lootDrop.coins,
                                  item.valid() ? content.data().game.lootRules.items[item.index()].id : ""});
    }
    const std::vector<DoorDef>& doors = content.room().doors;
    for (std::size_t index = 0; index < doors.size(); ++index)
        if (!doors[index].switchPositions.empty() && state.closedDoors.has(DoorId::at(index)) == doors[index].open)
            record.toggledDoorKeys.push_back(makeDoorSaveKey(doors[index]));
    std::vector<bool> isWhole(content.room().props.size());
    for (const Prop& prop : state.props.all)
        if (prop.placement.valid()) isWhole[prop.placement.index()] = true;
    for (std::size_t index = 0; index < isWhole.size(); ++index)
        if (!isWhole[index]) record.brokenPropKeys.push_back(makePropSaveKey(content.room().props[index]));
    return record;
}

std::string makeDoorSaveKey(const DoorDef& door) {
    return door.name.empty() ? fmt::format("{},{}", door.at.x, door.at.y) : door.name;
}

std::vector<const EnemyRecord*> matchEnemyRecords(std::span<const EnemyPlacement> actors,
                                                  std::span<const EnemyRecord> records) {
    std::vector<const EnemyRecord*> matched(actors.size());
    if (records.empty()) return matched;
    std::map<std::pair<std::string_view, std::string_view>, EnemyRecordMatcher> groups;
    for (std::size_t index = 0; index < actors.size(); ++index) {
        const EnemyPlacement& actor = actors[index];
        groups[{actor.name, actor.id}].slots.insert({{actor.at.x, actor.at.y}, &matched[index]});
    }
    for (const EnemyRecord& record : records)
        groups[{record.name, record.id}].records.insert({{record.at.x, record.at.y}, &record});

    for (auto& [key, group] : groups) {
        group.pairUnmoved();
        if (group.slots.size() == group.records.size())
            group.pairInOrder();
        else
            group.pairNearest();
    }
    return matched;
}

} // namespace ledgehound
