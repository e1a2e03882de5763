#pragma once

#include <ledgehound/core/time.hpp>
#include <ledgehound/physics/edge.hpp>

#include <span>

namespace ledgehound {

/// A moving platform's schedule. Its position depends only on the tick, so it needs no state.
class MovingPlatform {
public:
    /// One wait at a stop. Ticks count from the start of the cycle.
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
    /// One full cycle, there and back, so each stop in the middle appears twice.
    std::span<const Stop> stops() const { return stops_; }
    /// The stop that it waits at, or else the one that it is moving to.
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
