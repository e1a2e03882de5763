#pragma once

#include <ledgehound/lab/lab_types.hpp>

/// Whether each of an enemy's attacks can be dodged, how late, and how long it can then be punished.
namespace ledgehound {

/// The moves that a dodge uses.
enum class DodgeKind : std::uint8_t { Walk, Run, Jump, Dash, Strike };
constexpr auto enumValueNames(DodgeKind) { return names("walk", "run", "jump", "dash", "strike"); }
using DodgeKindSet = EnumSet<DodgeKind>;

struct FairnessOptions {
    /// A `maxReactionSeconds` under this is a warning.
    double humanReactionSeconds = 0.25;
    /// How many places are tried across an attack's circle.
    int samplesAcrossAttackRange = 13;
    std::uint64_t seed = 1;
    bool evidenceReplays = true;
};

/// One place at which the player is when the telegraph begins.
struct FairnessSample {
    /// Of the player's feet from the enemy's, for an enemy that faces right.
    Vec2 offset;
    /// Whether a player who does nothing is hit.
    bool hitsIdlePlayer = false;
    /// If it hits: the longest wait after which it can still be dodged, or nothing if it cannot be.
    std::optional<double> maxReactionSeconds;
    DodgeKindSet dodgeKinds;
    double punishWindowSeconds = 0;
};

struct AttackFairnessResult {
    std::string ability;
    /// From every place. Nothing if the lab cannot judge the ability.
    std::optional<bool> dodgeable = false;
    /// At the worst place. Nothing if it is not dodgeable, or hits from nowhere.
    std::optional<double> maxReactionSeconds;
    double punishWindowSeconds = 0;
    /// The moves that work from some place, after human reaction time or, failing that, at once.
    DodgeKindSet dodgeKinds;
    Vec2 worstSampleOffset;
    double windupSeconds = 0;
    /// The circle of the attack's range, relative to the enemy's feet.
    Vec2 rangeCentre;
    double rangeRadius = 0;
    /// The places lie on a grid of this pitch.
    Vec2 gridSpacing;
    std::vector<FairnessSample> samples;
    std::vector<EvidenceReplay> evidenceReplays;
};

struct FairnessResult {
    std::string enemy;
    Vec2 enemySize;
    Vec2 playerSize;
    double humanReactionSeconds = 0;
    /// In the order of the file.
    std::vector<AttackFairnessResult> attacks;
    std::vector<LabWarning> warnings;
    /// What the search covers and what it does not, in a few plain sentences.
    std::vector<std::string> coverageNotes;
};

/// `data` must have passed `validate`. Nothing if the job was cancelled.
std::optional<FairnessResult> analyzeFairness(const Data& data, ArchetypeId kind, const FairnessOptions& options,
                                              LabJob& job);

} // namespace ledgehound
