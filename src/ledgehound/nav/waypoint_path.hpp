#pragma once

#include <ledgehound/core/enum_names.hpp>
#include <ledgehound/core/vec2.hpp>

#include <vector>

namespace ledgehound {

enum class WaypointSegmentKind : std::uint8_t { Fly, Crawl, Drop };
constexpr auto enumValueNames(WaypointSegmentKind) { return names("fly", "crawl", "drop"); }

struct WaypointSegment {
    WaypointSegmentKind kind = WaypointSegmentKind::Fly;
    Vec2 from;
    Vec2 to;
    double seconds = 0;
};

/// A flyer's or a crawler's route, in straight steps.
struct WaypointPath {
    double seconds = 0;
    std::vector<WaypointSegment> steps;

    void add(const WaypointSegment& step) {
        steps.push_back(step);
        seconds += step.seconds;
    }
};

} // namespace ledgehound
