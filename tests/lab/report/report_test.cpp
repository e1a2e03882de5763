#include "support/regex_matcher.hpp"
#include "support/test_world.hpp"

#include <ledgehound/io/fs/encoding.hpp>
#include <ledgehound/io/import/json_node.hpp>
#include <ledgehound/lab/report/report.hpp>

#include <gmock/gmock.h>

#include <algorithm>
#include <map>

namespace ledgehound::report_test {
namespace {

using namespace ::testing;

DuelStats makeDuelStats(const std::string& ability, std::int64_t wins) {
    DuelStats stats{.runs = 100, .wins = wins, .losses = 100 - wins};
    for (Tick win = 0; win < wins; ++win) ++stats.killTickHistogram[(win + 1) * ticksPerSecond];
    stats.attacks = {{ability, 0.5, 300, 40, 250'000}, {"lunge", 0.5, 100, 9, 50'000}, {"(contact)", {}, 7, 7, 10'000}};
    return stats;
}

/// With every part, and `name` wherever a user's text can be.
Findings findingsOf(const std::string& name, std::size_t sweeps = 1) {
    Findings found{.enemy = name, .room = roomFromGrid("#......#\n#..##..#\n#......#\n########"), .fingerprint = name};
    found.room->name = name;
    const AttackFairnessResult attack{
        .ability = name,
        .verdict = FairnessVerdict::Tight,
        .dodgeable = true,
        .maxReactionSeconds = 0.2,
        .punishWindowSeconds = 0.5,
        .moves = {"jump", "dash"},
        .escapes = {{"jump", 3, 0.4}},
        .worstSample = {{-1.5, 0}},
        .windupSeconds = 0.4,
        .rangeRadius = 2,
        .gridSpacing = {1, 1},
        .samples = {{{-1.5, 0}, true, 0.2}, {{0.5, 0}, true}, {{1.5, 0}, false}},
        .fixes = {{name + ".windup", "0.4", "0.5"}},
        .evidenceReplays = {{name, "It shows " + name, {ContentVersion{testData(), *found.room}}}}};
    found.fairnessResult = {name,          {1, 1},
                            {1, 2},        0.25,
                            {attack},      {{LabWarningKind::TooLittleReactionTime, name, name + " is quick."}},
                            {"Of " + name}};
    const FloorSpan ledge{{3, 3}, {5, 3}, {4, 3}};
    found.cheeseResult = {name, {2, 1}, {6, 1}, {{ledge, true}, {ledge, false}}, {ledge}, {ledge}, {ledge}};
    BalanceResult& balance = found.balanceResult.emplace();
    for (std::size_t index = 0; index < sweeps; ++index)
        balance.options.sweeps.push_back({name + (index ? ".speed" : ".hp"), -1, 1, 2});
    for (const double value : {-1, 1})
        balance.points.push_back(
            {std::vector(sweeps, value), BotSkill::Average, makeDuelStats(name, value < 0 ? 80 : 0)});
    if (sweeps == 1) balance.winRateSearch = {0.8, -1, 0.8, true};
    found.baselineChanges = {{name + ": react_seconds", "0.4", name, true}};
    found.replayPathsByName[name] = name + ".replay";
    return found;
}

using Record = std::map<std::string, std::string>;

/// Reads RFC 4180, and expects every row to fit the header.
std::vector<Record> recordsOf(std::string_view csv) {
    std::vector<std::vector<std::string>> rows{{""}};
    bool quoted = false;
    for (std::size_t at = 0; at < csv.size(); ++at) {
        if (quoted && csv.substr(at, 2) == "\"\"")
            rows.back().back() += csv[at++];
        else if (csv[at] == '"')
            quoted = !quoted;
        else if (!quoted && csv[at] == ',')
            rows.back().emplace_back();
        else if (!quoted && csv.substr(at, 2) == "\r\n") {
            rows.emplace_back(1);
            ++at;
        } else
            rows.back().back() += csv[at];
    }
    EXPECT_THAT(rows.back(), ElementsAre(""));
    std::vector<Record> records;
    for (std::size_t row = 1; row + 1 < rows.size(); ++row) {
        EXPECT_EQ(rows[row].size(), rows[0].size());
        Record& record = records.emplace_back();
        for (std::size_t column = 0; column < rows[0].size(); ++column) record[rows[0][column]] = rows[row].at(column);
    }
    return records;
}

void gatherNames(const levels::JsonNode& value, std::vector<std::string>& names) {
    names.push_back(value.key);
    for (const levels::JsonNode& item : value.items) gatherNames(item, names);
}

/// The names of the elements and attributes of each picture. Throws if one is not XML.
std::vector<std::vector<std::string>> picturesOf(const std::string& html) {
    std::vector<std::vector<std::string>> pictures;
    for (std::size_t at = 0; (at = html.find("<svg", at)) != std::string::npos; ++at) {
        const levels::SourceFile file{"picture.svg", html.substr(at, html.find("</svg>", at) + 6 - at)};
        gatherNames(levels::parseXml(std::make_shared<const levels::SourceFile>(file)), pictures.emplace_back());
    }
    return pictures;
}

/// All that gives a page its structure.
std::string punctuationOf(std::string html) {
    std::erase_if(html, [](char letter) { return std::string_view{"<>\"'"}.find(letter) == std::string_view::npos; });
    return html;
}

TEST(DuelStats, HasWilsonsIntervalQuantilesAndShares) {
    const DuelStats stats = makeDuelStats("bite", 80);
    EXPECT_NEAR(stats.winRateInterval().min, 0.7112, 1e-4);
    EXPECT_NEAR(stats.winRateInterval().max, 0.8666, 1e-4);
    EXPECT_EQ(stats.killSecondsQuantile(0), 1);
    EXPECT_EQ(stats.killSecondsQuantile(0.5), 40);
    EXPECT_EQ(stats.killSecondsQuantile(1), 80);
    EXPECT_DOUBLE_EQ(stats.damagePerRun(), 3.1);
    EXPECT_EQ(stats.attackUsageFraction(stats.attacks[0]), 0.75);
}

TEST(DuelStats, StartsFromNothingAndAddsUp) {
    DuelStats sum;
    EXPECT_EQ(sum.winRate(), 0);
    EXPECT_EQ(sum.winRateInterval(), (Range{0, 1}));
    EXPECT_EQ(sum.killSecondsQuantile(0.5), std::nullopt);
    EXPECT_EQ(sum.damagePerRun(), 0);
    sum.add(makeDuelStats("bite", 80));
    EXPECT_TRUE(sum == makeDuelStats("bite", 80));
    sum.add(makeDuelStats("bite", 20));
    EXPECT_EQ(sum.winRate(), 0.5);
    EXPECT_EQ(sum.killTickHistogram.at(ticksPerSecond), 2);
    EXPECT_EQ(sum.attacks.at(0).uses, 600);
}

TEST(LabReport, TextLinesUpItsColumnsEvenInChinese) {
    EXPECT_THAT(formatTextReport(findingsOf("猎犬")),
                HasSubstr("  attack  verdict  wind-up   react   window  chance  punish  worst place  escapes there\n"
                          "  猎犬    tight     0.40 s  0.20 s  3 ticks     40%  0.50 s    -1.5, 0.0  jump\n"));
}

TEST(LabReport, TextNamesTheReplaysOrSaysHowToGetThem) {
    Findings found = findingsOf("bite");
    EXPECT_THAT(formatTextReport(found), AllOf(HasSubstr("bite.replay: It shows bite"),
                                               HasSubstr("warning: bite is quick."), Not(HasSubstr("--replays"))));
    found.replayPathsByName.clear();
    EXPECT_THAT(formatTextReport(found), HasSubstr("--replays DIR"));
}

TEST(LabReport, AnyPartMayBeMissingOrEmpty) {
    for (unsigned parts = 0; parts < 32; ++parts) {
        Findings found = findingsOf("bite");
        if (parts & 1U) found.fairnessResult.reset();
        if (parts & 2U) found.cheeseResult.reset();
        if (parts & 4U) found.balanceResult.reset();
        if (parts & 8U) found.room.reset();
        if (parts & 16U) {
            if (found.fairnessResult) found.fairnessResult = FairnessResult{.attacks = {{.samples = {{}}}, {}}};
            if (found.cheeseResult) found.cheeseResult = CheeseResult{};
            if (found.balanceResult) found.balanceResult->points = {{.values = {0}}};
        }
        const std::string html = formatHtmlReport(found);
        EXPECT_EQ(std::ssize(picturesOf(html)),
                  2 * !!found.fairnessResult + !!found.cheeseResult + 4 * !!found.balanceResult);
        EXPECT_THAT(html + formatTextReport(found) + formatCsvReport(found), Not(HasRegex("[^a-z](nan|inf)[^a-z]")));
        EXPECT_EQ(recordsOf(formatCsvReport(found)).empty(),
                  !found.fairnessResult && !found.balanceResult && (!found.cheeseResult || parts & 16U));
    }
}

TEST(LabReport, NoNameChangesThePagesStructure) {
    for (const std::size_t sweeps : {0U, 1U, 2U}) {
        const std::string plain = formatHtmlReport(findingsOf("bite", sweeps));
        for (const char* name :
             {"<script>", "\"><img src=x onerror=alert(1)>", "</title></svg>'&{}", "a\x01\x1b\xff"}) {
            const std::string html = formatHtmlReport(findingsOf(name, sweeps));
            EXPECT_EQ(punctuationOf(html), punctuationOf(plain)) << name;
            EXPECT_EQ(picturesOf(html), picturesOf(plain)) << name;
            EXPECT_EQ(normalizeText(html), html) << name;
            EXPECT_EQ((html + formatTextReport(findingsOf(name, sweeps))).find_first_of("\x01\x1b"), std::string::npos);
        }
    }
    EXPECT_THAT(formatHtmlReport(findingsOf("<script>")), HasSubstr("<h1>&#60;script&#62;"));
}

TEST(LabReport, LinksOnlyToItsReplays) {
    Findings found = findingsOf("bite");
    found.replayPathsByName = {{"bite", "my runs/咬#1.replay"}, {"b", "javascript:x"}, {"c", "//host/x"}};
    EXPECT_THAT(formatHtmlReport(found),
                AllOf(HasSubstr(R"(href="my%20runs/%E5%92%AC%231.replay">bite</a> It shows bite)"),
                      HasSubstr(R"(href="javascript%3Ax")"), HasSubstr(R"(href="/host/x")"),
                      Not(HasRegex("<script|<link|src=|url\\(|@import"))));
}

TEST(LabReport, CsvHasARowForEachAttackFindingAndPoint) {
    const auto records = recordsOf(formatCsvReport(findingsOf("a, \"b\"\nc")));
    ASSERT_EQ(records.size(), 7U);
    const auto has = [](const char* column, const char* field) { return Contains(Pair(column, field)); };
    EXPECT_THAT(records[0], AllOf(has("tool", "fair"), has("ability", "a, \"b\"\nc"), has("react_seconds", "0.2"),
                                  has("worst_x", "-1.5")));
    EXPECT_THAT(records[3], AllOf(has("found", "trap"), has("at_x", "4"), has("win_rate", "")));
    EXPECT_THAT(records[5], AllOf(has("a, \"b\"\nc.hp", "-1"), has("win_rate", "0.8"), has("share:lunge", "0.25")));
    EXPECT_THAT(records[6], has("kill_seconds_median", ""));
}

TEST(LabReport, NoNameBecomesAFormula) {
    for (const std::string name : {"=1+1", "+1+1", "-1+1", "@SUM(1)", "\t=1", "\r=1", " =1"})
        for (const Record& record : recordsOf(formatCsvReport(findingsOf(name)))) {
            EXPECT_EQ(record.at("enemy"), "'" + name);
            for (const auto& [column, field] : record) {
                EXPECT_THAT(column, Not(StartsWith(name)));
                EXPECT_THAT(field, Not(StartsWith(name)));
            }
        }
}

} // namespace
} // namespace ledgehound::report_test
