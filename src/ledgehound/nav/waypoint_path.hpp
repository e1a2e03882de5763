#pragma once

#include <ledgehound/core/enum_names.hpp>
#include <ledgehound/core/vec2.hpp>

#include <string>
#include <vector>

namespace ledgehound {

enum class SegmentKind : std::uint8_t { Fly, Crawl, Drop };
constexpr auto enumValueNames(SegmentKind) { return names("fly", "crawl", "drop"); }

struct PathSegment {
    SegmentKind kind = SegmentKind::Fly;
    Vec2 from;
    Vec2 to;
    double seconds = 0;
};

/// A flyer's or a crawler's route, in straight steps.
struct WaypointPath {
    double seconds = 0;
    std::vector<PathSegment> steps;

    void add(const PathSegment& step) {
        steps.push_back(step);
        seconds += step.seconds;
    }
};

struct NoPath {
    std::string why;
};

} // namespace ledgehound
