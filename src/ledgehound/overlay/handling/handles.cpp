#include <ledgehound/combat/hit_shape.hpp>
#include <ledgehound/overlay/handling/handles.hpp>

#include <algorithm>
#include <utility>

namespace ledgehound {
namespace {

using Part = Handle::Part;
using HandleForm = Handle::Form;

constexpr int mostCircles = 3;
/// The top of a patrol point's post, and of the start's flag.
constexpr Vec2 post{0, 0.35};
constexpr Vec2 flagpole{0, 1.9};

/// Gathers one enemy's handles.
struct Gatherer {
    std::vector<Handle>& handles;
    const Enemy& enemy;
    const EnemyDef& def;

    void add(Handle handle) const {
        handle.actor = enemy.id;
        handles.push_back(handle);
    }
    void addRim(Part part, Vec2 centre, double radius, AbilityId ability = {}) const {
        if (radius > 0)
            add({.part = part, .form = HandleForm::Rim, .ability = ability, .at = centre, .radius = radius});
    }

    void addSenses() const {
        const SensesDef& senses = def.senses;
        addRim(Part::Chase, enemy.body.centre(), senses.chaseRadius);
        if (senses.vision() > senses.chaseRadius) addRim(Part::Vision, enemy.body.centre(), senses.vision());
        addRim(Part::Lose, enemy.body.centre(), senses.lose());
        addRim(Part::Leash, enemy.mind.home, senses.leashRadius);
    }

    void addRange(AbilityId ability, bool withCentre) const {
        const Trigger& trigger = def.abilities[ability.index()].technique.trigger;
        const Vec2 centre = triggerCentre(trigger, enemy.body.centre(), enemy.facing);
        addRim(Part::Range, centre, trigger.radius, ability);
        addRim(Part::MinRange, centre, trigger.minRange, ability);
        if (!withCentre) return;
        // A knob on the body would be taken by whoever meant to drag the enemy.
        const bool covered = enemy.body.box().contains(centre);
        const Vec2 stalk{0, covered ? enemy.body.position.y - post.y - centre.y : 0};
        add({.part = Part::RangeCentre, .ability = ability, .at = centre, .stalk = stalk});
    }

    /// A hit with no box of its own has corners too: dragging one gives it a box.
    void addHitBox(AbilityId ability) const {
        const Technique& technique = def.abilities[ability.index()].technique;
        const auto shape = hitShapeOf(technique, enemy.body, enemy.facing);
        if (!shape) return;
        const Box box = shape->bounds();
        for (const Vec2 corner : box.corners())
            add({.part = Part::HitCorner, .ability = ability, .at = corner, .box = box});
        if (technique.hitSize != Vec2{})
            add({.part = Part::HitBox, .form = HandleForm::Area, .ability = ability, .at = box.centre(), .box = box});
    }

    void addPatrol(std::span<const Vec2> points) const {
        for (std::size_t index = 0; index < points.size(); ++index) {
            add({.part = Part::PatrolPoint, .index = index, .at = points[index], .stalk = post});
            if (index == 0) continue;
            // Not the middle, which is where an enemy that has not yet set off stands.
            const Vec2 gap = lerp(points[index - 1], points[index], 0.7);
            if (!enemy.body.box().grown(post.y).contains(gap))
                add({.part = Part::PatrolGap, .index = index, .at = gap, .stalk = post});
        }
    }
};

double gapTo(const Handle& handle, Vec2 point) {
    if (handle.form == HandleForm::Knob) return distance(handle.knob(), point);
    if (handle.form == HandleForm::Rim) return std::abs(distance(handle.at, point) - handle.radius);
    return distance(handle.box.clamp(point), point);
}

Handle handleOf(ActorId actor, const Body& body) {
    return {.part = Part::Actor, .form = HandleForm::Body, .actor = actor, .at = body.position, .box = body.box()};
}

} // namespace

bool hasManyAttacks(const EnemyDef& def) {
    return std::ranges::count(def.abilities, Category::Attack, &AbilityDef::category) > mostCircles;
}

std::vector<Handle> handlesOf(const Simulation& simulation, const InHand& hand) {
    const State& state = simulation.state();
    std::vector<Handle> handles{handleOf(playerId, state.player.body)};
    for (const Enemy& enemy : state.enemies)
        if (enemy.alive() && (!hand.reach || enemy.id == hand.actor || hand.reach->overlaps(enemy.body.box())))
            handles.push_back(handleOf(enemy.id, enemy.body));
    if (const auto& start = simulation.content().room().playerStart)
        handles.push_back({.part = Part::Start, .actor = playerId, .at = *start, .stalk = flagpole});

    const Enemy* const enemy = state.find(hand.actor);
    if (!enemy || !enemy->alive()) return handles;
    const EnemyDef& def = simulation.defOf(*enemy);
    const Gatherer gatherer{handles, *enemy, def};
    if (hand.ability.index() < def.abilities.size()) {
        if (hand.attacks) gatherer.addRange(hand.ability, true);
        if (hand.boxes) gatherer.addHitBox(hand.ability);
    }
    for (std::size_t index = 0; hand.attacks && !hasManyAttacks(def) && index < def.abilities.size(); ++index)
        if (index != hand.ability.index() && def.abilities[index].category == Category::Attack)
            gatherer.addRange(AbilityId::at(index), false);
    if (hand.senses) gatherer.addSenses();
    if (hand.patrols && enemy->placement.valid()) gatherer.addPatrol(simulation.patrolOf(*enemy));
    return handles;
}

std::optional<Handle> handleAt(std::span<const Handle> handles, Vec2 point, double slack) {
    std::optional<Handle> best;
    const auto rank = [&](const Handle& handle) { return std::pair{handle.form, gapTo(handle, point)}; };
    for (const Handle& handle : handles)
        if (gapTo(handle, point) <= slack && (!best || rank(handle) < rank(*best))) best = handle;
    return best;
}

} // namespace ledgehound
