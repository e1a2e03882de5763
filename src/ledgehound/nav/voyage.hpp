#pragma once

#include <ledgehound/core/enum_names.hpp>
#include <ledgehound/core/vec2.hpp>

#include <string>
#include <vector>

namespace ledgehound {

enum class Transit : std::uint8_t { Fly, Crawl, Drop };
constexpr auto namesOf(Transit) { return names("fly", "crawl", "drop"); }

struct VoyageStep {
    Transit kind = Transit::Fly;
    Vec2 from;
    Vec2 to;
    double seconds = 0;
};

/// A flyer's or a crawler's route, in straight steps.
struct Voyage {
    double seconds = 0;
    std::vector<VoyageStep> steps;

    void add(const VoyageStep& step) {
        steps.push_back(step);
        seconds += step.seconds;
    }
};

struct NoWay {
    std::string why;
};

} // namespace ledgehound
