#include <ledgehound/defs/field_format.hpp>
#include <ledgehound/defs/tree/compiled_tree.hpp>
#include <ledgehound/overlay/panels/graphs/behavior_tree_outline.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <fmt/format.h>

#include <utility>

namespace ledgehound {
namespace {

Color outlineNodeColor(TreeNodeStatus status) {
    if (status == TreeNodeStatus::Success) return withScaledAlpha(ui_colors::good, 0.75);
    if (status == TreeNodeStatus::Failure) return withScaledAlpha(ui_colors::error, 0.75);
    return status == TreeNodeStatus::Running ? ui_colors::text : ui_colors::dim;
}

/// With the name that its file gives it: "wait 0.2 (breather)".
std::string formatNodeLabel(const TreeNodeDef& def) {
    const std::string_view name = customNodeName(def);
    return name.empty() ? formatNodeSummary(def) : fmt::format("{}  ({})", formatNodeSummary(def), name);
}

void drawOutlineRows(const CompiledTree& tree, const TreeInstance& run, const Simulation& simulation,
                     EditorSelection& selection) {
    const Tick now = simulation.state().tick;
    // It follows the running leaf, unless the designer is scrolling.
    bool follow = !ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.5F), 1});
    for (std::size_t index = 0; index < tree.nodes.size(); ++index) {
        const CompiledTreeNode& step = tree.nodes[index];
        const TreeNodeMemory memory = index < run.memory.size() ? run.memory[index] : TreeNodeMemory{};
        const bool running = memory.status == TreeNodeStatus::Running;
        ImGui::PushID(static_cast<int>(index));
        if (ImGui::Selectable("##node", running)) selectTreeNode(tree, index, selection);
        ImGui::PopID();
        ImGui::SameLine(em(0.3F + 0.9F * static_cast<float>(step.depth)));
        drawUiText(formatNodeLabel(step.def), outlineNodeColor(memory.status));
        if (memory.until > now && (running || step.def.nodeKind == TreeNodeKind::Cooldown)) {
            ImGui::SameLine();
            drawUiText(fmt::format("{:.1f} s", secondsIn(memory.until - now)), ui_colors::warning);
        }
        if (running && isLeaf(step.def.nodeKind) && std::exchange(follow, false)) ImGui::SetScrollHereY();
    }
    ImGui::PopStyleVar();
}

std::string formatBlackboardValue(Vec2 value, BlackboardValueType type) {
    if (type == BlackboardValueType::Flag) return value.x != 0 ? "true" : "false";
    return type == BlackboardValueType::Number ? fmt::format("{:.3g}", value.x)
                                               : fmt::format("{:.1f}, {:.1f}", value.x, value.y);
}

} // namespace

std::string formatNodeSummary(TreeNodeDef def) {
    std::string label{nameOf(def.nodeKind)};
    const FieldTable table = describeTreeNode(def);
    if (!def.variable.empty())
        label += ' ' + def.variable;
    else if (!table.fields.empty() && table.fields[0].key != "weight")
        label += ' ' + formatFieldValue(table.fields[0]);
    if (def.nodeKind == TreeNodeKind::CheckVariable &&
        def.amount != makeDefaultTreeNode(TreeNodeKind::CheckVariable).amount)
        label += fmt::format(" at least {:g}", def.amount);
    if (def.nodeKind == TreeNodeKind::Set) label += " to " + formatFieldValue(table.fields[1]);
    std::erase(label, '"');
    return label;
}

std::string_view customNodeName(const TreeNodeDef& def) {
    return def.name.starts_with(nameOf(def.nodeKind)) ? std::string_view{} : def.name;
}

const CompiledTree* findRunningTree(const Simulation& simulation, const Enemy& enemy) {
    const TreeInstance* const run = simulation.state().findTreeInstance(enemy.id);
    return run ? simulation.content().kind(enemy.kind).trees->findForPhase(run->phase) : nullptr;
}

std::string_view findDefiningTreeId(const CompiledTree& tree, std::size_t index) {
    std::string_view id = tree.id;
    for (const CompiledTreeNode& above : std::span{tree.nodes}.first(index))
        if (above.def.nodeKind == TreeNodeKind::Subtree && above.end > index) id = above.def.abilityTreeOrPhaseId;
    return id;
}

void selectTreeNode(const CompiledTree& tree, std::size_t index, EditorSelection& selection) {
    const std::vector<std::string>& ids = selection.draftTreeIds;
    if (const auto found = std::ranges::find(ids, findDefiningTreeId(tree, index)); found != ids.end())
        selection.selectForTuning({TunableOwner::Role::Tree, {}, static_cast<std::size_t>(found - ids.begin())},
                                  tree.nodes[index].def.name);
}

void drawBlackboard(const CompiledTree& tree, std::span<const Vec2> values) {
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {em(0.3F), 0});
    if (ImGui::BeginTable("blackboard", 2, ImGuiTableFlags_SizingFixedFit)) {
        // Its own variables come first.
        for (std::size_t row = 0; row < values.size(); ++row) {
            const VariableId id = VariableId::at((row + builtInVariableCount) % values.size());
            ImGui::TableNextColumn();
            drawUiText(tree.nameOf(id), id.index() < builtInVariableCount ? ui_colors::dim : ui_colors::accent);
            ImGui::TableNextColumn();
            drawUiText(formatBlackboardValue(values[id.index()], tree.variableType(id)));
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
}

void drawBehaviorTreeOutline(const Simulation& simulation, const Enemy& enemy, EditorSelection& selection) {
    const TreeInstance* const run = simulation.state().findTreeInstance(enemy.id);
    const CompiledTree* const tree = findRunningTree(simulation, enemy);
    if (!tree) return drawUiText("No tree is running.", ui_colors::dim);
    ImGui::BeginChild("outline", {ImGui::GetContentRegionAvail().x * 0.62F, 0});
    drawOutlineRows(*tree, *run, simulation, selection);
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::BeginChild("variables");
    drawUiText(tree->id, ui_colors::accent);
    drawBlackboard(*tree, simulation.getBlackboardValues(enemy));
    ImGui::EndChild();
}

} // namespace ledgehound
