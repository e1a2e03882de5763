#include <ledgehound/combat/hit_shape.hpp>
#include <ledgehound/combat/hitboxes.hpp>
#include <ledgehound/editor/tools/edit_handles.hpp>

#include <algorithm>
#include <utility>

namespace ledgehound {
namespace {

using Part = EditHandle::Part;
using HandlePickShape = EditHandle::PickShape;

constexpr int maxRangeCircles = 3;
/// The top of a patrol point's post, and of the start's flag.
constexpr Vec2 patrolKnobOffset{0, 0.35};
constexpr Vec2 startKnobOffset{0, 1.9};

/// Gathers one enemy's handles.
struct HandleCollector {
    std::vector<EditHandle>& handles;
    const Enemy& enemy;
    const EnemyDef& def;
    const Moveset& moveset;

    void add(EditHandle handle) const {
        handle.actor = enemy.id;
        handles.push_back(handle);
    }
    void addCircle(Part part, Vec2 centre, double radius, AbilityId ability = {}) const {
        if (radius > 0)
            add({.part = part,
                 .pickShape = HandlePickShape::Circle,
                 .ability = ability,
                 .anchorPosition = centre,
                 .radius = radius});
    }

    void addSenses() const {
        const SensesDef& senses = def.senses;
        addCircle(Part::ChaseRadius, enemy.body.centre(), senses.chaseRadius);
        if (senses.effectiveVisionRadius() > senses.chaseRadius)
            addCircle(Part::VisionRadius, enemy.body.centre(), senses.effectiveVisionRadius());
        addCircle(Part::LoseTargetRadius, enemy.body.centre(), senses.effectiveLoseRadius());
        addCircle(Part::LeashRadius, enemy.fsm.home, senses.leashRadius);
    }

    void addRange(AbilityId ability, bool withCentre) const {
        const AbilityTriggerRange& triggerRange = def.abilities[ability.index()].params.triggerRange;
        const Vec2 centre = triggerRangeCentre(triggerRange, enemy.body.centre(), enemy.facing);
        addCircle(Part::AttackRange, centre, triggerRange.radius, ability);
        addCircle(Part::AttackMinRange, centre, triggerRange.minRange, ability);
        if (!withCentre) return;
        // A knob on the body would catch clicks that are meant to drag the enemy.
        const bool covered = enemy.body.box().contains(centre);
        const Vec2 knobOffset{0, covered ? enemy.body.position.y - patrolKnobOffset.y - centre.y : 0};
        add({.part = Part::AttackRangeCentre, .ability = ability, .anchorPosition = centre, .knobOffset = knobOffset});
    }

    /// For its first hitbox. A hit with no box of its own has corners too: dragging one gives it a box.
    void addHitBox(AbilityId ability) const {
        const AbilityParams& params = def.abilities[ability.index()].params;
        const std::vector<HitboxTrack>& own = def.abilities[ability.index()].tracks.of<HitboxTrack>();
        const auto shape = findFirstHitShape(moveset.abilities[ability.index()], enemy.body, enemy.facing);
        if (!shape || (!own.empty() && (own.front().turns() || own.front().anchor != Anchor::Self ||
                                        own.front().shape() == HitboxShape::Beam)))
            return;
        const Box box = shape->bounds();
        for (const Vec2 corner : box.corners())
            add({.part = Part::HitBoxCorner, .ability = ability, .anchorPosition = corner, .box = box});
        if (own.empty() ? params.hitSize != Vec2{} : own.front().shape() != HitboxShape::Body)
            add({.part = Part::HitBox,
                 .pickShape = HandlePickShape::Area,
                 .ability = ability,
                 .anchorPosition = box.centre(),
                 .box = box});
    }

    void addPatrol(std::span<const Vec2> points) const {
        for (std::size_t index = 0; index < points.size(); ++index) {
            add({.part = Part::PatrolPoint,
                 .index = index,
                 .anchorPosition = points[index],
                 .knobOffset = patrolKnobOffset});
            if (index == 0) continue;
            // Not the middle, which is where an enemy that has not yet set off stands.
            const Vec2 gap = lerp(points[index - 1], points[index], 0.7);
            if (!enemy.body.box().expanded(patrolKnobOffset.y).contains(gap))
                add({.part = Part::PatrolInsertPoint,
                     .index = index,
                     .anchorPosition = gap,
                     .knobOffset = patrolKnobOffset});
        }
    }
};

double distanceToHandle(const EditHandle& handle, Vec2 point) {
    if (handle.pickShape == HandlePickShape::Knob) return distance(handle.knobPosition(), point);
    if (handle.pickShape == HandlePickShape::Circle)
        return std::abs(distance(handle.anchorPosition, point) - handle.radius);
    return distance(handle.box.clamp(point), point);
}

EditHandle makeBodyHandle(ActorId actor, const Body& body) {
    return {.part = Part::Actor,
            .pickShape = HandlePickShape::Body,
            .actor = actor,
            .anchorPosition = body.position,
            .box = body.box()};
}

} // namespace

bool hasTooManyAttacksToShowAll(const EnemyDef& def) {
    return std::ranges::count(def.abilities, AbilityCategory::Attack, &AbilityDef::category) > maxRangeCircles;
}

std::vector<EditHandle> collectEditHandles(const Simulation& simulation, const EditHandleFilter& filter) {
    const State& state = simulation.state();
    std::vector<EditHandle> handles{makeBodyHandle(playerId, state.player.body)};
    for (const Enemy& enemy : state.enemies)
        if (enemy.alive() && (!filter.otherEnemiesArea || enemy.id == filter.actor ||
                              filter.otherEnemiesArea->overlaps(enemy.body.box())))
            handles.push_back(makeBodyHandle(enemy.id, enemy.body));
    if (const auto& start = simulation.content().room().playerStart)
        handles.push_back(
            {.part = Part::PlayerStart, .actor = playerId, .anchorPosition = *start, .knobOffset = startKnobOffset});

    const Enemy* const enemy = state.find(filter.actor);
    if (!enemy || !enemy->alive()) return handles;
    const EnemyDef& def = simulation.getEnemyDef(*enemy);
    const HandleCollector collector{handles, *enemy, def, simulation.content().moveset(enemy->kind)};
    if (filter.ability.index() < def.abilities.size()) {
        if (filter.includeAttackRanges) collector.addRange(filter.ability, true);
        if (filter.includeHitBoxes) collector.addHitBox(filter.ability);
    }
    for (std::size_t index = 0;
         filter.includeAttackRanges && !hasTooManyAttacksToShowAll(def) && index < def.abilities.size(); ++index)
        if (index != filter.ability.index() && def.abilities[index].category == AbilityCategory::Attack)
            collector.addRange(AbilityId::at(index), false);
    if (filter.includeSenses) collector.addSenses();
    if (filter.includePatrols && enemy->placement.valid()) collector.addPatrol(simulation.getPatrolPoints(*enemy));
    return handles;
}

std::optional<EditHandle> pickHandleAt(std::span<const EditHandle> handles, Vec2 point, double tolerance) {
    std::optional<EditHandle> best;
    const auto rank = [&](const EditHandle& handle) {
        return std::pair{handle.pickShape, distanceToHandle(handle, point)};
    };
    for (const EditHandle& handle : handles)
        if (distanceToHandle(handle, point) <= tolerance && (!best || rank(handle) < rank(*best))) best = handle;
    return best;
}

} // namespace ledgehound
