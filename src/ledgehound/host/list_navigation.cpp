#include <ledgehound/combat/parts.hpp>
#include <ledgehound/core/rotation.hpp>
#include <ledgehound/host/host_view.hpp>
#include <ledgehound/io/export/nav_svg.hpp>

namespace ledgehound::host {
namespace {

struct DebugLineList {
    const HostView& view;
    std::uint32_t wantedKinds;
    OutputArray<lh_line>& lines;

    bool wants(lh_line_kind kind) const { return (wantedKinds & static_cast<std::uint32_t>(kind)) != 0; }

    void addPolyline(lh_line_kind kind, std::span<const Vec2> points) const {
        for (std::size_t end = 1; end < points.size() && wants(kind); ++end)
            lines.add({view.units.point(points[end - 1]), view.units.point(points[end]), kind});
    }

    void addBody(const Box& box) const {
        const auto [a, b, c, d] = box.corners();
        addPolyline(LH_LINE_BODY, std::array{a, b, c, d, a});
    }

    void addCircle(lh_line_kind kind, Vec2 centre, double radius) const {
        if (!wants(kind)) return;
        constexpr int sides = 48;
        std::vector<Vec2> points;
        for (int corner = 0; corner <= sides; ++corner)
            points.push_back(centre + rotationByDegrees(360.0 * corner / sides) * radius);
        addPolyline(kind, points);
    }

    void addTerrain() const {
        const Terrain& terrain = view.simulation.atlas().terrain();
        // The room's sides have no end.
        const Box drawn = Box{{}, terrain.size()}.expanded({0, terrain.size().y});
        for (const Edge& edge : terrain.edges())
            addPolyline(LH_LINE_TERRAIN, std::array{drawn.clamp(edge.a), drawn.clamp(edge.b)});
    }

    void addNavMesh(const Archetype& kind) const {
        const NavWorld& navWorld = view.simulation.atlas();
        const NavDrawing drawing = kind.flies()    ? makeNavDrawing(*navWorld.airMesh(kind.profile.size))
                                   : kind.crawls() ? makeNavDrawing(*navWorld.crawlMesh(kind.profile))
                                                   : makeNavDrawing(*navWorld.mesh(kind.profile));
        for (const NavDrawing::Line& surface : drawing.surfaces) addPolyline(LH_LINE_SURFACE, surface.points);
        // A flyer's are only the borders between its cells.
        if (kind.flies()) return;
        for (const NavDrawing::Line& link : drawing.links) addPolyline(LH_LINE_LINK, link.points);
    }

    void addEnemy(const Enemy& enemy) const {
        const Archetype& kind = view.simulation.content().kind(enemy.kind);
        const Body body{.position = view.feetOf(enemy), .size = enemy.body.size};
        addBody(body.box());
        const std::vector<PartDef>& parts = kind.moveset->blocks.parts;
        for (PartId id{0}; id.index() < parts.size(); ++id.value)
            if (enemy.blocks.presentParts.has(id.value))
                addBody(computePartBox(parts[id.index()], body, enemy.facing, view.state().tick));
        addCircle(LH_LINE_CHASE_RANGE, body.centre(), kind.def->senses.chaseRadius);
        for (const AttackRange& range : kind.attackRanges.ranges)
            addCircle(LH_LINE_ATTACK_RANGE, body.centre() + mirrorByFacing(range.offset, enemy.facing), range.radius);
        if (wants(LH_LINE_PATH)) addPolyline(LH_LINE_PATH, view.simulation.getEnemyPath(enemy));
    }
};

} // namespace

void listRouteSteps(const HostView& view, ArchetypeId kindId, Vec2 from, Vec2 to, OutputArray<lh_route_step>& steps) {
    const Archetype& kind = view.simulation.content().kind(kindId);
    if (kind.isStationary() || kind.def->isProp()) fail(LH_ERROR_ARGUMENT, "{} has no navmesh", kind.def->id);
    const auto add = [&](const char* move, const auto& step) {
        steps.add({move, view.units.point(step.from), view.units.point(step.to), static_cast<float>(step.seconds)});
    };
    const NavWorld& navWorld = view.simulation.atlas();
    if (kind.walks()) {
        const auto mesh = navWorld.mesh(kind.profile);
        if (const auto found = findRoute(*mesh, from, to); const Route* const route = std::get_if<Route>(&found)) {
            for (const RouteStep& step : route->steps) add(moveNameOf(step, *mesh).data(), step);
            return;
        }
    } else if (const auto path = kind.flies()
                                     ? findRoute(*navWorld.airMesh(kind.profile.size), kind.profile.speed, from, to)
                                     : findRoute(*navWorld.crawlMesh(kind.profile), from, to)) {
        for (const WaypointSegment& step : path->steps) add(literalNameOf(step.kind), step);
        return;
    }
    fail(LH_ERROR_NOT_FOUND, "{} has no route between those places", kind.def->id);
}

void listDebugLines(const HostView& view, std::uint32_t kinds, OutputArray<lh_line>& lines) {
    const DebugLineList list{view, kinds, lines};
    const State& state = view.state();
    if (list.wants(LH_LINE_TERRAIN)) list.addTerrain();
    std::set<ArchetypeId> drawnKinds;
    for (const Enemy& enemy : state.enemies) {
        if (!enemy.alive()) continue;
        const Archetype& kind = view.simulation.content().kind(enemy.kind);
        if ((list.wants(LH_LINE_SURFACE) || list.wants(LH_LINE_LINK)) && !kind.isStationary() &&
            drawnKinds.insert(enemy.kind).second)
            list.addNavMesh(kind);
        list.addEnemy(enemy);
    }
    if (state.player.alive()) list.addBody(state.player.body.box());
    for (const Actor& target : state.host.extraActors)
        if (target.alive()) list.addBody(target.body.box());
}

} // namespace ledgehound::host
