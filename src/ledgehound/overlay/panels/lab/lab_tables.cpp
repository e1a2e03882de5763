#include <ledgehound/lab/report/tables.hpp>
#include <ledgehound/overlay/panels/lab/lab_views.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

bool beginLabTable(const char* id, std::initializer_list<const char*> headings) {
    if (!ImGui::BeginTable(id, static_cast<int>(headings.size()),
                           ImGuiTableFlags_SizingFixedFit | ImGuiTableFlags_PadOuterX))
        return false;
    for (const char* const heading : headings) {
        ImGui::TableNextColumn();
        drawUiText(fmt::format("{}   ", heading), ui_colors::dim);
    }
    return true;
}

void drawLabCell(const std::string& words, Color color = ui_colors::text) {
    ImGui::TableNextColumn();
    drawUiText(words + "   ", color);
}

std::string formatSecondsOrDash(std::optional<double> seconds) {
    return seconds ? fmt::format("{:.2f} s", *seconds) : "–";
}

void drawWarningsAndCoverage(std::span<const LabWarning> warnings, std::span<const std::string> coverageNotes) {
    for (const LabWarning& warning : warnings) drawUiTextWrapped("! " + warning.text, ui_colors::warning);
    if (coverageNotes.empty() || !ImGui::TreeNode("What the search covers")) return;
    for (const std::string& sentence : coverageNotes) drawUiTextWrapped(sentence, ui_colors::dim);
    ImGui::TreePop();
}

std::string formatAttackUsage(const DuelStats& stats) {
    std::vector<std::string> shares;
    for (const DuelStats::AttackStats& attack : stats.attacks)
        if (attack.weightFraction)
            shares.push_back(fmt::format("{} {:.0f} % ({:.0f})", attack.ability,
                                         100 * stats.attackUsageFraction(attack), 100 * *attack.weightFraction));
    return fmt::to_string(fmt::join(shares, ",  "));
}

} // namespace

void drawFairnessTable(const FairnessResult& fairness, std::size_t& chosen) {
    if (fairness.attacks.empty()) drawUiText("It has no attack.", ui_colors::dim);
    if (!fairness.attacks.empty() && beginLabTable("attacks", {"Attack", "Verdict", "React", "Window", "Chance",
                                                               "Punish", "Escapes at the worst place"})) {
        for (std::size_t index = 0; index < fairness.attacks.size(); ++index) {
            const AttackFairnessResult& attack = fairness.attacks[index];
            ImGui::TableNextColumn();
            if (ImGui::Selectable(fmt::format("##{}", index).c_str(), index == chosen,
                                  ImGuiSelectableFlags_SpanAllColumns))
                chosen = index;
            ImGui::SameLine(0, 0);
            drawUiText(attack.ability + "   ");
            drawLabCell(std::string{nameOf(attack.verdict)},
                        attack.verdict == FairnessVerdict::Unfair ? ui_colors::error
                        : attack.verdict > FairnessVerdict::Fair  ? ui_colors::warning
                                                                  : ui_colors::good);
            const auto best = attack.bestEscape();
            drawLabCell(formatSecondsOrDash(attack.maxReactionSeconds));
            drawLabCell(best ? fmt::format("{} ticks", best->windowTicks) : "–");
            drawLabCell(best ? fmt::format("{:.0f} %", 100 * best->dodgeChance) : "–");
            drawLabCell(formatSecondsOrDash(attack.maxReactionSeconds ? std::optional{attack.punishWindowSeconds}
                                                                      : std::nullopt));
            drawLabCell(report::formatEscapes(attack));
        }
        ImGui::EndTable();
    }
    for (const AttackFairnessResult& attack : fairness.attacks)
        for (const FairnessFix& fix : attack.fixes)
            drawUiTextWrapped(
                fmt::format("{} is fair with {} = {}, not {}.", attack.ability, fix.path, fix.after, fix.before),
                ui_colors::good);
    drawWarningsAndCoverage(fairness.warnings, fairness.coverageNotes);
}

void drawCheeseSpotList(const CheeseResult& cheese) {
    drawUiText(fmt::format("Safe spots: {}, of which {} hit back.   Traps: {}.   Places where the player is stuck: {}.",
                           cheese.safeSpots.size(), std::ranges::count(cheese.safeSpots, true, &SafeSpot::canHitEnemy),
                           cheese.enemyTrapSpans.size(), cheese.playerStuckSpans.size()));
    drawWarningsAndCoverage(cheese.warnings, cheese.coverageNotes);
}

void drawBalanceTable(const BalanceResult& balance) {
    if (const auto& target = balance.winRateSearch)
        drawUiText(fmt::format("{} = {:g} gives {:.0f} %{}", balance.options.sweeps.front().path, target->value,
                               100 * target->winRate,
                               target->targetWithinConfidenceInterval ? "" : ", the nearest in that range"),
                   target->targetWithinConfidenceInterval ? ui_colors::good : ui_colors::warning);
    if (beginLabTable("points", {"Bot", "Wins", "95 % within", "Kills in", "Takes", "Attacks' shares (weights)"})) {
        for (const BalanceSweepPoint& point : balance.points) {
            const DuelStats& stats = point.stats;
            drawLabCell(fmt::format("{}{}{:g}", nameOf(point.skill), point.values.empty() ? "" : " at ",
                                    fmt::join(point.values, ", ")));
            drawLabCell(fmt::format("{:.0f} %", 100 * stats.winRate()));
            drawLabCell(
                fmt::format("{:.0f}–{:.0f} %", 100 * stats.winRateInterval().min, 100 * stats.winRateInterval().max));
            drawLabCell(formatSecondsOrDash(stats.killSecondsQuantile(0.5)));
            drawLabCell(fmt::format("{:.1f} hp", stats.damagePerRun()));
            drawLabCell(formatAttackUsage(stats));
        }
        ImGui::EndTable();
    }
    drawWarningsAndCoverage(balance.warnings, {});
}

} // namespace ledgehound
