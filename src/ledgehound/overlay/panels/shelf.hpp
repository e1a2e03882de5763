#pragma once

#include <ledgehound/core/box.hpp>
#include <ledgehound/core/enum_names.hpp>

namespace ledgehound {

/// The panels that take turns under the stage.
enum class Shelf : std::uint8_t { Inspector, Attacks, WhyNot, Timing, Graph, Breakpoints, Log, Lab };
constexpr auto namesOf(Shelf) {
    return names("Inspector", "Attacks", "Why not?", "Timing", "Graph", "Breakpoints", "Log", "Lab");
}

/// Draws a tab for each along the top of `area`, and returns what is left of that for the one that is shown.
Box drawShelfTabs(const Box& area, Shelf& shown);

} // namespace ledgehound
