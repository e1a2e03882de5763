#include <ledgehound/core/time.hpp>
#include <ledgehound/defs/ability/moveset.hpp>
#include <ledgehound/defs/describe.hpp>
#include <ledgehound/defs/formula.hpp>

namespace ledgehound {
namespace {

constexpr EnumSet everyAbilityPhase{AbilityPhase::Windup, AbilityPhase::Active, AbilityPhase::Recovery};

/// Adds the tracks and the shot that one ability's `effect` stands for.
struct EffectExpander {
    AbilityDef& ability;
    std::vector<ShotDef>& shots;
    AbilityParams& params = ability.params;
    AbilityEffect effect = ability.effectInUse();

    template <class Kind> Kind& add(Kind track) const {
        return ability.tracks.of<Kind>().emplace_back(std::move(track));
    }

    HitboxTrack& addHitbox() const {
        HitboxTrack& hitbox =
            add(HitboxTrack{.timing = {.repeat = params.hits}, .size = params.hitSize, .payload = params.payload});
        if (params.hitSize != Vec2{}) hitbox.offset = params.hitOffset;
        return hitbox;
    }

    void addMelee() const {
        HitboxTrack& hitbox = addHitbox();
        if (params.hitSize != Vec2{}) return;
        hitbox.offset = params.triggerRange.offset;
        hitbox.radius = params.triggerRange.radius + params.reach;
        hitbox.frontOnly = hitbox.offset.x > 0;
    }

    void addCharge() const {
        // A move track with no distance goes on until it is stopped.
        add(MoveTrack{.kind = AbilityMoveKind::Charge,
                      .distance = params.distance,
                      .motion = {.speed = params.distance.isAlwaysZero() ? 0 : params.speed}});
        addHitbox().timing.until = TrackEvent::Stopped;
        params.active = 0;
    }

    MoveTrack& addMoveToDestination(AbilityMoveKind kind) const {
        return add(MoveTrack{.kind = kind,
                             .distance = params.distance,
                             .destination = params.motion.destination,
                             .leapHeight = params.motion.leapHeight});
    }

    void addLeap() const {
        addMoveToDestination(AbilityMoveKind::Leap);
        if (!params.payload.isHarmful() && !params.payload.hasExtraEffects()) return;
        HitboxTrack& hitbox = addHitbox();
        hitbox.timing.after = TrackEvent::Landed;
        hitbox.bodyMargin = {params.reach + bodyContactMargin, 0};
        hitbox.push = PushDirection::Away;
    }

    void addShots(ShotDef shot, double radius, EmitDef emit) const {
        // No id in a file has a space.
        emit.shotId = shot.id = "ability " + ability.id;
        shot.radius = radius;
        shot.size = {2 * radius, 2 * radius};
        shot.motion.speed = params.speed;
        shot.payload = params.payload;
        shots.push_back(std::move(shot));
        add(EmitTrack{{.repeat = params.hits}, std::move(emit)});
    }

    void addEffect() const {
        const ShorthandShotParams& shot = params.shot;
        switch (effect) {
        case AbilityEffect::Melee: return addMelee();
        case AbilityEffect::Charge: return addCharge();
        case AbilityEffect::Leap: return addLeap();
        case AbilityEffect::Projectile:
            return addShots({.lifetime = shot.lifetime, .arcHeight = shot.arcHeight, .blastRadius = shot.blastRadius},
                            shot.radius, {.offset = params.hitOffset, .count = shot.count, .spread = shot.spread});
        case AbilityEffect::Shockwave:
            return addShots(
                {.lifetime = 0, .motion = {.terrain = TerrainResponse::FollowGround}, .distance = params.distance},
                shot.waveHeight / 2, {.heading = Heading::Forward, .bothWays = shot.bothWays});
        case AbilityEffect::Teleport:
            addMoveToDestination(AbilityMoveKind::Teleport).timing.repeat = params.hits;
            return;
        case AbilityEffect::Summon:
            add(EmitTrack{{.repeat = params.hits},
                          {.enemyId = ability.summonedEnemyId,
                           .offset = {params.distance.typical(), 0},
                           .scatter = {(params.distance.max - params.distance.min) / 2, 0},
                           .count = params.summon.count,
                           .maxAlive = params.summon.maxAlive,
                           .diesWithSummoner = params.summon.diesWithSummoner,
                           .onlyIfNotSummoned = true}});
            return;
        case AbilityEffect::None:
        case AbilityEffect::Auto: return;
        }
    }

