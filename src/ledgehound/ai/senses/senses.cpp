#include <ledgehound/ai/senses/senses.hpp>

#include <limits>

namespace ledgehound {
namespace {

/// More than the nav goal ever lags behind its target.
constexpr double exactTrackingMargin = 1;

} // namespace

void SightRayBatch::requestSightRay(Enemy& enemy, const Archetype& kind, const Target& target) {
    Awareness& awareness = enemy.awareness;
    awareness.distance =
        target.present ? distance(enemy.body.centre(), target.rangePoint) : std::numeric_limits<double>::infinity();
    const Vec2 centreBefore = enemy.previousPosition + Vec2{0, enemy.body.size.y / 2};
    awareness.distanceAddedByOwnMoves = target.present && enemy.engaged()
                                            ? std::max(0.0, awareness.distanceAddedByOwnMoves + awareness.distance -
                                                                distance(centreBefore, target.rangePoint))
                                            : 0;
    awareness.didCastSightRay = kind.usesSight && awareness.isTargetWithin(kind.senseRadius());
    awareness.seesTarget = false;
    if (awareness.didCastSightRay) requests_.push_back({&enemy, &kind.def->senses, target.rangePoint});
}

void SightRayBatch::castRays(const Terrain& terrain) {
    for (const auto& [enemy, senses, targetPoint] : requests_) {
        Awareness& awareness = enemy->awareness;
        awareness.eyePosition = computeEyePosition(
            enemy->body.centre(), mirrorByFacing(senses->eyeOffset, enemy->facing), senses->sightBlockers, terrain);
        awareness.seesTarget = !terrain.isLineBlocked(awareness.eyePosition, targetPoint, senses->sightBlockers,
                                                      awareness.lastBlockingEdge);
    }
    requests_.clear();
}

void updateAwareness(Enemy& enemy, const Archetype& kind, const Target& target, Tick now) {
    Awareness& awareness = enemy.awareness;
    const SensesDef& senses = kind.def->senses;
    const bool perceived = target.present && (awareness.seesTarget || !senses.needsSight);
    const bool noticeable = perceived && awareness.distance <= senses.effectiveVisionRadius();
    awareness.targetNoticeableTicks = noticeable ? awareness.targetNoticeableTicks + 1 : 0;
    if (noticeable || (perceived && enemy.engaged() && awareness.isTargetWithin(kind.senseRadius())))
        revealTargetPosition(enemy, kind, target, now);
}

Range computeAlertXRange(const Enemy& enemy, const Archetype& kind, const Target& target) {
    const Vec2 centre = target.box.centre();
    const Vec2 offset = enemy.body.centre() - centre;
    const auto rimOf = [&](double radius) {
        return centre.x + std::copysign(std::sqrt(std::max(radius * radius - offset.y * offset.y, 0.0)), offset.x);
    };
    const double inner = rimOf(kind.def->senses.chaseRadius);
    return Range{inner, inner}.expandedToInclude(rimOf(kind.def->senses.effectiveVisionRadius()));
}

void revealTargetPosition(Enemy& enemy, const Archetype& kind, const Target& target, Tick now) {
    // A chaser that only came within range of the nav goal would never catch a target that keeps walking.
    const bool closing = target.grounded && enemy.awareness.distance <= kind.maxAttackRange + exactTrackingMargin;
    const Vec2 navGoal = kind.flies() ? target.airNavGoal : target.navGoal;
    enemy.awareness.lastKnownPosition = closing ? target.feet : navGoal;
    enemy.awareness.lastKnownPositionTick = now;
}

} // namespace ledgehound
