#include <ledgehound/core/pluralize.hpp>
#include <ledgehound/editor/debug/event_text.hpp>
#include <ledgehound/overlay/panels/breakpoint_panel.hpp>
#include <ledgehound/overlay/properties/widgets.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <fmt/format.h>

#include <set>

namespace ledgehound {
namespace {

using BreakCondition = Breakpoint::BreakCondition;
using ActorFilter = Breakpoint::ActorFilter;

std::string actorFilterLabel(const ActorFilter& actorFilter, const ActorNameRegistry& actorRegistry) {
    const auto* const actor = std::get_if<ActorId>(&actorFilter);
    return actor ? actorRegistry.nameOf(*actor) : toDisplayText(actorFilter);
}

void drawActorFilterCombo(ActorFilter& chosen, const Data& data, const ActorNameRegistry& actorRegistry,
                          ActorId inspected) {
    const auto drawSelectable = [&](const ActorFilter& actorFilter) {
        if (ImGui::Selectable(actorFilterLabel(actorFilter, actorRegistry).c_str(), actorFilter == chosen))
            chosen = actorFilter;
    };
    ImGui::SetNextItemWidth(em(11));
    if (!ImGui::BeginCombo("##whom", actorFilterLabel(chosen, actorRegistry).c_str(), ImGuiComboFlags_HeightLarge))
        return;
    drawSelectable(Breakpoint::AnyActor{});
    if (actorRegistry.enemies().contains(inspected)) drawSelectable(inspected);
    drawSelectable(Breakpoint::ActorsOfKind{std::string{ActorNameRegistry::playerKind}});
    ImGui::Separator();
    for (const EnemyDef& enemy : data.enemies)
        if (!enemy.isProp()) drawSelectable(Breakpoint::ActorsOfKind{enemy.id});
    ImGui::Separator();
    std::vector<ActorId> others = actorRegistry.actors();
    std::erase(others, inspected);
    drawVisibleRows(others.size(), [&](std::size_t row) { drawSelectable(others[row]); });
    ImGui::EndCombo();
}

std::set<std::string> collectAbilityIds(const ActorFilter& actorFilter, const Data& data,
                                        const ActorNameRegistry& actorRegistry) {
    std::optional<std::string_view> only;
    if (const auto* const kind = std::get_if<Breakpoint::ActorsOfKind>(&actorFilter)) only = kind->id;
    if (const auto* const actor = std::get_if<ActorId>(&actorFilter)) only = actorRegistry.kindOf(*actor);
    std::set<std::string> ids;
    const auto collect = [&](std::string_view kind, std::span<const AbilityDef> abilities) {
        if (only.value_or(kind) != kind) return;
        for (const AbilityDef& ability : abilities) ids.insert(ability.id);
    };
    collect(ActorNameRegistry::playerKind, data.player.abilities);
    for (const EnemyDef& enemy : data.enemies) collect(enemy.id, enemy.abilities);
    return ids;
}

void drawSelectable(std::string_view name, const BreakCondition& condition, BreakCondition& chosen) {
    if (ImGui::Selectable(std::string{name}.c_str(), condition == chosen)) chosen = condition;
}

template <NamedEnum Enum> void drawConditionSubmenu(const char* title, BreakCondition& chosen) {
    if (!ImGui::BeginMenu(title)) return;
    for (std::size_t index = 0; index < enumNames<Enum>.size(); ++index)
        drawSelectable(enumNames<Enum>[index], static_cast<Enum>(index), chosen);
    ImGui::EndMenu();
}

void drawConditionCombo(Breakpoint& next, const Data& data, const ActorNameRegistry& actorRegistry) {
    ImGui::SetNextItemWidth(em(16));
    if (!ImGui::BeginCombo("##cause", toDisplayText(next.condition).c_str())) return;
    drawConditionSubmenu<AiStateId>("enters a state", next.condition);
    drawConditionSubmenu<TransitionReason>("changes state for a reason", next.condition);
    if (ImGui::BeginMenu("winds up")) {
        drawSelectable("any attack", Breakpoint::Windup{}, next.condition);
        for (const std::string& id : collectAbilityIds(next.actorFilter, data, actorRegistry))
            drawSelectable(id, Breakpoint::Windup{id}, next.condition);
        ImGui::EndMenu();
    }
    drawSelectable(toDisplayText(BreakCondition{Breakpoint::FailedPath{}}), Breakpoint::FailedPath{}, next.condition);
    ImGui::EndCombo();
}

void drawBreakpointList(Breakpoints& breakpoints, const ActorNameRegistry& actorRegistry) {
    if (!ImGui::BeginTable("breakpoints", 4, ImGuiTableFlags_SizingFixedFit | ImGuiTableFlags_ScrollY)) return;
    std::optional<std::size_t> removed;
    for (std::size_t index = 0; index < breakpoints.all().size(); ++index) {
        Breakpoint& point = breakpoints.all()[index];
        ImGui::PushID(static_cast<int>(index));
        ImGui::TableNextColumn();
        ImGui::Checkbox("##enabled", &point.enabled);
        ImGui::TableNextColumn();
        drawUiText(actorFilterLabel(point.actorFilter, actorRegistry),
                   point.enabled ? ui_colors::accent : ui_colors::dim);
        ImGui::SameLine(0, em(0.3F));
        drawUiText(toDisplayText(point.condition), point.enabled ? ui_colors::text : ui_colors::dim);
        ImGui::TableNextColumn();
        drawUiText(fmt::format("   {}   ", formatCount(point.hitCount, "hit")),
                   point.hitCount > 0 ? ui_colors::warning : ui_colors::dim);
        ImGui::TableNextColumn();
        if (ImGui::Button("Remove")) removed = index;
        ImGui::PopID();
    }
    ImGui::EndTable();
    if (removed) breakpoints.remove(*removed);
}

} // namespace

void BreakpointPanel::draw(const EditorSession& session, const EditorSelection& selection, Breakpoints& breakpoints) {
    const Data& data = session.simulation().content().data();
    ActorNameRegistry actorRegistry;
    actorRegistry.registerActors(session.simulation());
    ImGui::AlignTextToFramePadding();
    drawUiText("Pause when");
    ImGui::SameLine();
    drawActorFilterCombo(newBreakpoint_.actorFilter, data, actorRegistry, selection.inspectedActor);
    ImGui::SameLine();
    drawConditionCombo(newBreakpoint_, data, actorRegistry);
    ImGui::SameLine();
    if (ImGui::Button("Add")) breakpoints.add(newBreakpoint_.condition, newBreakpoint_.actorFilter);
    if (breakpoints.all().empty()) {
        ImGui::Separator();
        return drawUiText("None yet. Add one here, or click a state, a reason or an attack in the graph.",
                          ui_colors::dim);
    }
    ImGui::SameLine(0, em(2));
    if (ImGui::Button("Remove all")) breakpoints.clear();
    ImGui::Separator();
    drawBreakpointList(breakpoints, actorRegistry);
}

} // namespace ledgehound
