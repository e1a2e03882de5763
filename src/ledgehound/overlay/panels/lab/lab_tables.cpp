#include <ledgehound/editor/live_fairness.hpp>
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

void drawEvidenceReplays(std::span<const EvidenceReplay> replays, const EditorContext& context) {
    for (const EvidenceReplay& replay : replays) {
        ImGui::PushID(&replay);
        if (ImGui::SmallButton("Watch")) context.watch(replay);
        ImGui::PopID();
        ImGui::SameLine();
        drawUiTextWrapped(replay.description);
    }
}

/// True if a fix is asked for.
bool drawFairnessRow(const AttackFairnessResult& attack, bool isShown, const std::string& enemyId,
                     const EditorContext& context) {
    ImGui::TableNextColumn();
    if (drawListRow(attack.ability + "   ", isShown, ui_colors::text,
                    ImGuiSelectableFlags_SpanAllColumns | ImGuiSelectableFlags_AllowItemOverlap))
        context.selectEnemy(enemyId, "ability." + attack.ability);
    drawLabCell(std::string{nameOf(attack.verdict)}, fairnessVerdictColor(attack.verdict));
    ImGui::TableNextColumn();
    const bool asksForFix = drawFindingButtons(attack, context);
    const auto best = attack.bestEscape();
    drawLabCell(formatSecondsOrDash(attack.maxReactionSeconds));
    drawLabCell(best ? fmt::format("{} ticks", best->windowTicks) : "–");
    drawLabCell(best ? fmt::format("{:.0f} %", 100 * best->dodgeChance) : "–");
    drawLabCell(
        formatSecondsOrDash(attack.maxReactionSeconds ? std::optional{attack.punishWindowSeconds} : std::nullopt));
    drawLabCell(report::formatEscapes(attack));
    return asksForFix;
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

Color fairnessVerdictColor(FairnessVerdict verdict) {
    if (verdict == FairnessVerdict::Unfair) return ui_colors::error;
    return verdict > FairnessVerdict::Fair ? ui_colors::warning : ui_colors::good;
}

bool drawFindingButtons(const AttackFairnessResult& attack, const EditorContext& context) {
    ImGui::PushID(&attack);
    ImGui::BeginDisabled(attack.evidenceReplays.empty());
    if (ImGui::SmallButton("Watch")) {
        const auto hit = std::ranges::find(attack.evidenceReplays, true, &EvidenceReplay::showsHit);
        const bool showsHit = attack.verdict > FairnessVerdict::Fair && hit != attack.evidenceReplays.end();
        context.watch(showsHit ? *hit : attack.evidenceReplays.front());
    }
    ImGui::EndDisabled();
    drawLastWidgetTooltip("Plays its worst place on the stage: the escape if it is fair, and otherwise the hit.");
    bool asksForFix = false;
    if (attack.verdict > FairnessVerdict::Fair && !attack.hasSearchedFixes) {
        ImGui::SameLine();
        asksForFix = ImGui::SmallButton("Fix");
        drawLastWidgetTooltip("Looks for the smallest change that makes it fair.");
    }
    ImGui::PopID();
    return asksForFix;
}

void drawFairnessFixes(const AttackFairnessResult& attack, const EditorContext& context) {
    if (attack.hasSearchedFixes && attack.fixes.empty())
        drawUiTextWrapped(fmt::format("No single change makes {} fair.", attack.ability), ui_colors::dim);
    for (const FairnessFix& fix : attack.fixes) {
        ImGui::PushID(&fix);
        if (ImGui::SmallButton("Apply") && applyFairnessFix(context.session, fix))
            context.finishEdit(fmt::format("edit {}={}", fix.path, fix.after));
        drawLastWidgetTooltip(
            fmt::format("{} was judged again with {} = {}, and was fair.", attack.ability, fix.path, fix.after));
        ImGui::PopID();
        ImGui::SameLine();
        const std::size_t key = fix.path.find(".ability.");
        drawUiTextWrapped(
            fmt::format("{} {} → {}",
                        fix.path.substr(key == std::string::npos ? 0 : key + std::string_view{".ability."}.size()),
                        fix.before, fix.after),
            ui_colors::good);
    }
}

bool drawFairnessTable(const FairnessResult& fairness, const AttackFairnessResult* shown,
                       const EditorContext& context) {
    if (fairness.attacks.empty()) drawUiText("It has no attack.", ui_colors::dim);
    bool asksForFix = false;
    if (!fairness.attacks.empty() && beginLabTable("attacks", {"Attack", "Verdict", "", "React", "Window", "Chance",
                                                               "Punish", "Escapes at the worst place"})) {
        for (const AttackFairnessResult& attack : fairness.attacks)
            asksForFix |= drawFairnessRow(attack, &attack == shown, fairness.enemy, context);
        ImGui::EndTable();
    }
    for (const AttackFairnessResult& attack : fairness.attacks) drawFairnessFixes(attack, context);
    if (shown) drawEvidenceReplays(shown->evidenceReplays, context);
    drawWarningsAndCoverage(fairness.warnings, fairness.coverageNotes);
    return asksForFix;
}

void drawCheeseSpotList(const CheeseResult& cheese, const EditorContext& context) {
    drawUiText(fmt::format("Safe spots: {}, of which {} hit back.   Traps: {}.   Places where the player is stuck: {}.",
                           cheese.safeSpots.size(), std::ranges::count(cheese.safeSpots, true, &SafeSpot::canHitEnemy),
                           cheese.enemyTrapSpans.size(), cheese.playerStuckSpans.size()));
    drawEvidenceReplays(cheese.evidenceReplays, context);
    drawWarningsAndCoverage(cheese.warnings, cheese.coverageNotes);
}

void drawBalanceTable(const BalanceResult& balance, const EditorContext& context) {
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
    drawEvidenceReplays(balance.evidenceReplays, context);
    drawWarningsAndCoverage(balance.warnings, {});
}

} // namespace ledgehound
