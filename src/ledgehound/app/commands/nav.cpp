#include <ledgehound/app/commands/commands.hpp>
#include <ledgehound/app/interrupts.hpp>
#include <ledgehound/app/launch.hpp>
#include <ledgehound/app/report.hpp>
#include <ledgehound/io/folders.hpp>
#include <ledgehound/io/json.hpp>
#include <ledgehound/io/limits.hpp>
#include <ledgehound/io/nav_svg.hpp>
#include <ledgehound/io/room_file.hpp>
#include <ledgehound/io/unread_files.hpp>
#include <ledgehound/io/unused_settings.hpp>

#include <fmt/format.h>

#include <cerrno>
#include <cstring>
#include <fstream>

namespace ledgehound {
namespace {

KindId moverFor(const Data& data, const NavOptions& options, Diagnostics& diagnostics) {
    const std::string& id = options.enemy;
    const KindId kind = enemyOption(data, id, diagnostics);
    if (!kind.valid()) return kind;
    if (const Locomotion moves = data.enemy(kind).move.kind;
        moves == Locomotion::Still || (moves != Locomotion::Ground && (options.svg || options.verify)))
        diagnostics.error({"--enemy"},
                          fmt::format(R"({} has no ground navmesh: its move.kind is "{}")", id, nameOf(moves)));
    return kind;
}

int save(const std::filesystem::path& file, std::string_view text) {
    Diagnostics diagnostics;
    if (limits::isPipeOrDevice(file)) {
        // A pipe or a device has no old bytes to keep.
        if (!(std::ofstream{file, std::ios::binary} << text << std::flush))
            diagnostics.error({file.string()}, fmt::format("cannot be written: {}", std::strerror(errno)));
    } else {
        const InterruptsPutOff putOff;
        writeOutput(file, OutputKind::Svg, text, diagnostics);
    }
    return reportAll(diagnostics);
}

int printVerification(const NavMesh& mesh) {
    const Verification verification = verify(mesh, mesh.links());
    printResult(fmt::format("{}\n", verificationJson(mesh, verification)));
    return verification.misses.empty() ? exitSuccess : exitFailure;
}

int printOffGround(const Atlas& atlas, const Kind& kind, std::optional<Vec2> from, std::optional<Vec2> to) {
    if (kind.flies()) {
        const auto mesh = atlas.airMesh(kind.profile.size);
        printResult(fmt::format("{}\n", from && to ? voyageJson(findRoute(*mesh, kind.profile.speed, *from, *to))
                                                   : meshJson(*mesh)));
    } else {
        const auto mesh = atlas.crawlMesh(kind.profile);
        printResult(fmt::format("{}\n", from && to ? voyageJson(findRoute(*mesh, *from, *to)) : meshJson(*mesh)));
    }
    return exitSuccess;
}

} // namespace

int runNav(const NavOptions& options) {
    Diagnostics diagnostics;
    Origins origins;
    warnOfUnreadFiles(options.data, diagnostics);
    auto data = loadData(options.data, origins, diagnostics);
    auto room = loadRoom(options.room, {options.data}, diagnostics);
    const KindId kind = data ? moverFor(*data, options, diagnostics) : KindId{};
    const auto from = options.from ? pointOption(*options.from, {"--from"}, diagnostics) : std::nullopt;
    const auto to = options.to ? pointOption(*options.to, {"--to"}, diagnostics) : std::nullopt;
    if (kind.valid()) {
        std::erase_if(origins, [](const auto& origin) { return origin.first.starts_with("player."); });
        warnOfUnusedSettings(options.data.settings, sourcesOf({.enemies = {data->enemy(kind)}}, origins), diagnostics);
    }
    if (room && options.svg && !limits::isPipeOrDevice(*options.svg)) {
        OutputPaths paths{diagnostics, options.data};
        paths.addInput(options.room, *room);
        paths.checkFile("--svg", options.svg, OutputKind::Svg);
        if (!diagnostics.failed() && !isFolder(std::filesystem::path{*options.svg}.parent_path() / "."))
            diagnostics.error({*options.svg}, "cannot write this file: there is no such folder");
    }
    if (reportAll(diagnostics) != exitSuccess || !data || !room) return exitBadInput;

    const Content content{std::move(*data), std::move(*room)};
    if (content.kind(kind).def->move.kind != Locomotion::Ground)
        return printOffGround(content.atlas(), content.kind(kind), from, to);
    const auto mesh = content.atlas().mesh(content.kind(kind).profile);
    const RoomDef& place = content.room();
    const EnemyDef& enemy = content.data().enemy(kind);
    const auto found = from && to ? std::optional{findRoute(*mesh, *from, *to)} : std::nullopt;
    const Route* const route = found ? std::get_if<Route>(&*found) : nullptr;
    if (options.svg && save(*options.svg, navSvg(place, enemy.id, *mesh, route)) != exitSuccess) return exitBadInput;

    if (options.verify) return printVerification(*mesh);
    if (found && !route) {
        const Trip trip{place, place.closedAtFirst(), enemy, content.data().game, *from, *to};
        printResult(fmt::format("{}\n", diagnosisJson(whyNot(trip, *mesh), trip)));
    } else {
        printResult(fmt::format("{}\n", route ? routeJson(*mesh, *route) : meshJson(*mesh)));
    }
    return exitSuccess;
}

} // namespace ledgehound
