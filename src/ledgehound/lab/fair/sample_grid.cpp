#include <ledgehound/combat/hit_shape.hpp>
#include <ledgehound/lab/fair/sample_grid.hpp>

#include <algorithm>
#include <cmath>

namespace ledgehound {
namespace {

/// In a given room, the attacker is tried at this many of the places where it was seen to attack.
constexpr std::size_t maxAttackerPlaces = 3;

/// Which places an attack can be started against, relative to an attacker that faces right.
struct AttackRangeArea {
    const EnemyDef& def;
    AbilityTriggerRange triggerRange;
    Vec2 playerSize;
    bool isAloft = false;

    bool canStartAttackAt(Vec2 feet) const {
        const Box self = Box::fromFeet({}, def.body.size);
        const Box player = Box::fromFeet(feet, playerSize);
        const std::array abilities{AbilityDef{.params = {.triggerRange = triggerRange}}};
        return !areTouching(self, player) &&
               checkEligibility(AbilityId{0}, abilities, {}, {.centre = self.centre(), .target = player.centre()}) ==
                   AttackEligibility::Eligible;
    }

    double maxDistance() const {
        return std::min(triggerRange.offset.x + triggerRange.radius, maxFairnessSampleOffset.x);
    }

    Range heightRange() const {
        const double level = (def.body.size.y - playerSize.y) / 2;
        Range range = Range{level + triggerRange.offset.y, level + triggerRange.offset.y}.expanded(triggerRange.radius);
        if (triggerRange.maxHeightGap > 0)
            range = range.intersection(Range{level, level}.expanded(triggerRange.maxHeightGap));
        return range.intersection({isAloft ? -maxFairnessSampleOffset.y : 0, maxFairnessSampleOffset.y});
    }

    /// The nearest and the farthest place on the enemy's own level.
    std::optional<Range> sameLevelRange() const {
        constexpr double step = 0.01;
        std::optional<Range> span;
        for (int index = 0; (index + 0.5) * step <= maxDistance(); ++index)
            if (const double x = (index + 0.5) * step; canStartAttackAt({x, 0}))
                span = span.value_or(Range{x, x}).expandedToInclude(x);
        return span;
    }
};

/// Evenly spaced numbers.
struct SampleAxis {
    double origin = 0;
    double gridSpacing = 1;

