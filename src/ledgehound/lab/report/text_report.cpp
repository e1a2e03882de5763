#include <ledgehound/io/export/markup.hpp>
#include <ledgehound/lab/report/report.hpp>
#include <ledgehound/lab/report/tables.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {
namespace {

using namespace report;

/// In terminal columns, of which a Chinese character takes two. fmt exposes this width only through padding.
std::size_t terminalColumnWidth(std::string_view text) {
    return 2 * text.size() - fmt::formatted_size("{:{}}", text, text.size() + 1) + 1;
}

class TextReportWriter {
public:
    void heading(std::string_view title) { text_ += (text_.empty() ? "" : "\n") + toPrintableLine(title) + '\n'; }
    void line(std::string_view words) {
        text_ += "  " + toPrintableLine(words.substr(0, words.find_last_not_of(' ') + 1)) + '\n';
    }
    void table(ReportTable figures) {
        if (figures.rows.empty()) return line(figures.emptyText);
        auto& titles = *figures.rows.emplace(figures.rows.begin());
        for (const ReportTable::Column& column : figures.columns) titles.push_back(column.title);
        std::vector<std::size_t> widths(figures.columns.size());
        for (auto& row : figures.rows)
            for (std::size_t index = 0; index < row.size(); ++index) {
                row[index] = toPrintableLine(row[index]);
                widths.at(index) = std::max(widths.at(index), terminalColumnWidth(row[index]));
            }
        for (const auto& row : figures.rows) {
            std::string words;
            for (std::size_t index = 0; index < row.size(); ++index) {
                const std::string padding(widths[index] - terminalColumnWidth(row[index]), ' ');
                words += figures.columns[index].alignment == ReportTable::Alignment::Left ? row[index] + padding
                                                                                          : padding + row[index];
                words += "  ";
            }
            line(words);
        }
    }
    const std::string& text() const { return text_; }

private:
    std::string text_;
};

void printDuels(TextReportWriter& out, const BalanceResult& balance) {
    out.table(makeReportTable(balance));
    if (balance.winRateSearch) out.line(formatWinRateSearchResult(balance));
    for (const BalanceSweepPoint* point : selectPointsShownInDetail(balance)) {
        out.heading(fmt::format("Attacks ({})", formatPointLabel(balance, *point)));
        out.table(makeReportTable(point->stats));
    }
}

void printReplays(TextReportWriter& out, const Findings& findings) {
    const auto evidenceReplays = collectEvidenceReplays(findings);
    if (findings.replayPathsByName.empty()) {
        if (!evidenceReplays.empty())
            out.heading(
                fmt::format("--replays DIR saves the proof: {}.", formatCount(evidenceReplays.size(), "replay")));
        return;
    }
    out.heading("Replays");
    for (const auto& [name, file] : findings.replayPathsByName) {
        const auto evidence = std::ranges::find(evidenceReplays, name, &EvidenceReplay::name);
        out.line(evidence == evidenceReplays.end() ? file : fmt::format("{}: {}", file, (*evidence)->description));
    }
}

} // namespace

std::string formatTextReport(const Findings& findings) {
    TextReportWriter out;
    const std::string where = formatRoomSuffix(findings);
    if (findings.fairnessResult) {
        out.heading("Fairness of " + findings.enemy);
        out.table(makeReportTable(*findings.fairnessResult));
        if (const ReportTable fixes = makeFixTable(*findings.fairnessResult); !fixes.rows.empty()) {
            out.heading("Fixes, each checked by judging the attack again");
            out.table(fixes);
        }
    }
    if (findings.cheeseResult) {
        out.heading("Cheese against " + findings.enemy + where);
        out.table(makeReportTable(*findings.cheeseResult));
    }
    if (findings.balanceResult) {
        out.heading("Duels with " + findings.enemy + where);
        printDuels(out, *findings.balanceResult);
    }
    if (findings.difficultyCurve) {
        out.heading(fmt::format("Difficulty curve ({} bot)", nameOf(findings.difficultyCurve->options.skill)));
        out.table(makeReportTable(*findings.difficultyCurve));
    }
    if (findings.baselineChanges) {
        out.heading("Since the baseline");
        out.table(makeReportTable(*findings.baselineChanges));
    }
    const auto warnings = findings.warnings();
    out.heading(warnings.empty() ? "No warnings." : formatCount(warnings.size(), "warning"));
    for (const LabWarning& warning : warnings) out.line("warning: " + warning.text);
    printReplays(out, findings);
    if (const auto coverageNotes = collectCoverageNotes(findings); !coverageNotes.empty()) {
        out.heading("What this covers");
        for (const std::string& sentence : coverageNotes) out.line(sentence);
    }
    return out.text();
}

} // namespace ledgehound
