#include <ledgehound/editor/debug/graph_layout.hpp>
#include <ledgehound/overlay/panels/graphs/behavior_tree_outline.hpp>
#include <ledgehound/overlay/panels/graphs/behavior_tree_view.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace ledgehound {
namespace {

using namespace graph_drawing;

constexpr Range treeZoomRange{0.3, 2};
/// Auto-fit stops at a readable size. The view then follows the running leaf.
constexpr double minAutoFitZoom = 0.75;

struct TreeGraphNode {
    std::string label;
    /// Drawn dimmer, after the label.
    std::string note;
    Box box;
};

bool hasCountdown(TreeNodeKind nodeKind) {
    return nodeKind == TreeNodeKind::Wait || nodeKind == TreeNodeKind::WaitRandom ||
           nodeKind == TreeNodeKind::Cooldown || nodeKind == TreeNodeKind::Timeout;
}

/// Short, since the tree's width is the sum of its labels. A named branch is best known by its name.
TreeGraphNode makeTreeGraphNode(const TreeNodeDef& def) {
    if (def.nodeKind == TreeNodeKind::Subtree) return {def.abilityTreeOrPhaseId, {}, {}};
    if (def.nodeKind == TreeNodeKind::WaitRandom || def.nodeKind == TreeNodeKind::FaceTarget)
        return {std::string{nameOf(def.nodeKind)}, {}, {}};
    return {formatNodeSummary(def), isLeaf(def.nodeKind) ? "" : std::string{customNodeName(def)}, {}};
}

/// At a zoom of 1. The gaps shrink, down to a minimum, so that the tree fits in `room`.
std::vector<TreeGraphNode> layOutTreeNodes(const CompiledTree& tree, Vec2 room) {
    std::vector<TreeGraphNode> nodes;
    std::vector<double> widths;
    for (const CompiledTreeNode& step : tree.nodes) {
        TreeGraphNode& node = nodes.emplace_back(makeTreeGraphNode(step.def));
        const double note =
            std::max(measureTextWidth(node.note), hasCountdown(step.def.nodeKind) ? measureTextWidth("00.0 s") : 0);
        node.box.max.x = measureTextWidth(node.label) + (note > 0 ? note + em(0.35F) : 0) + em(0.8F);
        const auto depth = static_cast<std::size_t>(step.depth);
        widths.resize(std::max(widths.size(), depth + 1));
        widths[depth] = std::max(widths[depth], node.box.max.x);
    }
    const std::vector<double> rows = layOutBehaviorTreeRows(tree);
    const double pitch = std::floor(std::clamp<double>(room.y / (std::ranges::max(rows) + 1), em(1.1F), em(2.2F)));
    const double height = std::min<double>(pitch - 2 * thinLineWidth(), std::round(em(1.4F)));
    const double spare = room.x - std::reduce(widths.begin(), widths.end());
    const double gap = std::clamp<double>(spare / static_cast<double>(widths.size()), em(0.7F), em(3));
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const int depth = tree.nodes[index].depth;
        const Vec2 corner{std::reduce(widths.begin(), widths.begin() + depth) + gap * depth, rows[index] * pitch};
        nodes[index].box = {corner, corner + Vec2{nodes[index].box.max.x, height}};
    }
    return nodes;
}

/// The offset on one axis that centres the tree or, if it does not fit, centres `focus` as far as possible.
double computeCentringOffset(double size, double room, double focus) {
    return size <= room ? (room - size) / 2 : std::clamp(room / 2 - focus, room - size, 0.0);
}

void drawTreeEdges(const CompiledTree& tree, std::span<const TreeGraphNode> nodes,
                   std::span<const TreeNodeMemory> memory, bool lit) {
    const Color color = lit ? ui_colors::accent : edgeColor;
    const double thickness = lit ? 2 * thinLineWidth() : thinLineWidth();
    for (std::size_t parent = 0; parent < nodes.size(); ++parent)
        for (std::size_t child = parent + 1; child < tree.nodes[parent].end; child = tree.nodes[child].end) {
            if ((memory[child].status == TreeNodeStatus::Running) != lit) continue;
            const Vec2 from{nodes[parent].box.max.x, nodes[parent].box.centre().y};
            const Vec2 to{nodes[child].box.min.x, nodes[child].box.centre().y};
            const double bend = to.x - std::min<double>(em(0.35F), (to.x - from.x) / 2);
            drawAxisAlignedLine(from, {bend, from.y}, color, thickness);
            drawAxisAlignedLine({bend, from.y}, {bend, to.y}, color, thickness);
            drawAxisAlignedLine({bend, to.y}, to, color, thickness);
        }
}

Color graphNodeColor(TreeNodeStatus status) {
    if (status == TreeNodeStatus::Success) return ui_colors::good;
    if (status == TreeNodeStatus::Failure) return ui_colors::error;
    return status == TreeNodeStatus::Running ? ui_colors::accent : ui_colors::dim;
}