    std::vector<double> valuesIn(Range range) const {
        std::vector<double> marks;
        for (auto index = static_cast<int>(std::ceil((range.min - origin) / gridSpacing));
             origin + index * gridSpacing <= range.max; ++index)
            marks.push_back(origin + index * gridSpacing);
        return marks;
    }
};

/// Both ends of the same-level range are sampled: one is usually the hardest to dodge from, the other the hardest to
/// hit.
SampleAxis makeSampleColumns(const AttackRangeArea& area, int across) {
    constexpr double finest = 0.1;
    const double gridSpacing = std::max(finest, area.maxDistance() / std::max(1, across - 1));
    const std::optional<Range> span = area.sameLevelRange();
    if (!span) return {0, gridSpacing};
    const double steps = std::max(1.0, std::round(span->size() / gridSpacing));
    return {span->min, span->size() > finest ? span->size() / steps : gridSpacing};
}

SampleAxis makeSampleRows(const AttackRangeArea& area, int across) {
    constexpr double finest = 0.5;
    // Terrain is kept in floats, and a player put a rounding error under a platform's top falls through it.
    constexpr double exact = 1.0 / 16;
    const double gridSpacing = area.heightRange().size() / (std::max(1, across / 2) + 0.5);
    return {0, std::max(finest, std::floor(gridSpacing / exact) * exact)};
}

/// In front on every row. On the lowest row also behind, and with the player's back to the wall.
void addPlainRoomPlaces(FairnessSampleGrid& grid, const FairnessStage& stage, const AttackRangeArea& area,
                        const SampleAxis& columns, const SampleAxis& rows, GridRows wantedRows) {
    std::optional<Vec2> attackerAt;
    for (const double y : rows.valuesIn(area.heightRange())) {
        std::vector<double> xs = columns.valuesIn({0, area.maxDistance()});
        std::erase_if(xs, [&](double x) { return !area.canStartAttackAt({x, y}); });
        if (xs.empty()) continue;
        const bool isLowest = !attackerAt;
        if (!isLowest && wantedRows == GridRows::FloorOnly) return;
        // A flyer hovers so high that the lowest row is the floor.
        if (isLowest) attackerAt = stage.floorCentre() - Vec2{0, std::min(0.0, y)};
        const bool isOnFloor = attackerAt->y + y <= stage.floorCentre().y;
        const auto content = isOnFloor ? std::nullopt : std::optional{stage.withLedgeAt(attackerAt->y + y)};
        for (const double x : xs)
            grid.places.push_back({PlaceKind::Grid, *attackerAt, *attackerAt + Vec2{x, y}, content});
        if (!isLowest) continue;

        const Vec2 corner{stage.content.room().terrain.width - 1 - area.playerSize.x / 2, attackerAt->y + y};
        for (std::size_t index = 0; index < xs.size(); ++index) {
            if (index % 3 != 0 && index + 1 < xs.size()) continue;
            grid.places.push_back({PlaceKind::Corner, corner - Vec2{xs[index], y}, corner, content});
            grid.places.push_back({PlaceKind::Behind, *attackerAt, *attackerAt + Vec2{-xs[index], y}, content});
        }
    }
}

/// On both sides, on the floors in range, and at their ends.
void addGivenRoomPlaces(FairnessSampleGrid& grid, const FairnessStage& stage, const AttackRangeArea& area,
                        const SampleAxis& columns, PlaceKind kind, Vec2 attackerAt) {
    for (const Surface& floor : stage.floors) {
        std::vector xs{floor.extent().min, floor.extent().max};
        for (const double ahead : columns.valuesIn({0, area.maxDistance()}))
            for (const double x : {attackerAt.x - ahead, attackerAt.x + ahead})
                if (floor.extent().contains(x)) xs.push_back(x);
        for (const double x : xs)
            if (const Vec2 offset = floor.at(x) - attackerAt; area.canStartAttackAt({std::abs(offset.x), offset.y}))
                grid.places.push_back({kind, attackerAt, floor.at(x)});
    }
}

bool isNearAny(Vec2 point, std::span<const Vec2> others, double radius) {
    return std::ranges::any_of(others, [&](Vec2 other) { return distance(point, other) < radius; });
}

void addPlacesFromFights(FairnessSampleGrid& grid, const FairnessStage& stage, const AttackOpening& opening,
                         int count) {
    constexpr double alikeDistance = 0.5;
    // A player in the air is judged only if the attack never starts against one on a floor.
    const bool needsFloor = std::ranges::any_of(
        opening.starts, [](const AttackStart& start) { return start.isPlayerReady && start.isPlayerGrounded; });
    std::vector<Vec2> seen;
    for (std::size_t index = 0; index < opening.starts.size(); ++index) {
        const AttackStart& start = opening.starts[index];
        const Vec2 offset = start.playerAt - start.attackerAt;
        const Vec2 key = stage.isPlainRoom ? Vec2{std::abs(offset.x), offset.y} : start.playerAt + offset;
        if (!start.isPlayerReady || (needsFloor && !start.isPlayerGrounded)) continue;
        if (!start.isOverlapped && (std::ssize(seen) >= count || isNearAny(key, seen, alikeDistance))) continue;
        seen.push_back(key);
        grid.places.push_back({.kind = PlaceKind::Fight, .start = index});
    }
}

} // namespace

AbilityTriggerRange triggerRangeOf(const Data& data, const HarmSource& source) {
    if (source.kind != HarmSource::Kind::Ability) return {usualAttackRadius};
    return data.enemy(source.owner).abilities[source.index].params.triggerRange;
}

FairnessSampleGrid makeFairnessSampleGrid(const FairnessStage& stage, const AttackOpening& opening, int across,
                                          GridRows wantedRows) {
    const Data& data = stage.content.data();
    AttackRangeArea area{data.enemy(opening.first.owner), triggerRangeOf(data, opening.first), data.player.size};
    area.isAloft =
        area.def.move.kind == LocomotionKind::Air || (area.def.move.kind == LocomotionKind::Still &&
                                                      opening.starts.front().attackerAt.y > stage.floorCentre().y + 1);
    // A tree decides by itself where it attacks.
    if (opening.hasTreeCue && area.triggerRange.radius < usualAttackRadius) area.triggerRange = {usualAttackRadius};
    const SampleAxis columns = makeSampleColumns(area, across);
    const SampleAxis rows = makeSampleRows(area, across);
    FairnessSampleGrid grid{.gridSpacing = {columns.gridSpacing, rows.gridSpacing}};
    if (opening.first.kind == HarmSource::Kind::Touch || opening.isOfBystander) {
        // A touch has no cue at which the player could be put somewhere else, and a bystander counts only in overlaps.
    } else if (stage.isPlainRoom) {
        addPlainRoomPlaces(grid, stage, area, columns, rows, wantedRows);
    } else {
        constexpr double alikeDistance = 3;
        std::vector<Vec2> attackerPlaces;
        for (const AttackStart& start : opening.starts) {
            if (attackerPlaces.size() == maxAttackerPlaces ||
                isNearAny(start.attackerAt, attackerPlaces, alikeDistance))
                continue;
            addGivenRoomPlaces(grid, stage, area, columns, attackerPlaces.empty() ? PlaceKind::Grid : PlaceKind::Fight,
                               start.attackerAt);
            attackerPlaces.push_back(start.attackerAt);
        }
    }
    addPlacesFromFights(grid, stage, opening, across / 2);
    return grid;
}

} // namespace ledgehound
