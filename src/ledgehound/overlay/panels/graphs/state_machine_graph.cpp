#include <ledgehound/editor/debug/event_text.hpp>
#include <ledgehound/overlay/panels/graphs/state_machine_graph.hpp>

#include <algorithm>
#include <array>
#include <numeric>

namespace ledgehound {
namespace {

using namespace graph_drawing;

constexpr std::string_view anyStateLabel = "any";

double edgeLabelGap() { return em(0.6F); }
double edgeLabelWidth(TransitionReason reason) { return measureTextWidth(describeTransitionReason(reason)) + em(0.7F); }

double totalEdgeLabelWidth(const StateGraphLayout::Edge& edge) {
    double width = -edgeLabelGap();
    for (const TransitionReason reason : edge.reasons) width += edgeLabelWidth(reason) + edgeLabelGap();
    return width;
}

/// The layout in pixels, stretched to the available space.
class StateGraphGrid {
public:
    StateGraphGrid(const StateGraphLayout& layout, Vec2 corner, Vec2 room) {
        std::array<double, StateGraphLayout::columnCount> widths{};
        std::array<double, StateGraphLayout::columnCount - 1> gaps{};
        for (const StateGraphLayout::Node& node : layout.nodes) {
            double& width = widths[static_cast<std::size_t>(node.column)];
            width = std::max(width, measureTextWidth(nameOf(node.state)) + em(1.3F));
        }
        for (const StateGraphLayout::Edge& edge : layout.edges) {
            if (std::abs(edge.fromColumn - edge.toColumn) > 1) continue;
            double& gap = gaps[static_cast<std::size_t>(std::min(edge.fromColumn, edge.toColumn))];
            gap = std::max(gap, totalEdgeLabelWidth(edge) + em(edge.from ? 1.6F : 4.6F));
        }
        const double least = std::reduce(widths.begin(), widths.end()) + std::reduce(gaps.begin(), gaps.end());
        const double slack = std::clamp<double>((room.x - least) / static_cast<double>(gaps.size()), 0, em(6));
        double x = corner.x;
        for (std::size_t column = 0; column < widths.size(); ++column) {
            columns_[column] = {x, x + widths[column]};
            if (column < gaps.size()) x += widths[column] + gaps[column] + slack;
        }
        rowHeight_ = std::floor(std::clamp<double>(room.y / layout.rowCount, em(1.1F), em(2.4F)));
        top_ = corner.y + std::max(0.0, std::floor((room.y - rowHeight_ * layout.rowCount) / 2));
        size_ = {std::floor(columns_.back().max - corner.x), top_ + rowHeight_ * layout.rowCount - corner.y};
    }

    Vec2 size() const { return size_; }
    Range columnRange(int column) const { return columns_[static_cast<std::size_t>(column)]; }
    double y(int rowIndex) const { return top_ + rowHeight_ * (rowIndex + 0.5); }
    Box box(const StateGraphLayout::Node& node) const {
        const double reach = std::floor(std::min<double>(rowHeight_ / 2 - thinLineWidth(), em(0.8F)));
        return {{columnRange(node.column).min, y(node.rowIndex) - reach},
                {columnRange(node.column).max, y(node.rowIndex + node.rowSpan - 1) + reach}};
    }

private:
    std::array<Range, StateGraphLayout::columnCount> columns_;
    double top_ = 0;
    double rowHeight_ = 0;
    Vec2 size_;
};

void drawStateNode(const Box& box, AiStateId state, bool current, const ActorBreakpoints& actorBreakpoints) {
    const Color color = aiStateColor(state);
    fillRect(box, lerpOpaqueColor(ui_colors::panel, color, current ? 0.9 : isBoxHovered(box) ? 0.25 : 0.1));
    outlineRect(box, current ? color : lerpOpaqueColor(ui_colors::panel, color, 0.45));
    drawGraphText(box.centre() - Vec2{measureTextWidth(nameOf(state)) / 2, 0}, nameOf(state),
                  current ? ui_colors::panel : color);
    if (isBoxHovered(box)) actorBreakpoints.showTooltipAndToggleOnClick(state);
    if (actorBreakpoints.isSet(state)) drawBreakpointDot({box.max.x - em(0.3F), box.min.y + em(0.3F)});
}

void drawTransitionEdge(const StateGraphGrid& grid, const StateGraphLayout::Edge& edge,
                        const std::optional<AiStateChanged>& last, const ActorBreakpoints& actorBreakpoints) {
    const bool lit = last && last->to == edge.to && edge.from.value_or(last->from) == last->from &&
                     std::ranges::count(edge.reasons, last->reason) > 0;
    const Color color = lit ? aiStateColor(edge.to) : edgeColor;
    const bool rightward = edge.toColumn > edge.fromColumn;
    const double direction = rightward ? 1 : -1;
    const double y = grid.y(edge.rowIndex);
    const double tip = rightward ? grid.columnRange(edge.toColumn).min : grid.columnRange(edge.toColumn).max;
    double tail = rightward ? grid.columnRange(edge.fromColumn).max : grid.columnRange(edge.fromColumn).min;
    if (!edge.from) {
        tail = tip - direction * (totalEdgeLabelWidth(edge) + em(2));
        const double width = measureTextWidth(anyStateLabel) + em(0.6F);
        drawGraphText({rightward ? tail - width + em(0.3F) : tail + em(0.3F), y}, anyStateLabel,
                      lit ? color : lerpOpaqueColor(edgeColor, ui_colors::dim, 0.5));
    }
    drawAxisAlignedLine({tail + direction, y}, {tip - direction * em(0.4F), y}, color,
                        lit ? 2 * thinLineWidth() : thinLineWidth());
    drawEdgeArrowhead({tip, y}, direction, lit ? color : ui_colors::dim);

    double x = (tail + tip - direction * em(0.4F) - totalEdgeLabelWidth(edge)) / 2;
    for (const TransitionReason reason : edge.reasons) {
        const Box label{{x, y - em(0.5F)}, {x + edgeLabelWidth(reason), y + em(0.5F)}};
        const bool taken = lit && reason == last->reason;
        fillRect(label, isBoxHovered(label) ? labelHoverColor : ui_colors::panel);
        drawGraphText({x + em(0.35F), y}, describeTransitionReason(reason),
                      taken                 ? color
                      : isBoxHovered(label) ? ui_colors::text
                                            : ui_colors::dim);
        if (isBoxHovered(label)) actorBreakpoints.showTooltipAndToggleOnClick(reason);
        if (actorBreakpoints.isSet(reason)) drawBreakpointDot({x - em(0.1F), y});
        x = label.max.x + edgeLabelGap();
    }
}

} // namespace

void drawStateMachineGraph(const StateGraphLayout& layout, AiStateId state, const std::optional<AiStateChanged>& last,
                           const ActorBreakpoints& actorBreakpoints) {
    const StateGraphGrid grid{layout, fromImGui(ImGui::GetCursorScreenPos()),
                              fromImGui(ImGui::GetContentRegionAvail())};
    ImGui::InvisibleButton("machine", toImGui(grid.size()));
    for (const StateGraphLayout::Edge& edge : layout.edges) drawTransitionEdge(grid, edge, last, actorBreakpoints);
    for (const StateGraphLayout::Node& node : layout.nodes)
        drawStateNode(grid.box(node), node.state, node.state == state, actorBreakpoints);
}

} // namespace ledgehound
