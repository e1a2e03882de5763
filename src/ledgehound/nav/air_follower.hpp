#pragma once

#include <ledgehound/nav/air_planner.hpp>
#include <ledgehound/nav/legs.hpp>
#include <ledgehound/nav/traveller.hpp>

namespace ledgehound {

/// Takes one flyer through one tick of its way. It never asks for a velocity from which it could not brake short of
/// the pit and of all that is shunned, so neither its bob nor its momentum carries it in.
class AirFollower {
public:
    AirFollower(const Traveller& traveller, const AirMesh& mesh, AirPlanner& planner, Surroundings& rehearsals);

    Intent steer();

private:
    Vec2 follow(const Goal& goal, AirSpot here);
    bool inReach(const Goal& goal, Vec2 feet) const;
    bool stale(const Goal& goal, AirSpot here) const;
    void plan(const Goal& goal, AirSpot here);
    void endAt(AirSpot spot);
    double cornerSpeed(Vec2 from, Vec2 corner, Vec2 then) const;
    Vec2 toward(Vec2 point, double speed, double exitSpeed = 0) const;
    Vec2 bobbing(Vec2 velocity, Vec2 point) const;
    bool safe(Vec2 velocity) const;

    const Traveller& traveller_;
    Agent& agent_;
    Itinerary& itinerary_;
    Leg& leg_;
    const Body& body_;
    const AirMesh& mesh_;
    AirPlanner& planner_;
    Surroundings& rehearsals_;
};

} // namespace ledgehound
