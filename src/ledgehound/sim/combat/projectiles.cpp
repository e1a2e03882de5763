#include <ledgehound/combat/parts.hpp>
#include <ledgehound/core/prefetch.hpp>
#include <ledgehound/sim/combat/apply_hit.hpp>
#include <ledgehound/sim/combat/emission.hpp>
#include <ledgehound/sim/combat/hit_resolution.hpp>
#include <ledgehound/sim/combat/projectiles.hpp>
#include <ledgehound/sim/combat/reached_actors.hpp>
#include <ledgehound/sim/props/prop_hits.hpp>
#include <ledgehound/sim/systems.hpp>

namespace ledgehound {
namespace {

/// So that a bomb that lies still can be batted back too.
constexpr double minLobbedBackSpeed = 8;

/// Lists the open hitboxes that can do something to a shot.
void indexShotStrikers(World& world) {
    ScratchBuffers& scratch = world.scratch;
    scratch.shotStrikers.clear();
    scratch.shotStrikerIndex.clear();
    if (world.state.projectiles.empty()) return;
    // Only blocks can make a shot that any hitbox strikes.
    const bool anyHitboxStrikes = world.state.interactions.tracksAllActors;
    for (const ActorId id : scratch.actingActors) {
        Actor* const actor = world.state.findActor(id);
        if (!actor || !actor->abilityState.cast ||
            !(anyHitboxStrikes || actor->abilityState.cast->activity.strikesShots))
            continue;
        forEachOpenHitbox(world.combatContext(*actor), [&](const OpenHitbox& open) {
            if (open.track.payload.isSupportive()) return;
            scratch.shotStrikerIndex.add(
                {actor->team, open.shape.bounds(), static_cast<std::int32_t>(scratch.shotStrikers.size())});
            scratch.shotStrikers.push_back({id, &open.track, open.shape});
        });
    }
    scratch.shotStrikerIndex.sort();
}

/// One shot in one tick.
struct ShotUpdate {
    World& world;
    Projectile& shot;

    HitReach reach() const {
        return {shot.owner, shot.team, shot.payload.effects.recipients, shot.target, shot.payload.effects.heal == 0};
    }

    void noteMoment(ShotMoment moment) const {
        if (shot.emits) world.scratch.shotEmissions.push_back({shot, moment});
    }

    HitResult hit(Actor& victim, PartId part, Vec2 at, Vec2 direction) const {
        const Actor* const owner = shot.ownerLink == OwnerLink::None && shot.motion.velocity == Vec2{}
                                       ? nullptr
                                       : world.state.findActor(shot.owner);
        const HitResult result = applyHit(
            world, victim,
            {findShotCredit(shot), shot.payload.damageSpec, at, direction, DamageCause::Attack, shot.payload.effects,
             owner && shot.blastRadius == 0 ? owner->body.centre() : shot.position, part});
        if (!isPropId(victim.id)) reportHitToAttacker(world, shot.owner, result);
        return result;
    }

    /// It now belongs to `striker`, and flies at whoever fired it.
    void reflect(const Actor& striker) const {
        Motion& motion = shot.motion;
        const Actor* const owner = world.state.findActor(shot.owner);
        const Vec2 back =
            owner && owner->alive() ? normalized(owner->body.centre() - shot.position) : -motion.direction;
        if (motion.gravity > 0 && owner)
            setArcTrajectory(motion, owner->body.centre() - shot.position, 1,
                             std::max(length(motion.velocity), minLobbedBackSpeed));
        else
            motion.velocity = back * length(motion.velocity);
        if (shot.ownerLink != OwnerLink::None)
            motion = {.velocity = back * std::max(motion.maxSpeed, length(motion.velocity)), .terrain = motion.terrain};
        motion.direction = back;
        motion.travelled = 0;
        shot.ownerLink = OwnerLink::None;
        shot.range = 0;
        // A bomb that is sent back must not roll past its thrower.
        if (shot.blastRadius > 0) shot.piercesLeft = 0;
        shot.expiryTick += world.now() - std::exchange(shot.startTick, world.now());
        shot.target = std::exchange(shot.owner, striker.id);
        shot.team = striker.team;
        shot.serial = world.state.interactions.nextShotSerial++;
        world.eventSink(striker.id)(ShotStruck{ShotStrikeResult::Reflect, shot.position});
    }

