#include <ledgehound/ai/senses/senses.hpp>

#include <limits>

namespace ledgehound {
namespace {

/// More than the nav goal ever lags behind the player.
constexpr double exactTrackingMargin = 1;

} // namespace

void SightRayBatch::requestSightRay(Enemy& enemy, const Archetype& kind, const AiTarget& target) {
    Awareness& awareness = enemy.awareness;
    awareness.distance =
        target.present ? distance(enemy.body.centre(), target.box.centre()) : std::numeric_limits<double>::infinity();
    const Vec2 centreBefore = enemy.previousPosition + Vec2{0, enemy.body.size.y / 2};
    awareness.distanceAddedByOwnMoves = target.present && enemy.engaged()
                                            ? std::max(0.0, awareness.distanceAddedByOwnMoves + awareness.distance -
                                                                distance(centreBefore, target.box.centre()))
                                            : 0;
    awareness.didCastSightRay = kind.usesSight && awareness.isPlayerWithin(kind.senseRadius());
    awareness.seesPlayer = false;
    if (awareness.didCastSightRay) requests_.push_back({&enemy, &kind.def->senses});
}

void SightRayBatch::castRays(const Terrain& terrain, const AiTarget& target) {
    for (const auto& [enemy, senses] : requests_) {
        Awareness& awareness = enemy->awareness;
        awareness.eyePosition = computeEyePosition(
            enemy->body.centre(), mirrorByFacing(senses->eyeOffset, enemy->facing), senses->sightBlockers, terrain);
        awareness.seesPlayer =
            !terrain.isLineBlocked(awareness.eyePosition, target.box.centre(), senses->sightBlockers);
    }
    requests_.clear();
}

void updateAwareness(Enemy& enemy, const Archetype& kind, const AiTarget& target, Tick now) {
    Awareness& awareness = enemy.awareness;
    const SensesDef& senses = kind.def->senses;
    const bool perceived = target.present && (awareness.seesPlayer || !senses.needsSight);
    const bool noticeable = perceived && awareness.distance <= senses.effectiveVisionRadius();
    awareness.playerNoticeableTicks = noticeable ? awareness.playerNoticeableTicks + 1 : 0;
    if (noticeable || (perceived && enemy.engaged() && awareness.isPlayerWithin(kind.senseRadius())))
        revealTargetPosition(enemy, kind, target, now);
}

Range computeAlertXRange(const Enemy& enemy, const Archetype& kind, const AiTarget& target) {
    const Vec2 player = target.box.centre();
    const Vec2 offset = enemy.body.centre() - player;
    const auto rimOf = [&](double radius) {
        return player.x + std::copysign(std::sqrt(std::max(radius * radius - offset.y * offset.y, 0.0)), offset.x);
    };
    const double inner = rimOf(kind.def->senses.chaseRadius);
    return Range{inner, inner}.expandedToInclude(rimOf(kind.def->senses.effectiveVisionRadius()));
}

void revealTargetPosition(Enemy& enemy, const Archetype& kind, const AiTarget& target, Tick now) {
    // A chaser that only came within range of the nav goal would never catch a player who keeps walking.
    const bool closing = target.grounded && enemy.awareness.distance <= kind.maxAttackRange + exactTrackingMargin;
    const Vec2 navGoal = kind.flies() ? target.airNavGoal : target.navGoal;
    enemy.awareness.lastKnownPosition = closing ? target.feet : navGoal;
    enemy.awareness.lastKnownPositionTick = now;
}

} // namespace ledgehound
