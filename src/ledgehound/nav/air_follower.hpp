#pragma once

#include <ledgehound/nav/air_planner.hpp>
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

/// Whether a flyer's or a crawler's plan was made for another goal. One that only drifts is followed a few ticks late.
bool outdated(const Itinerary& itinerary, const Goal& goal, Tick now);

/// How far to each side of its end a flyer or a crawler offers to stand, to keep apart from others.
inline constexpr double standingRoom = 12;

} // namespace ledgehound
