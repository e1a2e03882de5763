#pragma once

#include <ledgehound/combat/shots/projectile.hpp>
#include <ledgehound/defs/ability/tracks.hpp>

namespace ledgehound {

/// A shape that will hit. One that moves or turns is a run of these.
struct ForecastHit {
    HitShape shape;
    /// In ticks from now. One that is open now starts at 0.
    TickSpan ticks;
    /// The track and the repeat that it belongs to. The track is valid as long as the simulation's content is.
    const HitboxTrack* track = nullptr;
    int repeatIndex = 0;
    /// A charge carries it.
    bool isCharge = false;
};

struct ForecastShot {
    Projectile shot;
    /// In ticks from now.
    Tick firedIn = 0;
    /// It is in a later volley than the next of its emitter.
    bool isLaterVolley = false;
};

/// Where someone will appear.
struct ForecastArrival {
    Box box;
    Tick arrivesIn = 0;
};

/// What a running ability will do. It comes from running the ability ahead on a copy of its owner, so the markers, the
/// gizmos and the duel bot all know exactly what the game will do.
struct Forecast {
    std::vector<ForecastHit> hits;
    std::vector<ForecastShot> shots;
    std::vector<ForecastArrival> arrivals;
    /// Its owner's centre in each tick of a leap or a flight.
    std::vector<Vec2> flightPath;
};

/// A hitbox that is open or has just closed, for drawing.
struct RecentHitbox {
    const HitboxTrack* track = nullptr;
    HitShape shape;
    /// How far through its present repeat, from 0 to 1.
    double progress = 1;
    /// 0 while it is open.
    Tick ticksSinceClosed = 0;
};

} // namespace ledgehound
