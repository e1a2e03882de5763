#include <ledgehound/lab/dodge_names.hpp>
#include <ledgehound/overlay/lab/lab_views.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

bool beginColumns(const char* id, std::initializer_list<const char*> headings) {
    if (!ImGui::BeginTable(id, static_cast<int>(headings.size()),
                           ImGuiTableFlags_SizingFixedFit | ImGuiTableFlags_PadOuterX))
        return false;
    for (const char* const heading : headings) {
        ImGui::TableNextColumn();
        write(fmt::format("{}   ", heading), ink::dim);
    }
    return true;
}

void cell(const std::string& words, Color color = ink::text) {
    ImGui::TableNextColumn();
    write(words + "   ", color);
}

std::string secondsOrDash(std::optional<double> seconds) { return seconds ? fmt::format("{:.2f} s", *seconds) : "–"; }

void drawNotes(std::span<const LabWarning> warnings, std::span<const std::string> coverage) {
    for (const LabWarning& warning : warnings) writeWrapped("! " + warning.text, ink::warning);
    if (coverage.empty() || !ImGui::TreeNode("What the search covers")) return;
    for (const std::string& sentence : coverage) writeWrapped(sentence, ink::dim);
    ImGui::TreePop();
}

std::string sharesOf(const DuelTally& tally) {
    std::vector<std::string> shares;
    for (const DuelTally::Attack& attack : tally.attacks)
        if (attack.weightShare)
            shares.push_back(fmt::format("{} {:.0f} % ({:.0f})", attack.ability, 100 * tally.shareOf(attack),
                                         100 * *attack.weightShare));
    return fmt::to_string(fmt::join(shares, ",  "));
}

} // namespace

void drawFairness(const Fairness& fairness, std::size_t& chosen) {
    if (fairness.attacks.empty()) write("It has no attack.", ink::dim);
    if (!fairness.attacks.empty() &&
        beginColumns("attacks", {"Attack", "Dodgeable", "Time to react", "Time to punish", "Escapes by"})) {
        for (std::size_t index = 0; index < fairness.attacks.size(); ++index) {
            const AttackFairness& attack = fairness.attacks[index];
            ImGui::TableNextColumn();
            if (ImGui::Selectable(fmt::format("##{}", index).c_str(), index == chosen,
                                  ImGuiSelectableFlags_SpanAllColumns))
                chosen = index;
            ImGui::SameLine(0, 0);
            write(attack.ability + "   ");
            cell(attack.dodgeable ? "yes" : "no", attack.dodgeable ? ink::text : ink::error);
            const bool quick = attack.reactSeconds && *attack.reactSeconds < fairness.humanReaction;
            cell(secondsOrDash(attack.reactSeconds), quick ? ink::warning : ink::text);
            cell(secondsOrDash(attack.punishSeconds));
            cell(fmt::to_string(fmt::join(namesIn(attack.dodges), ", ")));
        }
        ImGui::EndTable();
    }
    drawNotes(fairness.warnings, fairness.coverage);
}

void drawCheeseList(const Cheese& cheese) {
    write(fmt::format("Safe spots: {}, of which {} hit back.   Traps: {}.   Places where the player is stuck: {}.",
                      cheese.safeSpots.size(), std::ranges::count(cheese.safeSpots, true, &SafeSpot::hitsBack),
                      cheese.traps.size(), cheese.stuck.size()));
    drawNotes(cheese.warnings, cheese.coverage);
}

void drawBalance(const Balance& balance) {
    if (const auto& target = balance.target)
        write(fmt::format("{} = {:g} gives {:.0f} %{}", balance.options.sweeps.front().path, target->value,
                          100 * target->winRate, target->reached ? "" : ", the nearest in that range"),
              target->reached ? ink::good : ink::warning);
    if (beginColumns("points", {"Bot", "Wins", "95 % within", "Kills in", "Takes", "Attacks' shares (weights)"})) {
        for (const BalancePoint& point : balance.points) {
            const DuelTally& tally = point.tally;
            cell(fmt::format("{}{}{:g}", nameOf(point.skill), point.values.empty() ? "" : " at ",
                             fmt::join(point.values, ", ")));
            cell(fmt::format("{:.0f} %", 100 * tally.winRate()));
            cell(fmt::format("{:.0f}–{:.0f} %", 100 * tally.winInterval().min, 100 * tally.winInterval().max));
            cell(secondsOrDash(tally.killSeconds(0.5)));
            cell(fmt::format("{:.1f} hp", tally.damagePerRun()));
            cell(sharesOf(tally));
        }
        ImGui::EndTable();
    }
    drawNotes(balance.warnings, {});
}

} // namespace ledgehound
