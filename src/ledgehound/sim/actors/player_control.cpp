#include <ledgehound/combat/ability_motion.hpp>
#include <ledgehound/sim/actors/character_input.hpp>
#include <ledgehound/sim/props/prop_contacts.hpp>
#include <ledgehound/sim/systems.hpp>

#include <bit>

namespace ledgehound {
namespace {

/// Where the player's lobs land, and what its abilities call the aim.
constexpr double playerAimDistance = 5;

/// One tick of the player's moves.
struct PlayerController {
    World& world;
    Player& player;
    const PlayerDef& def;
    Buttons held;
    Buttons pressed;
    Tick now;

    void report(MoveEventKind kind) const { world.eventSink(playerId)(PlayerMoveEvent{kind, player.body.position}); }

    void updateTimers() const {
        updateInputTimers(player.timers.input, pressed, player.body, now);
        if (player.abilityState.cast) player.timers.comboWindowEndTick = now + secondsToTicks(def.combat.comboWindow);
        if (player.body.groundContact != GroundContact::Air) player.airDashUsed = false;
    }

    void updateFacing() const {
        const std::optional<AbilityCast>& cast = player.abilityState.cast;
        if (player.dashing(now) || (cast && cast->part != AttackPhase::Recovery && !cast->activity.aims)) return;
        player.facing = facingFromDirection(inputAxis(held, Button::Left, Button::Right), player.facing);
    }

    AbilityId chooseNextAttack() const {
        const AbilityId downStrikeAbilityId = findAbility(def.abilities, def.combat.downStrikeAbilityId);
        if (held.has(Button::Down) && player.body.groundContact == GroundContact::Air && downStrikeAbilityId.valid())
            return downStrikeAbilityId;
        const AbilityId last = player.abilityState.lastUsedAbility;
        if (last.valid() && now <= player.timers.comboWindowEndTick)
            if (const AbilityId next = findAbility(def.abilities, def.abilities[last.index()].followUp); next.valid())
                return next;
        return findAbility(def.abilities, def.combat.slashAbilityId);
    }

    /// It aims straight ahead, unless the ability names a target.
    CastAim aimFor(AbilityTarget choice) const {
        const Target& target = findTarget(world.state.interactions.targets, player.targetOf(choice));
        const Vec2 centre = player.body.centre();
        const Vec2 point = target.present && choice != AbilityTarget::Current
                               ? target.box.centre()
                               : centre + mirrorByFacing({playerAimDistance, 0}, player.facing);
        return {target.id, point, normalized(point - centre)};
    }

    void beginAbility(AbilityId ability) const {
        world.abilityRunner(player).begin(ability, aimFor(def.abilities[ability.index()].target));
    }

    /// While an `aim` track runs, the player can turn, and the aim follows.
    void updateAim() const {
        if (std::optional<AbilityCast>& cast = player.abilityState.cast; cast && cast->activity.aims)
            cast->aim = aimFor(cast->definition(world.movesets()).target);
    }

    AbilityMover makeMover() const {
        return {world.abilityRunner(player), world.mainWorker.collision, false, true,
                speedMultiplier(),           player.lastSafePosition};
    }

    double speedMultiplier() const { return player.healthState.speedMultiplier(now) * player.modifiers.speed; }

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

    /// A press during one attack is buffered for the next.
    void tryAttack() const {
        if (player.abilityState.cast || player.dashing(now)) return;
        if (!hasBufferedAttack(world, player.timers.input)) return;
        const AbilityId ability = chooseNextAttack();
        if (!ability.valid() || !player.abilityState.ready(ability, now)) return;
        const CombatContext context = world.combatContext(player);
        const AbilityDef& chosen = def.abilities[ability.index()];
        if (!NumberSource{&context, player.targetOf(chosen.target), 0}.holds(chosen.condition)) return;
        player.timers.input.attackPressedTick = distantPastTick;
        beginAbility(ability);
    }

