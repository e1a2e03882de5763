#include <ledgehound/combat/parts.hpp>
#include <ledgehound/sim/combat/apply_hit.hpp>
#include <ledgehound/sim/combat/reached_actors.hpp>
#include <ledgehound/sim/hosting/host_damage.hpp>
#include <ledgehound/sim/hosting/host_targets.hpp>
#include <ledgehound/sim/props/prop_hits.hpp>

namespace ledgehound {
namespace {

struct HostAttack {
    World& world;
    const DealDamage& command;
    const Actor* attacker = world.state.findActor(command.source);
    TeamId team = attacker ? attacker->team : TargetState{}.team;

    /// Where it seems to come from.
    Vec2 originFor(const Actor& victim) const {
        if (command.direction != Vec2{}) return victim.body.centre() - command.direction * length(victim.body.size);
        if (attacker && attacker->alive()) return attacker->body.centre();
        return command.victim.valid() ? victim.body.centre() : command.area.centre();
    }

    void hit(Actor& victim, const HurtBox& struck) const {
        const Vec2 origin = originFor(victim);
        const Vec2 direction = command.direction != Vec2{} ? normalized(command.direction)
                                                           : Vec2{sign(victim.body.position.x - origin.x), 0};
        applyHit(world, victim,
                 {.source = attacker ? command.source : ActorId{},
                  .damageSpec = command.damageSpec,
                  .at = struck.box.clamp(origin),
                  .direction = direction,
                  .origin = origin,
                  .part = struck.part});
    }

    void hitFoesInArea() const {
        const auto isInArea = [&](const Box& box) { return box.overlaps(command.area); };
        world.scratch.isActorIndexFresh = false;
        for (const ActorId id :
             findReachedActors(world, {.attacker = command.source, .team = team, .reachesProps = true}, command.area)) {
            Actor& victim = *world.state.findActor(id);
            const auto struck =
                findStruckHurtBox(victim, world.blocksOf(victim).parts, world.now(), originFor(victim).x, isInArea);
            if (struck && !isHostTarget(world.state, id)) hit(victim, *struck);
        }
        cutPropChains(world, command.area, command.source, isInArea);
    }

    void destroyShotsInArea() const {
        std::erase_if(world.state.projectiles, [&](const Projectile& shot) {
            if (shot.team == team || shot.whenStruck == ShotStrikeResult::Nothing || world.now() < shot.startTick ||
                !shot.shape().overlaps(command.area))
                return false;
            world.eventSink(shot.owner)(ProjectileEnded{shot.position});
            return true;
        });
    }
};

} // namespace

void dealDamage(World& world, const DealDamage& command) {
    const HostAttack attack{world, command};
    if (!command.victim.valid()) {
        attack.hitFoesInArea();
        attack.destroyShotsInArea();
    } else if (Actor* const victim = world.state.findActor(command.victim);
               victim && !toTargetId(command.victim).valid()) {
        attack.hit(*victim, {{}, victim->body.box()});
    }
}

} // namespace ledgehound
