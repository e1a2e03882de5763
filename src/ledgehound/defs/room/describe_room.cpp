#include <ledgehound/defs/describe.hpp>

namespace ledgehound {
namespace {

constexpr std::size_t maxActors = 100'000;
constexpr std::size_t maxCrowds = 64;
constexpr std::size_t maxRoomObjects = 1000;

constexpr FieldInfo positionFieldInfo(std::string_view help, bool required = true) {
    return {"tiles", -1e5, 1e5, help, required};
}

FieldTable describePlacement(EnemyPlacement& actor) {
    FieldTable table;
    table.add("name", actor.name, {.help = "What the rest of the room calls it."});
    table.add("id", actor.id, {.help = "Which enemy it is.", .required = true});
    table.add("at", actor.at, positionFieldInfo("The middle of its feet."));
    table.add("facing", actor.facing, {.help = "Where it looks at first."});
    table.add("patrol", actor.patrol, positionFieldInfo("The points that it walks between.", false));
    table.add("zone", actor.zone,
              positionFieldInfo("Two opposite corners of an area. It sleeps until the player enters that, or hits it.",
                                false));
    table.add(
        "emerge_time", actor.emergeTime,
        {"s", 0, 60, "It stays underground until it is due, and takes this long to come up; 0 means it does not."});
    table.add("spawns_after", actor.spawnsAfter,
              {.help = "It comes only when the actors of these names are all dead."});
    return table;
}

FieldTable describeCrowd(CrowdDef& crowd) {
    FieldTable table;
    table.add("id", crowd.id, {.help = "Which enemy they are.", .required = true});
    table.add("count", crowd.count, {"", 0, 50'000, "How many there are. They come back whenever the room starts."});
    table.add("from", crowd.from, positionFieldInfo("One corner of the area over whose floors they are spread."));
    table.add("to", crowd.to, positionFieldInfo("The opposite corner."));
    return table;
}

FieldTable describeSign(SignDef& sign) {
    FieldTable table;
    table.add("text", sign.text, {.help = "What it says.", .required = true});
    table.add("at", sign.at, positionFieldInfo("The middle of the text."));
    return table;
}

FieldTable describeDoor(DoorDef& door) {
    FieldTable table;
    table.add("name", door.name, {.help = "What the rest of the room calls it."});
    table.add("at", door.at, positionFieldInfo("The middle of its bottom edge."));
    table.add("size", door.size, {"tiles", 0.05, 1000, "Width and height. A flat one is a trapdoor."});
    table.add("open", door.open, {.help = "Whether it is open at first."});
    table.add("switches", door.switches,
              positionFieldInfo("Where levers stand that the player can work it by.", false));
    table.add("cycle", door.cycle, {"s", 0, 3600, "It opens and closes by itself this often; 0 means never."});
    table.add("opens_after", door.opensAfter, {.help = "It opens when the actors of these names are all dead."});
    return table;
}

FieldTable describeCheckpoint(CheckpointDef& checkpoint) {
    FieldTable table;
    table.add("at", checkpoint.at,
              positionFieldInfo("Where it stands, and where death puts a player who has passed it."));
    table.add("heals", checkpoint.heals, {.help = "Reaching it gives back all health."});
    return table;
}

FieldTable describeExit(ExitDef& exit) {
    FieldTable table;
    table.add("name", exit.name, {.help = "What the exits of other rooms call it."});
    table.add("at", exit.at, positionFieldInfo("The middle of its threshold. Interact takes the player through."));
    table.add("to", exit.to,
              {.help = "A room beside this one's file, or else one of the data's rooms.", .required = true});
    table.add("arrive", exit.arrive,
              {.help = "The exit to come out of. By default the one that leads back, or else the room's start."});
    return table;
}

FieldTable describePlatform(PlatformDef& platform) {
    FieldTable table;
    table.add("stops", platform.stops,
              positionFieldInfo("The middle of its top at each stop. It goes along them and back."));
    table.add("width", platform.width, {"tiles", 0.25, 100, "How wide it is."});
    table.add("speed", platform.speed, {"tiles/s", 0.1, 30, "How fast it goes between stops."});
    table.add("wait", platform.wait, {"s", 0, 600, "How long it stays at each stop."});
    return table;
}

FieldTable describeShape(TerrainShape& shape) {
    FieldTable table;
    table.add("material", shape.material, {.help = "What it is made of. A shape made of door never opens."});
    table.add("points", shape.points, positionFieldInfo("Its corners, in order."));
    table.add("closed", shape.closed, {.help = "A polygon, or else a line."});
    return table;
}

FieldTable describeTeleport(TeleportDef& teleport) {
    FieldTable table;
    table.add("from", teleport.from, positionFieldInfo("Where an enemy stands to use it."));
    table.add("to", teleport.to, positionFieldInfo("Where it comes out."));
    table.add("seconds", teleport.seconds, {"s", 0, 60, "How long it takes."});
    table.add("both_ways", teleport.bothWays, {.help = "It also leads back."});
    return table;
}

FieldTable describeForbiddenArea(Box& area) {
    FieldTable table;
    table.add("from", area.min, positionFieldInfo("One corner of an area that no route enters."));
    table.add("to", area.max, positionFieldInfo("The opposite corner."));
    return table;
}

} // namespace

FieldTable describe(RoomDef& room) {
    FieldTable table;
    table.add("name", room.name, {.help = "The room's title."});
    table.add("biome", room.biome, {.help = "What its backdrop, light and ground look like."});
    table.add("max_attackers", room.maxAttackers,
              {"", 0, 1000, "How many enemies attack at once, while the others wait their turn; 0 means no limit."});
    table.add("all_active", room.allActive, {.help = "Every brain runs, whatever the game's max_active says."});
    table.lists = {makeTableList("actor", "", maxActors, room.actors, describePlacement),
                   makeTableList("sign", "", maxRoomObjects, room.signs, describeSign),
                   makeTableList("door", "", maxDoors, room.doors, describeDoor),
                   makeTableList("checkpoint", "", maxRoomObjects, room.checkpoints, describeCheckpoint),
                   makeTableList("exit", "", maxRoomObjects, room.exits, describeExit),
                   makeTableList("arena", "", maxRoomObjects, room.arenas, describeArena),
                   makeTableList("platform", "", maxRoomObjects, room.terrain.platforms, describePlatform),
                   makeTableList("shape", "", maxActors, room.terrain.shapes, describeShape),
                   makeTableList("teleport", "", maxRoomObjects, room.terrain.teleports, describeTeleport),
                   makeTableList("forbid", "", maxRoomObjects, room.terrain.forbidden, describeForbiddenArea),
                   makeTableList("crowd", "", maxCrowds, room.crowds, describeCrowd)};
    return table;
}

} // namespace ledgehound
