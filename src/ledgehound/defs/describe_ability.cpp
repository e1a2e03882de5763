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
}

void addTiming(Table& table, AbilityDef& ability) {
    Technique& technique = ability.technique;
    table.add("windup", technique.windup, {"s", 0, 60, "The telegraph: the time the player has to react."});
    table.add("active", technique.active,
              {"s", 0, 60, "How long it hits. A charge lasts until it has gone its distance."});
    table.add("recovery", technique.recovery, {"s", 0, 60, "How long its owner is open afterwards."});
    table.add("cooldown", technique.cooldown,
              {"s", 0, 3600, "From its end, or its interruption, until it can start again."});
    table.add("follow_up", ability.followUp, {.help = "The ability that continues the string."});
}

void addHit(Table& table, Technique& technique) {
    table.add("damage", technique.blow.damage, {"hp", 0, 1e6, "What a hit takes."});
    table.add("knockback", technique.blow.knockback,
              {"tiles/s", 0, 100, "The speed at which a hit throws its target back."});
    table.add("hit_size", technique.hitSize,
              {"tiles", 0, 1000, "A box to hit with; [0, 0] means the range circle, or in a charge the body."});
    table.add("hit_offset", technique.hitOffset,
              {"tiles", -100, 100, "That box, or a shot's muzzle, from the body's centre."});
}

void addEffects(Table& table, Technique& technique) {
    table.add("reach", technique.reach, {"tiles", 0, 100, "How much farther than its range circle a melee hit lands."});
    table.add("aim_lock", technique.aimLock,
              {"s", 0, 60, "How far into the wind-up it still turns to follow the player."});
    table.add("speed", technique.speed, {"tiles/s", 0.1, 1000, "Of a shot or a charge."});
    table.add("distance", technique.distance, {"tiles", 0, 1000, "How far a charge goes."});
    table.add("shot_lifetime", technique.shot.lifetime, {"s", 0, 60, "How long a shot flies."});
    table.add("shot_radius", technique.shot.radius, {"tiles", 0.01, 10, "A shot's size."});
}

} // namespace

Table describeAbility(AbilityDef& ability) {
    Table table;
    addId(table, ability);
    addChoosing(table, ability);
    addTiming(table, ability);
    addHit(table, ability.technique);
    addEffects(table, ability.technique);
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