    void tryDash() const {
        const Tick duration = secondsToTicks(def.dash.duration);
        if (!pressed.has(Button::Dash) || duration == 0 || now < player.timers.dashReadyTick || player.airDashUsed)
            return;
        world.abilityRunner(player).interrupt();
        updateFacing();
        player.timers.dashUntil = now + duration;
        player.timers.dashReadyTick = player.timers.dashUntil + secondsToTicks(def.dash.cooldown);
        player.airDashUsed = player.body.groundContact == GroundContact::Air;
        player.risingInHeldJump = false;
        report(MoveEventKind::Dash);
    }

    /// Whether the press became a jump or a drop.
    bool tryJump(MoveIntent& intent) const {
        const JumpRequest request = takeJumpRequest(world, player.timers.input, player.body, held.has(Button::Down));
        if (request == JumpRequest::None) return false;
        if (request == JumpRequest::DropThrough) {
            intent.dropThrough = true;
        } else if (def.move.jumpHeight > 0) {
            intent.jumpSpeed = jumpSpeedForHeight(def.move.jumpHeight, world.playerMotorParams().gravity);
            player.risingInHeldJump = true;
            report(MoveEventKind::Jump);
        }
        return true;
    }

    void applyJumpCut() const {
        double& rise = player.body.velocity.y;
        if (player.risingInHeldJump && rise > 0 && !held.has(Button::Jump)) rise *= def.move.jumpCutMultiplier;
        player.risingInHeldJump = player.risingInHeldJump && rise > 0 && held.has(Button::Jump);
    }

    MoveIntent makeWalkIntent() const {
        const double speed = (held.has(Button::Run) ? def.move.runSpeed : def.move.walkSpeed) * speedMultiplier();
        // A dash ends at once, so that its length does not depend on acceleration.
        MoveIntent intent{.velocity = {inputAxis(held, Button::Left, Button::Right) * speed, 0},
                          .skipAcceleration = now == player.timers.dashUntil};
        applyJumpCut();
        if (!tryJump(intent))
            applyLadderInput(intent, player.body, world.terrain(),
                             {inputAxis(held, Button::Down, Button::Up), def.move.climbSpeed * speedMultiplier(),
                              !player.risingInHeldJump});
        return intent;
    }

    MoveIntent computeIntent() const {
        updateTimers();
        if (player.healthState.isKnockedBack(now))
            return {.velocity = player.healthState.knockbackVelocity, .skipAcceleration = true};
        if (now < player.timers.hurtUntil || player.modifiers.frozen) return {};
        updateFacing();
        updateAim();
        tryDash();
        tryAttack();
        if (const auto intent = makeCastIntent()) return *intent;
        if (!player.dashing(now)) return makeWalkIntent();
        return {.velocity = {sign(player.facing) * def.dash.speed, 0},
                .fly = !player.body.grounded(),
                .skipAcceleration = true};
    }
};

} // namespace

void controlPlayer(World& world, Buttons held) {
    Player& player = world.state.player;
    const PlayerController controller{world, player, world.data().player, held, held.without(player.held), world.now()};
    player.held = held;
    player.previousPosition = player.body.position;
    if (!player.alive()) return;

    world.abilityRunner(player).advance();
    if (const AbilityId requested = std::exchange(player.abilityState.requestedAbility, {});
        requested.valid() && !player.healthState.isHeld()) {
        player.timers.hurtUntil = std::min(
            player.timers.hurtUntil, std::max(world.now(), player.healthState.statusEffect(StatusKind::Stun).until));
        if (world.now() >= player.timers.hurtUntil) controller.beginAbility(requested);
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
    const bool flies = player.abilityState.cast && player.abilityState.cast->isFlying();
    if (!flies) move(player.body, intent, world.playerMotorParams(), collision);
    collision.setExtraEdges({});
    if (flies) return flyByAbility(controller.makeMover());
    if (before.groundContact == GroundContact::Air && player.body.grounded()) controller.report(MoveEventKind::Land);
    reportContacts(world.abilityRunner(player), before);
}

} // namespace ledgehound
