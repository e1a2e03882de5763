#include <ledgehound/overlay/panels/machine_graph.hpp>

#include <algorithm>
#include <array>
#include <numeric>

namespace ledgehound {
namespace {

using namespace sketch;

constexpr std::string_view anyState = "any";

double labelGap() { return em(0.6F); }
double labelWidth(Reason reason) { return widthOf(nameOf(reason)) + em(0.7F); }

double labelsWidth(const Lanes::Edge& edge) {
    double width = -labelGap();
    for (const Reason reason : edge.reasons) width += labelWidth(reason) + labelGap();
    return width;
}

/// The lanes in pixels, stretched to the room that there is.
class Grid {
public:
    Grid(const Lanes& lanes, Vec2 corner, Vec2 room) {
        std::array<double, Lanes::columns> widths{};
        std::array<double, Lanes::columns - 1> gaps{};
        for (const Lanes::Node& node : lanes.nodes) {
            double& width = widths[static_cast<std::size_t>(node.column)];
            width = std::max(width, widthOf(nameOf(node.state)) + em(1.3F));
        }
        for (const Lanes::Edge& edge : lanes.edges) {
            if (std::abs(edge.fromColumn - edge.toColumn) > 1) continue;
            double& gap = gaps[static_cast<std::size_t>(std::min(edge.fromColumn, edge.toColumn))];
            gap = std::max(gap, labelsWidth(edge) + em(edge.from ? 1.6F : 4.6F));
        }
        const double least = std::reduce(widths.begin(), widths.end()) + std::reduce(gaps.begin(), gaps.end());
        const double slack = std::clamp<double>((room.x - least) / static_cast<double>(gaps.size()), 0, em(6));
        double x = corner.x;
        for (std::size_t column = 0; column < widths.size(); ++column) {
            columns_[column] = {x, x + widths[column]};
            if (column < gaps.size()) x += widths[column] + gaps[column] + slack;
        }
        pitch_ = std::floor(std::clamp<double>(room.y / lanes.count, em(1.1F), em(2.4F)));
        top_ = corner.y + std::max(0.0, std::floor((room.y - pitch_ * lanes.count) / 2));
        size_ = {std::floor(columns_.back().max - corner.x), top_ + pitch_ * lanes.count - corner.y};
    }

    Vec2 size() const { return size_; }
    Range xs(int column) const { return columns_[static_cast<std::size_t>(column)]; }
    double y(int lane) const { return top_ + pitch_ * (lane + 0.5); }
    Box box(const Lanes::Node& node) const {
        const double reach = std::floor(std::min<double>(pitch_ / 2 - hair(), em(0.8F)));
        return {{xs(node.column).min, y(node.lane) - reach},
                {xs(node.column).max, y(node.lane + node.lanes - 1) + reach}};
    }

private:
    std::array<Range, Lanes::columns> columns_;
    double top_ = 0;
    double pitch_ = 0;
    Vec2 size_;
};

void drawNode(const Box& box, StateId state, bool current, const Stops& stops) {
    const Color color = colorOf(state);
    fill(box, mixed(ink::panel, color, current ? 0.9 : hovered(box) ? 0.25 : 0.1));
    outline(box, current ? color : mixed(ink::panel, color, 0.45));
    text(box.centre() - Vec2{widthOf(nameOf(state)) / 2, 0}, nameOf(state), current ? ink::panel : color);
    if (hovered(box)) stops.offer(state);
    if (stops.armed(state)) breakMark({box.max.x - em(0.3F), box.min.y + em(0.3F)});
}

void drawEdge(const Grid& grid, const Lanes::Edge& edge, const std::optional<StateChanged>& last, const Stops& stops) {
    const bool lit = last && last->to == edge.to && edge.from.value_or(last->from) == last->from &&
                     std::ranges::count(edge.reasons, last->reason) > 0;
    const Color color = lit ? colorOf(edge.to) : wire;
    const bool rightward = edge.toColumn > edge.fromColumn;
    const double direction = rightward ? 1 : -1;
    const double y = grid.y(edge.lane);
    const double tip = rightward ? grid.xs(edge.toColumn).min : grid.xs(edge.toColumn).max;
    double tail = rightward ? grid.xs(edge.fromColumn).max : grid.xs(edge.fromColumn).min;
    if (!edge.from) {
        tail = tip - direction * (labelsWidth(edge) + em(2));
        const double width = widthOf(anyState) + em(0.6F);
        text({rightward ? tail - width + em(0.3F) : tail + em(0.3F), y}, anyState,
             lit ? color : mixed(wire, ink::dim, 0.5));
    }
    line({tail + direction, y}, {tip - direction * em(0.4F), y}, color, lit ? 2 * hair() : hair());
    arrowhead({tip, y}, direction, lit ? color : ink::dim);

    double x = (tail + tip - direction * em(0.4F) - labelsWidth(edge)) / 2;
    for (const Reason reason : edge.reasons) {
        const Box label{{x, y - em(0.5F)}, {x + labelWidth(reason), y + em(0.5F)}};
        const bool taken = lit && reason == last->reason;
        fill(label, hovered(label) ? plate : ink::panel);
        text({x + em(0.35F), y}, nameOf(reason), taken ? color : hovered(label) ? ink::text : ink::dim);
        if (hovered(label)) stops.offer(reason);
        if (stops.armed(reason)) breakMark({x - em(0.1F), y});
        x = label.max.x + labelGap();
    }
}

} // namespace

void drawMachineGraph(const Lanes& lanes, StateId state, const std::optional<StateChanged>& last, const Stops& stops) {
    const Grid grid{lanes, fromImGui(ImGui::GetCursorScreenPos()), fromImGui(ImGui::GetContentRegionAvail())};
    ImGui::InvisibleButton("machine", toImGui(grid.size()));
    for (const Lanes::Edge& edge : lanes.edges) drawEdge(grid, edge, last, stops);
    for (const Lanes::Node& node : lanes.nodes) drawNode(grid.box(node), node.state, node.state == state, stops);
}

} // namespace ledgehound
