#include <ledgehound/ai/locomotion.hpp>
#include <ledgehound/ai/machine.hpp>
#include <ledgehound/ai/tree/think.hpp>
#include <ledgehound/sim/enemy_control.hpp>
#include <ledgehound/sim/footwork.hpp>
#include <ledgehound/sim/systems.hpp>

#include <utility>

namespace ledgehound {
namespace {

constexpr Buttons directions{Button::Left, Button::Right, Button::Up, Button::Down};

/// What it attacks: the player if that is ahead and within its senses, or else a stand-in at the ability's range.
Quarry targetOf(const Brain& brain, AbilityId ability) {
    constexpr Range standOff{3, 8};
    const Enemy& self = brain.self;
    if (brain.quarry.present && brain.playerInSenseRadius() && brain.facingToPlayer() == self.facing)
        return brain.quarry;
    const double range = standOff.clamp(brain.def().abilities[ability.index()].technique.trigger.radius);
    const Vec2 feet = self.body.position + faced({range + self.body.size.x / 2, 0}, self.facing);
    return {true, true, Box::standingAt(feet, self.body.size), feet, feet, feet};
}

/// One tick of the moves of an enemy that a person drives.
struct Reins {
    World& world;
    Possession& control;
    Brain brain;
    Buttons held;
    Buttons before;
    Enemy& self = brain.self;
    const MoveDef& def = brain.def().move;
    Vec2 wish{axis(held, Button::Left, Button::Right), axis(held, Button::Down, Button::Up)};

    bool pressed(Button button) const { return held.has(button) && !before.has(button); }
    bool recent(Tick tick, double seconds) const { return tick != longAgo && brain.now() - tick <= ticksIn(seconds); }
    double speed() const { return held.has(Button::Run) ? def.runSpeed : def.walkSpeed; }

    void remember() const {
        if (pressed(Button::Jump)) control.jumpPressedAt = brain.now();
        if (pressed(Button::Attack)) control.attackPressedAt = brain.now();
        if (self.body.footing != Footing::Air) control.stoodAt = brain.now();
    }

    /// Neither range, nor a cooldown, nor its turn holds an ability back.
    void fight() const {
        const bool begins = !self.arsenal.cast && !self.reeling() && !self.body.climbing() &&
                            control.ability.index() < brain.def().abilities.size() &&
                            recent(control.attackPressedAt, world.data().player.combat.comboWindow);
        if (!begins && !self.arsenal.cast) return;
        Brain aiming = brain;
        aiming.quarry = targetOf(brain, begins ? control.ability : self.arsenal.cast->ability);
        self.tactics.waiting = false;
        // A follow-up asks for a target within its senses.
        const double apart = std::exchange(self.awareness.distance, 0);
        if (begins) {
            control.attackPressedAt = longAgo;
            aiming.begin(control.ability);
        } else {
            aiming.runAbility();
        }
        self.awareness.distance = apart;
    }

    void showState() const {
        if (self.reeling() && brain.now() >= self.mind.waitUntil) relabel(brain, StateId::Idle, Reason::Recovered);
        if (self.reeling()) return;
        if (self.arsenal.cast) return relabel(brain, StateId::Attack, Reason::Edited);
        relabel(brain, StateId::Idle, self.mind.state == StateId::Attack ? Reason::AttackDone : Reason::Edited);
    }

    /// One that is slow to turn stands until it has.
    double turn() const {
        const Facing way = facingAlong(wish.x, self.facing);
        brain.turnTo(way);
        return self.facing == way ? wish.x : 0;
    }

    /// It is given the player's grace in timing a jump, but always jumps its full height.
    Intent walk() const {
        const auto& grace = world.data().player.move;
        Intent intent{.velocity = {turn() * speed() * self.pace(brain.now()), 0}};
        if (recent(control.jumpPressedAt, grace.jumpBuffer) && recent(control.stoodAt, grace.coyoteTime)) {
            control.jumpPressedAt = control.stoodAt = longAgo;
            intent.drop = wish.y < 0 && canDrop(self.body, world.around);
            if (!intent.drop) intent.launch = launchSpeed(def.jumpHeight, brain.profile.gait.gravity);
        } else if (def.climbs) {
            climb(intent, self.body, world.terrain(), {wish.y, brain.profile.climbSpeed, self.body.velocity.y <= 0});
        }
        return intent;
    }

    Intent fly() const {
        const Vec2 heading = normalized({turn(), held.has(Button::Jump) ? 1 : wish.y});
        return {.velocity = heading * speed() * self.pace(brain.now()), .fly = true};
    }

    /// It sets off the way that is pressed, and keeps on round corners while that is held. Jump lets go.
    void crawl() const {
        constexpr double glance = 0.2;
        constexpr double lead = 1.5;
        const CrawlMesh& mesh = brain.navigator.crawlMeshFor(brain.profile);
        const auto here = self.agent.clinging() ? mesh.nearest(self.body.position, grasp) : std::nullopt;
        if (here && pressed(Button::Jump)) {
            self.agent.itinerary.leg = {.grip = Grip::Falling};
            return move(self.body, lettingGo, brain.profile.gait, world.around);
        }
        if (!here || (held.bits() & directions.bits()) != (before.bits() & directions.bits())) control.way = 0;
        if (here && control.way == 0) {
            const double lean = dot(wish, mesh.along(*here, glance) - mesh.along(*here, -glance));
            control.way = std::abs(lean) > touching ? sign(lean) : 0;
        }
        if (here && control.way != 0) self.agent.moveTo({mesh.along(*here, control.way * lead)});
        self.agent.setSpeed(speed());
        travel(brain, world.around);
        self.agent.stop();
    }

    void steer() const {
        if (self.arsenal.cast || self.reeling() || brain.now() <= self.vitals.pushedUntil)
            return travel(brain, world.around);
        switch (def.kind) {
        case Locomotion::Ground: return move(self.body, walk(), brain.profile.gait, world.around);
        case Locomotion::Air: return move(self.body, fly(), brain.profile.gait, world.around);
        case Locomotion::Crawl: return crawl();
        case Locomotion::Still: return brain.turnTo(facingAlong(wish.x, self.facing));
        }
    }
};

} // namespace

void takeControl(World& world, const TakeControl& command) {
    Possession& control = world.state.control;
    if (command.actor != control.actor) {
        control = {};
        Enemy* const enemy = world.state.find(command.actor);
        if (!enemy || !enemy->alive()) return;
        const Brain brain = world.brainOf(*enemy);
        control.actor = enemy->id;
        brain.caster().interrupt();
        world.navigator.interrupt(brain.traveller());
        enemy->agent.stop();
        if (TreeRun* const run = world.state.treeOf(enemy->id)) restartTree(brain, *run);
    }
    control.ability = command.ability;
}

void controlEnemy(World& world, Buttons held) {
    Possession& control = world.state.control;
    if (!world.state.controlled()) {
        control = {};
        return;
    }
    Enemy& enemy = *world.state.find(control.actor);
    enemy.active = true;
    const Reins reins{world, control, world.brainOf(enemy), held, std::exchange(control.held, held)};
    reins.remember();
    reins.fight();
    reins.showState();
    reins.steer();
}

} // namespace ledgehound
