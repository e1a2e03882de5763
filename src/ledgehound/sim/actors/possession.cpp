#include <ledgehound/ai/enemy_movement.hpp>
#include <ledgehound/ai/machine/state_machine.hpp>
#include <ledgehound/ai/tree/tree_brain.hpp>
#include <ledgehound/sim/actors/character_input.hpp>
#include <ledgehound/sim/actors/possession.hpp>
#include <ledgehound/sim/systems.hpp>

#include <utility>

namespace ledgehound {
namespace {

constexpr Buttons directionButtons{Button::Left, Button::Right, Button::Up, Button::Down};

/// The player, if ahead and within sense range; otherwise a dummy target at the ability's range.
Target choosePossessedTarget(const AiContext& ai, AbilityId ability) {
    constexpr Range standOff{3, 8};
    const Enemy& self = ai.self;
    if (ai.target.present && ai.isTargetInSenseRadius() && ai.facingToTarget() == self.facing) return ai.target;
    const double range = standOff.clamp(ai.def().abilities[ability.index()].params.triggerRange.radius);
    const Vec2 feet = self.body.position + mirrorByFacing({range + self.body.size.x / 2, 0}, self.facing);
    const Box box = Box::fromFeet(feet, self.body.size);
    return {.present = true,
            .grounded = true,
            .box = box,
            .feet = feet,
            .navGoal = feet,
            .airNavGoal = feet,
            .rangePoint = box.centre()};
}

/// One tick of a possessed enemy's moves.
struct PossessedController {
    World& world;
    PossessionState& possession;
    AiContext ai;
    Buttons held;
    Buttons before;
    Enemy& self = ai.self;
    const MoveDef& def = ai.def().move;
    Vec2 inputDirection{inputAxis(held, Button::Left, Button::Right), inputAxis(held, Button::Down, Button::Up)};

    double speed() const { return held.has(Button::Run) ? def.runSpeed : def.walkSpeed; }

    /// Ignores range, cooldowns and attack tokens.
    void updateAttack() const {
        const bool begins = !self.abilityState.cast && !self.isHurtOrStaggered() && !self.body.climbing() &&
                            possession.ability.index() < ai.def().abilities.size() &&
                            hasBufferedPress(world, possession.input, Button::Attack);
        const AbilityId next =
            self.abilityState.cast ? self.abilityState.cast->ability : self.abilityState.requestedAbility;
        if (!begins && !next.valid()) return;
        AiContext aiming = ai;
        aiming.target = choosePossessedTarget(ai, begins ? possession.ability : next);
        self.attackToken.waitingForToken = false;
        // A follow-up needs a target within sense range.
        const double apart = std::exchange(self.awareness.distance, 0);
        if (begins) {
            possession.input.unusedPress(Button::Attack).reset();
            aiming.beginAbility(possession.ability);
        } else {
            aiming.updateAbility();
        }
        self.awareness.distance = apart;
    }

    void updateReportedState() const {
        if (self.isHurtOrStaggered() && ai.now() >= self.fsm.waitUntil)
            setReportedState(ai, AiStateId::Idle, TransitionReason::Recovered);
        if (self.isHurtOrStaggered()) return;
        if (self.abilityState.cast) return setReportedState(ai, AiStateId::Attack, TransitionReason::EditedOrPossessed);
        setReportedState(ai, AiStateId::Idle,
                         self.fsm.state == AiStateId::Attack ? TransitionReason::AttackDone
                                                             : TransitionReason::EditedOrPossessed);
    }

    /// An enemy with a `turn_time` stands still until it has turned.
    double updateFacing() const {
        const Facing way = facingFromDirection(inputDirection.x, self.facing);
        ai.turnTo(way);
        return self.facing == way ? inputDirection.x : 0;
    }

    /// Uses the player's jump buffer and coyote time, but always jumps to full height.
    MoveIntent makeWalkIntent() const {
        MoveIntent intent{.velocity = {updateFacing() * speed() * self.speedMultiplier(ai.now()), 0}};
        const JumpRequest request = takeJumpRequest(world, possession.input, self.body, inputDirection.y < 0);
        intent.dropThrough = request == JumpRequest::DropThrough;
        if (request == JumpRequest::Jump) {
            intent.jumpSpeed = jumpSpeedForHeight(def.jumpHeight, ai.profile.motorParams.gravity);
        } else if (request == JumpRequest::None &&
                   !tryMidAirJump(world, possession.input, self.body, ai.profile, intent) && def.climbs) {
            applyLadderInput(intent, self.body, world.terrain(),
                             {inputDirection.y, ai.profile.climbSpeed, self.body.velocity.y <= 0});
        }
        intent.climbWall = inputDirection.y > 0 && intent.jumpSpeed == 0;
        return intent;
    }

