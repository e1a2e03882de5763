#include <ledgehound/sim/footwork.hpp>
#include <ledgehound/sim/systems.hpp>

namespace ledgehound {
namespace {

/// One tick of the player's moves.
struct Controls {
    World& world;
    Player& player;
    const PlayerDef& def;
    Buttons held;
    Buttons pressed;
    Tick now;

    void report(Feat feat) const { world.reporter(playerId)(Moved{feat, player.body.position}); }
    bool recent(Tick tick, double seconds) const { return tick != longAgo && now - tick <= ticksIn(seconds); }

    void remember() const {
        PlayerTimers& timers = player.timers;
        if (pressed.has(Button::Jump)) timers.jumpPressedAt = now;
        if (pressed.has(Button::Attack)) timers.attackPressedAt = now;
        if (player.arsenal.cast) timers.comboUntil = now + ticksIn(def.combat.comboWindow);
        if (player.body.footing == Footing::Air) return;
        timers.stoodAt = now;
        player.airDashUsed = false;
    }

    void turn() const {
        const std::optional<Cast>& cast = player.arsenal.cast;
        if (player.dashing(now) || (cast && cast->part != AttackPart::Recovery)) return;
        player.facing = facingAlong(axis(held, Button::Left, Button::Right), player.facing);
    }

    AbilityId nextStrike() const {
        const AbilityId downStrike = findAbility(def.abilities, def.combat.downStrike);
        if (held.has(Button::Down) && player.body.footing == Footing::Air && downStrike.valid()) return downStrike;
        const AbilityId last = player.arsenal.last;
        if (last.valid() && now <= player.timers.comboUntil)
            if (const AbilityId next = findAbility(def.abilities, def.abilities[last.index()].followUp); next.valid())
                return next;
        return findAbility(def.abilities, def.combat.slash);
    }

    /// A press during one strike is kept for the next.
    void strike() const {
        if (player.arsenal.cast || player.dashing(now)) return;
        if (!recent(player.timers.attackPressedAt, def.combat.comboWindow)) return;
        const AbilityId ability = nextStrike();
        if (!ability.valid() || !player.arsenal.ready(ability, now)) return;
        player.timers.attackPressedAt = longAgo;
        world.playerCaster().begin(ability, player.body.centre() + Vec2{sign(player.facing), 0});
    }

    void dash() const {
        const Tick duration = ticksIn(def.dash.duration);
        if (!pressed.has(Button::Dash) || duration == 0 || now < player.timers.dashReadyAt || player.airDashUsed)
            return;
        world.playerCaster().interrupt();
        turn();
        player.timers.dashUntil = now + duration;
        player.timers.dashReadyAt = player.timers.dashUntil + ticksIn(def.dash.cooldown);
        player.airDashUsed = player.body.footing == Footing::Air;
        player.jumping = false;
        report(Feat::Dash);
    }

    /// Whether the press became a jump or a drop.
    bool jump(Intent& intent) const {
        PlayerTimers& timers = player.timers;
        if (!recent(timers.jumpPressedAt, def.move.jumpBuffer) || !recent(timers.stoodAt, def.move.coyoteTime))
            return false;
        timers.jumpPressedAt = timers.stoodAt = longAgo;
        if (held.has(Button::Down) && canDrop(player.body, world.around)) {
            intent.drop = true;
        } else if (def.move.jumpHeight > 0) {
            intent.launch = launchSpeed(def.move.jumpHeight, world.playerGait().gravity);
            player.jumping = true;
            report(Feat::Jump);
        }
        return true;
    }

    void cutJump() const {
        double& rise = player.body.velocity.y;
        if (player.jumping && rise > 0 && !held.has(Button::Jump)) rise *= def.move.jumpCut;
        player.jumping = player.jumping && rise > 0 && held.has(Button::Jump);
    }

    Intent walk() const {
        const double speed = (held.has(Button::Run) ? def.move.runSpeed : def.move.walkSpeed) * player.vitals.pace(now);
        // A dash ends at once, so that its length does not depend on acceleration.
        Intent intent{.velocity = {axis(held, Button::Left, Button::Right) * speed, 0},
                      .instant = now == player.timers.dashUntil};
        cutJump();
        if (!jump(intent))
            climb(
                intent, player.body, world.terrain(),
                {axis(held, Button::Down, Button::Up), def.move.climbSpeed * player.vitals.pace(now), !player.jumping});
        return intent;
    }

    Intent intent() const {
        remember();
        if (player.vitals.pushed(now)) return {.velocity = player.vitals.push, .instant = true};
        if (now < player.timers.hurtUntil) return {};
        turn();
        dash();
        strike();
        if (!player.dashing(now)) return walk();
        return {.velocity = {sign(player.facing) * def.dash.speed, 0}, .fly = !player.body.grounded(), .instant = true};
    }
};

} // namespace

void controlPlayer(World& world, Buttons held) {
    Player& player = world.state.player;
    const Controls controls{world, player, world.data().player, held, held.without(player.held), world.now()};
    player.held = held;
    player.previous = player.body.position;
    if (!player.alive()) return;

    world.playerCaster().advance();
    const bool wasInAir = player.body.footing == Footing::Air;
    move(player.body, controls.intent(), world.playerGait(), world.around);
    if (wasInAir && player.body.grounded()) controls.report(Feat::Land);
}

} // namespace ledgehound
