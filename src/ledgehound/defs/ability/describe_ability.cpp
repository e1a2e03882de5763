#include <ledgehound/defs/describe.hpp>

namespace ledgehound {
namespace {

void addIdField(FieldTable& table, AbilityDef& ability) {
    table.add("id", ability.id, {.help = "Its name in events, in --set and in other keys.", .required = true});
}

void addSelectionFields(FieldTable& table, AbilityDef& ability) {
    AbilityTriggerRange& triggerRange = ability.params.triggerRange;
    table.add("category", ability.category, {.help = "The type of ability. The attack selector chooses only attacks."});
    table.add("effect", ability.params.effect, {.help = "What the ability does in its active part."});
    table.add("weight", ability.weight,
              {"", 0, 1000, "Its relative chance among the eligible attacks, when selecting by weight."});
    table.add("priority", ability.priority,
              {"", -1000, 1000, "When selecting by priority, the eligible attack with the highest value is used."});
    table.add("range_radius", triggerRange.radius,
              {"tiles", 0, 10000, "Radius of the range circle. The player's centre must be inside for it to start."});
    table.add("range_offset", triggerRange.offset,
              {"tiles", -100, 100, "The range circle's offset from the body's centre; x flips with facing."});
    table.add("min_range", triggerRange.minRange,
              {"tiles", 0, 10000, "It cannot start with the player nearer than this."});
    table.add("max_height_gap", triggerRange.maxHeightGap,
              {"tiles", 0, 10000, "How far above or below the player may be; 0 means no limit."});
    table.add("needs_sight", triggerRange.needsSight, {.help = "It needs line of sight from the eye to the player."});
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

void addTimingFields(FieldTable& table, AbilityDef& ability) {
    AbilityParams& params = ability.params;
    table.add("windup", params.windup, {"s", 0, 60, "Wind-up time: how long the player has to react."});
    table.add("active", params.active,
              {"s", 0, 60,
               "How long it can hit. A charge lasts until it covers its distance; a leap's time starts on landing."});
    table.add("recovery", params.recovery,
              {"s", 0, 60, "Recovery time: how long the attacker is open to hits afterwards."});
    table.add("cooldown", params.cooldown,
              {"s", 0, 3600, "Time after it ends or is interrupted until it can start again."});
    table.add("follow_up", ability.followUp, {.help = "The ability that continues the combo."});
    table.add("clip", ability.clip,
              {.help = "The name of its animation clips in the sprite sheet; by default its id."});
    table.add("hits", params.hits, {"", 1, 100, "How many swings or volleys the active part is divided into."});
}

void addStatusFields(FieldTable& table, StatusDef& status) {
    table.add("status", status.kind, {.help = "The status effect that a hit applies."});
    table.add("status_duration", status.duration, {"s", 0, 600, "How long the status lasts."});
    table.add("status_strength", status.strength,
              {"", 0, 1e6, "For burn, damage per second; for slow, the fraction of speed lost."});
    table.add(
        "status_stacking", status.stacking,
        {.help = "If the target already has the status: restart the time, add time, add strength, or do nothing."});
    table.add("status_max_stacks", status.maxStacks,
              {"", 1, 100, "Maximum stacks of duration or strength. No stun lasts longer than this many durations."});
}

void addHitFields(FieldTable& table, AbilityParams& params) {
    table.add("damage", params.damageSpec.damage, {"hp", 0, 1e6, "Damage per hit, before the multiplier."});
    table.add("multiplier", params.damageSpec.multiplier, {"×", 0, 1000, "Damage multiplier."});
    table.add("damage_type", params.damageSpec.type, {.help = "Which of the target's resistances applies."});
    table.add("poise_damage", params.damageSpec.poiseDamage, {"poise", 0, 1e6, "Poise damage per hit."});
    table.add("no_knockback", params.damageSpec.noKnockback, {.help = "Hits cause no knockback."});
    table.add("knockback", params.damageSpec.knockback, {"tiles/s", 0, 100, "The target's knockback speed."});
    table.add("hit_size", params.hitSize,
              {"tiles", 0, 1000, "Size of the hit box; [0, 0] means the range circle, or the body for a charge."});
    table.add("hit_offset", params.hitOffset,
              {"tiles", -100, 100, "Offset of the hit box, or of a shot's start, from the body's centre."});
    addStatusFields(table, params.damageSpec.status);
}

void addEffectFields(FieldTable& table, AbilityParams& params) {
    table.add(
        "reach", params.reach,
        {"tiles", 0, 100, "Extra hit distance: beyond the range circle for melee, or beyond the body for a leap."});
    table.add("aim_lock", params.aimLockAfterSeconds,
              {"s", 0, 60, "How long it keeps turning toward the player after the wind-up starts."});
    table.add(
        "speed", params.speed,
        {"tiles/s", 0.1, 1000, "Speed of a shot, a shock wave or a charge. For a lobbed shot, the horizontal speed."});
    table.add("distance", params.distance,
              {"tiles", 0, 1000,
               "How far a charge or a shock wave goes, how far behind or away from the player a leap or a teleport "
               "ends, or how far ahead summons appear."});
    table.add("armour", params.superArmor,
              {.help = "Until the recovery, hits damage the enemy but do not interrupt it or knock it back."});
    table.add("telegraph_look", params.telegraph.look,
              {.help = "The visual warning: a marker on the hit area, the marker and a flash just before the hit, or "
                       "only the pose."});
    table.add("telegraph_sound", params.telegraph.sound, {.help = "The sound played when the wind-up starts."});
}

void addMotionFields(FieldTable& table, AbilityMotion& motion) {
    table.add("lunge", motion.lungeDistance,
              {"tiles", -100, 100, "How far it steps forward while active. It stops at a ledge or another character."});
    table.add("creep", motion.creepSpeed,
              {"tiles/s", 0, 100, "Speed at which it keeps moving forward, from wind-up to recovery."});
    table.add("leap_height", motion.leapHeight,
              {"tiles", 0.1, 50, "Height of a leap above its start or end, whichever is higher."});
    table.add("destination", motion.destination,
              {.help = "Where a leap or a teleport goes: to the player, past the player, or away."});
}

void addSummonFields(FieldTable& table, AbilityDef& ability) {
    SummonDef& summon = ability.params.summon;
    table.add("summons", ability.summonedEnemyId, {.help = "The id of the enemy to summon."});
    table.add("summon_count", summon.count, {"", 1, 16, "How many enemies it summons at once."});
    table.add("summon_cap", summon.maxAlive,
              {"", 1, 64, "It cannot summon while this many of the summoner's enemies are alive."});
    table.add("summon_bound", summon.diesWithSummoner, {.help = "Summoned enemies die when their summoner dies."});
}

void addProjectileFields(FieldTable& table, AbilityParams& params) {
    table.add("shot_lifetime", params.shot.lifetime, {"s", 0, 60, "How long a shot flies."});
    table.add("shot_radius", params.shot.radius, {"tiles", 0.01, 10, "A shot's radius."});
    table.add("shot_count", params.shot.count, {"", 1, maxProjectilesPerVolley, "How many shots are fired at once."});
    table.add("shot_spread", params.shot.spread, {"°", 0, 360, "The angle between the two outermost shots."});
    table.add("arc_height", params.shot.arcHeight,
              {"tiles", 0, 50,
               "Height of a lobbed shot above its start or end, whichever is higher (less under a ceiling); 0 means "
               "straight."});
    table.add("blast_radius", params.shot.blastRadius,
              {"tiles", 0, 50, "A shot explodes where it ends and hits everything in this radius; 0 means no blast."});
    table.add("wave_height", params.shot.waveHeight, {"tiles", 0.1, 10, "How tall a shock wave is."});
    table.add("both_ways", params.shot.bothWays, {.help = "A second shock wave travels backward."});
}

} // namespace

FieldTable describeAbility(AbilityDef& ability) {
    FieldTable table;
    addIdField(table, ability);
    addSelectionFields(table, ability);
    addTimingFields(table, ability);
    addHitFields(table, ability.params);
    addEffectFields(table, ability.params);
    addProjectileFields(table, ability.params);
    addMotionFields(table, ability.params.motion);
    addSummonFields(table, ability);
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
    addIdField(table, ability);
    addTimingFields(table, ability);
    addHitFields(table, ability.params);
    return table;
}

} // namespace ledgehound
