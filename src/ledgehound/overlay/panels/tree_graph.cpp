#include <ledgehound/overlay/graph_layout.hpp>
#include <ledgehound/overlay/panels/tree.hpp>
#include <ledgehound/overlay/panels/tree_graph.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace ledgehound {
namespace {

using namespace sketch;

constexpr Range zooms{0.3, 2};
/// A tree is not fitted smaller than can be read. The view then keeps to the running leaf.
constexpr double smallestFit = 0.75;

struct TreeGraphNode {
    std::string label;
    /// In dimmer ink, after the label.
    std::string note;
    Box box;
};

bool counts(Task task) {
    return task == Task::Wait || task == Task::WaitRandom || task == Task::Cooldown || task == Task::Timeout;
}

/// Short, since the tree's width is the sum of its labels. A named branch is best known by its name.
TreeGraphNode nodeOf(const TaskDef& def) {
    if (def.task == Task::Subtree) return {def.subject, {}, {}};
    if (def.task == Task::WaitRandom || def.task == Task::FaceTarget) return {std::string{nameOf(def.task)}, {}, {}};
    return {summaryOf(def), isLeaf(def.task) ? "" : std::string{givenNameOf(def)}, {}};
}

/// At a zoom of 1. The gaps give way, as far as they can, for the tree to fit in `room`.
std::vector<TreeGraphNode> layOut(const TreePlan& plan, Vec2 room) {
    std::vector<TreeGraphNode> nodes;
    std::vector<double> widths;
    for (const PlanStep& step : plan.steps) {
        TreeGraphNode& node = nodes.emplace_back(nodeOf(step.def));
        const double note = std::max(widthOf(node.note), counts(step.def.task) ? widthOf("00.0 s") : 0);
        node.box.max.x = widthOf(node.label) + (note > 0 ? note + em(0.35F) : 0) + em(0.8F);
        const auto depth = static_cast<std::size_t>(step.depth);
        widths.resize(std::max(widths.size(), depth + 1));
        widths[depth] = std::max(widths[depth], node.box.max.x);
    }
    const std::vector<double> rows = rowsOf(plan);
    const double pitch = std::floor(std::clamp<double>(room.y / (std::ranges::max(rows) + 1), em(1.1F), em(2.2F)));
    const double height = std::min<double>(pitch - 2 * hair(), std::round(em(1.4F)));
    const double spare = room.x - std::reduce(widths.begin(), widths.end());
    const double gap = std::clamp<double>(spare / static_cast<double>(widths.size()), em(0.7F), em(3));
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const int depth = plan.steps[index].depth;
        const Vec2 corner{std::reduce(widths.begin(), widths.begin() + depth) + gap * depth, rows[index] * pitch};
        nodes[index].box = {corner, corner + Vec2{nodes[index].box.max.x, height}};
    }
    return nodes;
}

/// The offset along one axis that centres the tree, or else as much of it about `focus` as there is room for.
double offsetFor(double size, double room, double focus) {
    return size <= room ? (room - size) / 2 : std::clamp(room / 2 - focus, room - size, 0.0);
}

void drawBranches(const TreePlan& plan, std::span<const TreeGraphNode> nodes, std::span<const TaskMemory> memory,
                  bool lit) {
    const Color color = lit ? ink::accent : wire;
    const double thickness = lit ? 2 * hair() : hair();
    for (std::size_t parent = 0; parent < nodes.size(); ++parent)
        for (std::size_t child = parent + 1; child < plan.steps[parent].end; child = plan.steps[child].end) {
            if ((memory[child].outcome == Outcome::Running) != lit) continue;
            const Vec2 from{nodes[parent].box.max.x, nodes[parent].box.centre().y};
            const Vec2 to{nodes[child].box.min.x, nodes[child].box.centre().y};
            const double bend = to.x - std::min<double>(em(0.35F), (to.x - from.x) / 2);
            line(from, {bend, from.y}, color, thickness);
            line({bend, from.y}, {bend, to.y}, color, thickness);
            line({bend, to.y}, to, color, thickness);
        }
}

Color inkOf(Outcome outcome) {
    if (outcome == Outcome::Success) return ink::good;
    if (outcome == Outcome::Failure) return ink::error;
    return outcome == Outcome::Running ? ink::accent : ink::dim;
}

