#include <ledgehound/overlay/panels/panels.hpp>
#include <ledgehound/overlay/panels/tree.hpp>
#include <ledgehound/overlay/panels/widgets.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

void drawRoster(const Simulation& simulation, Focus& focus) {
    const std::vector<Enemy>& enemies = simulation.state().enemies;
    const Enemy* const inspected = simulation.state().find(focus.actor);
    ImGui::SetNextItemWidth(em(8));
    if (!ImGui::BeginCombo("##roster", inspected ? titleOf(simulation, *inspected).c_str() : "nobody")) return;
    drawRowsInView(enemies.size(), [&](std::size_t row) {
        const Enemy& enemy = enemies[row];
        if (ImGui::Selectable(titleOf(simulation, enemy).c_str(), &enemy == inspected)) focus.inspect(enemy);
    });
    ImGui::EndCombo();
}

void drawSummary(const Simulation& simulation, const Enemy& enemy) {
    write(nameOf(enemy.mind.state), colorOf(enemy.mind.state));
    ImGui::SameLine();
    std::string facts =
        fmt::format("for {:.1f} s  ·  {:g} of {:g} hp", secondsIn(simulation.state().tick - enemy.mind.enteredAt),
                    enemy.vitals.hp, simulation.defOf(enemy).health.hp);
    if (std::isfinite(enemy.awareness.distance))
        facts += fmt::format("  ·  player {:.1f} tiles away", enemy.awareness.distance);
    if (enemy.agent.pathFailed) facts += "  ·  no route";
    write(facts, ink::dim);
}

void drawTransitions(std::span<const Journal::Entry> entries) {
    write("Last transitions", ink::dim);
    if (entries.empty()) write("None yet.", ink::dim);
    if (!ImGui::BeginTable("transitions", 3, ImGuiTableFlags_SizingFixedFit | ImGuiTableFlags_ScrollY)) return;
    for (const auto& [tick, change] : entries) {
        ImGui::TableNextColumn();
        write(fmt::format("{:.2f} s", secondsIn(tick)), ink::dim);
        ImGui::TableNextColumn();
        write(fmt::format("{} →", nameOf(change.from)), ink::dim);
        ImGui::SameLine(0, em(0.25F));
        write(nameOf(change.to), colorOf(change.to));
        ImGui::TableNextColumn();
        write(nameOf(change.reason));
    }
    ImGui::EndTable();
}

void drawBar(double share, const std::string& words, Color color) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram, packed(color));
    ImGui::ProgressBar(static_cast<float>(share), {-1, 0}, "");
    ImGui::PopStyleColor();
    ImGui::GetWindowDrawList()->AddText(toImGui(fromImGui(corner) + fromImGui(ImGui::GetStyle().FramePadding)),
                                        packed(share > 0 ? ink::text : ink::dim), words.c_str());
}

void drawOption(const Option& option, AbilityId ability, const Arsenal& arsenal, Tick now) {
    const std::string why{nameOf(option.eligibility)};
    if (arsenal.cast && arsenal.running(ability))
        drawBar(arsenal.cast->progress(), fmt::format("running: {}", nameOf(arsenal.cast->part)), Color::hex(0x2f5d8f));
    else if (option.eligibility == Eligibility::Eligible)
        drawBar(option.chance, fmt::format("{}: {:.0f} %", why, 100 * option.chance), Color::hex(0xb8433f));
    else if (option.eligibility == Eligibility::CoolingDown)
        drawBar(0, fmt::format("{}: {:.1f} s", why, secondsIn(arsenal.readyAt[ability.index()] - now)), ink::dim);
    else
        drawBar(0, why, ink::dim);
}

