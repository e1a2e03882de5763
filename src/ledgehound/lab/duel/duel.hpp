#pragma once

#include <ledgehound/lab/lab_types.hpp>

#include <map>

/// Fights of a bot against enemies.
namespace ledgehound {

enum class BotSkill : std::uint8_t { Novice, Average, Expert };
constexpr auto enumValueNames(BotSkill) { return names("novice", "average", "expert"); }

/// Part `index` of `count`, counted from 1: the runs whose number leaves `index` - 1 when divided by `count`.
struct DuelShard {
    int index = 1;
    int count = 1;

    bool operator==(const DuelShard&) const = default;
};

struct DuelOptions {
    /// Of all shards together. A run's seed depends only on `seed` and its number.
    int runs = 200;
    BotSkill skill = BotSkill::Average;
    std::uint64_t seed = 1;
    DuelShard shard;
    /// A fight that lasts this long is a draw.
    double seconds = 120;
    bool evidenceReplays = true;
};

/// Sums over fights. They are whole numbers, so they add up the same in any order and over any shards.
struct DuelStats {
    /// Damage is counted in this many parts of an hp.
    static constexpr double damageUnitsPerHp = 1000;

    struct AttackStats {
        /// An ability's id, after its enemy's if several kinds fight. For other harm "(contact)", "(summons)",
        /// "(burn)", "(props)" or "(terrain)".
        std::string ability;
        /// Its share of the attacks' weights. Nothing for other harm.
        std::optional<double> weightFraction;
        std::int64_t uses = 0;
        std::int64_t hits = 0;
        std::int64_t damage = 0;

        bool operator==(const AttackStats&) const = default;
    };

    std::int64_t runs = 0;
    std::int64_t wins = 0;
    std::int64_t losses = 0;
    /// How many of the wins took each number of ticks.
    std::map<Tick, std::int64_t> killTickHistogram;
    /// The same rows, in the same order, for every shard of one duel.
    std::vector<AttackStats> attacks;

    bool operator==(const DuelStats&) const = default;
    void add(const DuelStats& other);

    std::int64_t draws() const { return runs - wins - losses; }
    double winRate() const;
    /// The 95 % Wilson score interval.
    Range winRateInterval() const;
    /// Of the wins: 0.5 gives the median. Nothing with no win.
    std::optional<double> killSecondsQuantile(double quantile) const;
    double damagePerRun() const;
    double damagePerRun(const AttackStats& attack) const;
    /// Its share of the attacks that were begun.
    double attackUsageFraction(const AttackStats& attack) const;
};

struct DuelSeriesResult {
    DuelStats stats;
    /// A win, a loss and a draw, as far as there were any.
    std::vector<EvidenceReplay> evidenceReplays;
};

/// The kinds that are fought, in the order in which they were named.
using DuelEnemies = std::vector<ArchetypeId>;

/// A plain closed floor with one enemy for each entry, for a duel with no room.
RoomDef makeDuelArena(const Data& data, const DuelEnemies& kinds);
/// Every kind that the room places and that is not on the player's team.
DuelEnemies listHostileKinds(const Content& content);
/// "hunter", or "hunter+walker".
std::string nameDuelEnemies(const Data& data, const DuelEnemies& kinds);

/// Against all enemies of these kinds that the room places. A kind that it lacks starts near the player. Nothing if the
/// job was cancelled.
std::optional<DuelSeriesResult> runDuels(const Content& content, const DuelEnemies& kinds, const DuelOptions& options,
                                         LabJob& job);

} // namespace ledgehound
