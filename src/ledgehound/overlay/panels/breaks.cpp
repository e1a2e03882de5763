#include <ledgehound/core/counted.hpp>
#include <ledgehound/overlay/panels/breaks.hpp>
#include <ledgehound/overlay/panels/widgets.hpp>
#include <ledgehound/overlay/sentences.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <fmt/format.h>

#include <set>

namespace ledgehound {
namespace {

using Cause = Breakpoint::Cause;
using Whom = Breakpoint::Whom;

std::string titleOf(const Whom& whom, const Roster& roster) {
    const auto* const actor = std::get_if<ActorId>(&whom);
    return actor ? roster.nameOf(*actor) : wordsFor(whom);
}

void chooseWhom(Whom& chosen, const Data& data, const Roster& roster, ActorId inspected) {
    const auto offer = [&](const Whom& whom) {
        if (ImGui::Selectable(titleOf(whom, roster).c_str(), whom == chosen)) chosen = whom;
    };
    ImGui::SetNextItemWidth(em(11));
    if (!ImGui::BeginCombo("##whom", titleOf(chosen, roster).c_str(), ImGuiComboFlags_HeightLarge)) return;
    offer(Breakpoint::Anybody{});
    if (roster.enemies().contains(inspected)) offer(inspected);
    offer(Breakpoint::OfKind{std::string{Roster::playerKind}});
    ImGui::Separator();
    for (const EnemyDef& enemy : data.enemies) offer(Breakpoint::OfKind{enemy.id});
    ImGui::Separator();
    std::vector<ActorId> others = roster.actors();
    std::erase(others, inspected);
    drawRowsInView(others.size(), [&](std::size_t row) { offer(others[row]); });
    ImGui::EndCombo();
}

std::set<std::string> abilitiesOf(const Whom& whom, const Data& data, const Roster& roster) {
    std::optional<std::string_view> only;
    if (const auto* const kind = std::get_if<Breakpoint::OfKind>(&whom)) only = kind->id;
    if (const auto* const actor = std::get_if<ActorId>(&whom)) only = roster.kindOf(*actor);
    std::set<std::string> ids;
    const auto collect = [&](std::string_view kind, std::span<const AbilityDef> abilities) {
        if (only.value_or(kind) != kind) return;
        for (const AbilityDef& ability : abilities) ids.insert(ability.id);
    };
    collect(Roster::playerKind, data.player.abilities);
    for (const EnemyDef& enemy : data.enemies) collect(enemy.id, enemy.abilities);
    return ids;
}

void offer(std::string_view name, const Cause& cause, Cause& chosen) {
    if (ImGui::Selectable(std::string{name}.c_str(), cause == chosen)) chosen = cause;
}

template <NamedEnum Enum> void offerEach(const char* title, Cause& chosen) {
    if (!ImGui::BeginMenu(title)) return;
    for (std::size_t index = 0; index < enumNames<Enum>.size(); ++index)
        offer(enumNames<Enum>[index], static_cast<Enum>(index), chosen);
    ImGui::EndMenu();
}

void chooseCause(Breakpoint& next, const Data& data, const Roster& roster) {
    ImGui::SetNextItemWidth(em(16));
    if (!ImGui::BeginCombo("##cause", wordsFor(next.cause).c_str())) return;
    offerEach<StateId>("enters a state", next.cause);
    offerEach<Reason>("changes state for a reason", next.cause);
    if (ImGui::BeginMenu("winds up")) {
        offer("any attack", Breakpoint::Windup{}, next.cause);
        for (const std::string& id : abilitiesOf(next.whom, data, roster))
            offer(id, Breakpoint::Windup{id}, next.cause);
        ImGui::EndMenu();
    }
    offer(wordsFor(Cause{Breakpoint::FailedPath{}}), Breakpoint::FailedPath{}, next.cause);
    ImGui::EndCombo();
}

void drawList(Breakpoints& breakpoints, const Roster& roster) {
    if (!ImGui::BeginTable("breakpoints", 4, ImGuiTableFlags_SizingFixedFit | ImGuiTableFlags_ScrollY)) return;
    std::optional<std::size_t> removed;
    for (std::size_t index = 0; index < breakpoints.all().size(); ++index) {
        Breakpoint& point = breakpoints.all()[index];
        ImGui::PushID(static_cast<int>(index));
        ImGui::TableNextColumn();
        ImGui::Checkbox("##enabled", &point.enabled);
        ImGui::TableNextColumn();
        write(titleOf(point.whom, roster), point.enabled ? ink::accent : ink::dim);
        ImGui::SameLine(0, em(0.3F));
        write(wordsFor(point.cause), point.enabled ? ink::text : ink::dim);
        ImGui::TableNextColumn();
        write(fmt::format("   {}   ", counted(point.hits, "hit")), point.hits > 0 ? ink::warning : ink::dim);
        ImGui::TableNextColumn();
        if (ImGui::Button("Remove")) removed = index;
        ImGui::PopID();
    }
    ImGui::EndTable();
    if (removed) breakpoints.remove(*removed);
}

} // namespace

void BreakpointPanel::draw(const Bench& bench, const Focus& focus, Breakpoints& breakpoints) {
    const Data& data = bench.simulation().content().data();
    Roster roster;
    roster.learn(bench.simulation());
    ImGui::AlignTextToFramePadding();
    write("Pause when");
    ImGui::SameLine();
    chooseWhom(next_.whom, data, roster, focus.actor);
    ImGui::SameLine();
    chooseCause(next_, data, roster);
    ImGui::SameLine();
    if (ImGui::Button("Add")) breakpoints.add(next_.cause, next_.whom);
    if (breakpoints.all().empty()) {
        ImGui::Separator();
        return write("None yet. Add one here, or click a state, a reason or an attack in the graph.", ink::dim);
    }
    ImGui::SameLine(0, em(2));
    if (ImGui::Button("Remove all")) breakpoints.clear();
    ImGui::Separator();
    drawList(breakpoints, roster);
}

} // namespace ledgehound
