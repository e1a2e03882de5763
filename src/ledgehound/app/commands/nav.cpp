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

KindId moverFor(const Data& data, const NavOptions& options, Diagnostics& diagnostics) {
    const std::string& id = options.enemy;
    const KindId kind = data.findEnemy(id);
    if (!kind.valid())
        diagnostics.error({"--enemy"}, fmt::format("unknown enemy '{}'{}", id, didYouMean(id, data.enemyIds())));
    else if (const Locomotion moves = data.enemy(kind).move.kind;
             moves == Locomotion::Still || (moves != Locomotion::Ground && (options.svg || options.verify)))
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

int printOffGround(const Atlas& atlas, const Kind& kind, std::optional<Vec2> from, std::optional<Vec2> to) {
    if (kind.flies()) {
        const auto mesh = atlas.airMesh(kind.profile.size);
        fmt::print("{}\n", from && to ? voyageJson(findRoute(*mesh, kind.profile.speed, *from, *to)) : meshJson(*mesh));
    } else {
        const auto mesh = atlas.crawlMesh(kind.profile);
        fmt::print("{}\n", from && to ? voyageJson(findRoute(*mesh, *from, *to)) : meshJson(*mesh));
    }
    return exitSuccess;
}

} // namespace

int runNav(const NavOptions& options) {
    Diagnostics diagnostics;
    auto data = loadData(options.data, diagnostics);
    auto room = loadRoom(options.room, {options.data}, diagnostics);
    const KindId kind = data ? moverFor(*data, options, diagnostics) : KindId{};
    const auto from = options.from ? pointOption(*options.from, {"--from"}, diagnostics) : std::nullopt;
    const auto to = options.to ? pointOption(*options.to, {"--to"}, diagnostics) : std::nullopt;
    if (report(diagnostics) != exitSuccess || !data || !room) return exitBadInput;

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
        fmt::print("{}\n", diagnosisJson(whyNot(trip, *mesh), trip));
    } else {
        fmt::print("{}\n", route ? routeJson(*mesh, *route) : meshJson(*mesh));
    }
    return exitSuccess;
}

} // namespace ledgehound
