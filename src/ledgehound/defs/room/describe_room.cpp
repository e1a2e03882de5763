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
    table.add("name", actor.name, {.help = "The name that other keys in the room refer to."});
    table.add("id", actor.id, referenceInfo(TextMeaning::Enemy, "The id of the enemy type.", true));
    table.add("at", actor.at, positionFieldInfo("Position of its feet (bottom centre)."));
    table.add("facing", actor.facing, {.help = "The direction it faces at the start."});
    table.add("patrol", actor.patrol, positionFieldInfo("Its patrol points.", false));
    table.add(
        "zone", actor.zone,
        positionFieldInfo(
            "Two opposite corners of an area. The enemy sleeps until the player enters the area or hits the enemy.",
            false));
    table.add("emerge_time", actor.emergeTime,
              {"s", 0, 60, "Time to rise from the ground, where it hides until activated; 0 means it does not hide."});
    table.add("spawns_after", actor.spawnsAfterDeathsOf,
              referenceInfo(TextMeaning::RoomActor, "It spawns only when all these named actors are dead."));
    return table;
}

FieldTable describeCrowd(CrowdDef& crowd) {
    FieldTable table;
    table.add("id", crowd.id, referenceInfo(TextMeaning::Enemy, "The id of the enemy type.", true));
    table.add("count", crowd.count, {"", 0, 50'000, "Number of enemies. They respawn whenever the room starts."});
    table.add("from", crowd.from,
              positionFieldInfo("One corner of the spawn area. Enemies are spread over its floors."));
    table.add("to", crowd.to, positionFieldInfo("The opposite corner."));
    return table;
}

FieldTable describePropPlacement(PropPlacement& prop) {
    FieldTable table;
    table.add("id", prop.id, referenceInfo(TextMeaning::Prop, "The id of the kind of prop.", true));
    table.add("at", prop.at, positionFieldInfo("Position of its bottom centre."));
    table.add("hangs_from", prop.hangsFrom,
              positionFieldInfo("The point that it hangs from on a chain; [0, 0] means none.", false));
    return table;
}

FieldTable describePickupPlacement(PickupPlacement& pickup) {
    FieldTable table;
    table.add("item", pickup.item,
              referenceInfo(TextMeaning::Item, "The id of one of the game's `[[loot.item]]` tables.", true));
    table.add("at", pickup.at, positionFieldInfo("Position of its centre. It floats there until it is collected."));
    table.add("price", pickup.price,
              {"coins", 0, 1e6, "What it costs. With a price, the player takes it by pressing Interact."});
    return table;
}

FieldTable describeSign(SignDef& sign) {
    FieldTable table;
    table.add("text", sign.text, {.help = "The text on the sign.", .required = true});
    table.add("at", sign.at, positionFieldInfo("Position of the text's centre."));
    return table;
}

FieldTable describeDoor(DoorDef& door) {
    FieldTable table;
    table.add("name", door.name, {.help = "The name that other keys in the room refer to."});
    table.add("at", door.at, positionFieldInfo("Position of its bottom centre."));
    table.add("size", door.size, {"tiles", 0.05, 1000, "Width and height. A flat door is a trapdoor."});
    table.add("open", door.open, {.help = "Whether it starts open."});
    table.add("switches", door.switchPositions,
              positionFieldInfo("Positions of the levers that open and close it.", false));
    table.add("cycle", door.autoToggleSeconds,
              {"s", 0, 3600, "Interval at which it opens and closes automatically; 0 means never."});
    table.add("opens_after", door.opensAfterDeathsOf,
              referenceInfo(TextMeaning::RoomActor, "It opens when all these named actors are dead."));
    return table;
}

FieldTable describeCheckpoint(CheckpointDef& checkpoint) {
    FieldTable table;
    table.add("at", checkpoint.at, positionFieldInfo("Its position. After passing it, the player respawns here."));
    table.add("heals", checkpoint.heals, {.help = "Reaching it restores all health."});
    return table;
}

FieldTable describeExit(ExitDef& exit) {
    FieldTable table;
    table.add("name", exit.name, {.help = "The name that exits in other rooms refer to."});
    table.add("at", exit.at,
              positionFieldInfo("Position of its bottom centre. The player presses interact to go through."));
    table.add("to", exit.to,
              referenceInfo(TextMeaning::Room,
                            "The destination: a room in this file's folder, or else a room in the data.", true));
    table.add(
        "arrive", exit.arrivalExitName,
        {.help = "The exit where the player arrives. By default the one that leads back, or else the room's start."});
    return table;
}

FieldTable describePlatform(PlatformDef& platform) {
    FieldTable table;
    table.add("stops", platform.stops,
              positionFieldInfo("Position of its top centre at each stop. It visits them in order, then in reverse."));
    table.add("width", platform.width, {"tiles", 0.25, 100, "The platform's width."});
    table.add("speed", platform.speed, {"tiles/s", 0.1, 30, "Speed between stops."});
    table.add("wait", platform.wait, {"s", 0, 600, "How long it stays at each stop."});
    return table;
}

FieldTable describeShape(TerrainShape& shape) {
    FieldTable table;
    table.add("material", shape.material,
              {.help = "Its terrain material. A shape with the door material never opens."});
    table.add("points", shape.points, positionFieldInfo("Its corners, in order."));
    table.add("closed", shape.closed, {.help = "True makes a polygon; false makes a line."});
    return table;
}

FieldTable describeTeleport(TeleportLinkDef& teleport) {
    FieldTable table;
    table.add("from", teleport.from, positionFieldInfo("The entrance: where an enemy stands to teleport."));
    table.add("to", teleport.to, positionFieldInfo("The destination."));
    table.add("seconds", teleport.seconds, {"s", 0, 60, "How long the teleport takes."});
    table.add("both_ways", teleport.bothWays, {.help = "It works in both directions."});
    return table;
}

FieldTable describeForbiddenArea(Box& area) {
    FieldTable table;
    table.add("from", area.min, positionFieldInfo("One corner of an area that pathfinding never enters."));
    table.add("to", area.max, positionFieldInfo("The opposite corner."));
    return table;
}

} // namespace

FieldTable describe(RoomDef& room) {
    FieldTable table;
    table.add("name", room.name, {.help = "The room's title."});
    table.add("biome", room.biome, {.help = "The visual theme: background, lighting and ground."});
    table.add("max_attackers", room.maxAttackers,
              {"", 0, 1000, "How many enemies attack at once, while the others wait their turn; 0 means no limit."});
    table.add("all_active", room.allEnemiesActive, {.help = "Every enemy's AI runs, ignoring the game's max_active."});
    table.add("moves", room.grantedMoves,
              {.help = "Moves that the player has by this room, as items grant them. It gets any that it lacks on "
                       "entering, and the lab judges the room with them."});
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
                   makeTableList("crowd", "", maxCrowds, room.crowds, describeCrowd),
                   makeTableList("prop", "", maxProps, room.props, describePropPlacement),
                   makeTableList("pickup", "", maxRoomObjects, room.pickups, describePickupPlacement)};
    return table;
}

} // namespace ledgehound
