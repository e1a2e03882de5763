#include <ledgehound/defs/ability/describe_shared.hpp>

namespace ledgehound {
namespace {

FieldTable describeShotEmit(ShotEmitDef& each) {
    FieldTable table;
    table.add("on", each.moments,
              {.help = "When the shot emits: as it hits someone, ends at terrain, runs out of time, is struck, or all "
                       "through its flight."});
    table.addWhen(each.moments.has(ShotMoment::Flight), "interval", each.interval,
                  {"s", 0.02, 60, "How often it emits in flight."});
    addEmitFields(table, each.emit, true);
    return table;
}

FieldTable describeShot(ShotDef& shot) {
    FieldTable table;
    table.add("id", shot.id,
              {.help = "Its name in an emitter. A shot that does not move is a lasting area.", .required = true});
    table.addWhen(!shot.endsByDistance(), "lifetime", shot.lifetime, {"s", 0, 60, "How long it lasts."});
    table.add("while", shot.whileCondition, formulaInfo("It expires as soon as this is false for its owner."));
    table.addWhen(shot.size == Vec2{}, "radius", shot.radius, {"tiles", 0.01, 50, "Its radius."});
    table.add("size", shot.size, {"tiles", 0, 100, "Makes it a box instead of a circle."});
    addMotionFields(table, shot.motion);
    const bool isRigid = shot.motion.isRigid();
    table.addWhen(isRigid, [&] {
        table.add("mass", shot.mass, {"", 0.01, 1000, "How hard it pushes props."});
        table.add("chain", shot.chainLength,
                  {"tiles", 0, 100, "The length of a chain that ties it to its owner; 0 means none."});
        table.addWhen(
            shot.chainLength > 0, "whirl", shot.whirl,
            {"tiles/s²", -1000, 1000, "How hard its owner swings it round, up to max_speed; forward over the top."});
    });
    table.addWhen(!isRigid, "distance", shot.distance,
                  {"tiles", 0, 1000, "How far it goes before it ends or turns back; 0 means no limit."});
    table.add(
        "arc_height", shot.arcHeight,
        {"tiles", 0, 50, "Lobs it onto the aim, this high above its start or end. Its speed is then horizontal."});
    table.addWhen(
        !isRigid || shot.chainLength > 0, "returns", shot.returns,
        {.help = "It slows down, turns at its distance, and comes back to its owner. On a chain, it is reeled in."});
    table.addWhen(!isRigid, "orbit", shot.orbitRadius,
                  {"tiles", 0, 100, "It circles its owner at this distance, at its speed."});
    table.add("pierce", shot.pierces, {.help = "It goes on after a hit. A lasting area with no blast always does."});
    table.addWhen(shot.outlastsHits(), [&] {
        table.add("pierce_limit", shot.pierceLimit,
                  {"", 0, 1000, "It ends at the next hit after this many; 0 means no limit."});
        table.add("rehit", shot.rehitSeconds,
                  {"s", 0, 60, "Time until it can hit the same character again; 0 means never."});
    });
    table.add("blast_radius", shot.blastRadius,
              {"tiles", 0, 50, "It explodes where it ends, and hits everything in this radius."});
    table.add("struck", shot.whenStruck, {.help = "What a foe's hitbox does to it."});
    table.add("look", shot.look, {.help = "How it is drawn. \"auto\" chooses from how it moves."});
    table.add("color", shot.color, {.help = "Its colour, as \"#rrggbb\"."});
    addPayloadFields(table, shot.payload);
    table.lists.push_back(makePositionalList("emit", maxEmitDefs, shot.emits, describeShotEmit));
    return table;
}

FieldTable describeModifier(ModifierDef& modifier) {
    FieldTable table;
    table.add("id", modifier.id,
              {.help = "Its name in `applies`. In a formula it is 1 while the modifier is on.", .required = true});
    table.add("duration", modifier.duration, {"s", 0, 3600, "How long it lasts once it is applied; 0 means for ever."});
    table.add("when", modifier.condition, formulaInfo("Its owner also has it for as long as this is true."));
    addModifierFields(table, modifier.modifiers);
    table.add("clip", modifier.clip,
              referenceInfo(TextMeaning::Clip,
                            "While it is on, a sprite sheet's tags such as CLIP_idle replace the usual ones."));
    table.add("glow", modifier.glows, {.help = "A glow shows that it is on."});
    table.addWhen(modifier.glows, "color", modifier.color,
                  {.help = "The colour of the glow that shows it, as \"#rrggbb\"."});
    return table;
}

FieldTable describePart(PartDef& part) {
    FieldTable table;
    table.add("id", part.id,
              {.help = "Its name in reactions. In a formula it is 1 until the part breaks.", .required = true});
    table.add("offset", part.offset, {"tiles", -32, 32, "Offset of its centre from the body's; x flips with facing."});
    table.add("size", part.size, {"tiles", 0.05, 32, "Width and height."});
    table.add("spin", part.spinRate, {"°/s", -3600, 3600, "How fast it circles the body's centre."});
    table.add("damage_taken", part.damageTaken,
              {"×", 0, 1000, "Multiplies the damage of hits on it: 0 for a shield, above 1 for a weak point."});
    table.add(
        "hp", part.hp,
        {"hp", 0, 1e9, "With hit points, it takes the damage itself and breaks off; with 0, its owner takes it."});
    table.add("when", part.condition, formulaInfo("It is there only while this is true."));
    table.add("contact_damage", part.contactDamageSpec.damage,
              {"hp", 0, 1e6, "Damage to a foe that touches it; 0 means none."});
    table.addWhen(part.contactDamageSpec.damage > 0, "contact_knockback", part.contactDamageSpec.knockback,
                  {"tiles/s", 0, 100, "That foe's knockback speed."});
    return table;
}

FieldTable describeReactionEmit(EmitDef& emit) {
    FieldTable table;
    addEmitFields(table, emit, false);
    return table;
}

void addReactionFilterFields(FieldTable& table, ReactionDef& reaction) {
    using enum ReactionTrigger;
    table.add("on", reaction.trigger, {.help = "What sets it off.", .required = true});
    table.addWhen(reaction.trigger == Timer, "every", reaction.period,
                  {"s", 0, 3600, "The timer's period; 0 means every tick."});
    table.add("during", reaction.duringAbilityId, referenceInfo(TextMeaning::Ability, "Only while this ability runs."));
    table.addWhen(EnumSet{Hurt, Guard, PartBroken}.has(reaction.trigger), "part", reaction.partId,
                  referenceInfo(TextMeaning::Part, "Only for a hit on this part."));
    table.addWhen(reaction.trigger == AllyDeath, "ally", reaction.allyId,
                  referenceInfo(TextMeaning::Enemy, "Only for an ally of this kind."));
    table.add("when", reaction.condition, formulaInfo("Only if this is true."));
    table.addWhen(reaction.trigger != Lethal, "chance", reaction.chance, {"×", 0, 1, "How likely it is to act."});
    table.add("cooldown", reaction.cooldown, {"s", 0, 3600, "Time after it acts until it can act again."});
    table.add("once", reaction.once, {.help = "It acts only once in its owner's life."});
}

FieldTable describeReaction(ReactionDef& reaction) {
    FieldTable table;
    addReactionFilterFields(table, reaction);
    table.add("use", reaction.usedAbilityId,
              referenceInfo(TextMeaning::Ability,
                            "An ability that starts in the next tick, whatever its range and cooldown."));
    table.add("set", reaction.setVariableId, referenceInfo(TextMeaning::Variable, "A variable to change."));
    table.addWhen(!reaction.setVariableId.empty(), "to", reaction.setTo,
                  {"", -1e9, 1e9, "Its new value, such as \"rage + 1\"."});
    table.add("applies", reaction.appliedModifierId,
              referenceInfo(TextMeaning::Modifier, "A [[modifier]] that its owner gains."));
    table.add("removes", reaction.removedModifierId,
              referenceInfo(TextMeaning::Modifier, "A [[modifier]] that its owner loses."));
    table.add("stun", reaction.stunSeconds, {"s", 0, 600, "How long its owner is stunned."});
    table.add("heal", reaction.heal, {"hp", 0, 1e9, "Hit points that its owner gets back."});
    table.add("dies", reaction.dies, {.help = "Its owner dies."});
    table.lists.push_back(makePositionalList("emit", maxEmitDefs, reaction.emits, describeReactionEmit));
    return table;
}

FieldTable describeActorVariable(ActorVariableDef& variable) {
    FieldTable table;
    table.add("id", variable.id,
              {.help = "Its name in formulas, in reactions and on a tree's blackboard.", .required = true});
    table.add("value", variable.startValue, {"", -1e9, 1e9, "Its value at the start."});
    return table;
}

} // namespace

void addBlockLists(FieldTable& table, CombatBlocks& blocks) {
    table.lists.insert(table.lists.end(),
                       {makeTableList("shot", "id", maxShotDefs, blocks.shots, describeShot),
                        makeTableList("modifier", "id", maxModifierDefs, blocks.modifiers, describeModifier),
                        makeTableList("part", "id", maxParts, blocks.parts, describePart),
                        makePositionalList("reaction", maxReactions, blocks.reactions, describeReaction),
                        makeTableList("variable", "id", maxActorVariables, blocks.variables, describeActorVariable)});
}

} // namespace ledgehound
