#pragma once

#include <ledgehound/nav/link.hpp>
#include <ledgehound/nav/surface_map.hpp>

#include <deque>

/// Ballistics, which proposes links. Once a body has left the ground its height at each tick is fixed, and only its x
/// is free. So every way of steering one launch can be followed at once, as ranges of x that widen by the body's speed
/// and are cut by whatever is in the way. That spreading set is a wave.
namespace ledgehound {

/// The terrain and the surfaces round one take-off, fetched a row at a time as waves get there.
class Airspace {
public:
    struct Berth {
        SurfaceId surface;
        SurfaceKind kind{};
        Vec2 from;
        Vec2 to;
    };
    struct Row {
        Box fetched{{1, 1}, {-1, -1}};
        std::vector<Edge> obstacles;
        std::vector<Berth> berths;
    };

    Airspace(const Terrain& terrain, const SurfaceMap& map, const Profile& profile)
        : terrain_(terrain), map_(map), profile_(profile) {}

    void centreOn(Vec2 point);
    /// What a body can meet while its feet are in `area`.
    const Row& near(const Box& area);
    /// Everything that has been asked about since `centreOn`.
    const Box& seen() const { return seen_; }
    void include(const Box& area) { seen_ = seen_.including(area); }
    const Profile& profile() const { return profile_; }

private:
    const Terrain& terrain_;
    const SurfaceMap& map_;
    const Profile& profile_;
    /// From the highest that a jump reaches, downward.
    std::deque<Row> rows_;
    double top_ = 0;
    Box seen_;
};

/// How a wave begins: from anywhere in `xs`, at one height and upward speed.
struct Liftoff {
    LinkKind kind = LinkKind::Jump;
    Range xs;
    double y = 0;
    double speed = 0;
    SurfaceId from;
};
/// Only an alias, as the program has a type of this name, and two would share their destructors.
using Launch = Liftoff;

/// Where a wave meets a surface.
struct Sighting {
    SurfaceId surface;
    Tick tick = 0;
    Range xs;
    double y = 0;
};

/// One way through a wave.
struct Course {
    double takeOff = 0;
    Steering steering;
};

class Wave {
public:
    /// `plumbed` is the xs at which other waves have gone deep. This one goes deep only if it widens them.
    void spread(const Liftoff& launch, Airspace& airspace, std::optional<Range>& plumbed);

    const Liftoff& launch() const { return launch_; }
    std::span<const Sighting> sightings() const { return sightings_; }
    /// The way to `x` in a sighting that takes off nearest to it, and makes each sideways move as early as it can.
    Course courseTo(const Sighting& sighting, double x) const;

private:
    /// The xs that got through one tick's rise or fall, and where they could steer to after it.
    struct Front {
        Range core;
        Range reach;
    };

    void meetSurfaces(const Airspace::Row& row, Tick tick, Range heights);
    void findBlocked(const Airspace::Row& row, Range heights, Vec2 size);
    void advance(double stride);

    Liftoff launch_;
    std::vector<Front> fronts_;
    /// Where each tick's fronts begin.
    std::vector<std::size_t> firstFront_;
    std::vector<Sighting> sightings_;
    std::vector<Range> alive_;
    std::vector<Range> blocked_;
};

} // namespace ledgehound