void drawNode(const TreeGraphNode& node, Task task, const TaskMemory& memory, Tick now, double zoom) {
    const bool running = memory.outcome == Outcome::Running;
    const bool acting = running && isLeaf(task);
    const Color color = inkOf(memory.outcome);
    fill(node.box, mixed(ink::panel, color, acting ? 0.9 : running ? 0.3 : 0.13));
    if (running || hovered(node.box)) outline(node.box, color);
    const Vec2 left{node.box.min.x + em(0.4F) * zoom, node.box.centre().y};
    text(left, node.label, acting ? ink::panel : running ? ink::text : color, zoom);
    const bool timed = counts(task) && memory.until > now && (running || task == Task::Cooldown);
    const Color noteColor = timed ? ink::warning : mixed(ink::panel, running ? ink::text : color, 0.75);
    text(left + Vec2{(widthOf(node.label) + em(0.35F)) * zoom, 0},
         timed ? fmt::format("{:.1f} s", secondsIn(memory.until - now)) : node.note, acting ? ink::panel : noteColor,
         zoom);
}

void explainStep(const TaskDef& def, Outcome outcome) {
    std::string words = fmt::format("{}: {}", summaryOf(def), outcome == Outcome::None ? "not run" : nameOf(outcome));
    if (!givenNameOf(def).empty()) words += fmt::format("\nname: {}", def.name);
    if (def.weight) words += fmt::format("\nweight: {:g}", *def.weight);
    tooltip(words + "\nRight-click to tune its tree.");
}

} // namespace

void TreeGraph::steer(const View& shown, Vec2 corner) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left))
        view_ = {shown.offset + fromImGui(io.MouseDelta), shown.zoom};
    if (!ImGui::IsItemHovered() || io.MouseWheel == 0) return;
    double zoom = zooms.clamp(shown.zoom * std::pow(1.15, io.MouseWheel));
    // Text is sharpest at its own size, so the wheel stops there on its way.
    if ((zoom - 1) * (shown.zoom - 1) < 0) zoom = 1;
    const Vec2 pointer = fromImGui(io.MousePos) - corner;
    view_ = {pointer - (pointer - shown.offset) * (zoom / shown.zoom), zoom};
}

std::optional<std::size_t> TreeGraph::draw(const TreePlan& plan, std::span<const TaskMemory> memory, Tick now,
                                           const Stops& stops) {
    const Vec2 corner = fromImGui(ImGui::GetCursorScreenPos());
    const Vec2 room = fromImGui(ImGui::GetContentRegionAvail());
    if (plan.steps.empty() || room.x < 1 || room.y < 1) return std::nullopt;
    if (std::exchange(tree_, plan.id) != plan.id) fit();
    std::vector<TaskMemory> steps{memory.begin(), memory.end()};
    steps.resize(plan.steps.size());

    std::vector<TreeGraphNode> nodes = layOut(plan, room);
    Box whole;
    Vec2 focus = nodes[0].box.centre();
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        whole = whole.including(nodes[index].box);
        if (steps[index].outcome == Outcome::Running) focus = nodes[index].box.centre();
    }
    const double zoom = std::clamp(std::min(room.x / whole.max.x, room.y / whole.max.y), smallestFit, 1.0);
    const View fitting{
        {offsetFor(whole.max.x * zoom, room.x, focus.x * zoom), offsetFor(whole.max.y * zoom, room.y, focus.y * zoom)},
        zoom};
    ImGui::InvisibleButton("tree", toImGui(room));
    steer(view_.value_or(fitting), corner);
    const View view = view_.value_or(fitting);
    for (TreeGraphNode& node : nodes)
        node.box = Box{node.box.min * view.zoom, node.box.max * view.zoom}.moved(corner + view.offset);

    drawBranches(plan, nodes, steps, false);
    drawBranches(plan, nodes, steps, true);
    std::optional<std::size_t> tuned;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const PlanStep& step = plan.steps[index];
        const Box& box = nodes[index].box;
        const Breakpoint::Cause windup = Breakpoint::Windup{step.def.subject};
        const bool attacks = step.ability.valid();
        drawNode(nodes[index], step.def.task, steps[index], now, view.zoom);
        if (attacks && stops.armed(windup)) breakMark({box.max.x + em(0.45F), box.centre().y});
        if (!hovered(box)) continue;
        explainStep(step.def, steps[index].outcome);
        if (attacks) stops.offer(windup);
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Right)) tuned = index;
    }
    return tuned;
}

} // namespace ledgehound
