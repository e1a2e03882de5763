#include <ledgehound/defs/ability/describe_shared.hpp>

namespace ledgehound {
namespace {

void addStatusFields(FieldTable& table, StatusDef& status) {
    table.add("status", status.kind, {.help = "The status effect that a hit applies."});
    table.addWhen(status.kind != StatusKind::None, [&] {
        table.add("status_duration", status.duration, {"s", 0, 600, "How long the status lasts."});
        table.add("status_strength", status.strength,
                  {"", 0, 1e6, "For burn, damage per second; for slow, the fraction of speed lost."});
        table.add(
            "status_stacking", status.stacking,
            {.help = "If the target already has the status: restart the time, add time, add strength, or do nothing."});
        table.add(
            "status_max_stacks", status.maxStacks,
            {"", 1, 100, "Maximum stacks of duration or strength. No stun lasts longer than this many durations."});
    });
}

void addDamageFields(FieldTable& table, PayloadDef& payload) {
    table.add("damage", payload.damage, {"hp", 0, 1e6, "Damage per hit, before the multiplier."});
    table.add("multiplier", payload.multiplier, {"×", 0, 1000, "Damage multiplier."});
    table.add("damage_type", payload.type, {.help = "Which of the target's resistances applies."});
    table.add("poise_damage", payload.poiseDamage, {"poise", 0, 1e6, "Poise damage per hit."});
    table.add("no_knockback", payload.noKnockback, {.help = "Hits cause no knockback."});
    table.add("knockback", payload.knockback, {"tiles/s", 0, 100, "The target's knockback speed."});
    addStatusFields(table, payload.status);
}

void addEmitPlaceFields(FieldTable& table, EmitDef& emit) {
    table.add(
        "at", emit.anchor,
        {.help =
             "Where it appears: at the owner's centre, at the point that was aimed at, or where the target is now."});
    table.add("offset", emit.offset, {"tiles", -100, 100, "Offset from that point; x flips with facing."});
    table.add("scatter", emit.scatter,
              {"tiles", 0, 100, "Each one is moved at random by up to this much, to either side and up or down."});
    table.add("count", emit.count, countInfo(maxEmitCount, "How many appear at once."));
    table.add("spacing", emit.spacing,
              {"tiles", -100, 100, "The distance between them, in a row that is centred on the point."});
}

void addEmitShotFields(FieldTable& table, EmitDef& emit) {
    const bool isShot = emit.propName.empty();
    table.addWhen(isShot, "snap", emit.snap, {.help = "Moves each shot down to the floor, or up to the ceiling."});
    table.add("heading", emit.heading, {.help = "The direction in which the shots set off."});
    table.add("angle", emit.angle, {"°", -360, 360, "Added to the heading; upward when it fires forward."});
    table.add("spread", emit.spread, {"°", 0, 360, "The angle between the two outermost shots; 360 makes a ring."});
    table.add("angle_step", emit.angleStep, {"°", 0, 360, "The angle between neighbouring shots, instead of spread."});
    table.addWhen(isShot, "both_ways", emit.bothWays, {.help = "A mirrored copy of each shot goes backward."});
    table.addWhen(isShot, "marker", emit.markerSeconds,
                  {"s", 0, 60, "How long each shot is only a warning mark, before it appears."});
}

} // namespace

void addPayloadFields(FieldTable& table, PayloadDef& payload) {
    table.addWhen(!payload.isSupportive(), [&] { addDamageFields(table, payload); });
    table.add("reaches", payload.recipients,
              {.help = "Who it can hit. \"target\" is the ability's target and no one else."});
    table.add("heal", payload.heal, {"hp", 0, 1e6, "Hit points that it gives back. A hit that heals deals no damage."});
    table.addWhen(!payload.isSupportive(), "no_interrupt", payload.noInterrupt,
                  {.help = "The target is neither interrupted nor knocked back."});
    table.add("launch", payload.launchHeight, {"tiles", 0, 50, "How high it throws the target."});
    table.add("pull", payload.pullDistance,
              {"tiles", -100, 100, "How far it drags the target toward the attacker; below 0 it pushes."});
    table.add("hold", payload.holdSeconds, {"s", 0, 60, "How long the attacker holds and carries the target."});
    table.addWhen(!payload.holdSeconds.isAlwaysZero(), [&] {
        table.add("hold_offset", payload.holdOffset,
                  {"tiles", -100, 100, "Where the target is held, from the attacker's centre."});
        table.add("mash", payload.mashSeconds,
                  {"s", 0, 60, "How much each button press of a held player shortens the hold."});
    });
    table.add("applies", payload.appliedModifierId,
              referenceInfo(TextMeaning::Modifier, "The [[modifier]] that it gives the target."));
}

void addMotionFields(FieldTable& table, MotionDef& motion, bool free) {
    table.add("speed", motion.speed, {"tiles/s", -1000, 1000, "Speed at the start; below 0 it goes backward."});
    table.addWhen(!motion.isRigid(), "acceleration", motion.acceleration,
                  {"tiles/s²", -1000, 1000, "Speed gained each second; below 0 it slows down until it stops."});
    table.addWhen(free, [&] {
        table.add("max_speed", motion.maxSpeed,
                  {"tiles/s", 0, 1000, "The most speed that acceleration gives; 0 means no limit."});
        table.add("gravity", motion.gravity, {"tiles/s²", -1000, 1000, "Downward acceleration."});
        table.addWhen(!motion.isRigid(), [&] {
            table.add("homing", motion.homingRate, {"°/s", 0, 3600, "How fast it turns toward its target."});
            table.add(
                "follows", motion.follows,
                {.help = "It flies to its target and stays with it, at up to its speed. \"x\" keeps its height."});
            table.addWhen(motion.follows != FollowMode::None, "follow_offset", motion.followOffset,
                          {"tiles", -100, 100, "Where it stays, from the target's centre; x is toward its own side."});
            table.add("curve", motion.curveRate,
                      {"°/s", -3600, 3600, "How fast it turns by itself; upward when it goes forward."});
            table.add("wave_amplitude", motion.waveAmplitude,
                      {"tiles", -50, 50, "How far it swings to each side of its path."});
            table.addWhen(!motion.waveAmplitude.isAlwaysZero(), "wave_period", motion.wavePeriod,
                          {"s", 0.05, 60, "The time of one whole swing."});
        });
        table.add("terrain", motion.terrain,
                  {.help = "What it does at terrain: stops, bounces, stays there, runs along the ground, passes "
                           "through, or is a rigid body."});
        table.addWhen(motion.terrain == TerrainResponse::Bounce || motion.isRigid(), [&] {
            table.add("bounciness", motion.bounciness,
                      {"×", 0, 1, "The fraction of its speed into a surface that it keeps."});
            table.add("friction", motion.friction, {"tiles/s²", 0, 1000, "How fast it slows down while it rolls."});
            table.addWhen(!motion.isRigid(), "bounces", motion.maxBounces,
                          {"", 0, 1000, "It stops at the first surface after this many bounces; 0 means no limit."});
        });
    });
}

void addEmitFields(FieldTable& table, EmitDef& emit, bool repeats) {
    const bool summons = !emit.enemyId.empty();
    table.add("shot", emit.shotId, referenceInfo(TextMeaning::Shot, "The [[shot]] that it fires."));
    table.add("enemy", emit.enemyId, referenceInfo(TextMeaning::Enemy, "The enemy that it spawns, instead of a shot."));
    table.add("prop", emit.propName,
              referenceInfo(TextMeaning::Prop, "The prop that it places or throws, instead of a shot."));
    table.addWhen(!emit.propName.empty(), "speed", emit.propSpeed,
                  {"tiles/s", 0, 100, "The speed at which the prop is thrown."});
    addEmitPlaceFields(table, emit);
    table.addWhen(!summons, [&] { addEmitShotFields(table, emit); });
    if (repeats) {
        table.add("step", emit.offsetPerRepeat,
                  {"tiles", -100, 100, "Added to the offset at each repeat, which makes a row."});
        table.addWhen(!summons, "turn", emit.anglePerRepeat,
                      {"°", -360, 360, "Added to the angle at each repeat, which makes a spiral."});
    }
    table.addWhen(summons || !emit.propName.empty(), "max_alive", emit.maxAlive,
                  {"", 1, 64, "It spawns no more while this many of its owner's enemies, or props, are there."});
    table.addWhen(summons, "bound", emit.diesWithSummoner, {.help = "The spawned enemies die when its owner dies."});
}

void addModifierFields(FieldTable& table, Modifiers& modifiers) {
    table.add("hidden", modifiers.hidden, {.help = "It is not drawn, and no enemy can choose it as a target."});
    table.add("intangible", modifiers.intangible,
              {.help = "Hits and bodies pass through it, and its touch does not hurt."});
    table.add("passable", modifiers.passable, {.help = "The player walks through it. Hits and its touch still count."});
    table.add("frozen", modifiers.frozen,
              {.help = "It stands still, and uses only the abilities that its reactions start."});
    table.add("armour", modifiers.armored, {.help = "Hits damage it, but do not interrupt, move or hold it."});
    table.add("guard_arc", modifiers.guardArc,
              {"°", 0, 360, "It blocks every hit from within this angle, centred on its front."});
    table.add("reflects", modifiers.reflectsShots, {.help = "A shot that it blocks is sent back."});
    table.add("speed", modifiers.speed, {"×", 0, 10, "Movement speed multiplier. An enemy keeps at least 0.1."});
    table.add("attack_speed", modifiers.attackSpeed,
              {"×", 0.1, 10, "Abilities that start meanwhile, and their cooldowns, run this much faster."});
    table.add("damage_dealt", modifiers.damageDealt,
              {"×", 0, 1000, "Multiplies the damage of its hitboxes, shots and touch."});
    table.add("damage_taken", modifiers.damageTaken,
              {"×", 0, 1000, "Multiplies the damage of hits on it; 0 blocks them."});
}

FieldTable describeBodyMotion(BodyMotionDef& bodyMotion) {
    FieldTable table{"motion"};
    addMotionFields(table, bodyMotion.motion);
    table.add(
        "heading", bodyMotion.heading,
        {.help = "The direction in which it sets off. An enemy with a [motion] moves by it, and follows no route."});
    table.add("angle", bodyMotion.angle, {"°", -360, 360, "Added to the heading; upward when it goes forward."});
    return table;
}

} // namespace ledgehound
