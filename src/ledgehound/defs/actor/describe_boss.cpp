#include <ledgehound/defs/describe.hpp>

namespace ledgehound {

FieldTable describeBoss(BossDef& boss) {
    FieldTable table{"boss"};
    table.add("title", boss.title, {.help = "What its health bar calls it; by default its id."});
    return table;
}

FieldTable describePhase(PhaseDef& phase) {
    FieldTable table;
    table.add("id", phase.id, {.help = "Its name in trees and in --set. Phases make a boss.", .required = true});
    table.add(
        "hp_threshold", phase.hpThreshold,
        {"", 0, 1, "It begins when hp falls to this share; 0 means never by itself. The first begins the fight."});
    table.add("tree", phase.tree, {.help = "The tree that runs in it; by default the brain stays as [brain] says."});
    table.add("attacks", phase.attacks, {.help = "The attacks that may be used in it; by default all."});
    table.add("speed", phase.speed, {"×", 0.1, 10, "A multiplier on movement."});
    table.add("music", phase.music, {.help = "What plays while it lasts."});
    table.add("transition", phase.transition, {.help = "What is shown as it begins."});
    table.add("transition_time", phase.transitionTime,
              {"s", 0, 60, "How long the boss then neither acts nor can be hurt."});
    table.add("color", phase.color, {.help = "Of the health bar and the transition, as \"#rrggbb\"."});
    return table;
}

FieldTable describeArena(ArenaDef& arena) {
    FieldTable table;
    table.add("boss", arena.boss, {.help = "An actor's name, or an enemy's id.", .required = true});
    table.add("from", arena.from, {"tiles", -1e5, 1e5, "One corner of the area that starts the fight.", true});
    table.add("to", arena.to, {"tiles", -1e5, 1e5, "The opposite corner.", true});
    table.add("doors", arena.doors, {.help = "The names of the doors that are closed while the fight lasts."});
    return table;
}

} // namespace ledgehound
