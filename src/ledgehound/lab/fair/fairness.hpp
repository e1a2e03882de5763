#pragma once

#include <ledgehound/lab/lab_types.hpp>

/// Whether a person can dodge each of an enemy's attacks, and how long it can then be punished.
namespace ledgehound {

/// From the best to the worst.
enum class FairnessVerdict : std::uint8_t { Harmless, Fair, Tight, Unknown, Unfair };
constexpr auto enumValueNames(FairnessVerdict) { return names("harmless", "fair", "tight", "unknown", "unfair"); }

/// An escape that works less often than this is tight.
inline constexpr double minFairDodgeChance = 0.7;

struct FairnessOptions {
    double humanReactionSeconds = 0.25;
    /// The standard deviation of the error in the time of each press.
    double timingErrorSeconds = 0.05;
    /// How many places are tried across an attack's circle.
    int samplesAcrossAttackRange = 13;
    std::uint64_t seed = 1;
    /// One exhaustive search gives up after so many ticks.
    std::int64_t maxSearchTicks = 6'000'000;
    bool evidenceReplays = true;
    /// Look for changes that make each tight or unfair attack fair.
    bool suggestsFixes = false;
    /// If it is not empty, only this attack is judged.
    std::string onlyAttack;
    /// False leaves out the close search of the worst places, so a verdict may be worse than the true one.
    bool refinesWorstPlaces = true;

    /// A few places, and no long search.
    FairnessOptions forFirstAnswer() const {
        return {.humanReactionSeconds = humanReactionSeconds,
                .timingErrorSeconds = timingErrorSeconds,
                .samplesAcrossAttackRange = 3,
                .seed = seed,
                .maxSearchTicks = 0,
                .evidenceReplays = false,
                .refinesWorstPlaces = false};
    }
};

enum class PlaceKind : std::uint8_t {
    /// On the grid that the maps show.
    Grid,
    Behind,
    Corner,
    /// Wherever a fight led.
    Fight
};
constexpr auto enumValueNames(PlaceKind) { return names("grid", "behind", "corner", "fight"); }

/// One place at which the player is when the cue comes.
struct FairnessSample {
    /// Of the player's feet from the enemy's, for an enemy that faces right.
    Vec2 offset;
    /// Whether a player who does nothing is hit.
    bool hitsIdlePlayer = false;
    /// If it hits: the longest wait after which an escape was found, or nothing if none was.
    std::optional<double> maxReactionSeconds;
    /// The moves that its escapes use.
    std::vector<std::string> moves;
    double punishWindowSeconds = 0;
    PlaceKind kind = PlaceKind::Grid;
    /// Of the player's feet in the room.
    Vec2 position;
};

/// One way to get away unharmed, after a person's reaction time.
struct EscapeSummary {
    /// "jump, then dash away".
    std::string name;
    /// The most ticks in a row at which it may begin.
    Tick windowTicks = 0;
    double dodgeChance = 0;
};

/// A change with which the attack was judged again, and was fair.
struct FairnessFix {
    /// As --set writes it.
    std::string path;
    std::string before;
    std::string after;
    double relativeChange = 0;
};

struct AttackFairnessResult {
    /// An ability's id, "(touch)" or "(reaction 2)". For what the enemy spawns, that kind's id comes first.
    std::string ability;
    FairnessVerdict verdict = FairnessVerdict::Unknown;
    /// From every place, however soon the player must act. Nothing if a search ran out.
    std::optional<bool> dodgeable;
    /// The least of any place. Nothing if some place has no escape, or it hits from nowhere.
    std::optional<double> maxReactionSeconds;
    double punishWindowSeconds = 0;
    /// The moves that work from some place, after human reaction time or, failing that, at once.
    std::vector<std::string> moves;
    /// At the worst place, the best first.
    std::vector<EscapeSummary> escapes;
    FairnessSample worstSample;
    double windupSeconds = 0;
    /// The circle of the attack's range, relative to the enemy's feet.
    Vec2 rangeCentre;
    double rangeRadius = 0;
    Vec2 gridSpacing;
    std::vector<FairnessSample> samples;
    /// The smallest first.
    std::vector<FairnessFix> fixes;
    std::vector<EvidenceReplay> evidenceReplays;
    bool hasSearchedFixes = false;

    /// Those of the best escape. Nothing if it needs none, or the verdict is unknown.
    std::optional<EscapeSummary> bestEscape() const {
        if (verdict == FairnessVerdict::Unfair) return EscapeSummary{};
        return escapes.empty() || verdict == FairnessVerdict::Unknown ? std::nullopt : std::optional{escapes.front()};
    }
    /// The worst at each place of the grid.
    std::vector<FairnessSample> listMapSamples() const;
};

/// Threats that can each be escaped, but not together.
struct AttackTrap {
    std::vector<std::string> attacks;
    Vec2 playerPosition;
    /// The moment in its replay at which the first cue comes.
    Tick cueTick = 0;
};

struct FairnessResult {
    std::string enemy;
    Vec2 enemySize;
    Vec2 playerSize;
    double humanReactionSeconds = 0;
    /// The enemy's abilities in the order of its file, and then the rest.
    std::vector<AttackFairnessResult> attacks;
    std::vector<LabWarning> warnings;
    /// What the search covers and what it does not, in a few plain sentences.
    std::vector<std::string> coverageNotes;
    double timingErrorSeconds = 0;
    std::vector<AttackTrap> traps;
    /// False for a stored result that has none. Its times were measured without the brain, and do not compare.
    bool hasVerdicts = true;
};

/// `data` must have passed `validate`. With no room, the enemy is alone on a wide floor. Nothing if the job was
/// cancelled.
std::optional<FairnessResult> analyzeFairness(const Data& data, const std::optional<RoomDef>& room, ArchetypeId kind,
                                              const FairnessOptions& options, LabJob& job);

} // namespace ledgehound
