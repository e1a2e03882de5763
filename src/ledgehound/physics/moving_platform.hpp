#pragma once

#include <ledgehound/core/time.hpp>
#include <ledgehound/physics/edge.hpp>

#include <span>

namespace ledgehound {

/// A moving platform's timetable. Its place follows from the tick alone, so it needs no state.
class MovingPlatform {
public:
    /// One stay at a stop, with the ticks counted from the start of a round.
    struct Stop {
        Vec2 at;
        Tick arrivalTick = 0;
        Tick departureTick = 0;

        bool operator==(const Stop&) const = default;
    };

    MovingPlatform(const PlatformDef& def, PlatformId id);
    bool operator==(const MovingPlatform&) const = default;

    PlatformId id() const { return id_; }
    double width() const { return width_; }
    Tick period() const { return period_; }
    /// A round trip: a stop in the middle is called at twice.
    std::span<const Stop> stops() const { return stops_; }
    /// The call that it is making, or else the one that it is on its way to.
    std::size_t stopIndexAt(Tick tick) const;
    bool isWaitingAt(Tick tick) const;
    /// The middle of its top.
    Vec2 positionAt(Tick tick) const;
    Edge edgeAt(Tick tick) const;
    /// Everywhere that its top goes.
    const Box& bounds() const { return bounds_; }

private:
    Tick tickInCycle(Tick tick) const { return (tick % period_ + period_) % period_; }

    PlatformId id_;
    double width_;
    Tick period_ = 0;
    std::vector<Stop> stops_;
    Box bounds_;
};

} // namespace ledgehound
