#pragma once

#include <ledgehound/core/enum_names.hpp>
#include <ledgehound/core/vec2.hpp>

#include <string>
#include <vector>

namespace ledgehound {

enum class PathSegmentKind : std::uint8_t { Fly, Crawl, Drop };
constexpr auto enumValueNames(PathSegmentKind) { return names("fly", "crawl", "drop"); }

struct PathSegment {
    PathSegmentKind kind = PathSegmentKind::Fly;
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

struct NoPathReason {
    std::string why;
};

} // namespace ledgehound
