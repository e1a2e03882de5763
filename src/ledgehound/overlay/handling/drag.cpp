#include <ledgehound/defs/describe.hpp>
#include <ledgehound/defs/field_text.hpp>
#include <ledgehound/overlay/handling/drag.hpp>
#include <ledgehound/overlay/handling/room_edits.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ledgehound {
namespace {

using Part = Handle::Part;

/// Steps to a tile.
constexpr double abilitySteps = 20;

double within(Range range, double value) { return range.clamp(value); }
Vec2 within(Range range, Vec2 value) { return {range.clamp(value.x), range.clamp(value.y)}; }

/// Never 0, which means "none" or "as another" for most radii and sizes.
double extent(double value, double perTile) { return std::max(snapped(value, perTile), 1 / perTile); }

std::string moved(std::string_view what, Vec2 to) { return fmt::format("move {} to ({:g}, {:g})", what, to.x, to.y); }

} // namespace

Drag::Drag(const Bench& bench, const Handle& handle, Vec2 grabbedAt) : handle_(handle), grabbedAt_(grabbedAt) {
    const Simulation& simulation = bench.simulation();
    const Enemy* const enemy = simulation.state().find(handle.actor);
    body_ = enemy ? enemy->body : simulation.state().player.body;
    if (!enemy) return;
    const EnemyDef& def = simulation.defOf(*enemy);
    kind_ = def.id;
    if (handle.ability.valid()) ability_ = def.abilities[handle.ability.index()].id;
    placement_ = placementOf(bench, *enemy);
    facing_ = enemy->facing;
    patrol_ = simulation.patrolOf(*enemy);
    if (placement_.valid() && bench.latest().room().actors[placement_.index()].patrol.empty())
        for (Vec2& point : patrol_) point = snapped(point, fineSteps);
    if (handle.part == Part::PatrolGap)
        patrol_.insert(patrol_.begin() + static_cast<std::ptrdiff_t>(handle.index), handle.at);
}

void Drag::moveTo(Bench& bench, Vec2 pointer, bool fine) {
    outcome_.clear();
    // An undo or a reload may have changed the room under the hand.
    const std::vector<Placement>& actors = bench.roomDraft().actors;
    if (placement_.valid() && (placement_.index() >= actors.size() || actors[placement_.index()].id != kind_)) return;
    if (!kind_.empty() && !bench.latest().data().findEnemy(kind_).valid()) return;

    const Vec2 feet = handle_.at + pointer - grabbedAt_;
    const double perTile = fine ? fineSteps : coarseSteps;
    switch (handle_.part) {
    case Part::Actor:
    case Part::Start: return moveActor(bench, feet, perTile);
    case Part::PatrolPoint:
    case Part::PatrolGap: return movePatrolPoint(bench, feet, perTile);
    default: return tune(bench, pointer, fine);
    }
}

template <class Value> void Drag::set(EnemyDef& def, Value& target, Value value) {
    forEachField(describe(def), [&](const std::string& path, const Field& field) {
        const auto* const ref = std::get_if<Value*>(&field.ref);
        if (!ref || *ref != &target) return;
        target = within({field.about.min, field.about.max}, value);
        outcome_.push_back(fmt::format("edit {}.{}={}", def.id, path, textOf(field)));
    });
}

double Drag::radiusAt(Vec2 pointer) const {
    return handle_.radius + distance(pointer, handle_.at) - distance(grabbedAt_, handle_.at);
}

void Drag::tune(Bench& bench, Vec2 pointer, bool fine) {
    const KindId kind = bench.draft().findEnemy(kind_);
    if (!kind.valid()) return;
    EnemyDef& def = bench.draft().enemies[kind.index()];
    const EnemyDef before = def;
    const double radius = extent(radiusAt(pointer), fine ? fineSteps : coarseSteps);
    SensesDef& senses = def.senses;
    switch (handle_.part) {
    case Part::Chase: set(def, senses.chaseRadius, radius); break;
    case Part::Vision: set(def, senses.visionRadius, std::max(radius, senses.chaseRadius)); break;
    case Part::Lose: set(def, senses.loseRadius, std::max(radius, senses.chaseRadius)); break;
    case Part::Leash: set(def, senses.leashRadius, radius); break;
    default:
        if (const AbilityId ability = findAbility(def.abilities, ability_); ability.valid())
            tuneAbility(def, def.abilities[ability.index()].technique, pointer, fine ? fineSteps : abilitySteps);
    }
    if (def != before) bench.commit();
}

void Drag::tuneAbility(EnemyDef& def, Technique& technique, Vec2 pointer, double perTile) {
    const auto offsetOf = [&](Vec2 point, double steps) {
        return snapped(faced(point - body_.centre(), facing_), steps);
    };
    const Vec2 to = handle_.at + pointer - grabbedAt_;
    Trigger& trigger = technique.trigger;
    switch (handle_.part) {
    case Part::Range: return set(def, trigger.radius, std::max(extent(radiusAt(pointer), perTile), trigger.minRange));
    case Part::MinRange:
        return set(def, trigger.minRange, std::min(snapped(radiusAt(pointer), perTile), trigger.radius));
    case Part::RangeCentre: return set(def, trigger.offset, offsetOf(to, perTile));
    case Part::HitBox: return set(def, technique.hitOffset, offsetOf(to, perTile));
    default: break;
    }
    // The opposite corner stays, so the centre moves in half steps.
    const Vec2 fixed = handle_.box.centre() * 2 - handle_.at;
    const Vec2 span = to - fixed;
    set(def, technique.hitSize, {extent(std::abs(span.x), perTile), extent(std::abs(span.y), perTile)});
    const Vec2 half{std::copysign(technique.hitSize.x, span.x) / 2, std::copysign(technique.hitSize.y, span.y) / 2};
    set(def, technique.hitOffset, offsetOf(fixed + half, 2 * perTile));
}

void Drag::moveActor(Bench& bench, Vec2 feet, double perTile) {
    const Content& content = bench.latest();
    const Vec2 to = kind_.empty()
                        ? placeFor(content, feet, body_.size, false, perTile)
                        : placeFor(content, feet, content.data().enemy(content.data().findEnemy(kind_)), perTile);
    RoomDef& room = bench.roomDraft();
    if (handle_.part == Part::Start) {
        outcome_ = {moved("the player's start", to)};
        if (std::exchange(room.playerStart, to) != to) bench.commit();
        return;
    }
    outcome_ = {moved(kind_.empty() ? "the player" : kind_, to)};
    if (placement_.valid()) {
        if (std::exchange(room.actors[placement_.index()].at, to) != to) bench.commit();
    } else if (std::exchange(movedTo_, to) != to) {
        bench.apply(MoveActor{handle_.actor, to});
    }
}

void Drag::movePatrolPoint(Bench& bench, Vec2 feet, double perTile) {
    if (!placement_.valid()) return;
    const Data& data = bench.latest().data();
    const Vec2 to = placeFor(bench.latest(), feet, data.enemy(data.findEnemy(kind_)), perTile);
    patrol_[handle_.index] = to;
    outcome_ = {moved(fmt::format("{}'s patrol point {}", kind_, handle_.index + 1), to)};
    if (std::exchange(bench.roomDraft().actors[placement_.index()].patrol, patrol_) != patrol_) bench.commit();
}

} // namespace ledgehound
