#include <ledgehound/nav/air_follower.hpp>
#include <ledgehound/nav/crawl_follower.hpp>
#include <ledgehound/nav/ground_follower.hpp>
#include <ledgehound/nav/navigator.hpp>
#include <ledgehound/nav/route.hpp>

#include <utility>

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
    airMeshes_.clear();
    crawlMeshes_.clear();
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

const AirMesh& Navigator::airMeshFor(const Profile& profile) {
    if (const auto known = std::ranges::find(airMeshes_, profile.size, &AirMesh::size); known != airMeshes_.end())
        return **known;
    airPlanner_.reserveFor(*airMeshes_.emplace_back(atlas_->airMesh(profile.size)));
    return *airMeshes_.back();
}

const CrawlMesh& Navigator::crawlMeshFor(const Profile& profile) {
    if (const auto known = std::ranges::find(crawlMeshes_, profile, &CrawlMesh::profile); known != crawlMeshes_.end())
        return **known;
    crawlPlanner_.reserveFor(*crawlMeshes_.emplace_back(atlas_->crawlMesh(profile)));
    return *crawlMeshes_.back();
}

std::optional<AirPlan> Navigator::planFlight(const Body& body, const Profile& profile, const Reaches& reaches,
                                             const Goal& goal) {
    const AirMesh& mesh = airMeshFor(profile);
    const auto spot = mesh.entryFrom(body.position);
    return spot ? std::optional{airPlanner_.plan(mesh, reaches, *spot, goal)} : std::nullopt;
}

std::optional<CrawlPlan> Navigator::planCrawl(const Body& body, const Profile& profile, const Reaches& reaches,
                                              const Goal& goal) {
    const CrawlMesh& mesh = crawlMeshFor(profile);
    const auto spot = mesh.nearest(body.position, grasp);
    return spot ? std::optional{crawlPlanner_.plan(mesh, reaches, *spot, goal)} : std::nullopt;
}

Intent Navigator::steer(const Traveller& traveller) {
    // A live edit can change how an enemy moves at any moment.
    Itinerary& itinerary = traveller.agent.itinerary;
    if (traveller.locomotion == Locomotion::Ground ? traveller.agent.clinging() : itinerary.next || itinerary.flight)
        interrupt(traveller);
    switch (traveller.locomotion) {
    case Locomotion::Ground:
        return GroundFollower{traveller, meshFor(traveller.profile), planner_, *rehearsals_}.steer();
    case Locomotion::Air:
        return AirFollower{traveller, airMeshFor(traveller.profile), airPlanner_, *rehearsals_}.steer();
    case Locomotion::Crawl:
        return CrawlFollower{traveller, crawlMeshFor(traveller.profile), crawlPlanner_, *rehearsals_}.steer();
    case Locomotion::Still: break;
    }
    return {};
}

void Navigator::interrupt(const Traveller& traveller) {
    abandonLink(traveller);
    traveller.agent.itinerary.leg = {};
}

std::optional<double> Navigator::secondsTo(const Traveller& traveller, const Goal& goal, const Leash& leash) {
    double seconds = 0;
    if (traveller.locomotion == Locomotion::Air) {
        const auto plan = planFlight(traveller.body, traveller.profile, traveller.reaches, goal);
        if (!plan || plan->failed) return std::nullopt;
        Vec2 last = traveller.body.position;
        for (const Vec2 point : plan->points) {
            if (!leash.allows(point)) return std::nullopt;
            seconds += distance(std::exchange(last, point), point) / std::max(traveller.profile.speed, touching);
        }
        return seconds;
    }
    if (traveller.locomotion == Locomotion::Crawl) {
        const auto plan = planCrawl(traveller.body, traveller.profile, traveller.reaches, goal);
        if (!plan || plan->failed) return std::nullopt;
        for (const CrawlStep& step : plan->steps) {
            if (!leash.allows(step.voyage.to)) return std::nullopt;
            seconds += step.voyage.seconds;
        }
        return seconds;
    }
    if (traveller.locomotion == Locomotion::Still) return std::nullopt;

    const NavMesh& mesh = meshFor(traveller.profile);
    auto spot = spotOf(traveller.agent, traveller.body, mesh, traveller.now());
    if (!spot) return std::nullopt;
    const Plan plan = planner_.plan(mesh, traveller.reaches, *spot, goal);
    for (std::size_t taken = 0; !plan.failed && taken <= mesh.links().size(); ++taken) {
        const auto advice = plan.field->adviceAt(mesh, *spot);
        if (!advice || !leash.allows(mesh.surface(spot->surface).at(advice->along))) break;
        if (taken == 0) seconds = advice->seconds;
        if (!advice->link.valid() || leash.radius == 0) return seconds;
        spot = Spot{mesh.link(advice->link).to, mesh.link(advice->link).landing};
        if (!leash.allows(spot->at)) break;
    }
    return std::nullopt;
}

Range Navigator::walkable(const Traveller& traveller) {
    const Body& body = traveller.body;
    const Range here{body.position.x, body.position.x};
    if (traveller.locomotion == Locomotion::Still) return here;
    const double width = atlas_->terrain().size().x;
    if (traveller.locomotion == Locomotion::Air) {
        const auto spot = airMeshFor(traveller.profile).at(body.position);
        return spot ? airMeshFor(traveller.profile).level(*spot, width) : here;
    }
    if (traveller.locomotion == Locomotion::Crawl) {
        const auto spot = crawlMeshFor(traveller.profile).nearest(body.position, grasp);
        return spot ? crawlMeshFor(traveller.profile).level(*spot, width) : here;
    }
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
    if (locomotion != Locomotion::Ground) {
        std::vector<Vec2> path{body.position};
        if (locomotion == Locomotion::Crawl) {
            if (const auto plan = planCrawl(body, profile, reaches, *agent.goal))
                for (const CrawlStep& step : plan->steps) path.push_back(step.voyage.to);
        } else if (const auto plan = planFlight(body, profile, reaches, *agent.goal)) {
            path.insert(path.end(), plan->points.begin(), plan->points.end());
        }
        return path;
    }
    const NavMesh& mesh = meshFor(profile);
    const auto spot = spotOf(agent, body, mesh, now);
    if (!spot) return {};
    const auto route = routeFrom(*spot, *planner_.plan(mesh, reaches, *spot, *agent.goal).field, mesh);
    std::vector<Vec2> path = route ? trace(mesh, *route) : std::vector<Vec2>{};
    path.insert(path.begin(), body.position);
    return path;
}

} // namespace ledgehound
