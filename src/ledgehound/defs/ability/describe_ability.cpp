#include <ledgehound/defs/describe.hpp>

namespace ledgehound {
namespace {

void addIdField(FieldTable& table, AbilityDef& ability) {
    table.add("id", ability.id, {.help = "Its name in events, in --set and in other keys.", .required = true});
}

void addSelectionFields(FieldTable& table, AbilityDef& ability) {
    AbilityRange& startRange = ability.params.startRange;
    table.add("category", ability.category, {.help = "The selector considers only attacks."});
    table.add("effect", ability.params.effect, {.help = "What it does while active."});
    table.add("weight", ability.weight, {"", 0, 1000, "Its share of a weighted draw among the eligible attacks."});
    table.add("priority", ability.priority, {"", -1000, 1000, "Under priority selection the highest eligible wins."});
    table.add("range_radius", startRange.radius,
              {"tiles", 0, 10000, "It can start when the player's centre is in this circle."});
    table.add("range_offset", startRange.offset,
              {"tiles", -100, 100, "The circle's centre from the body's; x flips with facing."});
    table.add("min_range", startRange.minRange,
              {"tiles", 0, 10000, "It cannot start with the player nearer than this."});
    table.add("max_height_gap", startRange.maxHeightGap,
              {"tiles", 0, 10000, "How far above or below the player may be; 0 means any."});
    table.add("needs_sight", startRange.needsSight, {.help = "It needs a clear line from the eye to the player."});
    table.add("needs_ground", startRange.needsGround,
              {.help = "Its owner must stand. A flyer or a still enemy always may."});
    table.add("max_repeats", ability.maxRepeats,
              {"", 0, 100, "How often in a row, while another attack is eligible; 0 means no limit."});
    table.add("exclusion_group", ability.exclusionGroup, {.help = "Two abilities of one group never run together."});
    table.add(
        "group_cooldown", ability.groupCooldown,
        {"s", 0, 3600, "From its end until the rest of its exclusion group can start, apart from its follow-up."});
}

void addTimingFields(FieldTable& table, AbilityDef& ability) {
    AbilityParams& params = ability.params;
    table.add("windup", params.windup, {"s", 0, 60, "The telegraph: the time the player has to react."});
    table.add("active", params.active,
              {"s", 0, 60, "How long it hits. A charge lasts until it has gone its distance; a leap flies first."});
    table.add("recovery", params.recovery, {"s", 0, 60, "How long its owner is open afterwards."});
    table.add("cooldown", params.cooldown,
              {"s", 0, 3600, "From its end, or its interruption, until it can start again."});
    table.add("follow_up", ability.followUp, {.help = "The ability that continues the combo."});
    table.add("clip", ability.clip, {.help = "The name of its clips in its owner's sheet, if that is not its id."});
    table.add("hits", params.hits, {"", 1, 100, "How many swings or volleys the active phase is divided into."});
}

void addStatusFields(FieldTable& table, StatusDef& status) {
    table.add("status", status.kind, {.help = "What a hit leaves on its target."});
    table.add("status_duration", status.duration, {"s", 0, 600, "How long that lasts."});
    table.add("status_strength", status.strength,
              {"", 0, 1e6, "A burn's damage each second, or the share of speed that a slow takes."});
    table.add(
        "status_stacking", status.stacking,
        {.help =
             "On a target that has it: start the time again, add to the time, add to the strength, or do nothing."});
    table.add(
        "status_max_stacks", status.maxStacks,
        {"", 1, 100, "The most durations or strengths that add up. No stun lasts longer than this many durations."});
}

void addHitFields(FieldTable& table, AbilityParams& params) {
    table.add("damage", params.damageSpec.damage, {"hp", 0, 1e6, "What a hit takes, before its multiplier."});
    table.add("multiplier", params.damageSpec.multiplier, {"×", 0, 1000, "Scales its damage."});
    table.add("damage_type", params.damageSpec.type, {.help = "Which of the target's resistances applies."});
    table.add("poise_damage", params.damageSpec.poiseDamage,
              {"poise", 0, 1e6, "What a hit takes from the target's poise."});
    table.add("no_knockback", params.damageSpec.noKnockback, {.help = "A hit leaves its target where it is."});
    table.add("knockback", params.damageSpec.knockback,
              {"tiles/s", 0, 100, "The speed at which a hit throws its target back."});
    table.add("hit_size", params.hitSize,
              {"tiles", 0, 1000, "A box to hit with; [0, 0] means the range circle, or in a charge the body."});
    table.add("hit_offset", params.hitOffset,
              {"tiles", -100, 100, "That box, or a shot's muzzle, from the body's centre."});
    addStatusFields(table, params.damageSpec.status);
}

void addEffectFields(FieldTable& table, AbilityParams& params) {
    table.add("reach", params.reach,
              {"tiles", 0, 100, "How much farther than its range circle a melee hit lands, or than its body a leap."});
    table.add("aim_lock", params.aimLock,
              {"s", 0, 60, "How far into the wind-up it still turns to follow the player."});
    table.add("speed", params.speed,
              {"tiles/s", 0.1, 1000, "Of a shot, a shock wave or a charge. An arcing shot's is its speed sideways."});
    table.add("distance", params.distance,
              {"tiles", 0, 1000,
               "How far a charge or a shock wave goes, how far behind or away from the player a leap or a teleport "
               "ends, or how far ahead summons appear."});
    table.add("armour", params.armour,
              {.help = "Until its recovery, hits damage its owner but neither interrupt nor push."});
    table.add("telegraph_look", params.telegraph.look,
              {.help = "A marker on what will be hit, the marker and a glint just before the hit, or only the pose."});
    table.add("telegraph_sound", params.telegraph.sound, {.help = "What is heard as the wind-up starts."});
}

void addMotionFields(FieldTable& table, AbilityMotion& motion) {
    table.add("lunge", motion.lunge,
              {"tiles", -100, 100, "How far it steps forward while active, short of any ledge or other body."});
    table.add("creep", motion.creep,
              {"tiles/s", 0, 100, "The speed at which it keeps coming from wind-up to recovery."});
    table.add("leap_height", motion.leapHeight,
              {"tiles", 0.1, 50, "How far a leap rises above the higher of its ends."});
    table.add("destination", motion.destination,
              {.help = "Where a leap or a teleport goes: to the player, past the player, or away."});
}

void addSummonFields(FieldTable& table, AbilityDef& ability) {
    SummonDef& summon = ability.params.summon;
    table.add("summons", ability.summons, {.help = "The id of the enemy that a summon calls."});
    table.add("summon_count", summon.count, {"", 1, 16, "How many it calls at once."});
    table.add("summon_cap", summon.cap, {"", 1, 64, "It calls none while this many of its owner's summons live."});
    table.add("summon_bound", summon.bound, {.help = "They die with their summoner."});
}

void addProjectileFields(FieldTable& table, AbilityParams& params) {
    table.add("shot_lifetime", params.shot.lifetime, {"s", 0, 60, "How long a shot flies."});
    table.add("shot_radius", params.shot.radius, {"tiles", 0.01, 10, "A shot's size."});
    table.add("shot_count", params.shot.count, {"", 1, maxProjectilesPerVolley, "How many shots leave together."});
    table.add("shot_spread", params.shot.spread, {"°", 0, 360, "The angle between the outermost of them."});
    table.add("arc_height", params.shot.arcHeight,
              {"tiles", 0, 50,
               "A shot is lobbed this far above the higher of its ends, or lower under a roof; 0 means straight."});
    table.add("blast_radius", params.shot.blastRadius,
              {"tiles", 0, 50, "A shot bursts where it ends, and hits all this near; 0 means no blast."});
    table.add("wave_height", params.shot.waveHeight, {"tiles", 0.1, 10, "How tall a shock wave is."});
    table.add("both_ways", params.shot.bothWays, {.help = "A second shock wave runs backward."});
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
                  {"×", -10, 1, "The share of this type's damage that it does not take; below 0 it takes more."});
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
