#include <ledgehound/defs/describe.hpp>
#include <ledgehound/defs/field_format.hpp>
#include <ledgehound/editor/tools/handle_drag.hpp>
#include <ledgehound/editor/tools/room_edits.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ledgehound {
namespace {

using Part = EditHandle::Part;

/// Grid steps per tile.
constexpr double abilitySnapStepsPerTile = 20;

double clampDragValue(Range range, double value) { return range.clamp(value); }
Vec2 clampDragValue(Range range, Vec2 value) { return {range.clamp(value.x), range.clamp(value.y)}; }

/// Never 0, because for most radii and sizes 0 means "none" or "use another value".
double snapPositive(double value, double perTile) { return std::max(snapToGrid(value, perTile), 1 / perTile); }

std::string formatMoveLogLine(std::string_view what, Vec2 to) {
    return fmt::format("move {} to ({:g}, {:g})", what, to.x, to.y);
}

} // namespace

HandleDrag::HandleDrag(const EditorSession& session, const EditHandle& handle, Vec2 grabPoint)
    : handle_(handle), grabPoint_(grabPoint) {
    const Simulation& simulation = session.simulation();
    const Enemy* const enemy = simulation.state().find(handle.actor);
    body_ = enemy ? enemy->body : simulation.state().player.body;
    if (!enemy) return;
    const EnemyDef& def = simulation.getEnemyDef(*enemy);
    enemyId_ = def.id;
    if (handle.ability.valid()) abilityId_ = def.abilities[handle.ability.index()].id;
    placementId_ = findDraftPlacement(session, *enemy);
    facing_ = enemy->facing;
    patrolPoints_ = simulation.getPatrolPoints(*enemy);
    if (placementId_.valid() && session.committedContent().room().actors[placementId_.index()].patrol.empty())
        for (Vec2& point : patrolPoints_) point = snapToGrid(point, fineSnapStepsPerTile);
    if (handle.part == Part::PatrolInsertPoint)
        patrolPoints_.insert(patrolPoints_.begin() + static_cast<std::ptrdiff_t>(handle.index), handle.anchorPosition);
}

void HandleDrag::moveTo(EditorSession& session, Vec2 pointer, bool fine) {
    logLines_.clear();
    // An undo or a reload may have changed the room during the drag.
    const std::vector<EnemyPlacement>& actors = session.roomDraft().actors;
    if (placementId_.valid() && (placementId_.index() >= actors.size() || actors[placementId_.index()].id != enemyId_))
        return;
    if (!enemyId_.empty() && !session.committedContent().data().findEnemy(enemyId_).valid()) return;

    const Vec2 feet = handle_.anchorPosition + pointer - grabPoint_;
    const double perTile = fine ? fineSnapStepsPerTile : coarseSnapStepsPerTile;
    switch (handle_.part) {
    case Part::Actor:
    case Part::PlayerStart: return moveActor(session, feet, perTile);
    case Part::PatrolPoint:
    case Part::PatrolInsertPoint: return movePatrolPoint(session, feet, perTile);
    default: return dragTunableValue(session, pointer, fine);
    }
}

template <class Value> void HandleDrag::setClampedField(EnemyDef& def, Value& target, Value value) {
    forEachField(describe(def), [&](const std::string& path, const Field& field) {
        const auto* const ref = std::get_if<Value*>(&field.ref);
        if (!ref || *ref != &target) return;
        target = clampDragValue({field.info.min, field.info.max}, value);
        logLines_.push_back(fmt::format("edit {}.{}={}", def.id, path, formatFieldValue(field)));
    });
}

double HandleDrag::computeRadiusAtPointer(Vec2 pointer) const {
    return handle_.radius + distance(pointer, handle_.anchorPosition) - distance(grabPoint_, handle_.anchorPosition);
}

