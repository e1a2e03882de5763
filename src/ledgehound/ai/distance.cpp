#include <ledgehound/ai/distance.hpp>

namespace ledgehound {
namespace {

/// It backs off this much farther than it must, and stands within twice that, so that it does not jitter.
constexpr double slack = 0.5;
/// A player farther above or below than this is on another floor, and no reason to give ground.
constexpr double sameLevel = 2;

/// A place that far from the player, as near as its own floor allows.
std::optional<Vec2> refuge(const Brain& brain, double apart) {
    const Body& body = brain.self.body;
    const Vec2 wanted{brain.quarry.feet.x - sign(brain.facingToPlayer()) * apart, body.position.y};
    if (brain.kind.flies())
        return brain.atlas.terrain().fits(Box::standingAt(wanted, body.size)) ? std::optional{wanted} : std::nullopt;
    const NavMesh& mesh = brain.navigator.meshFor(brain.profile);
    const auto spot = mesh.map().of(body, brain.now() - 1);
    if (!spot || mesh.surface(spot->surface).kind != SurfaceKind::Floor) return std::nullopt;
    return mesh.surface(spot->surface).nearest(wanted, brain.profile);
}

/// It must go elsewhere to use a ready weapon, unless backing away to `place` is all that it needs.
bool mustReposition(const Brain& brain, std::optional<Vec2> place) {
    const ReachSet weapons = weaponsOutOfPosition(brain);
    return weapons != 0 &&
           !(place && brain.kind.reaches.reach(weapons, *place, brain.quarry.feet, brain.atlas.terrain()));
}

} // namespace

ReachSet weaponsOutOfPosition(const Brain& brain) {
    constexpr EnumSet mendedByMoving{Eligibility::OutOfRange, Eligibility::TooClose, Eligibility::HeightGap,
                                     Eligibility::NoSight, Eligibility::Blocked};
    const std::vector<AbilityDef>& abilities = brain.def().abilities;
    const Situation situation = brain.situation();
    ReachSet found = 0;
    for (std::size_t index = 0; index < abilities.size(); ++index)
        if ((brain.kind.weapons >> index & 1U) != 0 &&
            mendedByMoving.has(eligibilityOf(AbilityId::at(index), abilities, brain.self.arsenal, situation)))
            found |= 1U << index;
    return found;
}

bool holdDistance(const Brain& brain) {
    Enemy& self = brain.self;
    const BrainDef& def = brain.def().brain;
    const double keep = self.tactics.waiting ? std::max(def.waitDistance, def.keepAway) : def.keepAway;
    const double apart = self.awareness.distance;
    const bool level = brain.kind.flies() || std::abs(brain.quarry.feet.y - self.body.position.y) < sameLevel;
    const bool near = keep > 0 && apart < keep + 2 * slack && !self.agent.inLink() && !self.body.inHazard;
    const auto place = near && level && apart < keep ? refuge(brain, keep + slack) : std::nullopt;
    const bool holds = near && (self.tactics.waiting || !mustReposition(brain, place));

    bool& retreating = self.tactics.retreating;
    retreating = retreating && holds && self.agent.goal && self.agent.moving() &&
                 (self.agent.goal->point.x - self.body.position.x) * sign(brain.facingToPlayer()) < 0;
    if (!holds) return false;

    if (level) self.mind.blockedSince.reset();
    if (retreating) return true;
    retreating = place && (self.body.position.x - place->x) * sign(brain.facingToPlayer()) > slack / 2;
    if (retreating) {
        self.agent.moveTo({*place});
    } else {
        self.agent.stop();
        brain.facePlayer();
    }
    return true;
}

} // namespace ledgehound
