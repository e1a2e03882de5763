#include <ledgehound/defs/describe.hpp>

namespace ledgehound {
namespace {

constexpr std::size_t maxActors = 100'000;
constexpr std::size_t maxFixtures = 1000;

constexpr About place(std::string_view help, bool required = true) { return {"tiles", -1e5, 1e5, help, required}; }

Table describePlacement(Placement& actor) {
    Table table;
    table.add("name", actor.name, {.help = "What the rest of the room calls it."});
    table.add("id", actor.id, {.help = "Which enemy it is.", .required = true});
    table.add("at", actor.at, place("The middle of its feet."));
    table.add("facing", actor.facing, {.help = "Where it looks at first."});
    table.add("patrol", actor.patrol, place("The points that it walks between.", false));
    return table;
}

Table describeSign(Sign& sign) {
    Table table;
    table.add("text", sign.text, {.help = "What it says.", .required = true});
    table.add("at", sign.at, place("The middle of the text."));
    return table;
}

} // namespace

Table describe(RoomDef& room) {
    Table table;
    table.add("name", room.name, {.help = "The room's title."});
    table.lists = {listOf("actor", "", maxActors, room.actors, describePlacement),
                   listOf("sign", "", maxFixtures, room.signs, describeSign)};
    return table;
}

} // namespace ledgehound
