#include <ledgehound/app/commands/commands.hpp>
#include <ledgehound/app/report.hpp>
#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/io/json.hpp>
#include <ledgehound/io/room_file.hpp>

#include <fmt/format.h>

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

std::string answerFor(const NavMesh& mesh, Vec2 from, Vec2 to) {
    return std::visit(Overloaded{[&](const Route& route) { return routeJson(mesh, route); },
                                 [](const Blocked& blocked) { return blockedJson(blocked); }},
                      findRoute(mesh, from, to));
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
    fmt::print("{}\n", from && to ? answerFor(*mesh, *from, *to) : meshJson(*mesh));
    return exitSuccess;
}

} // namespace ledgehound
