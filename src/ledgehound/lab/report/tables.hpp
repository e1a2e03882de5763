#pragma once

#include <ledgehound/core/pluralize.hpp>
#include <ledgehound/lab/findings.hpp>

#include <span>

/// The wording and tables that the text and HTML reports share.
namespace ledgehound::report {

struct ReportTable {
    enum class Alignment : std::uint8_t { Left, Right };
    struct Column {
        std::string title;
        Alignment alignment = Alignment::Right;
    };
    std::vector<Column> columns;
    std::vector<std::vector<std::string>> rows;
    /// Shown instead if it has no rows.
    std::string_view emptyText;
};

enum class CheeseFindingKind : std::uint8_t { Cheese, SafeSpot, Trap, Stuck, FreeKill };
constexpr auto enumValueNames(CheeseFindingKind) { return names("cheese", "safe_spot", "trap", "stuck", "free_kill"); }

struct CheeseFinding {
    CheeseFindingKind kind{};
    FloorSpan floorSpan;
};
/// In the order in which the tables and the map number them.
std::vector<CheeseFinding> listCheeseFindings(const CheeseResult& cheese);
std::string_view describeFindingKind(CheeseFindingKind kind);

using ledgehound::formatCount;
std::string formatPercent(double share);
/// For example, "too_quick" becomes "too quick".
std::string underscoresToSpaces(std::string_view name);
/// " in Test room", or nothing if there is no room with a name.
std::string formatRoomSuffix(const Findings& findings);
std::string formatMoves(std::span<const std::string> moves);
/// The best, and a few others that are fair too.
std::string formatEscapes(const AttackFairnessResult& attack);
std::string formatReactionTime(const AttackFairnessResult& attack);
bool hitsFromAnySample(const AttackFairnessResult& attack);

/// "average, hunter.hp = 40".
std::string formatPointLabel(const BalanceResult& balance, const BalanceSweepPoint& point);
/// "63% (56% to 69%)".
std::string formatWinRate(const DuelStats& stats);
/// The points that are shown in detail, one for each skill: at the target if there is one, or else mid-sweep.
std::vector<const BalanceSweepPoint*> selectPointsShownInDetail(const BalanceResult& balance);
/// Empty with no target.
std::string formatWinRateSearchResult(const BalanceResult& balance);

ReportTable makeReportTable(const FairnessResult& fairness);
ReportTable makeFixTable(const FairnessResult& fairness);
ReportTable makeReportTable(const CheeseResult& cheese);
ReportTable makeReportTable(const BalanceResult& balance);
ReportTable makeReportTable(const DifficultyCurve& curve);
ReportTable makeReportTable(const DuelStats& stats);
ReportTable makeReportTable(std::span<const Findings::BaselineChange> baselineChanges);

std::vector<const EvidenceReplay*> collectEvidenceReplays(const Findings& findings);
/// What each part covers.
std::vector<std::string> collectCoverageNotes(const Findings& findings);

} // namespace ledgehound::report