void HandleDrag::dragTunableValue(EditorSession& session, Vec2 pointer, bool fine) {
    const ArchetypeId kind = session.draft().findEnemy(enemyId_);
    if (!kind.valid()) return;
    EnemyDef& def = session.draft().enemies[kind.index()];
    const EnemyDef before = def;
    const double radius =
        snapPositive(computeRadiusAtPointer(pointer), fine ? fineSnapStepsPerTile : coarseSnapStepsPerTile);
    SensesDef& senses = def.senses;
    switch (handle_.part) {
    case Part::ChaseRadius: setClampedField(def, senses.chaseRadius, radius); break;
    case Part::VisionRadius: setClampedField(def, senses.visionRadius, std::max(radius, senses.chaseRadius)); break;
    case Part::LoseTargetRadius: setClampedField(def, senses.loseRadius, std::max(radius, senses.chaseRadius)); break;
    case Part::LeashRadius: setClampedField(def, senses.leashRadius, radius); break;
    default:
        if (const AbilityId ability = findAbility(def.abilities, abilityId_); ability.valid())
            dragAbilityValue(def, def.abilities[ability.index()], pointer,
                             fine ? fineSnapStepsPerTile : abilitySnapStepsPerTile);
    }
    if (def != before) session.commit();
}

void HandleDrag::dragAbilityValue(EnemyDef& def, AbilityDef& ability, Vec2 pointer, double perTile) {
    const auto offsetOf = [&](Vec2 point, double steps) {
        return snapToGrid(mirrorByFacing(point - body_.centre(), facing_), steps);
    };
    const Vec2 to = handle_.anchorPosition + pointer - grabPoint_;
    AbilityTriggerRange& triggerRange = ability.params.triggerRange;
    std::vector<HitboxTrack>& own = ability.tracks.of<HitboxTrack>();
    Vec2& hitSize = own.empty() ? ability.params.hitSize : own.front().size;
    Vec2& hitOffset = own.empty() ? ability.params.hitOffset : own.front().offset;
    switch (handle_.part) {
    case Part::AttackRange:
        return setClampedField(def, triggerRange.radius,
                               std::max(snapPositive(computeRadiusAtPointer(pointer), perTile), triggerRange.minRange));
    case Part::AttackMinRange:
        return setClampedField(def, triggerRange.minRange,
                               std::min(snapToGrid(computeRadiusAtPointer(pointer), perTile), triggerRange.radius));
    case Part::AttackRangeCentre: return setClampedField(def, triggerRange.offset, offsetOf(to, perTile));
    case Part::HitBox: return setClampedField(def, hitOffset, offsetOf(to, perTile));
    default: break;
    }
    // The opposite corner stays, so the centre moves in half steps.
    const Vec2 fixed = handle_.box.centre() * 2 - handle_.anchorPosition;
    const Vec2 span = to - fixed;
    setClampedField(def, hitSize, {snapPositive(std::abs(span.x), perTile), snapPositive(std::abs(span.y), perTile)});
    const Vec2 half{std::copysign(hitSize.x, span.x) / 2, std::copysign(hitSize.y, span.y) / 2};
    setClampedField(def, hitOffset, offsetOf(fixed + half, 2 * perTile));
}

void HandleDrag::moveActor(EditorSession& session, Vec2 feet, double perTile) {
    const Content& content = session.committedContent();
    const Vec2 to =
        enemyId_.empty()
            ? findPlacementPosition(content, feet, body_.size, false, perTile)
            : findPlacementPosition(content, feet, content.data().enemy(content.data().findEnemy(enemyId_)), perTile);
    RoomDef& room = session.roomDraft();
    if (handle_.part == Part::PlayerStart) {
        logLines_ = {formatMoveLogLine("the player's start", to)};
        if (std::exchange(room.playerStart, to) != to) session.commit();
        return;
    }
    logLines_ = {formatMoveLogLine(enemyId_.empty() ? "the player" : enemyId_, to)};
    if (placementId_.valid()) {
        if (std::exchange(room.actors[placementId_.index()].at, to) != to) session.commit();
    } else if (std::exchange(lastMovePosition_, to) != to) {
        session.apply(MoveActor{handle_.actor, to});
    }
}

void HandleDrag::movePatrolPoint(EditorSession& session, Vec2 feet, double perTile) {
    if (!placementId_.valid()) return;
    const Data& data = session.committedContent().data();
    const Vec2 to =
        findPlacementPosition(session.committedContent(), feet, data.enemy(data.findEnemy(enemyId_)), perTile);
    patrolPoints_[handle_.index] = to;
    logLines_ = {formatMoveLogLine(fmt::format("{}'s patrol point {}", enemyId_, handle_.index + 1), to)};
    if (std::exchange(session.roomDraft().actors[placementId_.index()].patrol, patrolPoints_) != patrolPoints_)
        session.commit();
}

} // namespace ledgehound
