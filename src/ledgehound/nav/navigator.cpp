#include <ledgehound/nav/air_follower.hpp>
#include <ledgehound/nav/ground_follower.hpp>
#include <ledgehound/nav/navigator.hpp>
#include <ledgehound/nav/route.hpp>

namespace ledgehound {
namespace {

/// Where a body is, or will be when it has come down.
std::optional<Spot> spotOf(const Agent& agent, const Body& body, const NavMesh& mesh, Tick now) {
    if (const auto& flight = agent.itinerary.flight)
        return mesh.map().at(flight->manoeuvre.landing, flight->manoeuvre.destination);
    const auto spot = mesh.map().of(body, now - 1);
    return spot ? spot : mesh.map().below(body.position);
}

} // namespace

void Navigator::setAtlas(const Atlas& atlas) {
    atlas_ = &atlas;
    meshes_.clear();
    if (rehearsals_)
        rehearsals_->setTerrain(atlas.terrain());
    else
        rehearsals_.emplace(atlas.terrain(), 1.5);
}

const NavMesh& Navigator::meshFor(const Profile& profile) {
    if (const auto known = std::ranges::find(meshes_, profile, &NavMesh::profile); known != meshes_.end())
        return **known;
    meshes_.push_back(atlas_->mesh(profile));
    planner_.reserveFor(*meshes_.back());
    return *meshes_.back();
}

Intent Navigator::steer(const Traveller& traveller) {
    switch (traveller.locomotion) {
    case Locomotion::Ground:
        return GroundFollower{traveller, meshFor(traveller.profile), planner_, *rehearsals_}.steer();
    case Locomotion::Air: return steerThroughAir(traveller, atlas_->terrain());
    case Locomotion::Still:
    case Locomotion::Crawl: break;
    }
    return {};
}

void Navigator::interrupt(const Traveller& traveller) { abandonLink(traveller); }

std::optional<Vec2> Navigator::destination(const Traveller& traveller, const Goal& goal) {
    if (traveller.locomotion == Locomotion::Air) return goal.point;
    if (traveller.locomotion == Locomotion::Still) return std::nullopt;
    const NavMesh& mesh = meshFor(traveller.profile);
    auto spot = spotOf(traveller.agent, traveller.body, mesh, traveller.now());
    if (!spot) return std::nullopt;
    const Plan plan = planner_.plan(mesh, traveller.reaches, *spot, goal);
    for (std::size_t taken = 0; !plan.failed && taken <= mesh.links().size(); ++taken) {
        const auto advice = plan.field->adviceAt(mesh, *spot);
        if (!advice) break;
        if (!advice->link.valid()) return mesh.surface(spot->surface).at(advice->along);
        spot = Spot{mesh.link(advice->link).to, mesh.link(advice->link).landing};
    }
    return std::nullopt;
}

Range Navigator::walkable(const Traveller& traveller) {
    const Body& body = traveller.body;
    if (traveller.locomotion == Locomotion::Air) return Range{0, atlas_->terrain().size().x}.inset(body.size.x / 2);
    const Range here{body.position.x, body.position.x};
    if (traveller.locomotion == Locomotion::Still) return here;
    const NavMesh& mesh = meshFor(traveller.profile);
    const auto spot = spotOf(traveller.agent, body, mesh, traveller.now());
    if (!spot || mesh.surface(spot->surface).kind == SurfaceKind::Ladder) return here;
    // A deck is where its platform will call, which may not be where the body is now.
    const double shift = body.platform.valid() ? body.position.x - spot->at.x : 0;
    const Range footing = mesh.surface(spot->surface).footing(traveller.profile);
    return {footing.min + shift, footing.max + shift};
}

std::vector<Vec2> Navigator::pathOf(const Agent& agent, const Body& body, const Profile& profile,
                                    const Reaches& reaches, Locomotion locomotion, Tick now) {
    if (!agent.goal || locomotion == Locomotion::Still) return {};
    if (locomotion == Locomotion::Air) return {body.position, agent.goal->point};
    const NavMesh& mesh = meshFor(profile);
    const auto spot = spotOf(agent, body, mesh, now);
    if (!spot) return {};
    const auto route = routeFrom(*spot, *planner_.plan(mesh, reaches, *spot, *agent.goal).field, mesh);
    std::vector<Vec2> path = route ? trace(mesh, *route) : std::vector<Vec2>{};
    path.insert(path.begin(), body.position);
    return path;
}

} // namespace ledgehound
