#include <ledgehound/lab/report/report.hpp>
#include <ledgehound/lab/report/tables.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {
namespace {

using namespace report;

/// A spreadsheet runs a field that starts like a formula, even a quoted one, unless an apostrophe comes first.
std::string fieldOf(std::string_view text) {
    const std::string_view first = text.substr(std::min(text.size(), text.find_first_not_of(' ')), 1);
    const bool formula = first.find_first_of("=+-@\t\r\n") == 0;
    // Some spreadsheets split at semicolons and tabs too.
    if (!formula && text.find_first_of(",;\"\t\r\n") == std::string_view::npos) return std::string{text};
    std::string field = formula ? "\"'" : "\"";
    for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
    return field + '"';
}

struct Cell {
    Cell(std::string name, std::string_view text) : column(std::move(name)), field(fieldOf(text)) {}
    Cell(std::string name, std::int64_t count) : column(std::move(name)), field(std::to_string(count)) {}
    Cell(std::string name, double number) : column(std::move(name)), field(fmt::format("{:.9g}", number)) {}
    Cell(std::string name, std::optional<double> number)
        : Cell(number ? Cell{std::move(name), *number} : Cell{std::move(name), ""}) {}

    std::string column;
    std::string field;
};
using Cells = std::vector<Cell>;

std::string_view truth(bool value) { return value ? "true" : "false"; }

Cells cellsOf(const AttackFairness& attack) {
    const auto ifHit = [&](double value) { return everHits(attack) ? std::optional{value} : std::nullopt; };
    return {{"ability", attack.ability},
            {"dodgeable", truth(attack.dodgeable)},
            {"windup_seconds", attack.windup},
            {"react_seconds", attack.reactSeconds},
            {"punish_seconds", attack.punishSeconds},
            {"dodges", listOf(attack.dodges)},
            {"worst_x", ifHit(attack.worstPlace.x)},
            {"worst_y", ifHit(attack.worstPlace.y)},
            {"places", std::int64_t{std::ssize(attack.places)}},
            {"places_hit", std::int64_t{std::ranges::count(attack.places, true, &FairPlace::hits)}}};
}

Cells cellsOf(const FoundPerch& perch) {
    const Perch& where = perch.where;
    return {{"found", nameOf(perch.kind)}, {"from_x", where.from.x}, {"from_y", where.from.y}, {"to_x", where.to.x},
            {"to_y", where.to.y},          {"at_x", where.at.x},     {"at_y", where.at.y}};
}

Cells cellsOf(const Balance& balance, const BalancePoint& point) {
    const DuelTally& tally = point.tally;
    Cells cells{{"skill", nameOf(point.skill)}};
    for (std::size_t index = 0; index < point.values.size(); ++index)
        cells.emplace_back(balance.options.sweeps.at(index).path, point.values[index]);
    cells.insert(cells.end(), {{"runs", tally.runs},
                               {"wins", tally.wins},
                               {"losses", tally.losses},
                               {"draws", tally.draws()},
                               {"win_rate", tally.winRate()},
                               {"win_rate_low", tally.winInterval().min},
                               {"win_rate_high", tally.winInterval().max},
                               {"kill_seconds_p10", tally.killSeconds(0.1)},
                               {"kill_seconds_median", tally.killSeconds(0.5)},
                               {"kill_seconds_p90", tally.killSeconds(0.9)},
                               {"damage_per_run", tally.damagePerRun()}});
    for (const DuelTally::Attack& attack : tally.attacks) {
        cells.emplace_back("damage_per_run:" + attack.ability, tally.damagePerRun(attack));
        if (!attack.weightShare) continue;
        cells.emplace_back("share:" + attack.ability, tally.shareOf(attack));
        cells.emplace_back("weight_share:" + attack.ability, attack.weightShare);
    }
    return cells;
}

/// Has the columns of all its rows, and leaves empty those that a row lacks.
class Spreadsheet {
public:
    explicit Spreadsheet(const Findings& findings)
        : lead_{{"enemy", findings.enemy}, {"room", findings.room ? findings.room->name : ""}} {
        declare({{"tool", ""}});
        declare(lead_);
    }
    void declare(const Cells& cells) {
        for (const Cell& cell : cells)
            if (std::ranges::count(columns_, cell.column) == 0) columns_.push_back(cell.column);
    }
    void add(std::string_view tool, Cells cells) {
        declare(cells);
        cells.emplace_back("tool", tool);
        cells.insert(cells.end(), lead_.begin(), lead_.end());
        rows_.push_back(std::move(cells));
    }
    std::string text() const {
        std::string text;
        const auto line = [&](const auto& fieldIn) {
            for (const std::string& column : columns_)
                text += fieldIn(column) + (&column == &columns_.back() ? "\r\n" : ",");
        };
        line(fieldOf);
        for (const Cells& row : rows_)
            line([&](const std::string& column) {
                const auto cell = std::ranges::find(row, column, &Cell::column);
                return cell == row.end() ? "" : cell->field;
            });
        return text;
    }

private:
    Cells lead_;
    std::vector<std::string> columns_;
    std::vector<Cells> rows_;
};

} // namespace

std::string csvOf(const Findings& findings) {
    Spreadsheet sheet{findings};
    if (findings.fairness) {
        sheet.declare(cellsOf(AttackFairness{}));
        for (const AttackFairness& attack : findings.fairness->attacks) sheet.add("fair", cellsOf(attack));
    }
    if (findings.cheese) {
        sheet.declare(cellsOf(FoundPerch{}));
        for (const FoundPerch& perch : perchesOf(*findings.cheese)) sheet.add("cheese", cellsOf(perch));
    }
    if (findings.balance)
        for (const BalancePoint& point : findings.balance->points) sheet.add("duel", cellsOf(*findings.balance, point));
    return sheet.text();
}

} // namespace ledgehound
