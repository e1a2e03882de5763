#include <ledgehound/core/parallel.hpp>
#include <ledgehound/lab/duel/damage_tracker.hpp>
#include <ledgehound/lab/duel/duel_bot.hpp>
#include <ledgehound/lab/duel/duel_runner.hpp>
#include <ledgehound/lab/duel/duel_setup.hpp>
#include <ledgehound/lab/player_harm.hpp>
#include <ledgehound/lab/step_and_record.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <utility>

namespace ledgehound {
namespace {

enum class DuelOutcome : std::uint8_t { Win, Loss, Draw };

DuelOutcome toDuelOutcome(const DuelStats& one) {
    if (one.wins > 0) return DuelOutcome::Win;
    return one.losses > 0 ? DuelOutcome::Loss : DuelOutcome::Draw;
}

/// Some runs, in a form that adds up the same in any order.
struct DuelBatchResult {
    DuelStats stats;
    std::map<DuelOutcome, int> firstRunByOutcome;

    void add(const DuelBatchResult& other) {
        stats.add(other.stats);
        for (const auto& [outcome, run] : other.firstRunByOutcome) {
            int& first = firstRunByOutcome.try_emplace(outcome, run).first->second;
            first = std::min(first, run);
        }
    }
};

struct DuelRunner {
    Content content;
    const DuelEnemies& kinds;
    const DuelOptions& options;
    const LabJob& job;
    std::vector<MoveProfile> moves = learnMoveProfiles(content.data(), content.room().grantedMoves);

    Setup makeSetup(int run) const {
        // Few enough bits for a seed to be typed, and held by any file's numbers.
        return {.seed = Random::fromSeedAndStream(options.seed, static_cast<std::uint64_t>(run)).next() >> 33U};
    }

    struct Opponent {
        ActorId id;
        /// One that spawns others as it dies is beaten only with them.
        bool outlivesDeath = false;
        DamageTracker damageTracker;

        bool isBeaten(const State& state) const {
            if (const Enemy* const enemy = state.find(id); enemy != nullptr && enemy->alive()) return false;
            return !outlivesDeath || (std::ranges::none_of(state.enemies,
                                                           [&](const Enemy& enemy) {
                                                               return enemy.alive() && enemy.firstAncestor() == id;
                                                           }) &&
                                      std::ranges::count(state.projectiles, id, &Projectile::firstAncestor) == 0);
        }
    };

    std::vector<Opponent> listOpponents(const State& state, DuelStats& stats) const {
        std::vector<Opponent> opponents;
        for (const Enemy& enemy : state.enemies)
            if (const EnemyDef& def = content.data().enemy(enemy.kind); std::ranges::count(kinds, enemy.kind) > 0)
                opponents.push_back({enemy.id,
                                     def.blocks.reactsTo(ReactionTrigger::Death),
                                     {def, enemy.id, makeStatsRowPrefix(content.data(), kinds, enemy.kind), stats}});
        return opponents;
    }

    /// The first opponent counts what is no opponent's doing.
    static void recordDamage(std::vector<Opponent>& opponents, std::span<const Event> events, const State& state) {
        for (Opponent& opponent : opponents)
            opponent.damageTracker.recordTick(events, state, [&](ActorId source) {
                const auto blamed = std::ranges::find(opponents, source, &Opponent::id);
                return &opponent == (blamed == opponents.end() ? &opponents.front() : &*blamed);
            });
    }

    /// The bot works no switch and rides no platform, so it is put near an enemy that it cannot soon get to.
    static void skipLongWay(Simulation& simulation, const NavMesh& mesh, Recording* recording) {
        const State& state = simulation.state();
        const Body& body = state.player.body;
        const Enemy& nearest = *std::ranges::min_element(state.enemies, {}, [&](const Enemy& enemy) {
            return std::pair{!isHostile(enemy, state), distance(enemy.body.position, body.position)};
        });
        if (const auto start = body.grounded() && isHostile(nearest, state)
                                   ? findStartNearEnemy(body.position, nearest.body.position, mesh)
                                   : std::nullopt)
            applyAndRecord(simulation, MoveActor{playerId, *start}, recording);
    }

