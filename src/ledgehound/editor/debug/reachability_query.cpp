#include <ledgehound/editor/debug/reachability_query.hpp>

#include <future>

namespace ledgehound {

struct ReachabilityQuery::Worker {
    std::stop_source stopSource;
    std::future<RouteDiagnosis> result;
};

ReachabilityQuery::ReachabilityQuery() : worker_(std::make_unique<Worker>()) {}

ReachabilityQuery::~ReachabilityQuery() { worker_->stopSource.request_stop(); }

void ReachabilityQuery::update(const Simulation& simulation, ArchetypeId kind, Vec2 from, Vec2 to) {
    const auto mesh = simulation.atlas().mesh(simulation.content().kind(kind).profile);
    const auto start = mesh->surfaceMap().floorBelow(from);
    const auto goal = mesh->surfaceMap().floorBelow(to);
    const DiagnosisCacheKey key{mesh, simulation.content().data().enemy(kind).id,
                                start ? mesh->graph().islandIndex(start->surface) : -1,
                                goal ? goal->surface : SurfaceId{}, goal ? Vec2{} : to};
    if (key != diagnosisCacheKey_) {
        diagnosisCacheKey_ = key;
        diagnosis_.reset();
        worker_->stopSource.request_stop();
    }
    if (worker_->result.valid() && worker_->result.wait_for(std::chrono::seconds{0}) == std::future_status::ready) {
        RouteDiagnosis found = worker_->result.get();
        if (!worker_->stopSource.stop_requested()) diagnosis_ = std::move(found);
    }

    auto found = findRoute(*mesh, from, to);
    Route* const route = std::get_if<Route>(&found);
    routePoints_ = route ? computeFeetPath(*mesh, *route) : std::vector<Vec2>{};
    route_ = route ? std::optional{std::move(*route)} : std::nullopt;
    if (route_ || diagnosis_ || worker_->result.valid()) return;

    worker_->stopSource = {};
    worker_->result =
        std::async(std::launch::async, [=, content = simulation.content(), closed = simulation.state().closedDoors,
                                        stop = worker_->stopSource.get_token()] {
            return diagnoseRoute({content.room(), closed, content.data().enemy(kind), content.data().game, from, to},
                                 *mesh, stop);
        });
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
