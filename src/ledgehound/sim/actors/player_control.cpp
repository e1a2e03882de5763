#include <ledgehound/combat/ability_motion.hpp>
#include <ledgehound/sim/actors/player_abilities.hpp>
#include <ledgehound/sim/actors/player_meter.hpp>
#include <ledgehound/sim/props/prop_contacts.hpp>
#include <ledgehound/sim/systems.hpp>

#include <bit>

namespace ledgehound {
namespace {

/// One tick of the player's moves.
struct PlayerController : PlayerInputTick {
    const PlayerMoveDef& def = world.playerMoves().move;
    const PlayerDashDef& dash = world.playerMoves().dash;

    void updateTimers() const {
        updateInputTimers(player.timers.input, pressed, player.body, now);
        if (player.abilityState.cast)
            player.timers.comboWindowEndTick = now + secondsToTicks(world.data().player.combat.comboWindow);
        if (player.body.groundContact != GroundContact::Air) player.airDashesUsed = 0;
    }

    void updateFacing() const {
        const std::optional<AbilityCast>& cast = player.abilityState.cast;
        if (player.dashing(now) || (cast && cast->part != AttackPhase::Recovery && !cast->activity.aims)) return;
        player.facing = facingFromDirection(sidewaysInput(), player.facing);
    }

    /// It stays down for as long as there is no room to stand.
    void updateCrouch() const {
        Body& body = player.body;
        const Vec2 standing = world.data().player.size;
        if (def.crouchHeight > 0 && held.has(Button::Down) && body.grounded()) {
            if (!isCrouching()) report(MoveEventKind::Crouch);
            body.size.y = def.crouchHeight;
        } else if (isCrouching() && world.terrain().fits(Box::fromFeet(body.position, standing))) {
            body.size = standing;
        }
    }

    AbilityMover makeMover() const {
        return {world.abilityRunner(player), world.mainWorker.collision, false, true,
                speedMultiplier(),           player.lastSafePosition};
    }

    /// A leap goes its distance ahead, wherever that is.
    std::optional<MoveIntent> makeCastIntent() const {
        if (!player.abilityState.cast || !player.abilityState.cast->movement.hasBegun) return std::nullopt;
        startDueLeap(world.abilityRunner(player),
                     [&](std::size_t, const MoveNumbers& numbers) -> std::optional<LeapTrajectory> {
                         const Vec2 from = player.body.position;
                         return computeLeap(from, from + mirrorByFacing({numbers.distance, 0}, player.facing),
                                            numbers.leapHeight, world.playerMotorParams());
                     });
        return makeAbilityIntent(makeMover());
    }

    /// Whether the running ability keeps this button from its usual move.
    bool isCommittedAgainst(Button button) const {
        const std::optional<AbilityCast>& cast = player.abilityState.cast;
        return cast && cast->definition(world.movesets()).binding.commits && !cancelsAbility(button);
    }

    /// Whether it did.
    bool tryCancelAbilityByMoving() const {
        const bool jumps = player.timers.input.isBuffered(Button::Jump, def.jumpBuffer, now);
        const auto cancels = [&](Button button) { return held.has(button) && cancelsAbility(button); };
        if (!(jumps && cancelsAbility(Button::Jump) && !hasBoundAbility(*this, Button::Jump)) &&
            std::ranges::none_of(std::array{Button::Left, Button::Right, Button::Up, Button::Down}, cancels))
            return false;
        world.abilityRunner(player).interrupt();
        return true;
    }

    void tryDash() const {
        const Tick duration = secondsToTicks(dash.duration);
        const bool isInAir = player.body.groundContact == GroundContact::Air;
        if (!hasBufferedPress(world, player.timers.input, Button::Dash) || duration == 0 ||
            now < player.timers.dashReadyTick || (isInAir && player.airDashesUsed >= dash.airDashes) ||
            isCommittedAgainst(Button::Dash) || hasBoundAbility(*this, Button::Dash) ||
            !checkMeterHolds(*this, dash.cost, Button::Dash))
            return;
        player.timers.input.unusedPress(Button::Dash).reset();
        world.abilityRunner(player).interrupt();
        addToMeter(world, -dash.cost);
        updateFacing();
        // From a wall, it dashes away.
        if (player.body.wallGrip != WallGrip::None)
            player.facing = facingFromDirection(player.body.blockedByWall ? -sidewaysInput() : 0, player.facing);
        player.timers.dashUntil = now + duration;
        player.timers.dashReadyTick = player.timers.dashUntil + secondsToTicks(dash.cooldown);
        player.timers.dashInvulnerableUntil = now + secondsToTicks(dash.invulnerableSeconds);
        player.airDashesUsed += isInAir ? 1 : 0;
        player.risingInHeldJump = false;
        report(MoveEventKind::Dash);
    }

