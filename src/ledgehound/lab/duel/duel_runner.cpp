#include <ledgehound/core/parallel.hpp>
#include <ledgehound/lab/duel/damage_tracker.hpp>
#include <ledgehound/lab/duel/duel_bot.hpp>
#include <ledgehound/lab/duel/duel_runner.hpp>
#include <ledgehound/lab/duel/duel_setup.hpp>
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
    const EnemyDef& def;
    const DuelOptions& options;
    const LabJob& job;

    Setup makeSetup(int run) const {
        // Few enough bits for a seed to be typed, and held by any file's numbers.
        return {.seed = Random::fromSeedAndStream(options.seed, static_cast<std::uint64_t>(run)).next() >> 33U};
    }

    /// One that spawns others as it dies is beaten only with them.
    bool isBeaten(const State& state, ActorId id) const {
        if (const Enemy* const enemy = state.find(id); enemy != nullptr && enemy->alive()) return false;
        if (!def.blocks.reactsTo(ReactionTrigger::Death)) return true;
        return std::ranges::none_of(state.enemies,
                                    [&](const Enemy& enemy) { return enemy.alive() && enemy.firstAncestor() == id; }) &&
               std::ranges::count(state.projectiles, id, &Projectile::firstAncestor) == 0;
    }

    DuelStats runDuel(int run, Recording* recording = nullptr) const {
        const Setup setup = makeSetup(run);
        Simulation simulation{content, setup};
        const State& state = simulation.state();
        const ActorId enemyId = state.enemies.front().id;
        DuelStats stats = makeEmptyDuelStats(def);
        stats.runs = 1;
        DamageTracker damageTracker{def, enemyId, stats};
        DuelBot bot{content.data(), options.skill, enemyId, setup.seed};
        const AgentParams guide = makeBotAgentParams(content.data());
        DoorSet doors = state.closedDoors;
        auto mesh = simulation.atlas().mesh(guide);

        while (secondsIn(state.tick) < options.seconds && !job.cancelled()) {
            if (std::exchange(doors, state.closedDoors) != state.closedDoors) mesh = simulation.atlas().mesh(guide);
            if (state.tick % DuelBot::observeIntervalTicks == 0) bot.addObservation(observeForBot(simulation));
            const Buttons held = bot.computeButtons({state.player.body, state.player.facing}, *mesh);
            stepAndRecord(simulation, held, recording);
            damageTracker.recordTick(simulation.takeEvents(), state);
            if (isBeaten(state, enemyId)) {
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
            std::string description = fmt::format("The {} bot {} {} after {:.1f} s.", nameOf(options.skill), verb,
                                                  def.id, secondsIn(recording.length()));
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

std::optional<DuelSeriesResult> runDuelsWithPresetProgressTotal(const Content& content, ArchetypeId kind,
                                                                const DuelOptions& options, LabJob& job) {
    if (job.cancelled()) return std::nullopt;
    const DuelRunner runner{prepareDuelContent(content, kind), content.data().enemy(kind), options, job};
    // The total does not depend on the order in which batches are merged.
    DuelBatchResult all{makeEmptyDuelStats(runner.def), {}};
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

std::optional<DuelSeriesResult> runDuels(const Content& content, ArchetypeId kind, const DuelOptions& options,
                                         LabJob& job) {
    job.addProgressSteps(countRunsInShard(options));
    return runDuelsWithPresetProgressTotal(content, kind, options, job);
}

} // namespace ledgehound
