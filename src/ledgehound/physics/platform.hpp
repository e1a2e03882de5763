#pragma once

#include <ledgehound/core/time.hpp>
#include <ledgehound/physics/edge.hpp>

#include <span>

namespace ledgehound {

/// A moving platform's timetable. Its place follows from the tick alone, so it needs no state.
class Platform {
public:
    /// One stay at a stop, with the ticks counted from the start of a round.
    struct Call {
        Vec2 at;
        Tick arrives = 0;
        Tick leaves = 0;

        bool operator==(const Call&) const = default;
    };

    Platform(const PlatformDef& def, PlatformId id);
    bool operator==(const Platform&) const = default;

    PlatformId id() const { return id_; }
    double width() const { return width_; }
    Tick period() const { return period_; }
    /// A round trip: a stop in the middle is called at twice.
    std::span<const Call> calls() const { return calls_; }
    /// The call that it is making, or else the one that it is on its way to.
    std::size_t callAt(Tick tick) const;
    bool waitingAt(Tick tick) const;
    /// The middle of its top.
    Vec2 positionAt(Tick tick) const;
    Edge edgeAt(Tick tick) const;
    /// Everywhere that its top goes.
    const Box& bounds() const { return bounds_; }

private:
    Tick phaseOf(Tick tick) const { return (tick % period_ + period_) % period_; }

    PlatformId id_;
    double width_;
    Tick period_ = 0;
    std::vector<Call> calls_;
    Box bounds_;
};

} // namespace ledgehound
