#include <ledgehound/defs/field_text.hpp>
#include <ledgehound/defs/tree_plan.hpp>
#include <ledgehound/overlay/panels/tree.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <fmt/format.h>

#include <utility>

namespace ledgehound {
namespace {

Color colorOf(Outcome outcome) {
    if (outcome == Outcome::Success) return thinned(ink::good, 0.75);
    if (outcome == Outcome::Failure) return thinned(ink::error, 0.75);
    return outcome == Outcome::Running ? ink::text : ink::dim;
}

/// With the name that its file gives it: "wait 0.2 (breather)".
std::string labelOf(const TaskDef& def) {
    const std::string_view name = givenNameOf(def);
    return name.empty() ? summaryOf(def) : fmt::format("{}  ({})", summaryOf(def), name);
}

void drawOutline(const TreePlan& plan, const TreeRun& run, const Simulation& simulation, Focus& focus) {
    const Tick now = simulation.state().tick;
    // It follows the running leaf, unless the designer is scrolling.
    bool follow = !ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.5F), 1});
    for (std::size_t index = 0; index < plan.steps.size(); ++index) {
        const PlanStep& step = plan.steps[index];
        const TaskMemory memory = index < run.memory.size() ? run.memory[index] : TaskMemory{};
        const bool running = memory.outcome == Outcome::Running;
        ImGui::PushID(static_cast<int>(index));
        if (ImGui::Selectable("##node", running)) focus.tune(ownerOf(plan, index, simulation.content().data()));
        ImGui::PopID();
        ImGui::SameLine(em(0.3F + 0.9F * static_cast<float>(step.depth)));
        write(labelOf(step.def), colorOf(memory.outcome));
        if (memory.until > now && (running || step.def.task == Task::Cooldown)) {
            ImGui::SameLine();
            write(fmt::format("{:.1f} s", secondsIn(memory.until - now)), ink::warning);
        }
        if (running && isLeaf(step.def.task) && std::exchange(follow, false)) ImGui::SetScrollHereY();
    }
    ImGui::PopStyleVar();
}

std::string textOf(Vec2 value, ValueType type) {
    if (type == ValueType::Flag) return value.x != 0 ? "true" : "false";
    return type == ValueType::Number ? fmt::format("{:.3g}", value.x) : fmt::format("{:.1f}, {:.1f}", value.x, value.y);
}

} // namespace

std::string summaryOf(TaskDef def) {
    std::string label{nameOf(def.task)};
    const Table table = describeTask(def);
    if (!def.variable.empty())
        label += ' ' + def.variable;
    else if (!table.fields.empty() && table.fields[0].key != "weight")
        label += ' ' + textOf(table.fields[0]);
    if (def.task == Task::Is && def.amount != defaultTask(Task::Is).amount)
        label += fmt::format(" at least {:g}", def.amount);
    if (def.task == Task::Set) label += " to " + textOf(table.fields[1]);
    std::erase(label, '"');
    return label;
}

std::string_view givenNameOf(const TaskDef& def) {
    return def.name.starts_with(nameOf(def.task)) ? std::string_view{} : def.name;
}

Owner ownerOf(const TreePlan& plan, std::size_t index, const Data& data) {
    std::string_view id = plan.id;
    for (const PlanStep& above : std::span{plan.steps}.first(index))
        if (above.def.task == Task::Subtree && above.end > index) id = above.def.subject;
    return {Owner::Role::Tree, {}, static_cast<std::size_t>(data.findTree(id) - data.trees.data())};
}

void drawBlackboard(const TreePlan& plan, std::span<const Vec2> values) {
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {em(0.3F), 0});
    if (ImGui::BeginTable("blackboard", 2, ImGuiTableFlags_SizingFixedFit)) {
        // Its own variables come first.
        for (std::size_t row = 0; row < values.size(); ++row) {
            const VariableId id = VariableId::at((row + builtInCount) % values.size());
            ImGui::TableNextColumn();
            write(plan.nameOf(id), id.index() < builtInCount ? ink::dim : ink::accent);
            ImGui::TableNextColumn();
            write(textOf(values[id.index()], plan.typeOf(id)));
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
}

void drawTree(const Simulation& simulation, const Enemy& enemy, Focus& focus) {
    const TreeRun* const run = simulation.state().treeOf(enemy.id);
    const TreePlan* const plan = run ? simulation.content().kind(enemy.kind).trees->in(run->phase) : nullptr;
    if (!plan) return write("No tree is running.", ink::dim);
    ImGui::BeginChild("outline", {ImGui::GetContentRegionAvail().x * 0.62F, 0});
    drawOutline(*plan, *run, simulation, focus);
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::BeginChild("variables");
    write(plan->id, ink::accent);
    drawBlackboard(*plan, simulation.blackboardOf(enemy));
    ImGui::EndChild();
}

} // namespace ledgehound
