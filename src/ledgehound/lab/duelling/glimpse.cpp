#include <ledgehound/combat/damage.hpp>
#include <ledgehound/combat/volley.hpp>
#include <ledgehound/lab/duelling/glimpse.hpp>
#include <ledgehound/sim/harm.hpp>

#include <algorithm>

namespace ledgehound {
namespace {

/// How long a mark on the floor is shunned once it has filled, and how far ahead a stinging body is followed.
constexpr double markLingers = 0.5;
constexpr double stingForesight = 0.45;
/// What is feared in front of a foe that winds up with no marker.
constexpr double guessedReach = 2;

std::uint64_t nameOfPeril(ActorId owner, std::int64_t number) {
    return Random::stream(owner.index(), static_cast<std::uint64_t>(number)).state;
}

/// `wait` is the ticks until it is fired. Its path and its blast are drawn for the player too.
void addShot(Glimpse& glimpse, Projectile shot, Tick wait, const Terrain& terrain) {
    const std::uint64_t name = nameOfPeril(shot.owner, -shot.endsAt);
    Peril flight{name,
                 {Box{shot.position, shot.position}.grown(shot.radius)},
                 {secondsIn(wait), secondsIn(shot.endsAt - glimpse.tick)},
                 shot.velocity,
                 shot.gravity};
    if (shot.blastRadius > 0) {
        Tick ticks = wait;
        while (glimpse.tick + ticks < shot.endsAt && advance(shot, terrain)) ++ticks;
        flight.seconds.max = secondsIn(ticks);
        const Range burst = Range{flight.seconds.max, flight.seconds.max}.grown(0.1);
        glimpse.perils.push_back({name, {{shot.position, shot.position}, shot.blastRadius}, burst});
    }
    glimpse.perils.push_back(flight);
}

/// The marker fills as the wind-up runs, which shows when the blow will come.
void addAttack(Glimpse& glimpse, const Enemy& enemy, const Cast& cast, const Terrain& terrain) {
    const Technique& technique = cast.technique;
    const bool harmless = technique.effect == Effect::Teleport || technique.effect == Effect::Summon ||
                          (technique.blow.amount() == 0 && technique.blow.status.kind == Status::None);
    if (harmless || cast.part == AttackPart::Recovery) return;
    const Tick left = cast.duration - cast.elapsed;
    const Tick wait = cast.active() ? 0 : left - 1;
    Peril peril{.name = nameOfPeril(enemy.id, cast.serial),
                .seconds = {secondsIn(wait), secondsIn(left) + (cast.active() ? 0 : technique.active)}};
    if (!cast.active() && technique.telegraph.look == Tell::Pose) {
        const Box box = enemy.body.box();
        peril.shape = {box.including(box.moved(faced({guessedReach, 0}, enemy.facing)))};
        return glimpse.perils.push_back(peril);
    }
    if (!cast.active())
        for (Projectile shot : volleyOf(cast, enemy.body, enemy.facing, glimpse.tick + wait)) {
            shot.owner = enemy.id;
            addShot(glimpse, shot, wait, terrain);
        }

    Body body = enemy.body;
    if (technique.effect == Effect::Leap) body.position = cast.spot;
    const auto shape = hitShapeOf(technique, body, enemy.facing);
    if (!shape) return;
    peril.shape = *shape;
    if (technique.effect == Effect::Leap) {
        peril.seconds.min += secondsIn(std::max(0, cast.flight - (cast.active() ? cast.elapsed : 0)));
        peril.seconds.max = peril.seconds.min + technique.active;
    } else if (technique.effect == Effect::Charge) {
        peril.velocity = cast.active() ? body.velocity : faced({technique.speed, 0}, enemy.facing);
        if (!cast.active()) peril.seconds.max = peril.seconds.min + technique.distance / technique.speed;
    } else {
        peril.shape.core = shape->core.including(shape->core.moved(faced({technique.motion.lunge, 0}, enemy.facing)));
    }
    glimpse.perils.push_back(peril);
}

void addMark(Glimpse& glimpse, ActorId owner, const Omen& omen) {
    if (!omen.at || !omen.showing.on(glimpse.tick)) return;
    const double wait = secondsIn(omen.showing.until - glimpse.tick);
    glimpse.perils.push_back(
        {nameOfPeril(owner, -omen.showing.until), {{*omen.at, *omen.at}, omen.radius}, {wait, wait + markLingers}});
}

double shieldSideOf(const Enemy& enemy, const GuardDef& guard) {
    if (!guardIsUp(enemy, guard)) return 0;
    const auto stops = [&](double way) { return covers(guard, enemy.facing, {way, 0}) ? 1.0 : 0.0; };
    return stops(-1) - stops(1);
}

} // namespace

bool Peril::hurts(const Box& body, double time) const {
    if (!seconds.contains(time)) return false;
    const double flown = time - seconds.min;
    return shape.overlaps(body.moved(Vec2{0, gravity * flown * flown / 2} - velocity * flown));
}

Glimpse glimpseOf(const Simulation& simulation) {
    const State& state = simulation.state();
    const Terrain& terrain = simulation.atlas().terrain();
    Glimpse glimpse{.tick = state.tick};
    for (const Enemy& enemy : state.enemies) {
        if (!enemy.alive()) continue;
        const EnemyDef& def = simulation.defOf(enemy);
        const SeenFoe foe{enemy.id, enemy.body.box(), enemy.body.velocity, def.body.contact.damage > 0,
                          shieldSideOf(enemy, def.health.guard)};
        glimpse.foes.push_back(foe);
        if (foe.stings)
            glimpse.perils.push_back({nameOfPeril(enemy.id, state.tick / ticksPerSecond),
                                      {foe.box.grown(touchMargin)},
                                      {0, stingForesight},
                                      foe.velocity});
        if (enemy.arsenal.cast) addAttack(glimpse, enemy, *enemy.arsenal.cast, terrain);
        if (const TreeRun* const run = state.treeOf(enemy.id)) addMark(glimpse, enemy.id, run->omen);
    }
    for (const Projectile& shot : state.projectiles) addShot(glimpse, shot, 0, terrain);
    return glimpse;
}

} // namespace ledgehound
