#include <ledgehound/combat/shots/rigid_shot.hpp>
#include <ledgehound/sim/combat/projectiles.hpp>
#include <ledgehound/sim/props/prop_physics.hpp>
#include <ledgehound/sim/props/props.hpp>

#include <set>

namespace ledgehound {
namespace {

/// A prop is still while no point of it is faster than this.
constexpr double stillSpeed = 0.05;
constexpr double minLandingNormal = 0.6;

/// Gives back the energy that the solver and the chain have lost, a little in each tick.
void keepSwinging(Prop& prop, double gravity) {
    constexpr double maxSpeedGain = 1.02;
    RigidMotion& motion = prop.rigidMotion;
    const double kinetic = dot(motion.velocity, motion.velocity) / 2;
    // Box2D's velocity is that of half a tick ago.
    const double potential = gravity * (motion.position.y - motion.velocity.y * secondsPerTick / 2);
    if (kinetic > 0 && kinetic + potential < prop.swingEnergy)
        motion.velocity = motion.velocity * std::min(maxSpeedGain, std::sqrt((prop.swingEnergy - potential) / kinetic));
}

/// One tick of the props and the shots that may move in it.
class RigidBodyTick {
public:
    explicit RigidBodyTick(World& world) : world_(world) {}

    void run() {
        bodies_.clear();
        addRigidShots();
        for (const ActorId id : world_.state.props.activeIds)
            if (Prop& prop = *world_.state.findProp(id); prop.isAwake()) addProp(prop);
        if (bodies_.empty()) return;
        addSleepingNeighbours();

        std::vector<RigidImpact>& impacts = world_.scratch.rigidImpacts;
        impacts.clear();
        stepRigidBodies(bodies_, world_.mainWorker.collision, impacts);
        for (std::size_t index = 0; index < shots_.size(); ++index) applyRigidStep(*shots_[index], bodies_[index]);
        for (std::size_t index = 0; index < props_.size(); ++index)
            applyStep(*props_[index], bodies_[shots_.size() + index]);
        for (const RigidImpact& impact : impacts) applyImpact(impact);
    }

private:
    void addRigidShots() {
        if (!world_.state.props.hasHadRigidShots) return;
        for (Projectile& shot : world_.state.projectiles) {
            if (!shot.isRigid() || world_.now() < shot.startTick || world_.now() >= shot.expiryTick) continue;
            shots_.push_back(&shot);
            bodies_.push_back(makeRigidBody(shot, findShotGuides(shot, world_.state).owner));
        }
    }

    void addProp(Prop& prop) {
        props_.push_back(&prop);
        bodies_.push_back({prop.id.value, makeRigidParams(world_, prop), prop.rigidMotion, prop.contacts});
    }

    /// With those that they touch in turn. They take part in this step, but stay asleep unless it moves them.
    void addSleepingNeighbours() {
        if (props_.size() == world_.state.props.all.size()) return;
        std::set<ActorId> added;
        for (std::size_t index = 0; index < bodies_.size(); ++index) // NOLINT(modernize-loop-convert)
            for (Prop* const near : findPropsIn(world_, computeRigidReach(bodies_[index])))
                if (!near->isAwake() && added.insert(near->id).second) addProp(*near);
    }

    /// A moving platform cannot wake a prop, so one in its way does not sleep.
    bool isStill(const Prop& prop) const {
        bool isNearPlatform = false;
        world_.terrain().forEachPlatformIn(prop.body.box().expanded(bodyContactMargin),
                                           [&](const MovingPlatform&) { isNearPlatform = true; });
        return !isNearPlatform &&
               length(prop.rigidMotion.velocity) + std::abs(prop.rigidMotion.spin) * length(prop.body.size) / 2 <
                   stillSpeed;
    }

    void applyStep(Prop& prop, RigidBody& body) {
        prop.previousPosition = prop.body.position;
        prop.previousBounds = prop.body.box();
        prop.previousAngle = prop.rigidMotion.angle;
        prop.rigidMotion = std::move(body.motion);
        prop.contacts = body.contacts;
        if (prop.chain && world_.definitionOf(prop).prop.chain.keepsSwinging) {
            keepSwinging(prop, body.params.gravity);
            prop.mover = {};
        }
        updatePropBounds(world_, prop);
        if (!isStill(prop)) return wakeProp(world_, prop);
        if (!prop.isAwake() || ++prop.stillTicks < propSleepTicks) return;
        prop.rigidMotion.velocity = prop.body.velocity = {};
        prop.rigidMotion.spin = 0;
        prop.mover = {};
    }

    Prop* findProp(std::optional<std::size_t> index) const {
        return index && *index >= shots_.size() ? props_[*index - shots_.size()] : nullptr;
    }

    void applyImpact(const RigidImpact& impact) {
        Prop* const faster = findProp(impact.body);
        Prop* const slower = findProp(impact.other);
        if (slower && faster && faster->mover.actor.valid()) slower->mover = faster->mover;
        if (slower && !faster) slower->mover = {findShotCredit(*shots_[impact.body])};
        for (const auto& [prop, up] : {std::pair{faster, impact.normal.y}, {slower, -impact.normal.y}}) {
            if (!prop || impact.speed < world_.definitionOf(*prop).prop.impactSpeed) continue;
            world_.combatContext(*prop).trigger(up >= minLandingNormal ? ReactionTrigger::Land : ReactionTrigger::Wall);
            wakeProp(world_, *prop);
            if (prop == faster)
                world_.eventSink(prop->id)(PropCollided{
                    prop->body.box().clamp(prop->rigidMotion.position - impact.normal * length(prop->body.size))});
        }
    }

    World& world_;
    /// The shots, and then the props.
    std::vector<RigidBody>& bodies_ = world_.scratch.rigidBodies;
    std::vector<Projectile*> shots_;
    std::vector<Prop*> props_;
};

} // namespace

void moveRigidBodies(World& world) { RigidBodyTick{world}.run(); }

} // namespace ledgehound
