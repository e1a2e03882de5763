#include <ledgehound/defs/ability/describe_shared.hpp>
#include <ledgehound/defs/describe.hpp>

namespace ledgehound {
namespace {

void addIdentityFields(FieldTable& table, AbilityDef& ability) {
    table.add("id", ability.id, {.help = "Its name in events, in --set and in other keys.", .required = true});
    table.add("effect", ability.params.effect,
              {.help = "A short way to write a common ability. \"auto\" is \"melee\", or \"none\" if it has move, "
                       "hitbox, emit or modifier tracks."});
    table.add("target", ability.target,
              {.help = "Who it is aimed at and measures its range to. \"current\" is whoever its owner fights."});
}

void addSelectionFields(FieldTable& table, AbilityDef& ability) {
    AbilityTriggerRange& triggerRange = ability.params.triggerRange;
    table.add("category", ability.category, {.help = "The type of ability. The attack selector chooses only attacks."});
    table.add("when", ability.condition, formulaInfo("It can be chosen only while this is true."));
    table.add("weight", ability.weight,
              {"", 0, 1000, "Its relative chance among the eligible attacks, when selecting by weight."});
    table.add("priority", ability.priority,
              {"", -1000, 1000, "When selecting by priority, the eligible attack with the highest value is used."});
    table.add("range_radius", triggerRange.radius,
              {"tiles", 0, 10000, "Radius of the range circle. The target's centre must be inside for it to start."});
    table.add("range_offset", triggerRange.offset,
              {"tiles", -100, 100, "The range circle's offset from the body's centre; x flips with facing."});
    table.add("min_range", triggerRange.minRange,
              {"tiles", 0, 10000, "It cannot start with the target nearer than this."});
    table.add("max_height_gap", triggerRange.maxHeightGap,
              {"tiles", 0, 10000, "How far above or below the target may be; 0 means no limit."});
    table.add("needs_sight", triggerRange.needsSight, {.help = "It needs line of sight from the eye to the target."});
    table.add("needs_ground", triggerRange.needsOwnerGrounded,
              {.help = "The enemy must be on the ground. Flying and stationary enemies ignore this."});
    table.add("max_repeats", ability.maxRepeats,
              {"", 0, 100, "Maximum uses in a row while another attack is eligible; 0 means no limit."});
    table.add("exclusion_group", ability.exclusionGroup,
              {.help = "Abilities in the same group never run at the same time."});
    table.add(
        "group_cooldown", ability.groupCooldown,
        {"s", 0, 3600, "Time after it ends until others in its exclusion group can start, except its follow-up."});
}

void addBindingFields(FieldTable& table, AbilityDef& ability) {
    AbilityBinding& binding = ability.binding;
    table.add("button", binding.buttons, {.help = "The button that starts it, or a list of buttons."});
    table.addWhen(!binding.buttons.empty(), [&] {
        table.add("direction", binding.direction, {.help = "The direction that must be held with the button."});
        table.add("stance", binding.stance, {.help = "Where the player must be."});
        table.add("press", binding.press,
                  {.help = "It starts on a tap; runs for as long as the button is held; repeats while it is held; or "
                           "starts when a charge is released."});
        table.addWhen(binding.press == PressMode::Charge, "charge_time", binding.chargeSeconds,
                      {"s", 0.05, 60, "How long the button must be held before it is released."});
    });
    table.add("when", ability.condition, formulaInfo("It can start only while this is true."));
    table.add("cost", binding.cost, {"", 0, 1e6, "What it takes from the meter when its wind-up ends."});
    table.add("commits", binding.commits,
              {.help = "Until it ends, the player cannot jump or dash, except in a cancel track."});
}

void addTimingFields(FieldTable& table, AbilityDef& ability) {
    AbilityParams& params = ability.params;
    table.add("windup", params.windup, {"s", 0, 60, "Wind-up time: how long the player has to react."});
    table.addWhen(
        ability.effectInUse() != AbilityEffect::Charge, "active", params.active,
        {"s", 0, 60, "How long it can hit. It lasts longer if a track needs that; a leap's time starts on landing."});
    table.add("recovery", params.recovery,
              {"s", 0, 60, "Recovery time: how long the attacker is open to hits afterwards."});
    table.add("cooldown", params.cooldown,
              {"s", 0, 3600, "Time after it ends or is interrupted until it can start again."});
    table.add("follow_up", ability.followUp,
              referenceInfo(TextMeaning::Ability, "The ability that continues the combo."));
    table.add(
        "clip", ability.clip,
        referenceInfo(TextMeaning::Clip, "The name of its animation clips in the sprite sheet; by default its id."));
}

/// The keys of each effect.
struct EffectFields {
    FieldTable& table;
    AbilityDef& ability;
    AbilityParams& params = ability.params;

    bool is(EnumSet<AbilityEffect> effects) const { return effects.has(ability.effectInUse()); }

    void addHit() const {
        using enum AbilityEffect;
        table.addWhen(!is({None}), "hits", params.hits,
                      countInfo(100, "How many swings or volleys the active part is divided into."));
        table.addWhen(!is({None, Teleport, Summon}), [&] { addPayloadFields(table, params.payload); });
        table.addWhen(
            is({Melee, Charge, Leap}), "hit_size", params.hitSize,
            {"tiles", 0, 1000, "Size of the hit box; [0, 0] means the range circle, or the body for a charge."});
        table.addWhen(is({Melee, Charge, Leap, Projectile}), "hit_offset", params.hitOffset,
                      {"tiles", -100, 100, "Offset of the hit box, or of a shot's start, from the body's centre."});
        table.addWhen(
            is({Melee, Leap}) && params.hitSize == Vec2{}, "reach", params.reach,
            {"tiles", 0, 100, "Extra hit distance: beyond the range circle for melee, or beyond the body for a leap."});
    }

