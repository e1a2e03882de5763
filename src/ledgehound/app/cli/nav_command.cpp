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
#include <ledgehound/nav/query/route_summary.hpp>
#include <ledgehound/sim/setup.hpp>

#include <fmt/format.h>

#include <cerrno>
#include <cstring>
#include <fstream>

namespace ledgehound {
namespace {

constexpr int defaultSafetyMargin = 3;

bool asksForHero(const NavCommandOptions& options) {
    return options.enemy == "player" || (options.enemy.empty() && !options.data.hero.empty());
}

/// Not valid for the hero, or after an error.
ArchetypeId resolveNavEnemy(const Data& data, const NavCommandOptions& options, Diagnostics& diagnostics) {
    if (asksForHero(options)) return {};
    if (options.enemy.empty()) {
        diagnostics.error({"<command line>"}, "--enemy or --hero is required");
        return {};
    }
    const ArchetypeId kind = resolveEnemyOption(data, options.enemy, diagnostics);
    if (kind.valid() && data.enemy(kind).move.kind == LocomotionKind::Still)
        diagnostics.error({"--enemy"}, fmt::format(R"({} has no navmesh: its move.kind is "still")", options.enemy));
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

/// Answers the command for one navmesh, of any kind.
struct NavAnswer {
    const NavCommandOptions& options;
    const Content& content;
    /// From and to.
    std::optional<std::array<Vec2, 2>> ends;

    static int print(const std::string& json) {
        printResult(json + '\n');
        return exitSuccess;
    }

    static int print(const LinkVerificationResult& verification) {
        print(linkVerificationToJson(verification));
        return verification.missedLandings.empty() ? exitSuccess : exitFailure;
    }

    bool saveDrawing(NavDrawing drawing, std::string_view who, std::vector<Vec2> route, double seconds) const {
        drawing.route = {"route", std::move(route), fmt::format("{:.2f} s", seconds)};
        return saveNavSvg(*options.svgFile, navMeshToSvg(content.room(), content.atlas().terrain(), who, drawing)) ==
               exitSuccess;
    }

    std::optional<std::string> findRouteJson(const NavMesh& mesh) const {
        const auto found = findRoute(mesh, (*ends)[0], (*ends)[1]);
        const Route* const route = std::get_if<Route>(&found);
        return route ? std::optional{routeToJson(mesh, *route)} : std::nullopt;
    }

    template <class Mesh>
    int printForEnemy(const Archetype& kind, const Mesh& mesh, const Mesh& exported, auto verify, auto findJson) const {
        const EnemyDef& enemy = *kind.def;
        if (options.svgFile) {
            RouteSummary route;
            if (ends)
                route = findRouteSummary(content.atlas(), enemy.move.kind, kind.profile, (*ends)[0], (*ends)[1])
                            .value_or(route);
            if (!saveDrawing(makeNavDrawing(mesh), enemy.id, route.feetPath, route.seconds)) return exitBadInput;
        }
        if (options.verify) return print(verify());
        if (!ends) return print(meshToJson(exported, content.room()));
        if (const auto json = findJson()) return print(*json);
        const RouteQuery query{
            content.room(), content.room().initiallyClosedDoors(), enemy, content.data().game, (*ends)[0], (*ends)[1]};
        return print(routeDiagnosisToJson(diagnoseRoute(query, mesh.terrain()), query));
    }

    int printForEnemy(const Archetype& kind) const {
        const auto toJson = [](const std::optional<WaypointPath>& path) {
            return path ? std::optional{routeToJson(*path)} : std::nullopt;
        };
        if (kind.flies()) {
            const auto mesh = content.atlas().airMesh(kind.profile.size);
            return printForEnemy(
                kind, *mesh, *mesh, [&] { return verifyLinks(*mesh, kind.profile); },
                [&] { return toJson(findRoute(*mesh, kind.profile.speed, (*ends)[0], (*ends)[1])); });
        }
        if (kind.crawls()) {
            const auto mesh = content.atlas().crawlMesh(kind.profile);
            return printForEnemy(
                kind, *mesh, *mesh, [&] { return verifyLinks(*mesh); },
                [&] { return toJson(findRoute(*mesh, (*ends)[0], (*ends)[1])); });
        }
        const auto bakeWithMargin = [&](int percent) {
            return content.atlas().mesh(kind.profile.withSafetyMargin(percent / 100.0));
        };
        // Each is baked only if it is used.
        const auto exported = bakeWithMargin(options.safetyMargin.value_or(options.verify ? 0 : defaultSafetyMargin));
        const auto mesh = options.svgFile ? bakeWithMargin(options.safetyMargin.value_or(0)) : exported;
        // A route that is too tight for the default margin is still one that the enemy takes.
        const auto findJson = [&] {
            if (const auto json = findRouteJson(*exported)) return json;
            const auto tight = findRouteJson(*bakeWithMargin(0));
            if (tight && options.safetyMargin)
                return std::optional<std::string>{
                    R"({"reachable":false,"why":"the only route is too tight for this margin"})"};
            if (tight)
                logWarning({"nav"},
                           "this route is too tight for the export's safety margin; its ids are those of --margin 0");
            return tight;
        };
        return printForEnemy(
            kind, *mesh, *exported, [&] { return verifyLinks(*mesh, mesh->links()); }, findJson);
    }

    int printForHero() const {
        const ReachedPlaces places = findReachedPlaces(content);
        const HeroReach reach =
            findHeroReach(bakeHeroMesh(content, content.room().initiallyClosedDoors(), places.grantedMoves),
                          ends ? (*ends)[0] : findPlayerStart(content));
        const NavMesh& mesh = *reach.mesh;
        if (options.svgFile) {
            Route route;
            if (ends)
                if (const auto found = findRoute(mesh, (*ends)[0], (*ends)[1]); std::holds_alternative<Route>(found))
                    route = std::get<Route>(found);
            if (!saveDrawing(makeNavDrawing(mesh, reach.surfaces),
                             options.data.hero.empty() ? "player" : options.data.hero, computeFeetPath(mesh, route),
                             route.seconds))
                return exitBadInput;
        }
        if (options.verify) return print(verifyLinks(mesh, mesh.links()));
        if (!ends) return print(heroReachToJson(reach, content.room(), places));
        if (const auto json = findRouteJson(mesh)) return print(*json);
        EnemyDef walker;
        walker.body.size = content.data().player.size;
        const RouteQuery query{
            content.room(), content.room().initiallyClosedDoors(), walker, content.data().game, (*ends)[0], (*ends)[1]};
        if (const auto diagnosis = diagnoseRouteEnds(query, mesh.terrain()))
            return print(routeDiagnosisToJson(*diagnosis, query));
        return print(R"({"reachable":false,"why":"no route was found for the player's own movement"})");
    }
};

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
    if (options.safetyMargin && data && (!kind.valid() || data->enemy(kind).move.kind != LocomotionKind::Ground))
        diagnostics.warn({"--margin"}, "--margin has no effect, as it is for enemies that walk");
    if (room && options.svgFile && !limits::isPipeOrDevice(*options.svgFile)) {
        OutputPathChecker paths{diagnostics, options.data};
        paths.addInput(options.room, *room);
        paths.checkFile("--svg", options.svgFile, OutputFileKind::Svg);
        if (!diagnostics.failed() && !isFolder(std::filesystem::path{*options.svgFile}.parent_path() / "."))
            diagnostics.error({*options.svgFile}, "cannot write this file: there is no such folder");
    }
    if (reportDiagnostics(diagnostics) != exitSuccess || !data || !room) return exitBadInput;

    const Content content{std::move(*data), std::move(*room)};
    const NavAnswer answer{options, content, from && to ? std::optional{std::array{*from, *to}} : std::nullopt};
    return kind.valid() ? answer.printForEnemy(content.kind(kind)) : answer.printForHero();
}

} // namespace ledgehound
