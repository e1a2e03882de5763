#include <ledgehound/defs/describe.hpp>
#include <ledgehound/editor/references.hpp>
#include <ledgehound/editor/tree/tree_edits.hpp>
#include <ledgehound/overlay/panels/graphs/behavior_tree_outline.hpp>
#include <ledgehound/overlay/properties/widgets.hpp>
#include <ledgehound/overlay/theme.hpp>
#include <ledgehound/overlay/tree/blackboard_editor.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

/// True if it has added one.
bool drawAddVariableMenu(TreeDef& tree) {
    if (ImGui::SmallButton("+")) ImGui::OpenPopup("##types");
    drawLastWidgetTooltip("A new variable");
    if (!ImGui::BeginPopup("##types")) return false;
    const std::size_t before = tree.variables.size();
    constexpr auto stems = names("flag", "number", "point");
    for (std::size_t type = 0; type < stems.size(); ++type)
        if (ImGui::MenuItem(std::string{stems[type]}.c_str(), nullptr, false, before < maxBlackboardVariables))
            tree.variables.push_back(
                {makeUnusedName(stems[type],
                                [&](const std::string& name) { return findVariableNameError(tree, name).has_value(); }),
                 {.type = static_cast<BlackboardValueType>(type)}});
    ImGui::EndPopup();
    return tree.variables.size() > before;
}

} // namespace

void BlackboardEditor::drawVariable(TreeDef& tree, std::size_t index) {
    ImGui::TableNextColumn();
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (const auto name = nameField_.draw(
            tree.variables[index].name, [&](const std::string& typed) { return findVariableNameError(tree, typed); })) {
        renameVariable(tree, index, *name);
        hasUnfinishedEdit_ = true;
    }
    ImGui::TableNextColumn();
    hasUnfinishedEdit_ |= drawFieldWidget(describeVariable(tree.variables[index]));
    ImGui::TableNextColumn();
    if (!ImGui::Button("×")) return;
    tree.variables.erase(tree.variables.begin() + static_cast<std::ptrdiff_t>(index));
    hasUnfinishedEdit_ = true;
}

void BlackboardEditor::draw(TreeDef& tree, const EditorContext& context) {
    drawUiText("Blackboard", ui_colors::accent);
    ImGui::SameLine();
    hasUnfinishedEdit_ |= drawAddVariableMenu(tree);
    if (!tree.variables.empty() && ImGui::BeginTable("variables", 3)) {
        ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthStretch, 3);
        ImGui::TableSetupColumn("value", ImGuiTableColumnFlags_WidthStretch, 2);
        ImGui::TableSetupColumn("remove", ImGuiTableColumnFlags_WidthFixed);
        for (std::size_t index = 0; index < tree.variables.size(); ++index) {
            ImGui::PushID(static_cast<int>(index));
            drawVariable(tree, index);
            ImGui::PopID();
        }
        ImGui::EndTable();
    }
    if (!ImGui::IsAnyItemActive() && std::exchange(hasUnfinishedEdit_, false))
        context.finishEdit(fmt::format("edit {}.blackboard", tree.owner()));

    const Simulation& simulation = context.session.simulation();
    const Enemy* const enemy = simulation.state().find(context.selection.inspectedActor);
    const CompiledTree* const running = enemy ? findRunningTree(simulation, *enemy) : nullptr;
    ImGui::Separator();
    if (!running)
        return drawUiTextWrapped(
            "Its values show here while the selected enemy runs a tree. A phase's tree runs only in that phase.",
            ui_colors::dim);
    drawUiText(fmt::format("{} now", enemyLabel(simulation, *enemy)), ui_colors::accent);
    drawBlackboard(*running, simulation.getBlackboardValues(*enemy));
}

} // namespace ledgehound
