#include <ledgehound/overlay/panels/graphs/ai_graph_panel.hpp>
#include <ledgehound/overlay/panels/graphs/behavior_tree_outline.hpp>
#include <ledgehound/overlay/panels/graphs/state_machine_graph.hpp>

#include <fmt/format.h>

#include <cmath>

namespace ledgehound {
namespace {

/// The transition into its current state, if the history still has it.
std::optional<AiStateChanged> findLastStateChange(const Enemy& enemy, const History& history) {
    std::optional<AiStateChanged> last;
    const auto end = findFirstEntryFrom(history, enemy.fsm.stateEnteredTick + 1);
    for (auto entry = findFirstEntryFrom(history, enemy.fsm.stateEnteredTick); entry != end; ++entry)
        if (const auto* const change = entry->event.as<AiStateChanged>())
            if (entry->event.actor == enemy.id && change->to == enemy.fsm.state) last = *change;
    return last;
}

/// The tree that it runs. A boss that waits for its fight shows the one that it will begin with.
const CompiledTree* findDisplayedTree(const Simulation& simulation, const Enemy& enemy) {
    const TreeInstance* const run = simulation.state().findTreeInstance(enemy.id);
    if (!run) return nullptr;
    const CompiledTreeSet& trees = *simulation.content().kind(enemy.kind).trees;
    const bool waits = !run->phase.valid() && !simulation.getEnemyDef(enemy).boss.phases.empty();
    const CompiledTree* const tree = trees.findForPhase(run->phase);
    return !tree && waits ? trees.findForPhase(PhaseId::at(0)) : tree;
}

void drawEnemyHeading(const Simulation& simulation, const Enemy& enemy) {
    drawUiText(enemyLabel(simulation, enemy), ui_colors::accent);
    ImGui::SameLine();
    drawUiText(nameOf(enemy.fsm.state), aiStateColor(enemy.fsm.state));
    ImGui::SameLine();
    drawUiText(fmt::format("{:.1f} s", secondsIn(simulation.state().tick - enemy.fsm.stateEnteredTick)),
               ui_colors::dim);
}

void drawKeyValueRow(std::string_view name, std::string_view value, Color color = ui_colors::text) {
    ImGui::TableNextColumn();
    drawUiText(name, ui_colors::dim);
    ImGui::TableNextColumn();
    drawUiText(value, color);
}

std::string_view senseZoneName(double distance, const SensesDef& senses) {
    if (distance <= senses.chaseRadius) return "chase";
    if (distance <= senses.effectiveVisionRadius()) return "vision";
    return distance <= senses.effectiveLoseRadius() ? "lose" : "none";
}

void drawPerceptionRows(const Enemy& enemy, const SensesDef& senses, Tick now) {
    const Awareness& knows = enemy.awareness;
    const bool there = std::isfinite(knows.distance);
    drawKeyValueRow("player", there ? fmt::format("{:.1f} tiles away", knows.distance) : "absent");
    drawKeyValueRow("zone", senseZoneName(knows.distance, senses));
    if (knows.didCastSightRay)
        drawKeyValueRow("sight", knows.seesTarget ? "clear" : "blocked",
                        knows.seesTarget ? ui_colors::good : ui_colors::error);
    else
        drawKeyValueRow("sight", "not looking", ui_colors::dim);
    drawKeyValueRow("noticed for", fmt::format("{:.1f} s", secondsIn(knows.targetNoticeableTicks)));
    const double age = secondsIn(now - 1 - knows.lastKnownPositionTick);
    drawKeyValueRow("last known", knows.lastKnownPositionTick < 0 ? "never"
                                  : age < 0.05                    ? "now"
                                                                  : fmt::format("{:.1f} s ago", age));
}

/// Its timers are listed only while they run.
void drawTimerRows(const Enemy& enemy, Tick now) {
    const FsmState& fsm = enemy.fsm;
    const auto timer = [](std::string_view name, Tick ticks) {
        if (ticks > 0) drawKeyValueRow(name, fmt::format("{:.1f} s", secondsIn(ticks)), ui_colors::warning);
    };
    drawKeyValueRow("home", fmt::format("{:.1f} tiles away", distance(enemy.body.position, fsm.home)));
    timer("waits", fsm.waitUntil - now);
    timer("ignores", fsm.ignoresTargetUntil - now);
    timer("no path for", now - fsm.noRouteSinceTick.value_or(now));
    timer("searching for", now - fsm.searchingSince.value_or(now));
    if (enemy.attackToken.waitingForToken) drawKeyValueRow("turn", "waiting", ui_colors::warning);
    if (enemy.paused()) drawKeyValueRow("brain", "paused", ui_colors::warning);
}

void drawAiStateTable(const Simulation& simulation, const Enemy& enemy) {
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {em(0.3F), 0});
    if (ImGui::BeginTable("knowledge", 2, ImGuiTableFlags_SizingFixedFit)) {
        drawPerceptionRows(enemy, simulation.getEnemyDef(enemy).senses, simulation.state().tick);
        drawTimerRows(enemy, simulation.state().tick);
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
}

} // namespace

void AiGraphPanel::draw(EditorSession& session, EditorSelection& selection, Breakpoints& breakpoints) {
    const Simulation& simulation = session.simulation();
    const Data& data = simulation.content().data();
    const Enemy* const enemy = simulation.state().find(selection.inspectedActor);
    if (!enemy) return drawUiText("Click an enemy to see its state machine or its behaviour tree.", ui_colors::dim);
    const graph_drawing::ActorBreakpoints actorBreakpoints{breakpoints, enemy->id, simulation.getEnemyDef(*enemy).id};
    const CompiledTree* const tree = findDisplayedTree(simulation, *enemy);

    const ImVec2 graphSize{-std::min(em(12.5F), ImGui::GetContentRegionAvail().x / 2), 0};
    if (tree) {
        ImGui::BeginChild("tree", graphSize, false, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
        const auto& memory = simulation.state().findTreeInstance(enemy->id)->memory;
        if (const auto step = treeView_.draw(*tree, memory, simulation.state().tick, actorBreakpoints))
            selectTreeNode(*tree, *step, selection);
    } else {
        ImGui::BeginChild("machine", graphSize, false, ImGuiWindowFlags_HorizontalScrollbar);
        drawStateMachineGraph(layOutStateGraph(simulation.content().kind(enemy->kind), data), enemy->fsm.state,
                              findLastStateChange(*enemy, session.history()), actorBreakpoints);
    }
    ImGui::EndChild();

    ImGui::SameLine(0, em(0.8F));
    ImGui::BeginChild("beside");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.4F), em(0.1F)});
    drawEnemyHeading(simulation, *enemy);
    if (tree) {
        drawUiText(tree->id, ui_colors::dim);
        if (!treeView_.isAutoFit()) {
            ImGui::SameLine();
            if (ImGui::SmallButton("Fit")) treeView_.fitToWindow();
        }
        drawBlackboard(*tree, simulation.getBlackboardValues(*enemy));
    } else {
        ImGui::Separator();
        drawAiStateTable(simulation, *enemy);
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

} // namespace ledgehound
