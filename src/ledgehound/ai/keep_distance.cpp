#include <ledgehound/ai/keep_distance.hpp>

namespace ledgehound {
namespace {

/// It backs off this much farther than it must, and stands within twice that, so that it does not jitter.
constexpr double keepAwayMargin = 0.5;
/// A player farther above or below than this is on another floor, so the enemy does not retreat.
constexpr double sameFloorMaxHeightGap = 2;

/// A place that far from its target, as near as its own floor allows.
std::optional<Vec2> findRetreatPosition(const AiContext& ai, double apart) {
    const Body& body = ai.self.body;
    const Vec2 wanted{ai.target.feet.x - sign(ai.facingToTarget()) * apart, body.position.y};
    if (ai.kind.flies())
        return ai.navWorld.terrain().fits(Box::fromFeet(wanted, body.size)) ? std::optional{wanted} : std::nullopt;
    const NavMesh& mesh = ai.navigator.groundMeshFor(ai.profile);
    const auto spot = mesh.surfaceMap().locateBody(body, ai.now() - 1);
    if (!spot || mesh.surface(spot->surface).kind != SurfaceKind::Floor) return std::nullopt;
    return mesh.surface(spot->surface).nearest(wanted, ai.profile);
}

/// True if it must move to use a ready attack, and retreating to `place` is not enough.
bool mustReposition(const AiContext& ai, std::optional<Vec2> place) {
    const AttackRangeMask attackRangeMask = findReadyAttacksOutOfPosition(ai);
    return attackRangeMask != 0 &&
           !(place && ai.kind.attackRanges.canReach(attackRangeMask, *place, ai.target.feet, ai.navWorld.terrain()));
}

} // namespace

AttackRangeMask findReadyAttacksOutOfPosition(const AiContext& ai) {
    constexpr EnumSet mendedByMoving{AttackEligibility::OutOfRange, AttackEligibility::TooClose,
                                     AttackEligibility::HeightGapTooLarge, AttackEligibility::NoSight,
                                     AttackEligibility::Blocked};
    const std::vector<AbilityDef>& abilities = ai.abilities();
    const AttackContext attackContext = ai.attackContext();
    AttackRangeMask found = 0;
    for (std::size_t index = 0; index < abilities.size(); ++index)
        if ((ai.kind.attackRangeMask >> index & 1U) != 0 &&
            mendedByMoving.has(checkEligibility(AbilityId::at(index), abilities, ai.self.abilityState, attackContext)))
            found |= 1U << index;
    return found;
}

bool tryKeepDistanceFromTarget(const AiContext& ai) {
    Enemy& self = ai.self;
    const BrainDef& def = ai.def().brain;
    const double keep = self.attackToken.waitingForToken ? std::max(def.attackTurnWaitDistance, def.keepAwayDistance)
                                                         : def.keepAwayDistance;
    const double apart = self.awareness.distance;
    const bool level = ai.kind.flies() || std::abs(ai.target.feet.y - self.body.position.y) < sameFloorMaxHeightGap;
    const bool near =
        keep > 0 && apart < keep + 2 * keepAwayMargin && !self.agent.isTraversingLink() && !self.body.inHazard;
    const auto place = near && level && apart < keep ? findRetreatPosition(ai, keep + keepAwayMargin) : std::nullopt;
    const bool holds = near && (self.attackToken.waitingForToken || !mustReposition(ai, place));

    bool& retreating = self.retreating;
    retreating = retreating && holds && self.agent.goal && self.agent.moving() &&
                 (self.agent.goal->point.x - self.body.position.x) * sign(ai.facingToTarget()) < 0;
    if (!holds) return false;

    if (level) self.fsm.noRouteSinceTick.reset();
    if (retreating) return true;
    retreating = place && (self.body.position.x - place->x) * sign(ai.facingToTarget()) > keepAwayMargin / 2;
    if (retreating) {
        self.agent.moveTo({*place});
    } else {
        self.agent.stop();
        ai.faceTarget();
    }
    return true;
}

} // namespace ledgehound
