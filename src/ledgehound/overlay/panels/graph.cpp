#include <ledgehound/overlay/panels/graph.hpp>
#include <ledgehound/overlay/panels/machine_graph.hpp>
#include <ledgehound/overlay/panels/tree.hpp>

#include <fmt/format.h>

#include <cmath>

namespace ledgehound {
namespace {

/// What brought it into its present state, if the history still has that.
std::optional<StateChanged> lastChangeOf(const Enemy& enemy, const History& history) {
    std::optional<StateChanged> last;
    const auto end = entryAt(history, enemy.mind.enteredAt + 1);
    for (auto entry = entryAt(history, enemy.mind.enteredAt); entry != end; ++entry)
        if (const auto* const change = entry->event.as<StateChanged>())
            if (entry->event.actor == enemy.id && change->to == enemy.mind.state) last = *change;
    return last;
}

/// The tree that it runs. A boss that waits for its fight shows the one that it will begin with.
const TreePlan* planOf(const Simulation& simulation, const Enemy& enemy) {
    const TreeRun* const run = simulation.state().treeOf(enemy.id);
    if (!run) return nullptr;
    const TreePlans& trees = *simulation.content().kind(enemy.kind).trees;
    const bool waits = !run->phase.valid() && !simulation.defOf(enemy).boss.phases.empty();
    const TreePlan* const plan = trees.in(run->phase);
    return !plan && waits ? trees.in(PhaseId::at(0)) : plan;
}

void drawHeading(const Simulation& simulation, const Enemy& enemy) {
    write(titleOf(simulation, enemy), ink::accent);
    ImGui::SameLine();
    write(nameOf(enemy.mind.state), colorOf(enemy.mind.state));
    ImGui::SameLine();
    write(fmt::format("{:.1f} s", secondsIn(simulation.state().tick - enemy.mind.enteredAt)), ink::dim);
}

void fact(std::string_view name, std::string_view value, Color color = ink::text) {
    ImGui::TableNextColumn();
    write(name, ink::dim);
    ImGui::TableNextColumn();
    write(value, color);
}

std::string_view zoneOf(double distance, const SensesDef& senses) {
    if (distance <= senses.chaseRadius) return "chase";
    if (distance <= senses.vision()) return "vision";
    return distance <= senses.lose() ? "lose" : "none";
}

void drawSenses(const Enemy& enemy, const SensesDef& senses, Tick now) {
    const Awareness& knows = enemy.awareness;
    const bool there = std::isfinite(knows.distance);
    fact("player", there ? fmt::format("{:.1f} tiles away", knows.distance) : "absent");
    fact("zone", zoneOf(knows.distance, senses));
    if (knows.looked)
        fact("sight", knows.seesPlayer ? "clear" : "blocked", knows.seesPlayer ? ink::good : ink::error);
    else
        fact("sight", "not looking", ink::dim);
    fact("noticed for", fmt::format("{:.1f} s", secondsIn(knows.noticedFor)));
    const double age = secondsIn(now - 1 - knows.lastKnownAt);
    fact("last known", knows.lastKnownAt < 0 ? "never" : age < 0.05 ? "now" : fmt::format("{:.1f} s ago", age));
}

/// Its timers are listed only while they run.
void drawMemory(const Enemy& enemy, Tick now) {
    const Mind& mind = enemy.mind;
    const auto timer = [](std::string_view name, Tick ticks) {
        if (ticks > 0) fact(name, fmt::format("{:.1f} s", secondsIn(ticks)), ink::warning);
    };
    fact("home", fmt::format("{:.1f} tiles away", distance(enemy.body.position, mind.home)));
    timer("waits", mind.waitUntil - now);
    timer("ignores", mind.ignoresUntil - now);
    timer("no path for", now - mind.blockedSince.value_or(now));
    timer("searching for", now - mind.searchingSince.value_or(now));
    if (enemy.tactics.waiting) fact("turn", "waiting", ink::warning);
    if (enemy.paused()) fact("brain", "paused", ink::warning);
}

void drawKnowledge(const Simulation& simulation, const Enemy& enemy) {
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {em(0.3F), 0});
    if (ImGui::BeginTable("knowledge", 2, ImGuiTableFlags_SizingFixedFit)) {
        drawSenses(enemy, simulation.defOf(enemy).senses, simulation.state().tick);
        drawMemory(enemy, simulation.state().tick);
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
}

} // namespace

void GraphPanel::draw(Bench& bench, Focus& focus, Breakpoints& breakpoints) {
    const Simulation& simulation = bench.simulation();
    const Data& data = simulation.content().data();
    const Enemy* const enemy = simulation.state().find(focus.actor);
    if (!enemy) return write("Click an enemy to see its state machine or its behaviour tree.", ink::dim);
    const sketch::Stops stops{breakpoints, enemy->id, simulation.defOf(*enemy).id};
    const TreePlan* const plan = planOf(simulation, *enemy);

    const ImVec2 graphSize{-std::min(em(12.5F), ImGui::GetContentRegionAvail().x / 2), 0};
    if (plan) {
        ImGui::BeginChild("tree", graphSize, false, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
        const auto& memory = simulation.state().treeOf(enemy->id)->memory;
        if (const auto step = tree_.draw(*plan, memory, simulation.state().tick, stops))
            focus.tune(ownerOf(*plan, *step, data));
    } else {
        ImGui::BeginChild("machine", graphSize, false, ImGuiWindowFlags_HorizontalScrollbar);
        drawMachineGraph(lanesOf(simulation.content().kind(enemy->kind), data), enemy->mind.state,
                         lastChangeOf(*enemy, bench.history()), stops);
    }
    ImGui::EndChild();

    ImGui::SameLine(0, em(0.8F));
    ImGui::BeginChild("beside");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.4F), em(0.1F)});
    drawHeading(simulation, *enemy);
    if (plan) {
        write(plan->id, ink::dim);
        if (!tree_.fitted()) {
            ImGui::SameLine();
            if (ImGui::SmallButton("Fit")) tree_.fit();
        }
        drawBlackboard(*plan, simulation.blackboardOf(*enemy));
    } else {
        ImGui::Separator();
        drawKnowledge(simulation, *enemy);
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

} // namespace ledgehound
