#include <ledgehound/app/commands/commands.hpp>
#include <ledgehound/app/report.hpp>
#include <ledgehound/io/grid.hpp>
#include <ledgehound/io/room_file.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

void printSummary(const RoomDef& room) {
    printResult(fmt::format("{}: {} by {} tiles\n", room.name, room.terrain.width, room.terrain.height));
    if (room.playerStart) printResult(fmt::format("player at {},{}\n", room.playerStart->x, room.playerStart->y));
    for (const Placement& actor : room.actors)
        printResult(fmt::format("{} at {},{}\n", actor.id, actor.at.x, actor.at.y));
}

} // namespace

int runRoom(const RoomCommandOptions& options) {
    Diagnostics diagnostics;
    // The terrain needs no data, but a mistake in --data or --set should not pass unseen.
    RoomOptions roomOptions{options.data};
    if (const auto data = loadData(options.data, diagnostics); data && !options.grid)
        roomOptions.expectEnemiesOf(*data);
    const auto room = loadRoom(options.room, roomOptions, diagnostics);
    if (reportAll(diagnostics) != exitSuccess || !room) return exitBadInput;
    if (options.grid)
        printResult(printGrid(room->terrain));
    else
        printSummary(*room);
    return exitSuccess;
}

} // namespace ledgehound
