#include <ledgehound/combat/hit_shape.hpp>
#include <ledgehound/lab/fair/enemy_overrides.hpp>
#include <ledgehound/lab/fair/sample_grid.hpp>
#include <ledgehound/lab/walled_terrain.hpp>

#include <algorithm>
#include <cmath>
#include <optional>

namespace ledgehound {
namespace {

constexpr double trialFloorY = 1;
/// Free floor behind the player and the enemy, and free air above them.
constexpr double trialFloorMargin = 20;
constexpr double trialHeadroom = 12;

/// Which places an attack can be started against.
struct AttackRangeArea {
    const EnemyDef& def;
    AbilityId ability;
    Vec2 playerSize;
    const AbilityTriggerRange& triggerRange = def.abilities[ability.index()].params.triggerRange;

    bool canStartAttackAt(Vec2 feet) const {
        const Box self = Box::fromFeet({}, def.body.size);
        const Box player = Box::fromFeet(feet, playerSize);
        const double eye = self.centre().y + def.senses.eyeOffset.y;
        const AttackContext attackContext{.alive = true,
                                          .grounded = true,
                                          .hasSight =
                                              !def.senses.sightBlockers.has(TerrainMaterial::OneWay) || feet.y <= eye,
                                          .centre = self.centre(),
                                          .target = player.centre(),
                                          .facing = Facing::Right};
        return !areTouching(self, player) &&
               checkEligibility(ability, def.abilities, {}, attackContext) == AttackEligibility::Eligible;
    }

    /// An enemy turns before it attacks, so the player is never behind it.
    double maxDistance() const {
        return std::min(triggerRange.offset.x + triggerRange.radius, maxFairnessSampleOffset.x);
    }

    Range heightRange() const {
        const double level = (def.body.size.y - playerSize.y) / 2;
        Range range = Range{level + triggerRange.offset.y, level + triggerRange.offset.y}.expanded(triggerRange.radius);
        if (triggerRange.maxHeightGap > 0)
            range = range.intersection(Range{level, level}.expanded(triggerRange.maxHeightGap));
        return range.intersection(
            {def.move.kind == LocomotionKind::Air ? -maxFairnessSampleOffset.y : 0, maxFairnessSampleOffset.y});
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
    constexpr double finest = 0.05;
    const double gridSpacing = std::max(finest, area.maxDistance() / std::max(1, across - 1));
    const std::optional<Range> span = area.sameLevelRange();
    if (!span) return {0, gridSpacing};
    const double steps = std::round(span->size() / gridSpacing);
    return {span->min, steps > 0 ? span->size() / steps : gridSpacing};
}

SampleAxis makeSampleRows(const AttackRangeArea& area, int across) {
    constexpr double finest = 0.5;
    // Terrain is kept in floats, and a player put a rounding error under a platform's top falls through it.
    constexpr double exact = 1.0 / 16;
    const double gridSpacing = area.heightRange().size() / (std::max(1, across / 2) + 0.5);
    return {0, std::max(finest, std::floor(gridSpacing / exact) * exact)};
}

/// A closed box, with a one-way platform from wall to wall if `ledge` is above its floor.
RoomDef makeFairnessTrialRoom(Vec2 size, double ledge) {
    RoomDef room{.name = "fair",
                 .terrain =
                     makeWalledTerrain(static_cast<int>(std::ceil(size.x)), static_cast<int>(std::ceil(size.y)))};
    TerrainDef& terrain = room.terrain;
    constexpr double thickness = 0.2;
    if (ledge > trialFloorY + thickness)
        terrain.shapes.push_back(
            TerrainShape::box(TerrainMaterial::OneWay, {{1, ledge - thickness}, {terrain.width - 1.0, ledge}}));
    return room;
}

} // namespace

FairnessSampleGrid makeFairnessSampleGrid(const Data& data, ArchetypeId kind, AbilityId ability, int across,
                                          std::uint64_t seed) {
    const EnemyDef& def = data.enemy(kind);
    const AttackRangeArea area{def, ability, data.player.size};
    const SampleAxis columns = makeSampleColumns(area, across);
    const SampleAxis rows = makeSampleRows(area, across);
    FairnessSampleGrid grid{.gridSpacing = {columns.gridSpacing, rows.gridSpacing}};
    for (const double y : rows.valuesIn(area.heightRange()))
        for (const double x : columns.valuesIn({0, area.maxDistance()}))
            if (area.canStartAttackAt({x, y})) grid.offsets.push_back({x, y});
    if (grid.offsets.empty()) return grid;

    const Data quietData = withPassiveEnemy(data, kind, ability);
    const Data armedData = withRetaliatingEnemy(data, kind, ability);
    grid.attackCanHarmPlayer = canHarmPlayer(quietData.enemy(kind), ability);
    // A flyer hovers so high that the lowest row is the floor.
    const Vec2 feet{trialFloorMargin + std::ceil(area.maxDistance()),
                    trialFloorY - std::min(0.0, grid.offsets.front().y)};
    const Vec2 size =
        feet + def.body.size + Vec2{trialFloorMargin, grid.offsets.back().y + data.player.size.y + trialHeadroom};
    for (const Vec2 offset : grid.offsets) {
        const Vec2 place = feet + mirrorByFacing(offset, Facing::Left);
        if (!grid.trials.empty() && grid.trials.back().setup.playerAt->y == place.y) {
            grid.trials.push_back(FairnessTrial{grid.trials.back()});
        } else {
            const Content passiveEnemyContent{quietData, makeFairnessTrialRoom(size, place.y)};
            const Setup setup{.seed = seed, .placed = false, .spawns = {{.id = def.id, .at = feet}}};
            grid.trials.push_back({passiveEnemyContent, passiveEnemyContent.withData(armedData), setup, ability});
        }
        grid.trials.back().setup.playerAt = place;
    }
    return grid;
}

} // namespace ledgehound