    DuelStats runDuel(int run, Recording* recording = nullptr) const {
        constexpr Tick skipIntervalTicks = 4 * ticksPerSecond;
        const Setup setup = makeSetup(run);
        Simulation simulation{content, setup};
        const State& state = simulation.state();
        DuelStats stats = makeEmptyDuelStats(content.data(), kinds);
        stats.runs = 1;
        std::vector<Opponent> opponents = listOpponents(state, stats);
        DuelBot bot{content.data(), moves, options.skill, setup.seed};
        const AgentParams guide = makeBotAgentParams(content.data());
        DoorSet doors = state.closedDoors;
        auto mesh = simulation.atlas().mesh(guide);

        while (secondsIn(state.tick) < options.seconds && !job.cancelled()) {
            if (std::exchange(doors, state.closedDoors) != state.closedDoors) mesh = simulation.atlas().mesh(guide);
            if (state.tick % DuelBot::observeIntervalTicks == 0) bot.addObservation(observeForBot(simulation));
            if (opponents.size() > 1 && !state.enemies.empty() && (state.tick + 1) % skipIntervalTicks == 0)
                skipLongWay(simulation, *mesh, recording);
            stepAndRecord(simulation, bot.computeButtons(observeSelf(simulation), *mesh), recording);
            recordDamage(opponents, simulation.takeEvents(), state);
            if (std::ranges::all_of(opponents, [&](const Opponent& each) { return each.isBeaten(state); })) {
                stats.killTickHistogram[state.tick] = stats.wins = 1;
                break;
            }
            if (!state.player.alive()) {
                stats.losses = 1;
                break;
            }
        }
        return stats;
    }

    EvidenceReplay recordEvidenceReplay(DuelOutcome outcome, int run) const {
        Recording recording{.start = ContentVersion{content}, .setup = makeSetup(run)};
        runDuel(run, &recording);
        const auto told = [&](std::string name, std::string_view verb) {
            std::string description =
                fmt::format("The {} bot {} {} after {:.1f} s.", nameOf(options.skill), verb,
                            nameDuelEnemies(content.data(), kinds), secondsIn(recording.length()));
            return EvidenceReplay{std::move(name), std::move(description), std::move(recording)};
        };
        if (outcome == DuelOutcome::Win) return told("win", "kills");
        return outcome == DuelOutcome::Loss ? told("loss", "dies against") : told("draw", "has still not beaten");
    }
};

} // namespace

std::size_t countRunsInShard(const DuelOptions& options) {
    const auto [index, count] = options.shard;
    return options.runs < index ? 0 : static_cast<std::size_t>((options.runs - index) / count) + 1;
}

std::optional<DuelSeriesResult> runDuelsWithPresetProgressTotal(const Content& content, const DuelEnemies& kinds,
                                                                const DuelOptions& options, LabJob& job) {
    if (job.cancelled()) return std::nullopt;
    const DuelRunner runner{prepareDuelContent(content, kinds), kinds, options, job};
    // The total does not depend on the order in which batches are merged.
    DuelBatchResult all{makeEmptyDuelStats(content.data(), kinds), {}};
    std::mutex gathering;
    parallelFor(countRunsInShard(options), [&](std::size_t index) {
        if (job.cancelled()) return;
        const int run = static_cast<int>(index) * options.shard.count + options.shard.index - 1;
        const DuelStats one = runner.runDuel(run);
        const std::scoped_lock lock{gathering};
        all.add({one, {{toDuelOutcome(one), run}}});
        job.advance();
    });

    DuelSeriesResult duel{all.stats, {}};
    if (options.evidenceReplays)
        for (const auto& [outcome, run] : all.firstRunByOutcome)
            duel.evidenceReplays.push_back(runner.recordEvidenceReplay(outcome, run));
    if (job.cancelled()) return std::nullopt;
    return duel;
}

std::optional<DuelSeriesResult> runDuels(const Content& content, const DuelEnemies& kinds, const DuelOptions& options,
                                         LabJob& job) {
    job.addProgressSteps(countRunsInShard(options));
    return runDuelsWithPresetProgressTotal(content, kinds, options, job);
}

} // namespace ledgehound
