#include <ledgehound/app/commands/commands.hpp>
#include <ledgehound/app/report.hpp>
#include <ledgehound/io/grid.hpp>
#include <ledgehound/io/room_file.hpp>
#include <ledgehound/io/unread_files.hpp>
#include <ledgehound/io/unused_settings.hpp>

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
    Origins origins;
    warnOfUnreadFiles(options.data, diagnostics);
    if (const auto data = loadData(options.data, origins, diagnostics)) {
        if (!options.grid) roomOptions.expectEnemiesOf(*data);
        // Only a body's size can change where an actor starts.
        std::erase_if(origins,
                      [&](const auto& origin) { return options.grid || !origin.first.ends_with(".body.size"); });
        warnOfUnusedSettings(options.data.settings, sourcesOf(*data, origins), diagnostics);
    }
    const auto room = loadRoom(options.room, roomOptions, diagnostics);
    if (reportAll(diagnostics) != exitSuccess || !room) return exitBadInput;
    if (options.grid)
        printResult(printGrid(room->terrain));
    else
        printSummary(*room);
    return exitSuccess;
}

} // namespace ledgehound
