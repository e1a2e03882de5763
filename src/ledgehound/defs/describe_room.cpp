#include <ledgehound/defs/describe.hpp>

namespace ledgehound {
namespace {

constexpr std::size_t maxActors = 100'000;
constexpr std::size_t maxFixtures = 1000;

constexpr About place(std::string_view help, bool required = true) { return {"tiles", -1e5, 1e5, help, required}; }

Table describePlacement(Placement& actor) {
    return {.fields = {
                {"name", actor.name, {.help = "What the rest of the room calls it."}},
                {"id", actor.id, {.help = "Which enemy it is.", .required = true}},
                {"at", actor.at, place("The middle of its feet.")},
                {"facing", actor.facing, {.help = "Where it looks at first."}},
                {"patrol", actor.patrol, place("The points that it walks between.", false)},
            }};
}

Table describeSign(Sign& sign) {
    return {.fields = {
                {"text", sign.text, {.help = "What it says.", .required = true}},
                {"at", sign.at, place("The middle of the text.")},
            }};
}

} // namespace

Table describe(RoomDef& room) {
    return {.fields = {{"name", room.name, {.help = "The room's title."}}},
            .lists = {listOf("actor", "", maxActors, room.actors, describePlacement),
                      listOf("sign", "", maxFixtures, room.signs, describeSign)}};
}

} // namespace ledgehound
