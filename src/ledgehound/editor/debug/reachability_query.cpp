#include <ledgehound/editor/debug/reachability_query.hpp>

#include <future>

namespace ledgehound {

struct ReachabilityQuery::Worker {
    std::atomic<bool> stop = false;
    std::future<RouteDiagnosis> result;
};

ReachabilityQuery::ReachabilityQuery() : worker_(std::make_unique<Worker>()) {}

ReachabilityQuery::~ReachabilityQuery() { worker_->stop = true; }

void ReachabilityQuery::update(const Simulation& simulation, ArchetypeId kind, Vec2 from, Vec2 to) {
    const Archetype& archetype = simulation.content().kind(kind);
    const auto navWorld = simulation.content().navWorldWithDoors(simulation.state().closedDoors);
    DiagnosisCacheKey key{.navWorld = navWorld,
                          .locomotion = archetype.def->move.kind,
                          .profile = archetype.profile,
                          .enemy = archetype.def->id,
                          .point = to};
    if (archetype.walks()) {
        const auto mesh = navWorld->mesh(archetype.profile);
        if (const auto start = mesh->surfaceMap().floorBelow(from))
            key.startIslandIndex = mesh->graph().islandIndex(start->surface);
        if (const auto goal = mesh->surfaceMap().floorBelow(to)) {
            key.goal = goal->surface;
            key.point = {};
        }
    }
    if (key != diagnosisCacheKey_) {
        diagnosisCacheKey_ = key;
        diagnosis_.reset();
        worker_->stop = true;
    }
    if (worker_->result.valid() && worker_->result.wait_for(std::chrono::seconds{0}) == std::future_status::ready) {
        RouteDiagnosis found = worker_->result.get();
        if (!worker_->stop) diagnosis_ = std::move(found);
    }

    route_ = findRouteSummary(*navWorld, key.locomotion, key.profile, from, to);
    if (route_) diagnosis_.reset();
    if (route_ || diagnosis_ || worker_->result.valid()) return;

    worker_->stop = false;
    worker_->result = std::async(std::launch::async, [=, content = simulation.content(),
                                                      closed = simulation.state().closedDoors, &stop = worker_->stop] {
        return diagnoseRoute({content.room(), closed, content.data().enemy(kind), content.data().game, from, to},
                             navWorld->terrain(), stop);
    });
}

Vec2 liftOutOfGround(Vec2 point, const Terrain& terrain) {
    constexpr Vec2 mostDepth{0, 0.9};
    constexpr Vec2 clearance{0, 0.02};
    if (!terrain.contains(TerrainMaterial::Solid, point) || terrain.contains(TerrainMaterial::Solid, point + mostDepth))
        return point;
    const auto surface = terrain.raycast(point + mostDepth, point, wallMaterials);
    return surface ? surface->point + clearance : point;
}

bool ReachabilityQuery::canApplyFix() const {
    return diagnosis_ && diagnosis_->cause == NoRouteCause::Fixable &&
           std::ranges::all_of(diagnosis_->changes,
                               [](const RouteFix& change) { return change.changesEnemy() || change.door.valid(); });
}

void ReachabilityQuery::applyFix(EditorSession& session) const {
    if (!diagnosis_) return;
    if (const ArchetypeId kind = session.draft().findEnemy(diagnosisCacheKey_.enemy); kind.valid())
        applyRouteFixes(session.draft().enemies[kind.index()], diagnosis_->changes);
    for (const RouteFix& change : diagnosis_->changes)
        if (change.door.valid()) session.apply(SetDoorOpen{change.door, change.kind == RouteFixKind::OpenDoor});
}

} // namespace ledgehound
