#pragma once

#include <ledgehound/overlay/breakpoints.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <string_view>

/// What the graphs are drawn with. Nearly all of it is upright rectangles on whole pixels, which a software renderer
/// fills many times faster than triangles.
namespace ledgehound::sketch {

inline constexpr Color wire = Color::hex(0x4a566e);
inline constexpr Color plate = Color::hex(0x222938);

Color mixed(Color from, Color to, double share);
/// The thickness of a thin line.
double hair();
double widthOf(std::string_view words);

void fill(const Box& box, Color color);
void outline(const Box& box, Color color);
/// Level or upright.
void line(Vec2 from, Vec2 to, Color color, double thickness);
/// It points along x, the way that `direction` says.
void arrowhead(Vec2 tip, double direction, Color color);
/// `left` is the middle of the text's left edge.
void text(Vec2 left, std::string_view words, Color color, double scale = 1);
/// The red dot of a breakpoint.
void breakMark(Vec2 centre);
bool hovered(const Box& box);
/// The last item, which is the whole graph, was pressed and let go with no drag between.
bool clicked();
void tooltip(std::string_view words);

/// The breakpoints as they bear on one enemy.
struct Stops {
    Breakpoints& breakpoints;
    ActorId actor;
    std::string_view kind;

    bool armed(const Breakpoint::Cause& cause) const { return breakpoints.armed(cause, actor, kind); }
    /// Call while the pointer is on what stands for `cause`: says what a click does, and does it.
    void offer(const Breakpoint::Cause& cause) const;
};

} // namespace ledgehound::sketch
