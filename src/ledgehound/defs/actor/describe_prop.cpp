#include <ledgehound/defs/ability/describe_shared.hpp>
#include <ledgehound/defs/describe.hpp>

namespace ledgehound {
namespace {

FieldTable describePropBody(BodyDef& body, PropDef& prop) {
    FieldTable table{"body"};
    table.add("shape", prop.shape, {.help = "A circle rolls. Its diameter is the smaller of its width and height."});
    table.add("size", body.size, {"tiles", 0.1, 32, "Width and height."});
    table.add("mass", prop.mass, {"", 0.01, 1000, "How hard it is to move. A character has a mass of 1."});
    table.add("friction", prop.friction,
              {"×", 0, 10, "How much it grips. Where two props touch, the lower value counts."});
    table.addWhen(prop.shape == RigidShape::Circle, "rolling_friction", prop.rollingFriction,
                  {"tiles/s²", 0, 1000, "How fast it slows down while it rolls."});
    table.add("bounce", prop.bounce,
              {"×", 0, maxRigidBounce, "The fraction of its speed into a surface that it keeps."});
    table.add("drag", prop.drag, {"/s", 0, 100, "How fast the air slows it down."});
    table.add("solid", body.solid, {.help = "It blocks the player, who can stand on it. It never blocks an enemy."});
    table.add("impact_speed", prop.impactSpeed,
              {"tiles/s", 1, 1000,
               "From this speed on, it hurts whoever it strikes, and a collision triggers `land` or `wall`."});
    table.add("impact_damage", prop.impactDamage, {"hp", 0, 1e6, "The damage of such a strike; 0 means none."});
    table.add("contact_damage", body.contactDamageSpec.damage,
              {"hp", 0, 1e6, "Damage to any character that touches it, at any speed."});
    table.add("contact_knockback", body.contactDamageSpec.knockback,
              {"tiles/s", 0, 100, "The knockback speed of a strike or a touch."});
    table.add("damage_taken", body.damageTaken,
              {"×", 0, 1000, "Multiplies the damage of hits on it; with 0 it cannot be broken."});
    return table;
}

FieldTable describePropChain(PropChainDef& chain) {
    FieldTable table{"chain"};
    table.add("hangs", chain.hangs, {.help = "It hangs from the ceiling above it, if the room gives no `hangs_from`."});
    table.add("can_be_cut", chain.canBeCut, {.help = "Any hit on its chain cuts it."});
    table.add("keeps_swinging", chain.keepsSwinging, {.help = "It always swings as high as it started."});
    return table;
}

} // namespace

FieldTable describeProp(EnemyDef& def) {
    FieldTable health{"health"};
    health.add("hp", def.health.hp, {"hp", 0.01, 1e9, "Hit points. At 0 it breaks."});
    health.add("defence", def.health.defence.flatReduction, {"hp", 0, 1e6, "Subtracted from the damage of every hit."});
    FieldTable look{"look"};
    look.add("shape", def.prop.look, {.help = "How it is drawn."});
    look.add("color", def.look.color, {.help = "Its main colour, as \"#rrggbb\"."});
    FieldTable table{.tables = {describePropBody(def.body, def.prop), health, describeResistance(def.health.defence),
                                describePropChain(def.prop.chain), look, describeLoot(def.prop.loot)}};
    addBlockLists(table, def.blocks);
    std::erase_if(table.lists, [](const FieldTableList& list) { return list.key == "part"; });
    return table;
}

FieldTable describePropRules(PropRulesDef& rules) {
    FieldTable table{"props"};
    table.add("hit_impulse", rules.hitImpulse,
              {"tiles/s", 0, 100,
               "Added to a hit's knockback. The sum, divided by a prop's mass, is the speed that it gains."});
    table.add("push_force", rules.pushForce,
              {"tiles/s²", 0, 10000, "How hard a walking character pushes a prop with a mass of 1."});
    table.add("push_speed", rules.pushSpeed, {"tiles/s", 0, 100, "The most speed that such a push gives."});
    return table;
}

} // namespace ledgehound
