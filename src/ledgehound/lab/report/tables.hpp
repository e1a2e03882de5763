#pragma once

#include <ledgehound/core/counted.hpp>
#include <ledgehound/lab/findings.hpp>

#include <span>

/// The words and tables that the text and the page have in common.
namespace ledgehound::report {

struct FigureTable {
    enum class Side : std::uint8_t { Left, Right };
    struct Column {
        std::string title;
        Side side = Side::Right;
    };
    std::vector<Column> columns;
    std::vector<std::vector<std::string>> rows;
    /// What is said in its place if it has no rows.
    std::string_view ifEmpty;
};

enum class PerchKind : std::uint8_t { Cheese, SafeSpot, Trap, Stuck };
constexpr auto namesOf(PerchKind) { return names("cheese", "safe_spot", "trap", "stuck"); }

struct FoundPerch {
    PerchKind kind{};
    Perch where;
};
/// In the order in which the tables and the map number them.
std::vector<FoundPerch> perchesOf(const Cheese& cheese);
std::string_view meaningOf(PerchKind kind);

using ledgehound::counted;
std::string percent(double share);
/// A name of the data as prose has it: "too quick".
std::string spoken(std::string_view name);
/// " in Test room", or nothing if there is no room with a name.
std::string whereOf(const Findings& findings);
std::string listOf(Dodges dodges);
std::string reactOf(const AttackFairness& attack);
bool everHits(const AttackFairness& attack);

/// "average, hunter.hp = 40".
std::string labelOf(const Balance& balance, const BalancePoint& point);
/// "63% (56% to 69%)".
std::string winRateOf(const DuelTally& tally);
/// The points that are told in detail, one for each skill: at the target if there is one, or else mid-sweep.
std::vector<const BalancePoint*> featuredOf(const Balance& balance);
/// Empty with no target.
std::string targetOf(const Balance& balance);

FigureTable tableOf(const Fairness& fairness);
FigureTable tableOf(const Cheese& cheese);
FigureTable tableOf(const Balance& balance);
FigureTable tableOf(const DuelTally& tally);
FigureTable tableOf(std::span<const Findings::Drift> drifts);

std::vector<const Witness*> witnessesOf(const Findings& findings);
/// What each part covers.
std::vector<std::string> coverageOf(const Findings& findings);

} // namespace ledgehound::report
