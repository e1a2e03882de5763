#include <ledgehound/app/cli/commands.hpp>
#include <ledgehound/app/console_output.hpp>
#include <ledgehound/io/data/ascii_grid.hpp>
#include <ledgehound/io/data/unread_files.hpp>
#include <ledgehound/io/data/unused_overrides.hpp>
#include <ledgehound/io/room_file.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

void printRoomSummary(const RoomDef& room) {
    printResult(fmt::format("{}: {} by {} tiles\n", room.name, room.terrain.width, room.terrain.height));
    if (room.playerStart) printResult(fmt::format("player at {},{}\n", room.playerStart->x, room.playerStart->y));
    for (const EnemyPlacement& actor : room.actors)
        printResult(fmt::format("{} at {},{}\n", actor.id, actor.at.x, actor.at.y));
}

} // namespace

int runRoomCommand(const RoomCommandOptions& options) {
    Diagnostics diagnostics;
    // The terrain needs no data, but a mistake in --data or --set should not pass unseen.
    RoomOptions roomOptions{options.data};
    SourceMap origins;
    warnAboutUnreadFiles(options.data, diagnostics);
    if (const auto data = loadData(options.data, origins, diagnostics)) {
        if (!options.printGrid) roomOptions.setKnownEnemies(*data);
        // Only a body's size can change where an actor starts.
        std::erase_if(origins,
                      [&](const auto& origin) { return options.printGrid || !origin.first.ends_with(".body.size"); });
        warnAboutUnusedOverrides(options.data.settings, collectUsedSourceLocations(*data, origins), diagnostics);
    }
    const auto room = loadRoom(options.room, roomOptions, diagnostics);
    if (reportDiagnostics(diagnostics) != exitSuccess || !room) return exitBadInput;
    if (options.printGrid)
        printResult(formatGrid(room->terrain));
    else
        printRoomSummary(*room);
    return exitSuccess;
}

} // namespace ledgehound