    void addMovement() const {
        using enum AbilityEffect;
        ShorthandMotionParams& motion = params.motion;
        table.addWhen(is({Projectile, Shockwave, Charge}), "speed", params.speed,
                      {"tiles/s", 0.1, 1000,
                       "Speed of a shot, a shock wave or a charge. For a lobbed shot, the horizontal speed."});
        table.addWhen(!is({None, Melee, Projectile}), "distance", params.distance,
                      {"tiles", 0, 1000,
                       "How far a charge or a shock wave goes, how far behind, away from or toward the target a leap "
                       "or a teleport "
                       "ends, or how far ahead summons appear."});
        table.addWhen(is({Leap}), "leap_height", motion.leapHeight,
                      {"tiles", 0.1, 50, "Height of a leap above its start or end, whichever is higher."});
        table.addWhen(is({Leap, Teleport}), "destination", motion.destination,
                      {.help = "Where a leap or a teleport ends."});
        table.addWhen(
            !is({Charge}), "lunge", motion.lungeDistance,
            {"tiles", -100, 100, "How far it steps forward while active. It stops at a ledge or another character."});
        table.add("creep", motion.creepSpeed,
                  {"tiles/s", 0, 100, "Speed at which it keeps moving forward, from wind-up to recovery."});
    }

    void addProjectile() const {
        ShorthandShotParams& shot = params.shot;
        table.add("shot_lifetime", shot.lifetime, {"s", 0, 60, "How long a shot flies."});
        table.add("shot_radius", shot.radius, {"tiles", 0.01, 10, "A shot's radius."});
        table.add("shot_count", shot.count, countInfo(maxEmitCount, "How many shots are fired at once."));
        table.add("shot_spread", shot.spread, {"°", 0, 360, "The angle between the two outermost shots."});
        table.add(
            "arc_height", shot.arcHeight,
            {"tiles", 0, 50,
             "Height of a lobbed shot above its start or end, whichever is higher (less under a ceiling); 0 means "
             "straight."});
        table.add(
            "blast_radius", shot.blastRadius,
            {"tiles", 0, 50, "A shot explodes where it ends and hits everything in this radius; 0 means no blast."});
    }

    void addShockwave() const {
        table.add("wave_height", params.shot.waveHeight, {"tiles", 0.1, 10, "How tall a shock wave is."});
        table.add("both_ways", params.shot.bothWays, {.help = "A second shock wave travels backward."});
    }

    void addSummon() const {
        ShorthandSummonParams& summon = params.summon;
        table.add("summons", ability.summonedEnemyId,
                  referenceInfo(TextMeaning::Enemy, "The id of the enemy to summon."));
        table.add("summon_count", summon.count, countInfo(16, "How many enemies it summons at once."));
        table.add("summon_cap", summon.maxAlive,
                  {"", 1, 64, "It cannot summon while this many of the summoner's enemies are alive."});
        table.add("summon_bound", summon.diesWithSummoner, {.help = "Summoned enemies die when their summoner dies."});
    }

    void addAll() const {
        addHit();
        addMovement();
        table.addWhen(is({AbilityEffect::Projectile}), [&] { addProjectile(); });
        table.addWhen(is({AbilityEffect::Shockwave}), [&] { addShockwave(); });
        table.addWhen(is({AbilityEffect::Summon}), [&] { addSummon(); });
        table.add("armour", params.superArmor,
                  {.help = "Until the recovery, hits damage its owner but do not interrupt it or knock it back."});
    }
};

void addWindupFields(FieldTable& table, AbilityParams& params) {
    table.add("aim_lock", params.aimLockAfterSeconds,
              {"s", 0, 60, "How long it keeps turning toward the target after the wind-up starts."});
    table.add("telegraph_look", params.telegraph.look,
              {.help = "The visual warning: a marker on the hit area, the marker and a flash just before the hit, or "
                       "only the pose."});
    table.add("telegraph_sound", params.telegraph.sound, {.help = "The sound played when the wind-up starts."});
}

} // namespace

FieldTable describeAbility(AbilityDef& ability) {
    FieldTable table;
    addIdentityFields(table, ability);
    addSelectionFields(table, ability);
    addTimingFields(table, ability);
    addWindupFields(table, ability.params);
    EffectFields{table, ability}.addAll();
    addTrackLists(table, ability.tracks);
    // Only the player has buttons.
    std::erase_if(table.lists, [](const FieldTableList& list) { return list.key == "cancel"; });
    return table;
}

FieldTable describeResistance(Defence& defence) {
    FieldTable table{"resistance"};
    for (std::size_t type = 0; type < defence.resistance.size(); ++type)
        table.add(enumNames<DamageType>[type], defence.resistance[type],
                  {"×", -10, 1, "The fraction of this damage type that is blocked; below 0 it takes extra damage."});
    return table;
}

FieldTable describePlayerAbility(AbilityDef& ability) {
    FieldTable table;
    addIdentityFields(table, ability);
    addBindingFields(table, ability);
    addTimingFields(table, ability);
    EffectFields{table, ability}.addAll();
    addTrackLists(table, ability.tracks);
    return table;
}

} // namespace ledgehound