    /// A hitbox's own rule does not apply to what outlasts its hits, such as a bed of spikes.
    ShotStrikeResult resultOf(const HitboxTrack& hitbox) const {
        return hitbox.struckShots != ShotStrikeResult::Nothing && shot.piercesLeft == 0 ? hitbox.struckShots
                                                                                        : shot.whenStruck;
    }

    const ShotStriker* findStriker() const {
        const ShotStriker* first = nullptr;
        const auto isFoe = [&](TeamId team) { return team != shot.team; };
        world.scratch.shotStrikerIndex.forEachIn(shot.sweptBounds(), isFoe, [&](const TeamBoxIndex::Entry& entry) {
            const ShotStriker& striker = world.scratch.shotStrikers[static_cast<std::size_t>(entry.key)];
            const Actor& actor = *world.state.findActor(striker.actor);
            if ((first && first < &striker) || !actor.abilityState.cast) return;
            if (resultOf(*striker.track) == ShotStrikeResult::Nothing && striker.track->push != PushDirection::Down)
                return;
            if (shot.findSweptHitFraction(entry.box, world.terrain()) &&
                striker.shape.overlaps(shot.sweptBounds().expanded(contactEpsilon)) &&
                !world.terrain().isLineBlocked(actor.body.centre(), shot.previousPosition, wallMaterials))
                first = &striker;
        });
        return first;
    }

    /// Whether a hitbox has destroyed it. A bomb that is destroyed does not burst.
    bool isDestroyedByStrike() const {
        const ShotStriker* const striker = findStriker();
        if (!striker) return false;
        Actor& actor = *world.state.findActor(striker->actor);
        noteHitboxContact(world, actor, *striker->track);
        const ShotStrikeResult result = resultOf(*striker->track);
        if (result == ShotStrikeResult::Reflect) reflect(actor);
        if (result != ShotStrikeResult::Destroy) return false;
        // A down strike is reported by its bounce.
        if (striker->track->push != PushDirection::Down) world.eventSink(actor.id)(ShotStruck{result, shot.position});
        shot.blastRadius = 0;
        noteMoment(ShotMoment::Struck);
        return true;
    }

    struct Touch {
        Actor* actor = nullptr;
        PartId part;
        double fraction = 0;
    };

    bool startsInside(const Actor& prop) const {
        const Vec2 start = shot.previousPosition;
        return world.data().enemy(prop.kind).prop.shape == RigidShape::Circle
                   ? distance(start, prop.body.centre()) < prop.body.size.x / 2
                   : prop.body.box().contains(start);
    }

    /// Whether it only passes a corner of the box around it.
    bool missesRoundProp(const Prop& prop) const {
        const Vec2 centre = prop.rigidMotion.position;
        const double reach = prop.body.size.x / 2 + bodyContactMargin + (shot.size == Vec2{} ? shot.radius : 0);
        const Box swept =
            shot.size == Vec2{} ? Box::fromCorners(shot.previousPosition, shot.position) : shot.sweptBounds();
        return world.definitionOf(prop).prop.shape == RigidShape::Circle &&
               distance(swept.clamp(centre), centre) > reach;
    }

    std::optional<Touch> findTouch(ActorId id) const {
        if (shot.piercesLeft != 0 && world.state.interactions.hitMemory.has({{}, shot.serial}, id)) return std::nullopt;
        Actor& actor = *world.state.findActor(id);
        // An enemy may stand inside a prop, which must not stop all its shots.
        if (isPropId(id) && shot.piercesLeft == 0 && startsInside(actor)) return std::nullopt;
        if (const Prop* const prop = world.state.findProp(id); prop && missesRoundProp(*prop)) return std::nullopt;
        // A rigid shot bounces off a prop before their boxes overlap.
        const double margin = isPropId(id) && shot.isRigid() ? bodyContactMargin : 0;
        const auto fractionOf = [&](const Box& box) {
            return shot.findSweptHitFraction(box.expanded(margin), world.terrain());
        };
        const auto struck = findStruckHurtBox(actor, world.blocksOf(actor).parts, world.now(), shot.previousPosition.x,
                                              [&](const Box& box) { return fractionOf(box).has_value(); });
        return struck ? std::optional{Touch{&actor, struck->part, fractionOf(struck->box).value_or(0)}} : std::nullopt;
    }

