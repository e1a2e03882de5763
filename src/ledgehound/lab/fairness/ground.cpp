#include <ledgehound/combat/hit_shape.hpp>
#include <ledgehound/lab/closed_box.hpp>
#include <ledgehound/lab/fairness/ground.hpp>
#include <ledgehound/lab/fairness/stand_in.hpp>

#include <algorithm>
#include <cmath>
#include <optional>

namespace ledgehound {
namespace {

constexpr double floorLevel = 1;
/// Free floor behind each of the two, and free air over them.
constexpr double runway = 20;
constexpr double headroom = 12;

/// Which places an attack can be started against.
struct Circle {
    const EnemyDef& def;
    AbilityId ability;
    Vec2 playerSize;
    const Trigger& trigger = def.abilities[ability.index()].technique.trigger;

    bool holds(Vec2 feet) const {
        const Box self = Box::standingAt({}, def.body.size);
        const Box player = Box::standingAt(feet, playerSize);
        const double eye = self.centre().y + def.senses.eyeOffset.y;
        const Situation situation{.alive = true,
                                  .grounded = true,
                                  .hasSight = !def.senses.sightBlockers.has(Material::OneWay) || feet.y <= eye,
                                  .centre = self.centre(),
                                  .target = player.centre(),
                                  .facing = Facing::Right};
        return !inTouch(self, player) && eligibilityOf(ability, def.abilities, {}, situation) == Eligibility::Eligible;
    }

    /// An enemy turns before it attacks, so the player is never behind it.
    double farthest() const { return std::min(trigger.offset.x + trigger.radius, farthestFairPlace.x); }

    Range heights() const {
        const double level = (def.body.size.y - playerSize.y) / 2;
        Range range = Range{level + trigger.offset.y, level + trigger.offset.y}.grown(trigger.radius);
        if (trigger.maxHeightGap > 0) range = range.within(Range{level, level}.grown(trigger.maxHeightGap));
        return range.within({def.move.kind == Locomotion::Air ? -farthestFairPlace.y : 0, farthestFairPlace.y});
    }

    /// The nearest and the farthest place on the enemy's own level.
    std::optional<Range> levelSpan() const {
        constexpr double step = 0.01;
        std::optional<Range> span;
        for (int index = 0; (index + 0.5) * step <= farthest(); ++index)
            if (const double x = (index + 0.5) * step; holds({x, 0})) span = span.value_or(Range{x, x}).including(x);
        return span;
    }
};

/// Evenly spaced numbers.
struct Ruler {
    double origin = 0;
    double pitch = 1;

    std::vector<double> marksIn(Range range) const {
        std::vector<double> marks;
        for (auto index = static_cast<int>(std::ceil((range.min - origin) / pitch));
             origin + index * pitch <= range.max; ++index)
            marks.push_back(origin + index * pitch);
        return marks;
    }
};

/// Both ends of the level span are marks: the one is mostly the hardest to escape from, the other the hardest to hit.
Ruler columnsOf(const Circle& circle, int across) {
    constexpr double finest = 0.05;
    const double pitch = std::max(finest, circle.farthest() / std::max(1, across - 1));
    const std::optional<Range> span = circle.levelSpan();
    if (!span) return {0, pitch};
    const double steps = std::round(span->size() / pitch);
    return {span->min, steps > 0 ? span->size() / steps : pitch};
}

Ruler rowsOf(const Circle& circle, int across) {
    constexpr double finest = 0.5;
    // Terrain is kept in floats, and a player put a rounding error under a platform's top falls through it.
    constexpr double exact = 1.0 / 16;
    const double pitch = circle.heights().size() / (std::max(1, across / 2) + 0.5);
    return {0, std::max(finest, std::floor(pitch / exact) * exact)};
}

/// A closed box, with a one-way platform from wall to wall if `ledge` is above its floor.
RoomDef roomOf(Vec2 size, double ledge) {
    RoomDef room{.name = "fair",
                 .terrain = closedBox(static_cast<int>(std::ceil(size.x)), static_cast<int>(std::ceil(size.y)))};
    TerrainDef& terrain = room.terrain;
    constexpr double thickness = 0.2;
    if (ledge > floorLevel + thickness)
        terrain.shapes.push_back(Shape::box(Material::OneWay, {{1, ledge - thickness}, {terrain.width - 1.0, ledge}}));
    return room;
}

} // namespace

FairGround fairGroundFor(const Data& data, KindId kind, AbilityId ability, int across, std::uint64_t seed) {
    const EnemyDef& def = data.enemy(kind);
    const Circle circle{def, ability, data.player.size};
    const Ruler columns = columnsOf(circle, across);
    const Ruler rows = rowsOf(circle, across);
    FairGround ground{.pitch = {columns.pitch, rows.pitch}};
    for (const double y : rows.marksIn(circle.heights()))
        for (const double x : columns.marksIn({0, circle.farthest()}))
            if (circle.holds({x, y})) ground.offsets.push_back({x, y});
    if (ground.offsets.empty()) return ground;

    const Data quietData = withQuietEnemy(data, kind, ability);
    const Data armedData = withArmedEnemy(data, kind, ability);
    ground.harmful = canHarm(quietData.enemy(kind), ability);
    // A flyer hovers so high that the lowest row is the floor.
    const Vec2 feet{runway + std::ceil(circle.farthest()), floorLevel - std::min(0.0, ground.offsets.front().y)};
    const Vec2 size = feet + def.body.size + Vec2{runway, ground.offsets.back().y + data.player.size.y + headroom};
    for (const Vec2 offset : ground.offsets) {
        const Vec2 place = feet + faced(offset, Facing::Left);
        if (!ground.trials.empty() && ground.trials.back().setup.playerAt->y == place.y) {
            ground.trials.push_back(FairTrial{ground.trials.back()});
        } else {
            const Content quiet{quietData, roomOf(size, place.y)};
            const Setup setup{.seed = seed, .placed = false, .spawns = {{.id = def.id, .at = feet}}};
            ground.trials.push_back({quiet, quiet.withData(armedData), setup, ability});
        }
        ground.trials.back().setup.playerAt = place;
    }
    return ground;
}

} // namespace ledgehound