    MoveIntent makeFlyIntent() const {
        const Vec2 heading = normalized({updateFacing(), held.has(Button::Jump) ? 1 : inputDirection.y});
        return {.velocity = heading * speed() * self.speedMultiplier(ai.now()), .fly = true};
    }

    /// Starts in the pressed direction, and continues round corners while that is held. Jump releases the grip.
    void updateCrawl() const {
        constexpr double tangentProbeDistance = 0.2;
        constexpr double goalDistance = 1.5;
        const CrawlMesh& mesh = ai.navigator.crawlMeshFor(ai.profile);
        const auto here = self.agent.clinging() ? mesh.nearest(self.body.position, crawlGrabRadius) : std::nullopt;
        if (here && held.without(before).has(Button::Jump)) {
            self.agent.followState.segment = {.gripState = CrawlerGripState::Falling};
            return move(self.body, releaseGripIntent, ai.profile.motorParams, world.mainWorker.collision);
        }
        if (!here || (held.bits() & directionButtons.bits()) != (before.bits() & directionButtons.bits()))
            possession.crawlDirection = 0;
        if (here && possession.crawlDirection == 0) {
            const double alongTangent = dot(inputDirection, mesh.pointAlongOutline(*here, tangentProbeDistance) -
                                                                mesh.pointAlongOutline(*here, -tangentProbeDistance));
            possession.crawlDirection = std::abs(alongTangent) > contactEpsilon ? sign(alongTangent) : 0;
        }
        if (here && possession.crawlDirection != 0)
            self.agent.moveTo({mesh.pointAlongOutline(*here, possession.crawlDirection * goalDistance)});
        self.agent.setSpeed(speed());
        updateEnemyMovement(ai, world.mainWorker.collision);
        self.agent.stop();
    }

    void updateMovement() const {
        if (self.abilityState.cast || self.isHurtOrStaggered() || ai.kind.hasBodyMotion ||
            ai.now() <= self.healthState.knockbackUntil)
            return updateEnemyMovement(ai, world.mainWorker.collision);
        switch (def.kind) {
        case LocomotionKind::Ground:
            return move(self.body, makeWalkIntent(), ai.profile.motorParams, world.mainWorker.collision);
        case LocomotionKind::Air:
            return move(self.body, makeFlyIntent(), ai.profile.motorParams, world.mainWorker.collision);
        case LocomotionKind::Crawl: return updateCrawl();
        case LocomotionKind::Still: return ai.turnTo(facingFromDirection(inputDirection.x, self.facing));
        }
    }
};

} // namespace

void possessEnemy(World& world, const PossessEnemy& command) {
    PossessionState& possession = world.state.possession;
    if (command.actor != possession.actor) {
        possession = {};
        Enemy* const enemy = world.state.find(command.actor);
        if (!enemy || !enemy->alive()) return;
        const AiContext ai = world.makeAiContext(*enemy);
        possession.actor = enemy->id;
        ai.abilityRunner().interrupt();
        world.mainWorker.navigator.interrupt(ai.agentContext());
        enemy->agent.stop();
        if (TreeInstance* const run = world.state.findTreeInstance(enemy->id)) restartTree(ai, *run);
    }
    possession.ability = command.ability;
}

void controlPossessedEnemy(World& world, Buttons held) {
    PossessionState& possession = world.state.possession;
    if (!world.state.possessedEnemy()) {
        possession = {};
        return;
    }
    Enemy& enemy = *world.state.find(possession.actor);
    enemy.active = true;
    const PossessedController controller{world, possession, world.makeAiContext(enemy), held,
                                         std::exchange(possession.held, held)};
    updateInputTimers(possession.input, held.without(controller.before), enemy.body, world.now());
    controller.updateAttack();
    controller.updateReportedState();
    controller.updateMovement();
}

} // namespace ledgehound