    /// Whether the press became a jump or a drop.
    bool tryJump(MoveIntent& intent) const {
        if (isCommittedAgainst(Button::Jump) || hasBoundAbility(*this, Button::Jump)) return false;
        const JumpRequest request = takeJumpRequest(world, player.timers.input, player.body, held.has(Button::Down));
        std::optional<MoveEventKind> jump;
        if (request == JumpRequest::None) {
            jump = tryMidAirJump(world, player.timers.input, player.body, world.playerAgentParams(), intent);
        } else if (request == JumpRequest::Jump && def.jumpHeight > 0) {
            intent.jumpSpeed = jumpSpeedForHeight(def.jumpHeight, world.playerMotorParams().gravity);
            jump = MoveEventKind::Jump;
        }
        intent.dropThrough = request == JumpRequest::DropThrough;
        if (!jump) return request != JumpRequest::None;
        player.risingInHeldJump = true;
        if (jump == MoveEventKind::AirJump) player.timers.airJumpTick = now;
        report(*jump);
        return true;
    }

    void applyJumpCut() const {
        double& rise = player.body.velocity.y;
        if (player.risingInHeldJump && rise > 0 && !held.has(Button::Jump)) rise *= def.jumpCutMultiplier;
        player.risingInHeldJump = player.risingInHeldJump && rise > 0 && held.has(Button::Jump);
    }

    MoveIntent makeWalkIntent() const {
        const double speed = (isCrouching()           ? def.crouchSpeed
                              : held.has(Button::Run) ? def.runSpeed
                                                      : def.walkSpeed) *
                             speedMultiplier();
        // A dash ends at once, so that its length does not depend on acceleration.
        MoveIntent intent{.velocity = {sidewaysInput() * speed, 0}, .skipAcceleration = now == player.timers.dashUntil};
        applyJumpCut();
        if (tryJump(intent)) return intent;
        applyLadderInput(
            intent, player.body, world.terrain(),
            {inputAxis(held, Button::Down, Button::Up), def.climbSpeed * speedMultiplier(), !player.risingInHeldJump});
        intent.climbWall = held.has(Button::Up);
        return intent;
    }

    MoveIntent computeIntent() const {
        updateTimers();
        updatePlayerAbility(*this);
        if (player.healthState.isKnockedBack(now))
            return {.velocity = player.healthState.knockbackVelocity, .skipAcceleration = true};
        if (now < player.timers.hurtUntil || player.modifiers.frozen) return {};
        const bool hasCancelledByMoving = tryCancelAbilityByMoving();
        updateFacing();
        updatePlayerAim(*this);
        updateCrouch();
        tryDash();
        if (!player.dashing(now) && !hasCancelledByMoving) tryStartBoundAbility(*this);
        if (const auto intent = makeCastIntent()) return *intent;
        if (!player.dashing(now)) return makeWalkIntent();
        return {.velocity = {sign(player.facing) * dash.speed, 0},
                .fly = dash.ignoresGravity && !player.body.grounded(),
                .skipAcceleration = true};
    }

    void reportMove(const Body& before) const {
        if (before.groundContact == GroundContact::Air && player.body.grounded()) report(MoveEventKind::Land);
        if (before.wallGrip == WallGrip::None && player.body.wallGrip != WallGrip::None)
            report(MoveEventKind::WallGrab);
    }
};

} // namespace

void controlPlayer(World& world, Buttons held) {
    if (world.state.host.controlsPlayer) return;
    Player& player = world.state.player;
    const PlayerController controller{{world, held, held.without(player.held)}};
    player.held = held;
    player.previousPosition = player.body.position;
    if (!player.alive()) return;

    regenerateMeter(world);
    world.abilityRunner(player).advance();
    if (const AbilityId requested = std::exchange(player.abilityState.requestedAbility, {});
        requested.valid() && !player.healthState.isHeld()) {
        player.timers.hurtUntil = std::min(
            player.timers.hurtUntil, std::max(world.now(), player.healthState.statusEffect(StatusKind::Stun).until));
        if (world.now() >= player.timers.hurtUntil) startRequestedAbility(controller, requested);
    }
    if (player.healthState.isHeld()) {
        player.healthState.hold.until -=
            player.healthState.hold.mashTicks * std::popcount(controller.pressed.without({Button::Run}).bits());
        return;
    }

    const Body before = player.body;
    CollisionQuery& collision = world.mainWorker.collision;
    collision.setExtraEdges(findPropTopsNearPlayer(world));
    const MoveIntent intent = controller.computeIntent();
    player.passesEnemies = controller.dash.passesEnemies && player.dashing(world.now());
    const bool flies = player.abilityState.cast && player.abilityState.cast->isFlying();
    if (!flies) move(player.body, intent, world.playerMotorParams(), collision);
    collision.setExtraEdges({});
    if (flies) return flyByAbility(controller.makeMover());
    controller.reportMove(before);
    reportContacts(world.abilityRunner(player), before);
}

} // namespace ledgehound
