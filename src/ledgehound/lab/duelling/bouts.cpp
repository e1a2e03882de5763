#include <ledgehound/core/parallel.hpp>
#include <ledgehound/lab/duelling/bouts.hpp>
#include <ledgehound/lab/duelling/duellist.hpp>
#include <ledgehound/lab/duelling/ledger.hpp>
#include <ledgehound/lab/duelling/staging.hpp>
#include <ledgehound/lab/taping.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <utility>

namespace ledgehound {
namespace {

enum class Ending : std::uint8_t { Win, Loss, Draw };

Ending endingOf(const DuelTally& one) {
    if (one.wins > 0) return Ending::Win;
    return one.losses > 0 ? Ending::Loss : Ending::Draw;
}

/// Some runs, in a form that adds up the same in any order.
struct Harvest {
    DuelTally tally;
    std::map<Ending, int> firstRuns;

    void add(const Harvest& other) {
        tally.add(other.tally);
        for (const auto& [ending, run] : other.firstRuns) {
            int& first = firstRuns.try_emplace(ending, run).first->second;
            first = std::min(first, run);
        }
    }
};

struct Bouts {
    Content content;
    const EnemyDef& def;
    const DuelOptions& options;
    const LabJob& job;

    Setup setupOf(int run) const {
        // Few enough bits for a seed to be typed, and held by any file's numbers.
        return {.seed = Random::stream(options.seed, static_cast<std::uint64_t>(run)).next() >> 33U};
    }

    DuelTally fight(int run, Recording* recording = nullptr) const {
        const Setup setup = setupOf(run);
        Simulation simulation{content, setup};
        const State& state = simulation.state();
        const ActorId foe = state.enemies.front().id;
        DuelTally tally = blankTally(def);
        tally.runs = 1;
        HarmLedger ledger{def, foe, tally};
        Duellist bot{content.data(), options.skill, foe, setup.seed};
        const Profile guide = guideProfileOf(content.data());
        DoorSet doors = state.closedDoors;
        auto mesh = simulation.atlas().mesh(guide);

        while (secondsIn(state.tick) < options.seconds && !job.cancelled()) {
            if (std::exchange(doors, state.closedDoors) != state.closedDoors) mesh = simulation.atlas().mesh(guide);
            if (state.tick % Duellist::glanceTicks == 0) bot.see(glimpseOf(simulation));
            const Buttons held = bot.play({state.player.body, state.player.facing}, *mesh);
            stepOnTape(simulation, held, recording);
            ledger.book(simulation.takeEvents(), state);
            if (const Enemy* const enemy = state.find(foe); enemy == nullptr || !enemy->alive()) {
                tally.killTicks[state.tick] = tally.wins = 1;
                break;
            }
            if (!state.player.alive()) {
                tally.losses = 1;
                break;
            }
        }
        return tally;
    }

    Witness witness(Ending ending, int run) const {
        Recording recording{.start = Edition{content}, .setup = setupOf(run)};
        fight(run, &recording);
        const auto told = [&](std::string name, std::string_view verb) {
            std::string claim = fmt::format("The {} bot {} {} after {:.1f} s.", nameOf(options.skill), verb, def.id,
                                            secondsIn(recording.length()));
            return Witness{std::move(name), std::move(claim), std::move(recording)};
        };
        if (ending == Ending::Win) return told("win", "kills");
        return ending == Ending::Loss ? told("loss", "dies against") : told("draw", "has still not beaten");
    }
};

} // namespace

std::size_t runsInShard(const DuelOptions& options) {
    const auto [index, count] = options.shard;
    return options.runs < index ? 0 : static_cast<std::size_t>((options.runs - index) / count) + 1;
}

std::optional<Duel> fightExpectedDuels(const Content& content, KindId kind, const DuelOptions& options, LabJob& job) {
    if (job.cancelled()) return std::nullopt;
    const Bouts bouts{stageDuel(content, kind), content.data().enemy(kind), options, job};
    // A harvest is the same in whatever order it is gathered.
    Harvest all{blankTally(bouts.def), {}};
    std::mutex gathering;
    shareOut(runsInShard(options), [&](std::size_t index) {
        if (job.cancelled()) return;
        const int run = static_cast<int>(index) * options.shard.count + options.shard.index - 1;
        const DuelTally one = bouts.fight(run);
        const std::scoped_lock lock{gathering};
        all.add({one, {{endingOf(one), run}}});
        job.advance();
    });

    Duel duel{all.tally, {}};
    if (options.witnesses)
        for (const auto& [ending, run] : all.firstRuns) duel.witnesses.push_back(bouts.witness(ending, run));
    if (job.cancelled()) return std::nullopt;
    return duel;
}

std::optional<Duel> fightDuels(const Content& content, KindId kind, const DuelOptions& options, LabJob& job) {
    job.expect(runsInShard(options));
    return fightExpectedDuels(content, kind, options, job);
}

} // namespace ledgehound