    bool endsOn(const Touch& touch, bool goesOn) const {
        const Vec2 at = lerp(shot.previousPosition, shot.position, touch.fraction);
        const Vec2 direction =
            normalized(shot.motion.velocity == Vec2{} ? touch.actor->body.centre() - at : shot.motion.velocity);
        const HitResult result =
            shot.blastRadius == 0 || goesOn ? hit(*touch.actor, touch.part, at, direction) : HitResult::None;
        if (result == HitResult::HitGuarded && touch.actor->modifiers.reflectsShots && shot.motion.velocity != Vec2{}) {
            reflect(*touch.actor);
            return false;
        }
        if (!goesOn) {
            shot.position = at;
        } else if (result != HitResult::None) {
            const Tick rehit = secondsToTicks(shot.definition(world.movesets()).rehitSeconds);
            world.state.interactions.hitMemory.add(
                {{{}, shot.serial}, touch.actor->id, rehit > 0 ? world.now() + rehit : shot.expiryTick});
            shot.piercesLeft -= shot.piercesLeft > 0 ? 1 : 0;
        }
        if (!goesOn || result != HitResult::None) noteMoment(ShotMoment::Hit);
        return !goesOn;
    }

    /// A bomb that pierces without limit passes through everyone, and only its blast hurts.
    bool endsOnActor() const {
        if (shot.piercesLeft < 0 && shot.blastRadius > 0) return false;
        const std::span<const ActorId> near =
            findReachedActors(world, reach(), shot.sweptBounds().expanded(shot.isRigid() ? bodyContactMargin : 0));
        const std::int32_t serial = shot.serial;
        std::optional<Touch> first;
        for (const ActorId id : near) {
            if (shot.serial != serial) return false;
            if (shot.piercesLeft == 0 && world.state.interactions.hitMemory.has({{}, serial}, id)) continue;
            const auto touch = findTouch(id);
            if (touch && shot.piercesLeft != 0)
                endsOn(*touch, true);
            else if (touch && (!first || touch->fraction < first->fraction))
                first = touch;
        }
        return first && endsOn(*first, false);
    }

    void burst() const {
        if (shot.blastRadius == 0) return;
        const Vec2 origin = shot.position;
        const auto isInBlast = [&](const Box& box) { return shot.blastHits(box, world.terrain()); };
        const double extent = std::max({shot.blastRadius, shot.halfSize().x, shot.halfSize().y}) + bodyContactMargin;
        for (const ActorId id : findReachedActors(world, reach(), Box{origin, origin}.expanded(extent))) {
            Actor& actor = *world.state.findActor(id);
            const auto struck = findStruckHurtBox(actor, world.blocksOf(actor).parts, world.now(), origin.x, isInBlast);
            if (struck) hit(actor, struck->part, struck->box.clamp(origin), normalized(actor.body.centre() - origin));
        }
        cutPropChains(world, Box{origin, origin}.expanded(extent), findShotCredit(shot), isInBlast);
    }

    bool holdsWhileCondition() const {
        Actor* const owner = world.state.findActor(shot.owner);
        if (!owner) return true;
        const CombatContext context = world.combatContext(*owner);
        return NumberSource{&context, owner->target, 0}.holds(shot.definition(world.movesets()).whileCondition);
    }

