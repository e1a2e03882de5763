#include <ledgehound/defs/describe.hpp>

namespace ledgehound {
namespace {

void addId(Table& table, AbilityDef& ability) {
    table.add("id", ability.id, {.help = "Its name in events, in --set and in other keys.", .required = true});
}

void addChoosing(Table& table, AbilityDef& ability) {
    Trigger& trigger = ability.technique.trigger;
    table.add("category", ability.category, {.help = "The selector considers only attacks."});
    table.add("effect", ability.technique.effect, {.help = "What it does while active."});
    table.add("weight", ability.weight, {"", 0, 1000, "Its share of a weighted draw among the eligible attacks."});
    table.add("priority", ability.priority, {"", -1000, 1000, "Under priority selection the highest eligible wins."});
    table.add("range_radius", trigger.radius,
              {"tiles", 0, 10000, "It can start when the player's centre is in this circle."});
    table.add("range_offset", trigger.offset,
              {"tiles", -100, 100, "The circle's centre from the body's; x flips with facing."});
    table.add("min_range", trigger.minRange, {"tiles", 0, 10000, "It cannot start with the player nearer than this."});
    table.add("max_height_gap", trigger.maxHeightGap,
              {"tiles", 0, 10000, "How far above or below the player may be; 0 means any."});
    table.add("needs_sight", trigger.needsSight, {.help = "It needs a clear line from the eye to the player."});
    table.add("needs_ground", trigger.needsGround,
              {.help = "Its owner must stand. A flyer or a still enemy always may."});
    table.add("max_repeats", ability.maxRepeats,
              {"", 0, 100, "How often in a row, while another attack is eligible; 0 means no limit."});
    table.add("exclusion_group", ability.exclusionGroup, {.help = "Two abilities of one group never run together."});
    table.add(
        "group_cooldown", ability.groupCooldown,
        {"s", 0, 3600, "From its end until the rest of its exclusion group can start, apart from its follow-up."});
}

void addTiming(Table& table, AbilityDef& ability) {
    Technique& technique = ability.technique;
    table.add("windup", technique.windup, {"s", 0, 60, "The telegraph: the time the player has to react."});
    table.add("active", technique.active,
              {"s", 0, 60, "How long it hits. A charge lasts until it has gone its distance; a leap flies first."});
    table.add("recovery", technique.recovery, {"s", 0, 60, "How long its owner is open afterwards."});
    table.add("cooldown", technique.cooldown,
              {"s", 0, 3600, "From its end, or its interruption, until it can start again."});
    table.add("follow_up", ability.followUp, {.help = "The ability that continues the string."});
    table.add("clip", ability.clip, {.help = "The name of its clips in its owner's sheet, if that is not its id."});
    table.add("hits", technique.hits, {"", 1, 100, "How many swings or volleys the active part is divided into."});
}

void addStatus(Table& table, StatusDef& status) {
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

void addHit(Table& table, Technique& technique) {
    table.add("damage", technique.blow.damage, {"hp", 0, 1e6, "What a hit takes, before its multiplier."});
    table.add("multiplier", technique.blow.multiplier, {"×", 0, 1000, "Scales its damage."});
    table.add("damage_type", technique.blow.type, {.help = "Which of the target's resistances applies."});
    table.add("poise_damage", technique.blow.poiseDamage,
              {"poise", 0, 1e6, "What a hit takes from the target's poise."});
    table.add("no_knockback", technique.blow.noKnockback, {.help = "A hit leaves its target where it is."});
    table.add("knockback", technique.blow.knockback,
              {"tiles/s", 0, 100, "The speed at which a hit throws its target back."});
    table.add("hit_size", technique.hitSize,
              {"tiles", 0, 1000, "A box to hit with; [0, 0] means the range circle, or in a charge the body."});
    table.add("hit_offset", technique.hitOffset,
              {"tiles", -100, 100, "That box, or a shot's muzzle, from the body's centre."});
    addStatus(table, technique.blow.status);
}

void addEffects(Table& table, Technique& technique) {
    table.add("reach", technique.reach,
              {"tiles", 0, 100, "How much farther than its range circle a melee hit lands, or than its body a leap."});
    table.add("aim_lock", technique.aimLock,
              {"s", 0, 60, "How far into the wind-up it still turns to follow the player."});
    table.add("speed", technique.speed,
              {"tiles/s", 0.1, 1000, "Of a shot, a shock wave or a charge. An arcing shot's is its speed sideways."});
    table.add("distance", technique.distance,
              {"tiles", 0, 1000,
               "How far a charge or a shock wave goes, how far behind or away from the player a leap or a teleport "
               "ends, or how far ahead summons appear."});
    table.add("armour", technique.armour,
              {.help = "Until its recovery, hits damage its owner but neither interrupt nor push."});
    table.add("telegraph_look", technique.telegraph.look,
              {.help = "A mark on what will be hit, that and a glint just before it comes, or the pose alone."});
    table.add("telegraph_sound", technique.telegraph.sound, {.help = "What is heard as the wind-up starts."});
}

void addMotion(Table& table, Motion& motion) {
    table.add("lunge", motion.lunge,
              {"tiles", -100, 100, "How far it steps forward while active, short of any ledge or other body."});
    table.add("creep", motion.creep,
              {"tiles/s", 0, 100, "The speed at which it keeps coming from wind-up to recovery."});
    table.add("leap_height", motion.leapHeight,
              {"tiles", 0.1, 50, "How far a leap rises above the higher of its ends."});
    table.add("destination", motion.destination,
              {.help = "Where a leap or a teleport goes: to the player, past the player, or away."});
}

void addSummon(Table& table, AbilityDef& ability) {
    SummonDef& summon = ability.technique.summon;
    table.add("summons", ability.summons, {.help = "The id of the enemy that a summon calls."});
    table.add("summon_count", summon.count, {"", 1, 16, "How many it calls at once."});
    table.add("summon_cap", summon.cap, {"", 1, 64, "It calls none while this many of its owner's summons live."});
    table.add("summon_bound", summon.bound, {.help = "They die with their summoner."});
}

void addShot(Table& table, Technique& technique) {
    table.add("shot_lifetime", technique.shot.lifetime, {"s", 0, 60, "How long a shot flies."});
    table.add("shot_radius", technique.shot.radius, {"tiles", 0.01, 10, "A shot's size."});
    table.add("shot_count", technique.shot.count, {"", 1, maxVolley, "How many shots leave together."});
    table.add("shot_spread", technique.shot.spread, {"°", 0, 360, "The angle between the outermost of them."});
    table.add("arc_height", technique.shot.arcHeight,
              {"tiles", 0, 50,
               "A shot is lobbed this far above the higher of its ends, or lower under a roof; 0 means straight."});
    table.add("blast_radius", technique.shot.blastRadius,
              {"tiles", 0, 50, "A shot bursts where it ends, and hits all this near; 0 means no blast."});
    table.add("wave_height", technique.shot.waveHeight, {"tiles", 0.1, 10, "How tall a shock wave is."});
    table.add("both_ways", technique.shot.bothWays, {.help = "A second shock wave runs backward."});
}

} // namespace

Table describeAbility(AbilityDef& ability) {
    Table table;
    addId(table, ability);
    addChoosing(table, ability);
    addTiming(table, ability);
    addHit(table, ability.technique);
    addEffects(table, ability.technique);
    addShot(table, ability.technique);
    addMotion(table, ability.technique.motion);
    addSummon(table, ability);
    return table;
}

Table describeResistance(Defence& defence) {
    Table table{"resistance"};
    for (std::size_t type = 0; type < defence.resistance.size(); ++type)
        table.add(enumNames<DamageType>[type], defence.resistance[type],
                  {"×", -10, 1, "The share of this type's damage that it does not take; below 0 it takes more."});
    return table;
}

Table describeStrike(AbilityDef& ability) {
    Table table;
    addId(table, ability);
    addTiming(table, ability);
    addHit(table, ability.technique);
    return table;
}

} // namespace ledgehound
