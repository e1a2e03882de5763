#include <ledgehound/lab/report/plot_builder.hpp>
#include <ledgehound/lab/report/report.hpp>
#include <ledgehound/lab/report/style_sheet.hpp>
#include <ledgehound/lab/report/tables.hpp>

#include <algorithm>

namespace ledgehound {
namespace {

using namespace report;

/// With its colons encoded and no leading "//", a path cannot name a scheme or a host.
std::string encodeLinkPath(std::string_view path) {
    constexpr std::string_view plain = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~/";
    while (path.starts_with("//")) path.remove_prefix(1);
    std::string link;
    for (const char byte : path)
        link += plain.find(byte) != std::string_view::npos ? std::string{byte}
                                                           : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    return link;
}

void addHtmlTable(MarkupBuilder& page, const ReportTable& table) {
    if (table.rows.empty()) {
        page.add("<p>{}</p>\n", table.emptyText);
        return;
    }
    const auto styleOf = [&](std::size_t column) {
        return table.columns.at(column).alignment == ReportTable::Alignment::Right ? "figure" : "words";
    };
    page.add(R"(<div class="scroll"><table><thead><tr>)");
    for (std::size_t index = 0; index < table.columns.size(); ++index)
        page.add(R"(<th class="{}">{}</th>)", styleOf(index), table.columns[index].title);
    page.add("</tr></thead><tbody>\n");
    for (const auto& row : table.rows) {
        page.add("<tr>");
        for (std::size_t index = 0; index < row.size(); ++index)
            page.add(R"(<td class="{}">{}</td>)", styleOf(index), row[index]);
        page.add("</tr>\n");
    }
    page.add("</tbody></table></div>\n");
}

/// A sentence for each part.
std::string formatReportSummary(const Findings& findings) {
    std::vector<std::string> sentences;
    if (const auto& fair = findings.fairnessResult) {
        std::vector<std::string> counts;
        for (std::size_t index = 0; index < enumNames<FairnessVerdict>.size(); ++index)
            if (const auto count = std::ranges::count(fair->attacks, static_cast<FairnessVerdict>(index),
                                                      &AttackFairnessResult::verdict);
                count > 0)
                counts.push_back(fmt::format("{} {}", count, enumNames<FairnessVerdict>[index]));
        if (!counts.empty())
            sentences.push_back(fmt::format("With a reaction of {:g} s, its attacks are: {}.",
                                            fair->humanReactionSeconds, fmt::join(counts, ", ")));
    }
    if (const auto& cheese = findings.cheeseResult)
        sentences.push_back(fmt::format(
            "The room has {}, {} and {} to get stuck.", formatCount(cheese->safeSpots.size(), "safe spot"),
            formatCount(cheese->enemyTrapSpans.size(), "trap"), formatCount(cheese->playerStuckSpans.size(), "place")));
    if (const auto& balance = findings.balanceResult; balance && balance->winRateSearch)
        sentences.push_back(formatWinRateSearchResult(*balance));
    else if (balance && balance->options.sweeps.empty())
        for (const BalanceSweepPoint& point : balance->points)
            sentences.push_back(
                fmt::format("The {} bot wins {}.", nameOf(point.skill), formatPercent(point.stats.winRate())));
    else if (balance && !balance->points.empty()) {
        const auto [low, high] = std::ranges::minmax(
            balance->points, {}, [](const BalanceSweepPoint& point) { return point.stats.winRate(); });
        sentences.push_back(fmt::format("Over the sweep, the bot wins from {} to {}.",
                                        formatPercent(low.stats.winRate()), formatPercent(high.stats.winRate())));
    }
    return fmt::to_string(fmt::join(sentences, " "));
}

void addSummarySection(MarkupBuilder& page, const Findings& findings) {
    const auto warnings = findings.warnings();
    page.add(R"(<section class="verdict {}"><h2>{}</h2><p>{}</p>)", warnings.empty() ? "good" : "bad",
             warnings.empty() ? "No warnings" : formatCount(warnings.size(), "warning"), formatReportSummary(findings));
    MarkupBuilder list;
    for (const LabWarning& warning : warnings)
        list.add("<dt>{}</dt><dd>{}</dd>\n", underscoresToSpaces(nameOf(warning.kind)), warning.text);
    if (!warnings.empty()) page.add(R"(<dl class="warnings">{}</dl>)", list);
    page.add("</section>\n");
}

void addFairnessSection(MarkupBuilder& page, const FairnessResult& fairness) {
    page.add(
        R"(<section><h2>Is it fair?</h2><p class="note"><b>React</b> is the longest that the player can wait )"
        "after the first cue and still dodge. <b>Window</b> and <b>chance</b> are those of the best escape at the "
        "worst "
        "place, for a person. <b>Punish</b> is how long the enemy can then be hit safely. A cell of a map is where the "
        "player's middle is at the cue.</p>\n");
    addHtmlTable(page, makeReportTable(fairness));
    if (const ReportTable fixes = makeFixTable(fairness); !fixes.rows.empty()) addHtmlTable(page, fixes);
    MarkupBuilder maps;
    for (const AttackFairnessResult& attack : fairness.attacks)
        if (!attack.listMapSamples().empty())
            maps.add("<figure><h3>{} <small>react: {}</small></h3>{}</figure>\n", attack.ability,
                     formatReactionTime(attack), drawReactionHeatMap(fairness, attack));
    if (!maps.source().empty()) page.add(R"({}<div class="maps">{}</div>)", drawHeatMapLegend(fairness), maps);
    page.add("</section>\n");
}

void addCheeseSection(MarkupBuilder& page, const Findings& findings) {
    page.add(R"(<section><h2>Can it be cheesed?</h2><div class="row">{}</div>)",
             drawCheeseRoomMap(findings.room, *findings.cheeseResult));
    addHtmlTable(page, makeReportTable(*findings.cheeseResult));
    page.add("</section>\n");
}

void addBalanceSection(MarkupBuilder& page, const BalanceResult& balance) {
    page.add("<section><h2>How hard is it?</h2>");
    if (balance.winRateSearch) page.add("<p><b>{}</b></p>", formatWinRateSearchResult(balance));
    page.add(R"(<div class="row">{}</div>)", drawWinRatePlot(balance));
    MarkupBuilder table;
    addHtmlTable(table, makeReportTable(balance));
    constexpr std::size_t mostRowsShown = 12;
    if (balance.points.size() > mostRowsShown)
        page.add("<details><summary>The figures of all {} points</summary>{}</details>", balance.points.size(), table);
    else
        page.add("{}", table);

    const auto featured = selectPointsShownInDetail(balance);
    double longest = 1;
    double mostDamage = 1;
    for (const BalanceSweepPoint* point : featured) {
        longest = std::max(longest, point->stats.killSecondsQuantile(1).value_or(0));
        for (const DuelStats::AttackStats& attack : point->stats.attacks)
            mostDamage = std::max(mostDamage, point->stats.damagePerRun(attack));
    }
    for (const BalanceSweepPoint* point : featured)
        page.add(R"(<h3>{} <small>wins {} of {} fights</small></h3><div class="row">{}{}{}</div>)",
                 formatPointLabel(balance, *point), point->stats.wins, point->stats.runs,
                 drawKillTimePlot(*point, longest), drawDamagePlot(*point, mostDamage), drawAttackUsagePlot(*point));
    page.add("</section>\n");
}

void addReplaysSection(MarkupBuilder& page, const Findings& findings) {
    const auto evidenceReplays = collectEvidenceReplays(findings);
    if (findings.replayPathsByName.empty() && evidenceReplays.empty()) return;
    MarkupBuilder list;
    for (const auto& [name, file] : findings.replayPathsByName) {
        const auto evidence = std::ranges::find(evidenceReplays, name, &EvidenceReplay::name);
        list.add(R"(<li><a href="{}">{}</a> {}</li>)", encodeLinkPath(file), name,
                 evidence == evidenceReplays.end() ? "" : (*evidence)->description);
    }
    page.add("<section><h2>See for yourself</h2>");
    if (findings.replayPathsByName.empty())
        page.add("<p><code>--replays DIR</code> saves the proof: {}.</p>",
                 formatCount(evidenceReplays.size(), "replay"));
    else
        page.add(R"(<p class="note"><code>ledgehound replay FILE</code> plays one.</p><ul>{}</ul>)", list);
    page.add("</section>\n");
}

void addCoverageSection(MarkupBuilder& page, const Findings& findings) {
    MarkupBuilder list;
    for (const std::string& sentence : collectCoverageNotes(findings)) list.add("<li>{}</li>\n", sentence);
    if (!list.source().empty())
        page.add(R"(<section><h2>What this covers</h2><ul class="note">{}</ul></section>)", list);
}

} // namespace

std::string formatHtmlReport(const Findings& findings) {
    const std::string where = formatRoomSuffix(findings);
    MarkupBuilder page;
    page.add(R"(<p class="brand">Ledgehound lab</p><h1>{}<small>{}</small></h1>)",
             findings.difficultyCurve ? "Difficulty curve" : findings.enemy, where);
    addSummarySection(page, findings);
    if (findings.baselineChanges) {
        page.add("<section><h2>Since the baseline</h2>");
        addHtmlTable(page, makeReportTable(*findings.baselineChanges));
        page.add("</section>\n");
    }
    if (findings.fairnessResult) addFairnessSection(page, *findings.fairnessResult);
    if (findings.cheeseResult) addCheeseSection(page, findings);
    if (findings.balanceResult) addBalanceSection(page, *findings.balanceResult);
    if (const auto& curve = findings.difficultyCurve) {
        page.add(R"(<section><h2>How does it get harder?</h2><div class="row">{}</div>)",
                 drawDifficultyCurvePlots(*curve));
        addHtmlTable(page, makeReportTable(*curve));
        page.add("</section>\n");
    }
    addReplaysSection(page, findings);
    addCoverageSection(page, findings);
    return fmt::format(R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"/>
<meta name="viewport" content="width=device-width,initial-scale=1"/>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'"/>
<title>{} · Ledgehound lab</title>
<style>{}</style></head>
<body>{}
</body></html>
)",
                       escapeMarkup(findings.enemy + where), styleSheet, page.source());
}

} // namespace ledgehound