    /// False if it has ended.
    bool fly() const {
        if (world.now() >= shot.expiryTick || (shot.hasWhileCondition && !holdsWhileCondition())) {
            noteMoment(ShotMoment::Expiry);
            return false;
        }
        const OwnerLink link = shot.ownerLink;
        const bool isSteered = link != OwnerLink::None || shot.motion.homes();
        // A rigid shot has already moved, with the props.
        const ShotFlight flight =
            shot.isRigid() ? ShotFlight::Continues
                           : advanceProjectile(shot, isSteered ? findShotGuides(shot, world.state) : ShotGuides{},
                                               world.mainWorker.collision);
        if (!world.state.props.all.empty() && shot.blastRadius == 0 && shot.payload.damageSpec.amount() > 0)
            cutPropChains(world, shot.sweptBounds(), findShotCredit(shot),
                          [&](const Box& box) { return shot.findSweptHitFraction(box, world.terrain()).has_value(); });
        if (link == OwnerLink::Orbits && flight == ShotFlight::Finished) return false;
        // On its way back it can hit everyone again.
        if (shot.ownerLink != link) shot.serial = world.state.interactions.nextShotSerial++;
        if ((!world.scratch.shotStrikers.empty() && isDestroyedByStrike()) || endsOnActor()) return false;
        noteMoment(flight == ShotFlight::Continues  ? ShotMoment::Flight
                   : flight == ShotFlight::Finished ? ShotMoment::Expiry
                                                    : ShotMoment::Wall);
        return flight == ShotFlight::Continues;
    }
};

void runShotEmitters(World& world, const Projectile& shot, ShotMoment moment) {
    const Actor* const target = world.state.findActor(shot.target);
    EmitSite site = makeEmitSite(shot, target && target->alive() ? std::optional{target->body.centre()} : std::nullopt,
                                 world.now());
    std::uint64_t seed = shot.seed + mixBits(static_cast<std::uint64_t>(world.now() - shot.startTick));
    for (const auto& [moments, interval, emit] : shot.definition(world.movesets()).emits) {
        const Tick period = std::max(1, secondsToTicks(interval));
        const Tick age = world.now() - shot.startTick + 1;
        if (!moments.has(moment) || (moment == ShotMoment::Flight && age % period != 0)) continue;
        site.repeatIndex = moment == ShotMoment::Flight ? age / period - 1 : 0;
        Actor* const owner = world.state.findActor(shot.owner);
        const std::optional<CombatContext> context = owner ? std::optional{world.combatContext(*owner)} : std::nullopt;
        runEmitter(world, emit, site, {context ? &*context : nullptr, shot.target, ++seed});
    }
}

void countShotsOfEachActor(State& state) {
    if (!state.interactions.tracksAllActors) return;
    state.player.blocks.shotCount = 0;
    for (Enemy& enemy : state.enemies) enemy.blocks.shotCount = 0;
    Actor* owner = nullptr;
    for (const Projectile& shot : state.projectiles) {
        if (!owner || owner->id != shot.owner) owner = state.findActor(shot.owner);
        if (owner) ++owner->blocks.shotCount;
    }
}

void removeExcessShots(World& world) {
    std::vector<Projectile>& shots = world.state.projectiles;
    const std::size_t most = maxLiveProjectiles(world.state);
    if (shots.size() <= most) return;
    reportSpawnLimit(world, shots.back().owner, SpawnLimit::Shots);
    shots.erase(shots.begin(), shots.end() - static_cast<std::ptrdiff_t>(most));
}

} // namespace

ShotGuides findShotGuides(const Projectile& shot, const State& state) {
    const auto centreOf = [&](ActorId id) {
        const Actor* const actor = state.findActor(id);
        return actor && actor->alive() && (id == shot.owner || !actor->modifiers.hidden)
                   ? std::optional{actor->body.centre()}
                   : std::nullopt;
    };
    return {shot.ownerLink == OwnerLink::None ? std::nullopt : centreOf(shot.owner),
            shot.motion.homes() ? centreOf(shot.target) : std::nullopt};
}

void updateProjectiles(World& world) {
    world.scratch.isActorIndexFresh = false;
    removeExcessShots(world);
    indexShotStrikers(world);
    std::vector<Projectile>& shots = world.state.projectiles;
    std::size_t kept = 0;
    for (Projectile& shot : shots) {
        constexpr std::ptrdiff_t prefetchDistance = 4;
        if (&shots.back() - &shot >= prefetchDistance) prefetch((&shot)[prefetchDistance]);
        const ShotUpdate update{world, shot};
        if (world.now() < shot.startTick || update.fly()) {
            if (&shots[kept] != &shot) shots[kept] = std::move(shot);
            ++kept;
        } else {
            update.burst();
            world.eventSink(shot.owner)(ProjectileEnded{shot.position, shot.blastRadius});
        }
    }
    shots.resize(kept);
    for (const auto& [shot, moment] : world.scratch.shotEmissions) runShotEmitters(world, shot, moment);
    world.scratch.shotEmissions.clear();
    removeExcessShots(world);
    countShotsOfEachActor(world.state);
}

} // namespace ledgehound