void drawTreeNode(const TreeGraphNode& node, TreeNodeKind nodeKind, const TreeNodeMemory& memory, Tick now,
                  double zoom) {
    const bool running = memory.status == TreeNodeStatus::Running;
    const bool acting = running && isLeaf(nodeKind);
    const Color color = graphNodeColor(memory.status);
    fillRect(node.box, lerpOpaqueColor(ui_colors::panel, color, acting ? 0.9 : running ? 0.3 : 0.13));
    if (running || isBoxHovered(node.box)) outlineRect(node.box, color);
    const Vec2 left{node.box.min.x + em(0.4F) * zoom, node.box.centre().y};
    drawGraphText(left, node.label, acting ? ui_colors::panel : running ? ui_colors::text : color, zoom);
    const bool timed = hasCountdown(nodeKind) && memory.until > now && (running || nodeKind == TreeNodeKind::Cooldown);
    const Color noteColor =
        timed ? ui_colors::warning : lerpOpaqueColor(ui_colors::panel, running ? ui_colors::text : color, 0.75);
    drawGraphText(left + Vec2{(measureTextWidth(node.label) + em(0.35F)) * zoom, 0},
                  timed ? fmt::format("{:.1f} s", secondsIn(memory.until - now)) : node.note,
                  acting ? ui_colors::panel : noteColor, zoom);
}

void drawNodeTooltip(const TreeNodeDef& def, TreeNodeStatus status) {
    std::string words =
        fmt::format("{}: {}", formatNodeSummary(def), status == TreeNodeStatus::None ? "not run" : nameOf(status));
    if (!customNodeName(def).empty()) words += fmt::format("\nname: {}", def.name);
    if (def.weight) words += fmt::format("\nweight: {:g}", *def.weight);
    drawGraphTooltip(words + "\nRight-click for its keys.");
}

} // namespace

void BehaviorTreeView::handlePanZoom(const PanZoom& shown, Vec2 corner) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left))
        panZoom_ = {shown.offset + fromImGui(io.MouseDelta), shown.zoom};
    if (!ImGui::IsItemHovered() || io.MouseWheel == 0) return;
    double zoom = treeZoomRange.clamp(shown.zoom * std::pow(1.15, io.MouseWheel));
    // Text is sharpest at its own size, so the wheel stops there on its way.
    if ((zoom - 1) * (shown.zoom - 1) < 0) zoom = 1;
    const Vec2 pointer = fromImGui(io.MousePos) - corner;
    panZoom_ = {pointer - (pointer - shown.offset) * (zoom / shown.zoom), zoom};
}

std::optional<std::size_t> BehaviorTreeView::draw(const CompiledTree& tree, std::span<const TreeNodeMemory> memory,
                                                  Tick now, const ActorBreakpoints& actorBreakpoints) {
    const Vec2 corner = fromImGui(ImGui::GetCursorScreenPos());
    const Vec2 room = fromImGui(ImGui::GetContentRegionAvail());
    if (tree.nodes.empty() || room.x < 1 || room.y < 1) return std::nullopt;
    if (std::exchange(treeId_, tree.id) != tree.id) fitToWindow();
    std::vector<TreeNodeMemory> steps{memory.begin(), memory.end()};
    steps.resize(tree.nodes.size());

    std::vector<TreeGraphNode> nodes = layOutTreeNodes(tree, room);
    Box whole;
    Vec2 focus = nodes[0].box.centre();
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        whole = whole.expandedToInclude(nodes[index].box);
        if (steps[index].status == TreeNodeStatus::Running) focus = nodes[index].box.centre();
    }
    const double zoom = std::clamp(std::min(room.x / whole.max.x, room.y / whole.max.y), minAutoFitZoom, 1.0);
    const PanZoom fitting{{computeCentringOffset(whole.max.x * zoom, room.x, focus.x * zoom),
                           computeCentringOffset(whole.max.y * zoom, room.y, focus.y * zoom)},
                          zoom};
    ImGui::InvisibleButton("tree", toImGui(room));
    handlePanZoom(panZoom_.value_or(fitting), corner);
    const PanZoom view = panZoom_.value_or(fitting);
    for (TreeGraphNode& node : nodes)
        node.box = Box{node.box.min * view.zoom, node.box.max * view.zoom}.translated(corner + view.offset);

    drawTreeEdges(tree, nodes, steps, false);
    drawTreeEdges(tree, nodes, steps, true);
    std::optional<std::size_t> tuned;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const CompiledTreeNode& step = tree.nodes[index];
        const Box& box = nodes[index].box;
        const Breakpoint::BreakCondition windup = Breakpoint::Windup{step.def.abilityTreeOrPhaseId};
        const bool attacks = step.ability.valid();
        drawTreeNode(nodes[index], step.def.nodeKind, steps[index], now, view.zoom);
        if (attacks && actorBreakpoints.isSet(windup)) drawBreakpointDot({box.max.x + em(0.45F), box.centre().y});
        if (!isBoxHovered(box)) continue;
        drawNodeTooltip(step.def, steps[index].status);
        if (attacks) actorBreakpoints.showTooltipAndToggleOnClick(windup);
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Right)) tuned = index;
    }
    return tuned;
}

} // namespace ledgehound
