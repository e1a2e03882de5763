#include <ledgehound/app/commands/commands.hpp>
#include <ledgehound/app/report.hpp>
#include <ledgehound/io/json.hpp>
#include <ledgehound/io/nav_svg.hpp>
#include <ledgehound/io/room_file.hpp>

#include <fmt/format.h>

#include <cstring>
#include <fstream>

namespace ledgehound {
namespace {

KindId walkerNamed(const Data& data, const std::string& id, Diagnostics& diagnostics) {
    const KindId kind = data.findEnemy(id);
    if (!kind.valid())
        diagnostics.error({"--enemy"}, fmt::format("unknown enemy '{}'{}", id, didYouMean(id, data.enemyIds())));
    else if (const Locomotion moves = data.enemy(kind).move.kind; moves != Locomotion::Ground)
        diagnostics.error({"--enemy"},
                          fmt::format(R"({} has no ground navmesh: its move.kind is "{}")", id, nameOf(moves)));
    return kind;
}

int save(const std::string& file, std::string_view text) {
    std::ofstream stream{file, std::ios::binary};
    stream << text;
    stream.close();
    Diagnostics diagnostics;
    if (!stream) diagnostics.error({file}, fmt::format("cannot be written: {}", std::strerror(errno)));
    return report(diagnostics);
}

int printVerification(const NavMesh& mesh) {
    const Verification verification = verify(mesh, mesh.links());
    fmt::print("{}\n", verificationJson(mesh, verification));
    return verification.misses.empty() ? exitSuccess : exitFailure;
}

} // namespace

int runNav(const NavOptions& options) {
    Diagnostics diagnostics;
    auto data = loadData(options.data, diagnostics);
    auto room = loadRoom(options.room, {options.data}, diagnostics);
    const KindId kind = data ? walkerNamed(*data, options.enemy, diagnostics) : KindId{};
    const auto from = options.from ? pointOption(*options.from, {"--from"}, diagnostics) : std::nullopt;
    const auto to = options.to ? pointOption(*options.to, {"--to"}, diagnostics) : std::nullopt;
    if (report(diagnostics) != exitSuccess || !data || !room) return exitBadInput;

    const Content content{std::move(*data), std::move(*room)};
    const auto mesh = content.atlas().mesh(content.kind(kind).profile);
    const RoomDef& place = content.room();
    const EnemyDef& enemy = content.data().enemy(kind);
    const auto found = from && to ? std::optional{findRoute(*mesh, *from, *to)} : std::nullopt;
    const Route* const route = found ? std::get_if<Route>(&*found) : nullptr;
    if (options.svg && save(*options.svg, navSvg(place, enemy.id, *mesh, route)) != exitSuccess) return exitBadInput;

    if (options.verify) return printVerification(*mesh);
    if (found && !route) {
        const Trip trip{place, place.closedAtFirst(), enemy, content.data().game, *from, *to};
        fmt::print("{}\n", diagnosisJson(whyNot(trip, *mesh), trip));
    } else {
        fmt::print("{}\n", route ? routeJson(*mesh, *route) : meshJson(*mesh));
    }
    return exitSuccess;
}

} // namespace ledgehound
