#include <ledgehound/combat/parts.hpp>
#include <ledgehound/sim/actors/player.hpp>
#include <ledgehound/sim/combat/apply_hit.hpp>
#include <ledgehound/sim/combat/hit_resolution.hpp>
#include <ledgehound/sim/combat/reached_actors.hpp>
#include <ledgehound/sim/props/prop_hits.hpp>
#include <ledgehound/sim/room/spawn_slots.hpp>
#include <ledgehound/sim/systems.hpp>

namespace ledgehound {
namespace {

/// Unless a host controls the player, its invulnerability protects it instead.
constexpr Tick touchRehitTicks = ticksPerSecond / 2;

Hit makeTerrainHit(const Body& body, double damage) {
    return {{}, {damage, 0}, body.position, {}, DamageCause::Terrain};
}

bool hitsHazard(World& world, const OpenHitbox& open) {
    const Box bounds = open.shape.bounds();
    return std::ranges::any_of(world.mainWorker.collision.edgesNear(bounds), [&](const Edge& edge) {
        return edge.material == TerrainMaterial::Hazard && overlaps(bounds, edge) &&
               open.shape.hits(edge.bounds, open.source, world.terrain());
    });
}

bool isGod(const World& world, const Actor& actor) { return actor.isPlayer() && world.state.player.god; }

/// One shape of one hitbox in one tick. It copies what it needs of the ability, which a hit on its owner may end.
struct HitboxSwing {
    World& world;
    const CombatContext& context;
    const OpenHitbox& open;
    Actor& attacker = context.self;
    const HitboxTrack& track = open.track;
    /// Hitboxes that open together are one swing, so the first that touches an actor is the one that hits it.
    HitSource source{attacker.id, attacker.abilityState.cast->startTick +
                                      attacker.abilityState.cast->tracks[open.trackIndex].repeatFrom};
    Vec2 origin = track.anchor == Anchor::Self ? attacker.body.centre() : open.source.centre();
    std::optional<Payload> payload;

    Vec2 pushDirection(const Actor& victim) const {
        if (track.push == PushDirection::Down) return {0, -1};
        const double outward = track.push == PushDirection::Away ? victim.body.position.x - origin.x : 0;
        return {sign(facingFromDirection(outward, attacker.facing)), 0};
    }

    void recoilFrom(const Actor& victim, Vec2 direction) const {
        if (isGod(world, attacker) || attacker.modifiers.armored || track.shape() == HitboxShape::Beam ||
            track.anchor != Anchor::Self)
            return;
        const GuardDef guard = victim.kind.valid() ? world.data().enemy(victim.kind).health.guard : GuardDef{};
        applyKnockback(attacker.healthState, {-direction.x * guard.attackerRecoilSpeed, 0},
                       secondsToTicks(world.data().game.knockbackTime), world.now());
    }

    /// Whether it touched the victim, even one that it could not hurt.
    bool tryHit(Actor& victim) {
        HitMemory& memory = world.state.interactions.hitMemory;
        if (memory.has(source, victim.id)) return false;
        const auto struck =
            findStruckHurtBox(victim, world.blocksOf(victim).parts, world.now(), origin.x,
                              [&](const Box& box) { return open.shape.hits(box, open.source, world.terrain()); });
        std::optional<AbilityCast>& cast = attacker.abilityState.cast;
        if (!struck || (!payload && !cast)) return false;
        if (!payload) {
            NumberSource draw = context.numbersOfTrack(open.trackIndex, cast->tracks[open.trackIndex].repeatIndex + 1);
            payload = drawPayload(track.payload, context.movesets, cast->moveset, attacker.modifiers.damageDealt, draw);
        }
        const Vec2 direction = pushDirection(victim);
        const HitResult result = applyHit(world, victim,
                                          {attacker.id, payload->damageSpec, struck->box.clamp(origin), direction,
                                           DamageCause::Attack, payload->effects, origin, struck->part});
        if (result != HitResult::None) memory.add({source, victim.id, neverTick});
        // A prop does not count as the hit that an ability or a reaction waits for.
        if (isPropId(victim.id)) return true;
        if (result == HitResult::HitGuarded) recoilFrom(victim, direction);
        // A god is not hurt, but an enemy that is being tuned must act as if it were.
        const bool isFirstOnGod = isGod(world, victim) && cast && !cast->hasHitTarget;
        reportHitToAttacker(world, attacker.id, isFirstOnGod ? HitResult::Uninterrupted : result);
        if (cast && (result != HitResult::None || isFirstOnGod)) cast->hasPendingHit = true;
        return true;
    }

