#include <ledgehound/editor/tree/node_help.hpp>
#include <ledgehound/overlay/panels/graphs/behavior_tree_outline.hpp>
#include <ledgehound/overlay/theme.hpp>
#include <ledgehound/overlay/tree/tree_outline_editor.hpp>

#include <fmt/format.h>

#include <cstring>

namespace ledgehound {
namespace {

constexpr const char* treeNodePayloadType = "tree node";

Color nodeKindColor(TreeNodeKind kind) {
    if (isCondition(kind)) return Color::fromHex(0x7fe8e0);
    if (isLeaf(kind)) return ui_colors::text;
    return kind < TreeNodeKind::Invert ? Color::fromHex(0x8fc8ff) : Color::fromHex(0xd9a3ff);
}

/// For each node of the tree, as the inspected enemy runs it, also as a subtree.
std::vector<TreeNodeMemory> collectNodeMemory(const TreeDef& tree, const EditorContext& context) {
    std::vector<TreeNodeMemory> memory(tree.nodes.size());
    const Simulation& simulation = context.session.simulation();
    const Enemy* const enemy = simulation.state().find(context.selection.inspectedActor);
    const CompiledTree* const running = enemy ? findRunningTree(simulation, *enemy) : nullptr;
    if (!running) return memory;
    const auto& steps = simulation.state().findTreeInstance(enemy->id)->memory;
    for (std::size_t index = 0; index < std::min<std::size_t>(steps.size(), running->nodes.size()); ++index)
        if (const auto node = findDefiningTreeId(*running, index) == tree.id
                                  ? findNodeByName(tree, running->nodes[index].def.name)
                                  : std::nullopt;
            node && memory[*node].status != TreeNodeStatus::Running)
            memory[*node] = steps[index];
    return memory;
}

/// Marks where a node that is held over the last item would go.
std::optional<TreeOutlineEditor::Drop> acceptTreeNodeDrop(const TreeDef& tree, std::size_t node, const Box& row) {
    using enum TreePlace::Relation;
    if (!ImGui::BeginDragDropTarget()) return std::nullopt;
    const ImGuiPayload* const payload =
        ImGui::AcceptDragDropPayload(treeNodePayloadType, ImGuiDragDropFlags_AcceptPeekOnly);
    std::optional<TreeOutlineEditor::Drop> drop;
    if (payload) {
        const double height = (ImGui::GetMousePos().y - row.min.y) / row.size().y;
        const bool takesChildren = canHaveChildren(tree.nodes[node].nodeKind);
        const auto relation = height < (takesChildren ? 0.3 : 0.5) && node > 0 ? Before
                              : takesChildren && (height < 0.8 || node == 0 || tree.branchEnd(node) > node + 1)
                                  ? LastChild
                                  : After;
        const Box mark = relation == LastChild ? row
                                               : Box{{row.min.x, relation == Before ? row.min.y : row.max.y},
                                                     {row.max.x, relation == Before ? row.min.y : row.max.y}};
        ImGui::GetWindowDrawList()->AddRect(toImGui(mark.min), toImGui(mark.max + Vec2{0, 1}),
                                            toImColor(ui_colors::warning), 0, 0, 2);
        if (payload->IsDelivery())
            std::memcpy(&drop.emplace(TreeOutlineEditor::Drop{.place = {node, relation}}).node, payload->Data,
                        sizeof(DraggedTreeNode));
    }
    ImGui::EndDragDropTarget();
    return drop;
}

void drawNodeStatus(const TreeNodeDef& def, const TreeNodeMemory& memory, Tick now) {
    const bool isRunning = memory.status == TreeNodeStatus::Running;
    if (memory.status == TreeNodeStatus::None) return;
    ImGui::SameLine(ImGui::GetContentRegionMax().x - em(4));
    if (memory.until > now && (isRunning || def.nodeKind == TreeNodeKind::Cooldown))
        return drawUiText(fmt::format("{:.1f} s", secondsIn(memory.until - now)), ui_colors::warning);
    drawUiText(nameOf(memory.status), isRunning ? ui_colors::good : ui_colors::dim);
}

} // namespace

void offerTreeNodeDrag(DraggedTreeNode node, std::string_view label) {
    static_assert(std::is_trivially_copyable_v<DraggedTreeNode>);
    if (!ImGui::BeginDragDropSource()) return;
    ImGui::SetDragDropPayload(treeNodePayloadType, &node, sizeof node);
    drawUiText(label);
    ImGui::EndDragDropSource();
}

bool TreeOutlineEditor::drawRow(const TreeDef& tree, std::size_t node, const TreeNodeMemory& memory,
                                const EditorContext& context, Requests& requests) {
    const TreeNodeDef& def = tree.nodes[node];
    const bool isSelected =
        context.selection.tuningTarget.role == TunableOwner::Role::Tree && context.selection.selectedItem == def.name;
    const std::pair key{tree.id, def.name};
    const float indent = em(1.1F) * static_cast<float>(def.depth);
    const Vec2 corner = fromImGui(ImGui::GetCursorScreenPos());
    ImGui::Selectable("##node", isSelected);
    const Box row{{corner.x + indent, ImGui::GetItemRectMin().y}, fromImGui(ImGui::GetItemRectMax())};
    if (isSelected && std::exchange(scrolledToNode_, def.name) != def.name && !ImGui::IsItemVisible())
        ImGui::SetScrollHereY();
    drawLastWidgetTooltip(describeNodeKind(def.nodeKind));
    const bool hasChildren = tree.branchEnd(node) > node + 1;
    const bool asksForMenu = ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right);
    if (ImGui::IsItemClicked() && hasChildren && Range{row.min.x, row.min.x + em(1)}.contains(ImGui::GetMousePos().x)) {
        if (foldedNodes_.erase(key) == 0) foldedNodes_.insert(key);
    } else if (ImGui::IsItemClicked() || asksForMenu) {
        const bool opens = def.nodeKind == TreeNodeKind::Subtree && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
        opens ? context.selectTree(def.abilityTreeOrPhaseId) : context.selectTree(tree.id, def.name);
    }
    requests.opensMenu |= asksForMenu;
    offerTreeNodeDrag(node, formatNodeSummary(def));
    if (const auto drop = acceptTreeNodeDrop(tree, node, row)) requests.drop = drop;

    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (memory.status == TreeNodeStatus::Running)
        list.AddRectFilled(toImGui(row.min), toImGui(row.max),
                           toImColor(withScaledAlpha(ui_colors::good, isLeaf(def.nodeKind) ? 0.35 : 0.14)));
    for (int level = 0; level < def.depth; ++level) {
        const double x = std::round(corner.x + em(1.1F) * (level + 0.4));
        list.AddRectFilled(toImGui({x, row.min.y}), toImGui({x + 1, row.max.y}),
                           toImColor(withScaledAlpha(ui_colors::dim, 0.4)));
    }
    const bool isFolded = foldedNodes_.contains(key);
    if (const Vec2 centre{row.min.x + em(0.45F), row.centre().y},
        tip = (isFolded ? Vec2{1, 0} : Vec2{0, 1}) * em(0.25F);
        hasChildren)
        list.AddTriangleFilled(toImGui(centre + tip), toImGui(centre - tip * 0.6 + Vec2{-tip.y, tip.x}),
                               toImGui(centre - tip * 0.6 + Vec2{tip.y, -tip.x}), toImColor(ui_colors::dim));
    if (isSelected) list.AddRect(toImGui(row.min), toImGui(row.max), toImColor(ui_colors::accent));
    ImGui::SameLine(ImGui::GetCursorStartPos().x + indent + em(1.1F));
    const std::string path = fmt::format("{}.{}", tree.owner(), def.name);
    const std::span<const ValidationProblem> problems = context.session.problems();
    const auto problem = std::ranges::find_if(
        problems, [&](const ValidationProblem& each) { return isDataPathWithin(each.path, path); });
    drawUiText(formatNodeSummary(def), nodeKindColor(def.nodeKind));
    if (problem != problems.end()) {
        ImGui::SameLine();
        drawUiText(problem->severity == Severity::Error ? "error" : "warning", ui_colors::error);
    }
    ImGui::SameLine();
    drawUiText((hasGeneratedName(def) ? "" : def.name + "  ") +
                   (def.weight ? fmt::format("weight {:g}", *def.weight) : ""),
               ui_colors::dim);
    drawNodeStatus(def, memory, context.session.simulation().state().tick);
    return !isFolded;
}

TreeOutlineEditor::Requests TreeOutlineEditor::draw(const TreeDef& tree, const EditorContext& context) {
    Requests requests;
    const std::vector<TreeNodeMemory> memory = collectNodeMemory(tree, context);
    for (std::size_t node = 0; node < tree.nodes.size();) {
        ImGui::PushID(static_cast<int>(node));
        node = drawRow(tree, node, memory[node], context, requests) ? node + 1 : tree.branchEnd(node);
        ImGui::PopID();
    }
    // What is dropped under the last row goes to the end of the root.
    ImGui::InvisibleButton(
        "##end", {std::max(1.0F, ImGui::GetContentRegionAvail().x), std::max(em(1), ImGui::GetContentRegionAvail().y)});
    if (const auto drop = acceptTreeNodeDrop(
            tree, 0, {fromImGui(ImGui::GetItemRectMin()), {ImGui::GetItemRectMax().x, ImGui::GetItemRectMin().y + 1}}))
        requests.drop = drop;
    return requests;
}

} // namespace ledgehound