    void expand() const {
        addEffect();
        if (secondsToTicks(params.aimLockAfterSeconds) > 0)
            add(AimTrack{{.phases = {AbilityPhase::Windup}, .duration = params.aimLockAfterSeconds}});
        if (params.motion.creepSpeed > 0)
            add(MoveTrack{.timing = {.phases = everyAbilityPhase}, .motion = {.speed = params.motion.creepSpeed}});
        if (!params.motion.lungeDistance.isAlwaysZero() && effect != AbilityEffect::Charge)
            add(MoveTrack{.timing = {.after = effect == AbilityEffect::Leap ? TrackEvent::Landed : TrackEvent::None},
                          .distance = params.motion.lungeDistance});
        if (params.superArmor)
            add(ModifierTrack{{.phases = {AbilityPhase::Windup, AbilityPhase::Active}}, {.armored = true}});
        params.effect = effect;
    }
};

/// Gives each formula its limits and its typical value.
void prepareFormulas(const FieldTable& table, const CombatBlocks& blocks) {
    const auto startValue = [&](std::string_view name) -> std::optional<double> {
        const ActorVariableId variable = blocks.findVariable(name);
        if (variable.valid()) return blocks.variables[variable.index()].startValue;
        return name == nameOf(BuiltInValue::HpRatio) ? 1 : 0;
    };
    forEachField(table, [&](const std::string&, const Field& field) {
        const auto* const ref = std::get_if<Number*>(&field.ref);
        if (!ref || (*ref)->formula.empty()) return;
        Number& number = **ref;
        number.limits = {field.info.min, field.info.max};
        number.min = number.max = number.limits.clamp(evaluateFormula(number.formula, startValue).value);
    });
}

template <class Def> Moveset expandEffects(Def def, std::string_view owner) {
    prepareFormulas(describe(def), def.blocks);
    Moveset moveset{std::string{owner}, std::move(def.abilities), std::move(def.blocks)};
    for (AbilityDef& ability : moveset.abilities) EffectExpander{ability, moveset.blocks.shots}.expand();
    if constexpr (requires { def.bodyMotion; }) moveset.bodyMotion = def.bodyMotion;
    return moveset;
}

} // namespace

Moveset makeMoveset(const EnemyDef& enemy) { return expandEffects(enemy, enemy.id); }

Moveset makeMoveset(const PlayerDef& player) {
    PlayerDef bound = player;
    bound.blocks = player.blocksWithMeter();
    const auto bindToAttack = [&](const std::string& id, InputDirection direction, Stance stance) {
        const AbilityId ability = findAbility(bound.abilities, id);
        if (!ability.valid()) return;
        if (AbilityBinding& binding = bound.abilities[ability.index()].binding; binding.buttons.empty())
            binding = {.buttons = {Button::Attack},
                       .direction = direction,
                       .stance = stance,
                       .cost = binding.cost,
                       .commits = binding.commits};
    };
    bindToAttack(player.combat.slashAbilityId, InputDirection::Any, Stance::Any);
    bindToAttack(player.combat.downStrikeAbilityId, InputDirection::Down, Stance::Air);
    Moveset moveset = expandEffects(std::move(bound), playerTeamName);
    if (const AbilityId id = findAbility(player.abilities, player.combat.downStrikeAbilityId);
        id.valid() && player.abilities[id.index()].effectInUse() == AbilityEffect::Melee) {
        HitboxTrack& hitbox = moveset.abilities[id.index()].tracks.of<HitboxTrack>().back();
        hitbox.push = PushDirection::Down;
        hitbox.bounceHeight = player.combat.bounceHeight;
        hitbox.struckShots = ShotStrikeResult::Destroy;
    }
    return moveset;
}

bool hasEffect(const AbilityDef& ability, AbilityEffect effect) {
    const auto moves = [&](AbilityMoveKind kind) {
        return std::ranges::count(ability.tracks.of<MoveTrack>(), kind, &MoveTrack::kind) > 0;
    };
    const auto emits = [&](std::string EmitDef::*id) {
        return std::ranges::any_of(ability.tracks.of<EmitTrack>(),
                                   [&](const EmitTrack& track) { return !(track.emit.*id).empty(); });
    };
    if (ability.effectInUse() == effect) return true;
    switch (effect) {
    case AbilityEffect::Melee: return !ability.tracks.of<HitboxTrack>().empty();
    case AbilityEffect::Projectile: return emits(&EmitDef::shotId);
    case AbilityEffect::Charge: return moves(AbilityMoveKind::Charge) || moves(AbilityMoveKind::Fly);
    case AbilityEffect::Leap: return moves(AbilityMoveKind::Leap);
    case AbilityEffect::Teleport: return moves(AbilityMoveKind::Teleport);
    case AbilityEffect::Summon: return emits(&EmitDef::enemyId);
    default: return false;
    }
}

AbilityEffect findMainEffect(const AbilityDef& ability) {
    using enum AbilityEffect;
    if (ability.effectInUse() != None) return ability.effectInUse();
    for (const AbilityEffect effect : {Leap, Charge, Teleport, Projectile, Summon, Melee})
        if (hasEffect(ability, effect)) return effect;
    return None;
}

bool isPlainAbility(const AbilityDef& ability) {
    const PayloadDef& payload = ability.params.payload;
    if (ability.tracks.size() > 0 || ability.target != AbilityTarget::Current || !ability.condition.empty() ||
        payload.hasExtraEffects() || payload.recipients != PayloadDef{}.recipients)
        return false;
    AbilityDef copy = ability;
    return std::ranges::all_of(describeAbility(copy).fields, [](const Field& field) {
        const auto* const number = std::get_if<Number*>(&field.ref);
        return !number || (*number)->isConstant();
    });
}

bool isPlainEnemy(const EnemyDef& enemy) {
    const BrainDef& brain = enemy.brain;
    return !enemy.isProp() && enemy.blocks == CombatBlocks{} && !enemy.bodyMotion.isUsed() && enemy.body.solid &&
           brain.team == defaultEnemyTeamName && brain.huntedTeams.empty() &&
           brain.targetRule == TargetRule::NearestFoe && brain.rest != RestBehavior::Follow &&
           std::ranges::all_of(enemy.abilities, isPlainAbility);
}

bool isPlainPlayer(const PlayerDef& player) {
    return player.blocks == CombatBlocks{} && std::ranges::all_of(player.abilities, isPlainAbility);
}

void forEachEmitter(const Moveset& moveset, FunctionRef<void(const EmitDef&)> visit) {
    for (const AbilityDef& ability : moveset.abilities)
        for (const EmitTrack& track : ability.tracks.of<EmitTrack>()) visit(track.emit);
    for (const ReactionDef& reaction : moveset.blocks.reactions)
        for (const EmitDef& emit : reaction.emits) visit(emit);
    for (const ShotDef& shot : moveset.blocks.shots)
        for (const ShotEmitDef& each : shot.emits) visit(each.emit);
}

} // namespace ledgehound
