#include <ledgehound/app/cli/commands.hpp>
#include <ledgehound/app/console_output.hpp>
#include <ledgehound/app/interrupts.hpp>
#include <ledgehound/app/launch.hpp>
#include <ledgehound/io/data/unread_files.hpp>
#include <ledgehound/io/data/unused_overrides.hpp>
#include <ledgehound/io/export/nav_json.hpp>
#include <ledgehound/io/export/nav_svg.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/limits.hpp>
#include <ledgehound/io/room_file.hpp>

#include <fmt/format.h>

#include <cerrno>
#include <cstring>
#include <fstream>

namespace ledgehound {
namespace {

ArchetypeId resolveNavEnemy(const Data& data, const NavCommandOptions& options, Diagnostics& diagnostics) {
    const std::string& id = options.enemy;
    const ArchetypeId kind = resolveEnemyOption(data, id, diagnostics);
    if (!kind.valid()) return kind;
    if (const LocomotionKind moves = data.enemy(kind).move.kind;
        moves == LocomotionKind::Still || (moves != LocomotionKind::Ground && (options.svgFile || options.verify)))
        diagnostics.error({"--enemy"},
                          fmt::format(R"({} has no ground navmesh: its move.kind is "{}")", id, nameOf(moves)));
    return kind;
}

int saveNavSvg(const std::filesystem::path& file, std::string_view text) {
    Diagnostics diagnostics;
    if (limits::isPipeOrDevice(file)) {
        // A pipe or a device has no old contents to protect.
        if (!(std::ofstream{file, std::ios::binary} << text << std::flush))
            diagnostics.error({file.string()}, fmt::format("cannot be written: {}", std::strerror(errno)));
    } else {
        const DeferInterruptsScope deferInterrupts;
        writeOutputFile(file, OutputFileKind::Svg, text, diagnostics);
    }
    return reportDiagnostics(diagnostics);
}

int printVerification(const NavMesh& mesh) {
    const LinkVerificationResult verification = verifyLinks(mesh, mesh.links());
    printResult(fmt::format("{}\n", linkVerificationToJson(mesh, verification)));
    return verification.missedLandings.empty() ? exitSuccess : exitFailure;
}

int printAirOrCrawlNav(const NavWorld& navWorld, const Archetype& kind, std::optional<Vec2> from,
                       std::optional<Vec2> to) {
    if (kind.flies()) {
        const auto mesh = navWorld.airMesh(kind.profile.size);
        printResult(fmt::format("{}\n", from && to
                                            ? waypointPathToJson(findRoute(*mesh, kind.profile.speed, *from, *to))
                                            : meshToJson(*mesh)));
    } else {
        const auto mesh = navWorld.crawlMesh(kind.profile);
        printResult(
            fmt::format("{}\n", from && to ? waypointPathToJson(findRoute(*mesh, *from, *to)) : meshToJson(*mesh)));
    }
    return exitSuccess;
}

} // namespace

int runNavCommand(const NavCommandOptions& options) {
    Diagnostics diagnostics;
    SourceMap origins;
    warnAboutUnreadFiles(options.data, diagnostics);
    auto data = loadData(options.data, origins, diagnostics);
    auto room = loadRoom(options.room, {options.data}, diagnostics);
    const ArchetypeId kind = data ? resolveNavEnemy(*data, options, diagnostics) : ArchetypeId{};
    const auto from = options.from ? parsePointOption(*options.from, {"--from"}, diagnostics) : std::nullopt;
    const auto to = options.to ? parsePointOption(*options.to, {"--to"}, diagnostics) : std::nullopt;
    if (kind.valid()) {
        std::erase_if(origins, [](const auto& origin) { return origin.first.starts_with("player."); });
        warnAboutUnusedOverrides(options.data.settings,
                                 collectUsedSourceLocations({.enemies = {data->enemy(kind)}}, origins), diagnostics);
    }
    if (room && options.svgFile && !limits::isPipeOrDevice(*options.svgFile)) {
        OutputPathChecker paths{diagnostics, options.data};
        paths.addInput(options.room, *room);
        paths.checkFile("--svg", options.svgFile, OutputFileKind::Svg);
        if (!diagnostics.failed() && !isFolder(std::filesystem::path{*options.svgFile}.parent_path() / "."))
            diagnostics.error({*options.svgFile}, "cannot write this file: there is no such folder");
    }
    if (reportDiagnostics(diagnostics) != exitSuccess || !data || !room) return exitBadInput;

    const Content content{std::move(*data), std::move(*room)};
    if (content.kind(kind).def->move.kind != LocomotionKind::Ground)
        return printAirOrCrawlNav(content.atlas(), content.kind(kind), from, to);
    const auto mesh = content.atlas().mesh(content.kind(kind).profile);
    const RoomDef& place = content.room();
    const EnemyDef& enemy = content.data().enemy(kind);
    const auto found = from && to ? std::optional{findRoute(*mesh, *from, *to)} : std::nullopt;
    const Route* const route = found ? std::get_if<Route>(&*found) : nullptr;
    if (options.svgFile && saveNavSvg(*options.svgFile, navMeshToSvg(place, enemy.id, *mesh, route)) != exitSuccess)
        return exitBadInput;

    if (options.verify) return printVerification(*mesh);
    if (found && !route) {
        const RouteQuery query{place, place.initiallyClosedDoors(), enemy, content.data().game, *from, *to};
        printResult(fmt::format("{}\n", routeDiagnosisToJson(diagnoseRoute(query, *mesh), query)));
    } else {
        printResult(fmt::format("{}\n", route ? routeToJson(*mesh, *route) : meshToJson(*mesh)));
    }
    return exitSuccess;
}

} // namespace ledgehound
