#pragma once

#include <ledgehound/lab/study.hpp>

#include <map>

/// Fights of a bot against one enemy.
namespace ledgehound {

enum class Skill : std::uint8_t { Novice, Average, Expert };
constexpr auto namesOf(Skill) { return names("novice", "average", "expert"); }

/// Part `index` of `count`, counted from 1: the runs whose number leaves `index` - 1 when divided by `count`.
struct Shard {
    int index = 1;
    int count = 1;

    bool operator==(const Shard&) const = default;
};

struct DuelOptions {
    /// Of all shards together. A run's seed depends only on `seed` and its number.
    int runs = 200;
    Skill skill = Skill::Average;
    std::uint64_t seed = 1;
    Shard shard;
    /// A fight that lasts this long is a draw.
    double seconds = 120;
    bool witnesses = true;
};

/// Sums over fights. They are whole numbers, so they add up the same in any order and over any shards.
struct DuelTally {
    /// Damage is counted in this many parts of an hp.
    static constexpr double partsOfHp = 1000;

    struct Attack {
        /// An ability's id, or for other harm "(contact)", "(summons)", "(burn)" or "(terrain)".
        std::string ability;
        /// Its share of the attacks' weights. Nothing for other harm.
        std::optional<double> weightShare;
        std::int64_t uses = 0;
        std::int64_t hits = 0;
        std::int64_t damage = 0;

        bool operator==(const Attack&) const = default;
    };

    std::int64_t runs = 0;
    std::int64_t wins = 0;
    std::int64_t losses = 0;
    /// How many of the wins took each number of ticks.
    std::map<Tick, std::int64_t> killTicks;
    /// The same ones, in the same order, for any shard of one duel.
    std::vector<Attack> attacks;

    bool operator==(const DuelTally&) const = default;
    void add(const DuelTally& other);

    std::int64_t draws() const { return runs - wins - losses; }
    double winRate() const;
    /// Wilson's, at 95 %.
    Range winInterval() const;
    /// Of the wins: 0.5 gives the median. Nothing with no win.
    std::optional<double> killSeconds(double quantile) const;
    double damagePerRun() const;
    double damagePerRun(const Attack& attack) const;
    /// Its share of the attacks that were begun.
    double shareOf(const Attack& attack) const;
};

struct Duel {
    DuelTally tally;
    /// A win, a loss and a draw, as far as there were any.
    std::vector<Witness> witnesses;
};

/// A plain closed floor, for a duel with no room.
RoomDef duellingGround(const Data& data, KindId kind);

/// Against that enemy alone, from where the room places it, or else from a floor near the player's start.
/// Nothing if the job was cancelled.
std::optional<Duel> fightDuels(const Content& content, KindId kind, const DuelOptions& options, LabJob& job);

} // namespace ledgehound
