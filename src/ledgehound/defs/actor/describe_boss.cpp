#include <ledgehound/defs/describe.hpp>

namespace ledgehound {

FieldTable describeBoss(BossDef& boss) {
    FieldTable table{"boss"};
    table.add("title", boss.title, {.help = "The name on its health bar; by default its id."});
    return table;
}

FieldTable describePhase(PhaseDef& phase) {
    FieldTable table;
    table.add("id", phase.id,
              {.help = "Its name in trees and in --set. An enemy with phases is a boss.", .required = true});
    table.add("hp_threshold", phase.hpThreshold,
              {"", 0, 1,
               "The phase starts when hp falls to this fraction; 0 means never automatically. The first starts with "
               "the fight."});
    table.add(
        "tree", phase.treeName,
        referenceInfo(TextMeaning::Tree, "The behaviour tree for this phase; by default the AI is as set in [brain]."));
    table.add("attacks", phase.attacks,
              referenceInfo(TextMeaning::Ability, "The attacks allowed in this phase; by default all."));
    table.add("speed", phase.speed, {"×", 0.1, 10, "Movement speed multiplier."});
    table.add("music", phase.music, {.help = "The music for this phase."});
    table.add("transition", phase.transition, {.help = "The visual effect at the start of the phase."});
    table.add("transition_time", phase.transitionTime,
              {"s", 0, 60, "How long the transition lasts. The boss cannot act or be hurt during it."});
    table.add("color", phase.color, {.help = "Colour of the health bar and the transition, as \"#rrggbb\"."});
    return table;
}

FieldTable describeArena(ArenaDef& arena) {
    FieldTable table;
    table.add("boss", arena.boss, referenceInfo(TextMeaning::RoomActor, "An actor's name, or an enemy's id.", true));
    table.add("from", arena.from, {"tiles", -1e5, 1e5, "One corner of the area that starts the fight.", true});
    table.add("to", arena.to, {"tiles", -1e5, 1e5, "The opposite corner.", true});
    table.add("doors", arena.doors,
              referenceInfo(TextMeaning::Door, "The names of the doors that are closed while the fight lasts."));
    table.add("results", arena.showsResults,
              {.help = "Winning here shows the victory screen, with the time, deaths and hits."});
    return table;
}

} // namespace ledgehound
