#include <ledgehound/editor/debug/event_text.hpp>
#include <ledgehound/editor/documents/three_way_merge.hpp>
#include <ledgehound/overlay/panels/graphs/behavior_tree_outline.hpp>
#include <ledgehound/overlay/panels/stateless_panels.hpp>
#include <ledgehound/overlay/properties/widgets.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

void drawEnemyCombo(const Simulation& simulation, EditorSelection& selection) {
    const std::vector<Enemy>& enemies = simulation.state().enemies;
    const Enemy* const inspected = simulation.state().find(selection.inspectedActor);
    ImGui::SetNextItemWidth(em(8));
    if (!ImGui::BeginCombo("##roster", inspected ? enemyLabel(simulation, *inspected).c_str() : "nobody")) return;
    drawVisibleRows(enemies.size(), [&](std::size_t row) {
        const Enemy& enemy = enemies[row];
        if (ImGui::Selectable(enemyLabel(simulation, enemy).c_str(), &enemy == inspected)) selection.inspect(enemy);
    });
    ImGui::EndCombo();
}

void drawEnemySummary(const Simulation& simulation, const Enemy& enemy) {
    drawUiText(nameOf(enemy.fsm.state), aiStateColor(enemy.fsm.state));
    ImGui::SameLine();
    std::string facts =
        fmt::format("for {:.1f} s  ·  {:g} of {:g} hp", secondsIn(simulation.state().tick - enemy.fsm.stateEnteredTick),
                    enemy.healthState.hp, simulation.getEnemyDef(enemy).health.hp);
    const Enemy* const target = simulation.state().find(enemy.target);
    if (std::isfinite(enemy.awareness.distance))
        facts += fmt::format("  ·  {} {:.1f} tiles away", target ? enemyLabel(simulation, *target) : "player",
                             enemy.awareness.distance);
    const CombatBlocks& blocks = simulation.content().moveset(enemy.kind).blocks;
    for (std::size_t index = 0; index < blocks.variables.size(); ++index)
        facts += fmt::format("  ·  {} = {:g}", blocks.variables[index].id, enemy.blocks.variables[index]);
    for (const auto& [ref, until] : enemy.blocks.appliedModifiers)
        facts += "  ·  " + simulation.movesets()[ref.moveset].blocks.modifiers[ref.modifier.index()].id;
    if (enemy.agent.pathFailed) facts += "  ·  no route";
    drawUiText(facts, ui_colors::dim);
}

void drawTransitionTable(std::span<const TransitionLog::Entry> entries) {
    drawUiText("Last transitions", ui_colors::dim);
    if (entries.empty()) drawUiText("None yet.", ui_colors::dim);
    if (!ImGui::BeginTable("transitions", 3, ImGuiTableFlags_SizingFixedFit | ImGuiTableFlags_ScrollY)) return;
    for (const auto& [tick, change] : entries) {
        ImGui::TableNextColumn();
        drawUiText(fmt::format("{:.2f} s", secondsIn(tick)), ui_colors::dim);
        ImGui::TableNextColumn();
        drawUiText(fmt::format("{} →", nameOf(change.from)), ui_colors::dim);
        ImGui::SameLine(0, em(0.25F));
        drawUiText(nameOf(change.to), aiStateColor(change.to));
        ImGui::TableNextColumn();
        drawUiText(describeTransitionReason(change.reason));
    }
    ImGui::EndTable();
}

void drawLabeledProgressBar(double fraction, const std::string& words, Color color) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram, toImColor(color));
    ImGui::ProgressBar(static_cast<float>(fraction), {-1, 0}, "");
    ImGui::PopStyleColor();
    ImGui::GetWindowDrawList()->AddText(toImGui(fromImGui(corner) + fromImGui(ImGui::GetStyle().FramePadding)),
                                        toImColor(fraction > 0 ? ui_colors::text : ui_colors::dim), words.c_str());
}

void drawAttackEligibility(const AttackRating& option, AbilityId ability, const AbilityState& abilityState, Tick now) {
    const std::string why = describeAttackRating(option);
    if (abilityState.cast && abilityState.running(ability))
        drawLabeledProgressBar(abilityState.cast->progress(),
                               fmt::format("running: {}", nameOf(abilityState.cast->part)),
                               withScaledAlpha(attackPhaseColor(abilityState.cast->part), 0.55));
    else if (option.eligibility == AttackEligibility::Eligible)
        drawLabeledProgressBar(option.chance, fmt::format("{}: {:.0f} %", why, 100 * option.chance),
                               withScaledAlpha(ui_colors::good, 0.45));
    else if (option.eligibility == AttackEligibility::CoolingDown)
        drawLabeledProgressBar(
            0, fmt::format("{}: {:.1f} s", why, secondsIn(abilityState.cooldownEndTicks[ability.index()] - now)),
            ui_colors::dim);
    else
        drawLabeledProgressBar(0, why, ui_colors::dim);
}

