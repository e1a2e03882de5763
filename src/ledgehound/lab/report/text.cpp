#include <ledgehound/io/markup.hpp>
#include <ledgehound/lab/report/report.hpp>
#include <ledgehound/lab/report/tables.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {
namespace {

using namespace report;

/// In a terminal's columns, of which a Chinese character takes two. Padding is how fmt tells it.
std::size_t widthOf(std::string_view text) {
    return 2 * text.size() - fmt::formatted_size("{:{}}", text, text.size() + 1) + 1;
}

class Printout {
public:
    void heading(std::string_view title) { text_ += (text_.empty() ? "" : "\n") + printable(title) + '\n'; }
    void line(std::string_view words) {
        text_ += "  " + printable(words.substr(0, words.find_last_not_of(' ') + 1)) + '\n';
    }
    void table(FigureTable figures) {
        if (figures.rows.empty()) return line(figures.ifEmpty);
        auto& titles = *figures.rows.emplace(figures.rows.begin());
        for (const FigureTable::Column& column : figures.columns) titles.push_back(column.title);
        std::vector<std::size_t> widths(figures.columns.size());
        for (auto& row : figures.rows)
            for (std::size_t index = 0; index < row.size(); ++index) {
                row[index] = printable(row[index]);
                widths.at(index) = std::max(widths.at(index), widthOf(row[index]));
            }
        for (const auto& row : figures.rows) {
            std::string words;
            for (std::size_t index = 0; index < row.size(); ++index) {
                const std::string padding(widths[index] - widthOf(row[index]), ' ');
                words += figures.columns[index].side == FigureTable::Side::Left ? row[index] + padding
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

void printDuels(Printout& out, const Balance& balance) {
    out.table(tableOf(balance));
    if (balance.target) out.line(targetOf(balance));
    for (const BalancePoint* point : featuredOf(balance)) {
        out.heading(fmt::format("Attacks ({})", labelOf(balance, *point)));
        out.table(tableOf(point->tally));
    }
}

void printReplays(Printout& out, const Findings& findings) {
    const auto witnesses = witnessesOf(findings);
    if (findings.replays.empty()) {
        if (!witnesses.empty())
            out.heading(fmt::format("--replays DIR saves the proof: {}.", counted(witnesses.size(), "replay")));
        return;
    }
    out.heading("Replays");
    for (const auto& [name, file] : findings.replays) {
        const auto witness = std::ranges::find(witnesses, name, &Witness::name);
        out.line(witness == witnesses.end() ? file : fmt::format("{}: {}", file, (*witness)->claim));
    }
}

} // namespace

std::string textOf(const Findings& findings) {
    Printout out;
    const std::string where = whereOf(findings);
    if (findings.fairness) {
        out.heading("Fairness of " + findings.enemy);
        out.table(tableOf(*findings.fairness));
    }
    if (findings.cheese) {
        out.heading("Cheese against " + findings.enemy + where);
        out.table(tableOf(*findings.cheese));
    }
    if (findings.balance) {
        out.heading("Duels with " + findings.enemy + where);
        printDuels(out, *findings.balance);
    }
    if (findings.drifts) {
        out.heading("Since the baseline");
        out.table(tableOf(*findings.drifts));
    }
    const auto warnings = findings.warnings();
    out.heading(warnings.empty() ? "No warnings." : counted(warnings.size(), "warning"));
    for (const LabWarning& warning : warnings) out.line("warning: " + warning.text);
    printReplays(out, findings);
    if (const auto coverage = coverageOf(findings); !coverage.empty()) {
        out.heading("What this covers");
        for (const std::string& sentence : coverage) out.line(sentence);
    }
    return out.text();
}

} // namespace ledgehound
