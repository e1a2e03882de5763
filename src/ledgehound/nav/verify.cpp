#include <ledgehound/nav/prover.hpp>
#include <ledgehound/nav/verify.hpp>

namespace ledgehound {
namespace {

std::vector<double> startsOf(const Link& link, const Surface& surface) {
    std::vector starts{surface.along(link.start), link.window.min, link.window.middle(), link.window.max};
    std::ranges::sort(starts);
    starts.erase(std::unique(starts.begin(), starts.end()), starts.end());
    return starts;
}

} // namespace

Verification verify(const NavMesh& mesh, std::span<const Link> links) {
    Verification result{.links = links.size()};
    Surroundings around{mesh.terrain(), 1};
    for (std::size_t index = 0; index < links.size(); ++index) {
        const Link& link = links[index];
        const Surface& surface = mesh.surface(link.from);
        for (const double along : startsOf(link, surface)) {
            ++result.flights;
            const auto landing = flyFromRest(link, along, mesh.map(), mesh.profile(), around);
            if (landing && landsWell(*landing, link, link.to, mesh.map(), mesh.profile())) continue;
            result.misses.push_back(
                {LinkId::at(index), surface.at(along), landing ? std::optional{landing->spot.at} : std::nullopt});
        }
    }
    return result;
}

std::optional<LiftOff> liftOffOf(const NavMesh& mesh, const Link& link) {
    const Surface& surface = mesh.surface(link.from);
    Body body = restingOn(surface, surface.at(surface.along(link.start)), mesh.profile());
    Surroundings around{mesh.terrain(), 1};
    for (Flight flight{link, mesh.profile()}; !touchedDown(flight, body) && !flight.overdue();) {
        const Intent intent = pilot(flight, body);
        if (flight.airborne == 0) return LiftOff{body.position, {body.velocity.x, link.launch}, flight.ticks - 1};
        if (link.timed()) around.setTick(link.departure + flight.ticks);
        move(body, intent, mesh.profile().gait, around);
    }
    return std::nullopt;
}

} // namespace ledgehound
