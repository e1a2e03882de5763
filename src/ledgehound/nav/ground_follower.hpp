#pragma once

#include <ledgehound/nav/planner.hpp>
#include <ledgehound/nav/traveller.hpp>

namespace ledgehound {

/// Takes one ground enemy through one tick of its route. Before it commits to a link it rehearses it from the body's
/// real state, so it jumps in its stride when that lands, and lines up at the proven start when it would not.
class GroundFollower {
public:
    GroundFollower(const Traveller& traveller, const NavMesh& mesh, Planner& planner, Surroundings& rehearsals);

    Intent steer();

private:
    std::optional<Spot> locate();
    void endFlight(std::optional<Spot> here);
    void reportBoarding();
    void plan(const Goal& goal, Spot here);
    LinkId avoidedLink(SurfaceId from) const;
    SurfaceId destinationOf(const Manoeuvre& manoeuvre) const;
    Intent goAlong(Spot here, double target, double speed) const;
    Intent finish(Spot here);
    Intent makeForLink(Spot here, const Manoeuvre& link);
    std::optional<Manoeuvre> rehearsed(const Manoeuvre& manoeuvre);
    Intent begin(const Manoeuvre& manoeuvre);

    const Traveller& traveller_;
    Agent& agent_;
    Itinerary& itinerary_;
    Body& body_;
    const NavMesh& mesh_;
    Planner& planner_;
    Surroundings& rehearsals_;
};

/// Gives up the link that the traveller is on, and counts that as a miss.
void abandonLink(const Traveller& traveller);

} // namespace ledgehound