void drawAttackOptions(const Simulation& simulation, const Enemy& enemy, EditorSelection& selection) {
    const EnemyDef& def = simulation.getEnemyDef(enemy);
    const bool weighted = def.brain.selection == AttackSelectionMode::Weighted;
    drawUiText(fmt::format("Attacks now, chosen by {}", weighted ? "weight" : "priority"), ui_colors::dim);
    if (def.abilities.empty()) drawUiText("It has none.", ui_colors::dim);
    if (!ImGui::BeginTable("attacks", 3, ImGuiTableFlags_SizingFixedFit | ImGuiTableFlags_ScrollY)) return;
    ImGui::TableSetupColumn("id");
    ImGui::TableSetupColumn("rank");
    ImGui::TableSetupColumn("standing", ImGuiTableColumnFlags_WidthStretch);
    const AttackRatings options = simulation.getAttackRatings(enemy);
    for (std::size_t index = 0; index < options.size(); ++index) {
        const AbilityDef& ability = def.abilities[index];
        ImGui::TableNextColumn();
        ImGui::AlignTextToFramePadding();
        if (drawListRow(ability.id, isDataPathWithin(selection.selectedItem, "ability." + ability.id), ui_colors::text,
                        ImGuiSelectableFlags_SpanAllColumns))
            selection.inspectAbility(enemy, ability.id);
        ImGui::TableNextColumn();
        drawUiText(weighted ? fmt::format("{:g}", ability.weight) : fmt::to_string(ability.priority), ui_colors::dim);
        ImGui::TableNextColumn();
        drawAttackEligibility(options[index], AbilityId::at(index), enemy.abilityState, simulation.state().tick);
    }
    ImGui::EndTable();
}

void drawLastAttackChoice(const History::Entry* choice, Tick now) {
    if (!choice) return drawUiText("It has chosen no attack yet.", ui_colors::dim);
    if (choice->event.tick == now)
        drawUiText(fmt::format("Chooses {} in this tick", choice->ability), ui_colors::warning);
    else
        drawUiText(fmt::format("Chose {} at {:.2f} s", choice->ability, secondsIn(choice->event.tick)), ui_colors::dim);
    if (!ImGui::BeginTable("choice", 2, ImGuiTableFlags_SizingFixedFit | ImGuiTableFlags_ScrollY)) return;
    for (const auto& [ability, option] : choice->options) {
        const bool eligible = option.eligibility == AttackEligibility::Eligible;
        ImGui::TableNextColumn();
        ImGui::AlignTextToFramePadding();
        drawUiText(ability, ability == choice->ability ? ui_colors::warning : ui_colors::text);
        ImGui::TableNextColumn();
        drawUiText(eligible ? fmt::format("a chance of {:.0f} %", 100 * option.chance) : describeAttackRating(option),
                   eligible ? ui_colors::text : ui_colors::dim);
    }
    ImGui::EndTable();
}

void drawStateMachineDetails(const Simulation& simulation, const Enemy& enemy, const TransitionLog& transitionLog,
                             EditorSelection& selection) {
    const float width = ImGui::GetContentRegionAvail().x;
    ImGui::BeginChild("past", {width * 0.35F, 0});
    drawTransitionTable(transitionLog.transitionsFor(enemy.id));
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::BeginChild("choice", {width * 0.28F, 0});
    drawLastAttackChoice(transitionLog.lastAttackChoice(), simulation.state().tick);
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::BeginChild("options");
    drawAttackOptions(simulation, enemy, selection);
    ImGui::EndChild();
}

void drawAiDetails(const Simulation& simulation, const Enemy& enemy, const TransitionLog& transitionLog,
                   EditorSelection& selection) {
    if (!simulation.state().findTreeInstance(enemy.id)) {
        ImGui::Separator();
        return drawStateMachineDetails(simulation, enemy, transitionLog, selection);
    }
    if (!ImGui::BeginTabBar("brain")) return;
    if (ImGui::BeginTabItem("Tree")) {
        drawBehaviorTreeOutline(simulation, enemy, selection);
        ImGui::EndTabItem();
    }
    if (ImGui::BeginTabItem("States and attacks")) {
        drawStateMachineDetails(simulation, enemy, transitionLog, selection);
        ImGui::EndTabItem();
    }
    ImGui::EndTabBar();
}

} // namespace

void drawInspector(const Box& area, const Simulation& simulation, const TransitionLog& transitionLog,
                   EditorSelection& selection) {
    beginPanel("Inspector", area, ImGuiWindowFlags_NoScrollbar);
    ImGui::AlignTextToFramePadding();
    drawUiText("Inspect", ui_colors::accent);
    ImGui::SameLine();
    drawEnemyCombo(simulation, selection);
    ImGui::SameLine();
    if (const Enemy* const enemy = simulation.state().find(selection.inspectedActor)) {
        drawEnemySummary(simulation, *enemy);
        drawAiDetails(simulation, *enemy, transitionLog, selection);
    } else {
        drawUiText("Click an enemy, or choose one from the list.", ui_colors::dim);
    }
    ImGui::End();
}

} // namespace ledgehound