    void run() {
        const HitReach reach{attacker.id, attacker.team, track.payload.recipients,
                             attacker.abilityState.cast->aim.target, track.payload.isHarmful()};
        bool touched = false;
        for (const ActorId id : findReachedActors(world, reach, open.shape.bounds()))
            touched |= tryHit(*world.state.findActor(id));
        if (reach.reachesProps)
            cutPropChains(world, open.shape.bounds(), attacker.id,
                          [&](const Box& box) { return open.shape.hits(box, open.source, world.terrain()); });
        if (touched || (track.push == PushDirection::Down && hitsHazard(world, open)))
            noteHitboxContact(world, attacker, track);
    }
};

void resolveHitboxes(World& world, Actor& attacker) {
    if (!attacker.abilityState.cast || !attacker.abilityState.cast->activity.hits) return;
    const CombatContext context = world.combatContext(attacker);
    forEachOpenHitbox(context, [&](const OpenHitbox& open) { HitboxSwing{world, context, open}.run(); });
}

void resolveTouch(World& world, Actor& toucher, const Box& box, DamageSpec contact) {
    contact.multiplier *= toucher.modifiers.damageDealt;
    if (contact.amount() <= 0 && !world.blocksOf(toucher).reactsTo(ReactionTrigger::Touch)) return;
    HitMemory& memory = world.state.interactions.hitMemory;
    const HitSource source{toucher.id, distantPastTick};
    for (const ActorId id : findReachedActors(world, {toucher.id, toucher.team}, box.expanded(bodyContactMargin))) {
        Actor& victim = *world.state.findActor(id);
        const auto struck = findStruckHurtBox(
            victim, world.blocksOf(victim).parts, world.now(), toucher.body.position.x, [&](const Box& target) {
                return areTouching(box, target) && hasLineOfEffect(toucher.body.box(), target, world.terrain());
            });
        if (!struck || victim.healthState.hold.holder == toucher.id ||
            (victim.isPlayer() && isStomp(world.state.player, toucher, world.blocksOf(toucher))))
            continue;
        world.combatContext(toucher).trigger(ReactionTrigger::Touch);
        if (contact.amount() <= 0 || memory.has(source, id)) continue;
        const Facing away = facingFromDirection(victim.body.position.x - toucher.body.position.x, toucher.facing);
        const HitResult result = applyHit(world, victim,
                                          {.source = toucher.id,
                                           .damageSpec = contact,
                                           .at = struck->box.clamp(toucher.body.centre()),
                                           .direction = {sign(away), 0},
                                           .part = struck->part});
        reportHitToAttacker(world, toucher.id, result);
        if (result != HitResult::None && (!victim.isPlayer() || world.state.host.controlsPlayer ||
                                          result == HitResult::HitGuarded || struck->part.valid()))
            memory.add({source, id, world.now() + touchRehitTicks});
    }
}

void resolveContactDamage(World& world, Actor& actor, const DamageSpec& bodyContact) {
    if (actor.modifiers.intangible || actor.healthState.isHeld()) return;
    resolveTouch(world, actor, actor.body.box(), bodyContact);
    const std::vector<PartDef>& parts = world.blocksOf(actor).parts;
    for (PartId id{0}; id.index() < parts.size(); ++id.value)
        if (const PartDef& part = parts[id.index()]; actor.blocks.presentParts.has(id.value))
            resolveTouch(world, actor, computePartBox(part, actor.body, actor.facing, world.now()),
                         part.contactDamageSpec);
}

void applyTerrainDamageToEnemy(World& world, Enemy& enemy) {
    const double damage = world.data().game.hazardDamage;
    if (hasFallenIntoPit(enemy.body.box())) {
        applyHit(world, enemy, makeTerrainHit(enemy.body, enemy.healthState.hp));
    } else if (enemy.body.inHazard && damage > 0 && world.now() >= enemy.healthState.hazardImmuneUntil) {
        const HealthDef& health = world.archetypeOf(enemy).def->health;
        enemy.healthState.hazardImmuneUntil =
            world.now() + secondsToTicks(health.hurtTime + health.interruptImmunitySeconds);
        applyHit(world, enemy, makeTerrainHit(enemy.body, damage));
    }
}

void applyTerrainDamageToPlayer(World& world) {
    Player& player = world.state.player;
    const bool bouncedClear = isDownStrikeActive(world) && player.body.velocity.y > 0;
    if (!player.alive() || !(hasFallenIntoPit(player.body.box()) || (player.body.inHazard && !bouncedClear))) return;
    if (const double damage = world.data().game.hazardDamage; damage > 0)
        applyHit(world, player, makeTerrainHit(player.body, damage));
    if (player.alive()) placePlayer(world, player.lastSafePosition);
}

void forgetOldHits(State& state) {
    std::erase_if(state.interactions.hitMemory.records, [&](const HitMemory::Record& record) {
        if (record.until != neverTick) return state.tick + 1 >= record.until;
        const Actor* const attacker = state.findActor(record.source.attacker);
        return !attacker || !attacker->abilityState.cast ||
               attacker->abilityState.cast->startTick > record.source.number;
    });
}

} // namespace

void noteHitboxContact(World& world, Actor& attacker, const HitboxTrack& hitbox) {
    std::optional<AbilityCast>& cast = attacker.abilityState.cast;
    if (!cast || std::exchange(cast->hasHitTarget, true) || hitbox.push != PushDirection::Down) return;
    if (attacker.isPlayer())
        bouncePlayer(world, hitbox.bounceHeight);
    else if (hitbox.bounceHeight > 0)
        launchActor(world, attacker, hitbox.bounceHeight);
}

void resolveHits(World& world) {
    // The player's strike comes first, so that it wins a tie.
    resolveHitboxes(world, world.state.player);
    if (world.state.player.alive() && !world.state.host.controlsPlayer)
        resolveContactDamage(world, world.state.player, {.damage = 0});
    for (Enemy& enemy : world.state.enemies) {
        if (!enemy.alive()) continue;
        resolveHitboxes(world, enemy);
        if (const Archetype& kind = world.archetypeOf(enemy);
            kind.hasContactDamage && getSpawnState(world.state, enemy) != SpawnState::Emerging)
            resolveContactDamage(world, enemy, kind.def->body.contactDamageSpec);
        applyTerrainDamageToEnemy(world, enemy);
    }
    if (!world.state.host.controlsPlayer) applyTerrainDamageToPlayer(world);
    forgetOldHits(world.state);
}

} // namespace ledgehound
