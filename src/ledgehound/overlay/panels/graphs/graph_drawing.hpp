#pragma once

#include <ledgehound/editor/debug/breakpoints.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <string_view>

/// Drawing helpers for the graphs. They mostly draw axis-aligned rectangles on whole pixels, which a software renderer
/// fills many times faster than triangles.
namespace ledgehound::graph_drawing {

inline constexpr Color edgeColor = Color::fromHex(0x4a566e);
inline constexpr Color labelHoverColor = Color::fromHex(0x222938);

Color lerpOpaqueColor(Color from, Color to, double fraction);
double thinLineWidth();
double measureTextWidth(std::string_view words);

void fillRect(const Box& box, Color color);
void outlineRect(const Box& box, Color color);
void drawAxisAlignedLine(Vec2 from, Vec2 to, Color color, double thickness);
/// It points along x, the way that `direction` says.
void drawEdgeArrowhead(Vec2 tip, double direction, Color color);
/// `left` is the middle of the text's left edge.
void drawGraphText(Vec2 left, std::string_view words, Color color, double scale = 1);
void drawBreakpointDot(Vec2 centre);
bool isBoxHovered(const Box& box);
/// Whether the last item, which is the whole graph, was clicked without a drag.
bool wasGraphClicked();
void drawGraphTooltip(std::string_view words);

/// The breakpoints that apply to one enemy.
struct ActorBreakpoints {
    Breakpoints& breakpoints;
    ActorId actor;
    std::string_view kind;

    bool isSet(const Breakpoint::BreakCondition& condition) const { return breakpoints.isSet(condition, actor, kind); }
    /// Call while the pointer is on the item for `condition`. Shows a tooltip, and toggles the breakpoint on a click.
    void showTooltipAndToggleOnClick(const Breakpoint::BreakCondition& condition) const;
};

} // namespace ledgehound::graph_drawing