void drawAttacks(const Simulation& simulation, const Enemy& enemy) {
    const EnemyDef& def = simulation.defOf(enemy);
    const bool weighted = def.brain.selection == Selection::Weighted;
    write(fmt::format("Attacks now, chosen by {}", weighted ? "weight" : "priority"), ink::dim);
    if (def.abilities.empty()) write("It has none.", ink::dim);
    if (!ImGui::BeginTable("attacks", 3, ImGuiTableFlags_SizingFixedFit | ImGuiTableFlags_ScrollY)) return;
    ImGui::TableSetupColumn("id");
    ImGui::TableSetupColumn("rank");
    ImGui::TableSetupColumn("standing", ImGuiTableColumnFlags_WidthStretch);
    const Options options = simulation.optionsOf(enemy);
    for (std::size_t index = 0; index < options.size(); ++index) {
        const AbilityDef& ability = def.abilities[index];
        ImGui::TableNextColumn();
        ImGui::AlignTextToFramePadding();
        write(ability.id);
        ImGui::TableNextColumn();
        write(weighted ? fmt::format("{:g}", ability.weight) : fmt::to_string(ability.priority), ink::dim);
        ImGui::TableNextColumn();
        drawOption(options[index], AbilityId::at(index), enemy.arsenal, simulation.state().tick);
    }
    ImGui::EndTable();
}

void drawChoice(const History::Entry* choice, Tick now) {
    if (!choice) return write("It has chosen no attack yet.", ink::dim);
    if (choice->event.tick == now)
        write(fmt::format("Chooses {} in this tick", choice->ability), ink::warning);
    else
        write(fmt::format("Chose {} at {:.2f} s", choice->ability, secondsIn(choice->event.tick)), ink::dim);
    if (!ImGui::BeginTable("choice", 2, ImGuiTableFlags_SizingFixedFit | ImGuiTableFlags_ScrollY)) return;
    for (const auto& [ability, option] : choice->options) {
        const bool eligible = option.eligibility == Eligibility::Eligible;
        ImGui::TableNextColumn();
        ImGui::AlignTextToFramePadding();
        write(ability, ability == choice->ability ? ink::warning : ink::text);
        ImGui::TableNextColumn();
        write(eligible ? fmt::format("a chance of {:.0f} %", 100 * option.chance)
                       : std::string{nameOf(option.eligibility)},
              eligible ? ink::text : ink::dim);
    }
    ImGui::EndTable();
}

void drawStates(const Simulation& simulation, const Enemy& enemy, const Journal& journal) {
    const float width = ImGui::GetContentRegionAvail().x;
    ImGui::BeginChild("past", {width * 0.35F, 0});
    drawTransitions(journal.of(enemy.id));
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::BeginChild("choice", {width * 0.28F, 0});
    drawChoice(journal.choice(), simulation.state().tick);
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::BeginChild("options");
    drawAttacks(simulation, enemy);
    ImGui::EndChild();
}

void drawBrain(const Simulation& simulation, const Enemy& enemy, const Journal& journal, Focus& focus) {
    if (!simulation.state().treeOf(enemy.id)) {
        ImGui::Separator();
        return drawStates(simulation, enemy, journal);
    }
    if (!ImGui::BeginTabBar("brain")) return;
    if (ImGui::BeginTabItem("Tree")) {
        drawTree(simulation, enemy, focus);
        ImGui::EndTabItem();
    }
    if (ImGui::BeginTabItem("States and attacks")) {
        drawStates(simulation, enemy, journal);
        ImGui::EndTabItem();
    }
    ImGui::EndTabBar();
}

} // namespace

void drawInspector(const Box& area, const Simulation& simulation, const Journal& journal, Focus& focus) {
    beginPanel("Inspector", area, ImGuiWindowFlags_NoScrollbar);
    ImGui::AlignTextToFramePadding();
    write("Inspect", ink::accent);
    ImGui::SameLine();
    drawRoster(simulation, focus);
    ImGui::SameLine();
    if (const Enemy* const enemy = simulation.state().find(focus.actor)) {
        drawSummary(simulation, *enemy);
        drawBrain(simulation, *enemy, journal, focus);
    } else {
        write("Click an enemy, or choose one from the list.", ink::dim);
    }
    ImGui::End();
}

} // namespace ledgehound
