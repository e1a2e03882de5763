#include <ledgehound/lab/report/report.hpp>
#include <ledgehound/lab/report/tables.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {
namespace {

using namespace report;

/// A spreadsheet runs a field that starts like a formula, even a quoted one, unless an apostrophe comes first.
std::string escapeCsvField(std::string_view text) {
    const std::string_view first = text.substr(std::min(text.size(), text.find_first_not_of(' ')), 1);
    const bool formula = first.find_first_of("=+-@\t\r\n") == 0;
    // Some spreadsheets split at semicolons and tabs too.
    if (!formula && text.find_first_of(",;\"\t\r\n") == std::string_view::npos) return std::string{text};
    std::string field = formula ? "\"'" : "\"";
    for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
    return field + '"';
}

struct CsvCell {
    CsvCell(std::string name, std::string_view text) : column(std::move(name)), field(escapeCsvField(text)) {}
    CsvCell(std::string name, std::int64_t count) : column(std::move(name)), field(std::to_string(count)) {}
    CsvCell(std::string name, double number) : column(std::move(name)), field(fmt::format("{:.9g}", number)) {}
    CsvCell(std::string name, std::optional<double> number)
        : CsvCell(number ? CsvCell{std::move(name), *number} : CsvCell{std::move(name), ""}) {}

    std::string column;
    std::string field;
};
using CsvRow = std::vector<CsvCell>;

std::string_view formatCsvBool(bool value) { return value ? "true" : "false"; }

CsvRow makeCsvRow(const AttackFairnessResult& attack) {
    const auto best = attack.bestEscape();
    const auto ifHit = [&](double value) { return hitsFromAnySample(attack) ? std::optional{value} : std::nullopt; };
    return {{"ability", attack.ability},
            {"dodgeable", attack.dodgeable.has_value() ? formatCsvBool(*attack.dodgeable) : "unknown"},
            {"windup_seconds", attack.windupSeconds},
            {"react_seconds", attack.maxReactionSeconds},
            {"punish_seconds", attack.dodgeable.has_value() ? std::optional{attack.punishWindowSeconds} : std::nullopt},
            {"dodges", formatMoves(attack.moves)},
            {"worst_x", ifHit(attack.worstSample.offset.x)},
            {"worst_y", ifHit(attack.worstSample.offset.y)},
            {"places", std::int64_t{std::ssize(attack.samples)}},
            {"places_hit", std::int64_t{std::ranges::count(attack.samples, true, &FairnessSample::hitsIdlePlayer)}},
            {"verdict", nameOf(attack.verdict)},
            {"window_ticks", best ? std::optional<double>{best->windowTicks} : std::nullopt},
            {"dodge_chance", best ? std::optional{best->dodgeChance} : std::nullopt}};
}

CsvRow makeCsvRow(const CheeseFinding& finding) {
    const FloorSpan& where = finding.floorSpan;
    return {{"found", nameOf(finding.kind)},
            {"from_x", where.from.x},
            {"from_y", where.from.y},
            {"to_x", where.to.x},
            {"to_y", where.to.y},
            {"at_x", where.at.x},
            {"at_y", where.at.y}};
}

CsvRow makeCsvRow(const BalanceResult& balance, const BalanceSweepPoint& point) {
    const DuelStats& stats = point.stats;
    CsvRow cells{{"skill", nameOf(point.skill)}};
    for (std::size_t index = 0; index < point.values.size(); ++index)
        cells.emplace_back(balance.options.sweeps.at(index).path, point.values[index]);
    cells.insert(cells.end(), {{"runs", stats.runs},
                               {"wins", stats.wins},
                               {"losses", stats.losses},
                               {"draws", stats.draws()},
                               {"win_rate", stats.winRate()},
                               {"win_rate_low", stats.winRateInterval().min},
                               {"win_rate_high", stats.winRateInterval().max},
                               {"kill_seconds_p10", stats.killSecondsQuantile(0.1)},
                               {"kill_seconds_median", stats.killSecondsQuantile(0.5)},
                               {"kill_seconds_p90", stats.killSecondsQuantile(0.9)},
                               {"damage_per_run", stats.damagePerRun()}});
    for (const DuelStats::AttackStats& attack : stats.attacks) {
        cells.emplace_back("damage_per_run:" + attack.ability, stats.damagePerRun(attack));
        if (!attack.weightFraction) continue;
        cells.emplace_back("share:" + attack.ability, stats.attackUsageFraction(attack));
        cells.emplace_back("weight_share:" + attack.ability, attack.weightFraction);
    }
    return cells;
}

/// Has the columns of all its rows, and leaves empty those that a row lacks.
class CsvTable {
public:
    explicit CsvTable(const Findings& findings)
        : commonCells_{{"enemy", findings.enemy}, {"room", findings.room ? findings.room->name : ""}} {
        addColumns({{"tool", ""}});
        addColumns(commonCells_);
    }
    void addColumns(const CsvRow& cells) {
        for (const CsvCell& cell : cells)
            if (std::ranges::count(columns_, cell.column) == 0) columns_.push_back(cell.column);
    }
    void add(std::string_view tool, CsvRow cells) {
        addColumns(cells);
        cells.emplace_back("tool", tool);
        cells.insert(cells.end(), commonCells_.begin(), commonCells_.end());
        rows_.push_back(std::move(cells));
    }
    std::string text() const {
        std::string text;
        const auto line = [&](const auto& fieldIn) {
            for (const std::string& column : columns_)
                text += fieldIn(column) + (&column == &columns_.back() ? "\r\n" : ",");
        };
        line(escapeCsvField);
        for (const CsvRow& row : rows_)
            line([&](const std::string& column) {
                const auto cell = std::ranges::find(row, column, &CsvCell::column);
                return cell == row.end() ? "" : cell->field;
            });
        return text;
    }

private:
    CsvRow commonCells_;
    std::vector<std::string> columns_;
    std::vector<CsvRow> rows_;
};

} // namespace

std::string formatCsvReport(const Findings& findings) {
    CsvTable sheet{findings};
    if (findings.fairnessResult) {
        sheet.addColumns(makeCsvRow(AttackFairnessResult{}));
        for (const AttackFairnessResult& attack : findings.fairnessResult->attacks)
            sheet.add("fair", makeCsvRow(attack));
    }
    if (findings.cheeseResult) {
        sheet.addColumns(makeCsvRow(CheeseFinding{}));
        for (const CheeseFinding& finding : listCheeseFindings(*findings.cheeseResult))
            sheet.add("cheese", makeCsvRow(finding));
    }
    if (findings.balanceResult)
        for (const BalanceSweepPoint& point : findings.balanceResult->points)
            sheet.add("duel", makeCsvRow(*findings.balanceResult, point));
    if (findings.difficultyCurve)
        for (const CurveRoom& room : findings.difficultyCurve->rooms)
            sheet.add("duel", {{"curve_room", room.name},
                               {"runs", room.stats.runs},
                               {"wins", room.stats.wins},
                               {"losses", room.stats.losses},
                               {"draws", room.stats.draws()},
                               {"deaths_per_clear", room.deathsPerClear()},
                               {"damage_per_run", room.stats.damagePerRun()}});
    return sheet.text();
}

} // namespace ledgehound
