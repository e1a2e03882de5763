#include <ledgehound/core/parallel.hpp>
#include <ledgehound/lab/cheesing/roaming.hpp>

#include <algorithm>
#include <deque>
#include <map>
#include <memory>
#include <utility>

namespace ledgehound {
namespace {

/// Footholds are tried this many at a time, and what they lead to is gathered in order.
constexpr std::size_t batchSize = 32;

void land(TapedRun& run) {
    constexpr Tick longestFall = 20 * ticksPerSecond;
    for (Tick tick = 0; tick < longestFall && run.player().footing == Footing::Air; ++tick) run.step();
}

/// On or near a moving platform, stunts are tried at moments all through its round.
std::vector<Tick> waitsAt(const Foothold& foothold, const RoomDef& room) {
    constexpr double withinAJump = 5;
    constexpr double longestRound = 120;
    const Tick moments = foothold.cell.platform >= 0 ? 24 : 6;
    std::vector<Tick> waits{0};
    for (const PlatformDef& platform : room.terrain.platforms) {
        if (platform.stops.size() < 2 || platform.speed <= 0) continue;
        Box sweep{platform.stops.front(), platform.stops.front()};
        double seconds = 0;
        for (std::size_t stop = 1; stop < platform.stops.size(); ++stop) {
            sweep = sweep.including(platform.stops[stop]);
            seconds += 2 * (distance(platform.stops[stop - 1], platform.stops[stop]) / platform.speed + platform.wait);
        }
        if (!sweep.grown({withinAJump + platform.width / 2, withinAJump}).contains(foothold.at)) continue;
        for (Tick moment = 1; moment < moments; ++moment)
            waits.push_back(ticksIn(std::min(seconds, longestRound)) * moment / moments);
    }
    std::ranges::sort(waits);
    return waits;
}

class Search {
public:
    Search(const Content& content, const Setup& setup) : content_(content), stunts_(stuntsFor(content.data())) {
        TapedRun run = TapedRun::of(content, setup, false);
        land(run);
        add({.at = run.player().position, .cell = StandingCell::of(run.player()), .free = true}, run.state());
    }

    bool done() const { return waiting_.empty() || found_.footholds.size() >= Roaming::mostFootholds; }

    void tryBatch(const LabJob& job) {
        std::vector<Outcomes> batch(std::min(batchSize, waiting_.size()));
        shareOut(batch.size(),
                 [&](std::size_t index) { batch[index] = tryFrom(tried_ + index, waiting_[index], job); });
        for (const Outcomes& outcomes : batch) {
            gather(tried_++, outcomes);
            waiting_.pop_front();
        }
    }

    Roaming finish() {
        found_.complete = waiting_.empty();
        spreadFreedom();
        joinStretches();
        return std::move(found_);
    }

private:
    struct Arrival {
        Foothold foothold;
        bool stepped = false;
        /// Only for a cell that is new.
        std::unique_ptr<State> state;
    };

    struct Outcomes {
        std::vector<Arrival> arrivals;
        bool harmed = false;
    };

    Outcomes tryFrom(std::size_t index, const State& state, const LabJob& job) const {
        Outcomes outcomes;
        TapedRun idle{{content_, state}, std::nullopt};
        TapedRun run{{content_, state}, std::nullopt};
        for (const Tick wait : waitsAt(found_.footholds[index], content_.room())) {
            while (idle.state().tick < state.tick + wait)
                if (!idle.step()) return outcomes;
            for (const Stunt& stunt : stunts_) {
                if (job.cancelled()) return outcomes;
                run.simulation.restore(content_, idle.state());
                const StuntEnd end = perform(stunt, run);
                outcomes.harmed = outcomes.harmed || end == StuntEnd::Harmed;
                if (end == StuntEnd::Harmed || end == StuntEnd::Nowhere) continue;
                const StandingCell cell = StandingCell::of(run.player());
                outcomes.arrivals.push_back({{run.player().position, cell, index, wait, stunt},
                                             end == StuntEnd::Stepped,
                                             known_.contains(cell) ? nullptr : std::make_unique<State>(run.state())});
            }
        }
        return outcomes;
    }

    void add(const Foothold& foothold, const State& state) {
        known_.emplace(foothold.cell, found_.footholds.size());
        joined_.push_back(found_.footholds.size());
        found_.footholds.push_back(foothold);
        sources_.emplace_back();
        waiting_.push_back(state);
    }

    void gather(std::size_t from, const Outcomes& outcomes) {
        // Spikes and pits end in death at the latest, and that puts the player back.
        if (outcomes.harmed) found_.footholds[from].free = true;
        const StandingCell origin = found_.footholds[from].cell;
        for (const Arrival& arrival : outcomes.arrivals) {
            const StandingCell& cell = arrival.foothold.cell;
            if (!known_.contains(cell)) add(arrival.foothold, *arrival.state);
            const std::size_t to = known_.at(cell);
            sources_[to].push_back(from);
            if (arrival.stepped && cell.footing == origin.footing && cell.platform < 0 && origin.platform < 0)
                joined_[rootOf(to)] = rootOf(from);
        }
    }

    std::size_t rootOf(std::size_t index) {
        while (joined_[index] != index) index = joined_[index] = joined_[joined_[index]];
        return index;
    }

    void spreadFreedom() {
        // A foothold stands for its whole tile.
        const double reach = content_.data().player.move.useRadius + 1;
        std::vector<std::size_t> open;
        for (std::size_t index = 0; index < found_.footholds.size(); ++index) {
            Foothold& foothold = found_.footholds[index];
            const auto near = [&](const ExitDef& exit) { return distance(exit.at, foothold.at) <= reach; };
            foothold.free = foothold.free || index >= tried_ || std::ranges::any_of(content_.room().exits, near);
            if (foothold.free) open.push_back(index);
        }
        while (!open.empty()) {
            const std::size_t index = open.back();
            open.pop_back();
            for (const std::size_t source : sources_[index])
                if (!std::exchange(found_.footholds[source].free, true)) open.push_back(source);
        }
    }

    void joinStretches() {
        std::map<std::size_t, std::vector<std::size_t>> byRoot;
        for (std::size_t index = 0; index < found_.footholds.size(); ++index)
            if (const StandingCell& cell = found_.footholds[index].cell;
                cell.platform < 0 && cell.footing != Footing::Air)
                byRoot[rootOf(index)].push_back(index);
        for (auto& [root, stretch] : byRoot) {
            std::ranges::stable_sort(stretch, {}, [&](std::size_t index) {
                const Foothold& foothold = found_.footholds[index];
                return foothold.cell.footing == Footing::Ladder ? foothold.at.y : foothold.at.x;
            });
            found_.stretches.push_back(std::move(stretch));
        }
    }

    const Content& content_;
    std::vector<Stunt> stunts_;
    Roaming found_;
    std::map<StandingCell, std::size_t> known_;
    /// The states at the footholds from `tried_` on.
    std::deque<State> waiting_;
    std::size_t tried_ = 0;
    /// For each foothold: those that lead to it, and another of its stretch.
    std::vector<std::vector<std::size_t>> sources_;
    std::vector<std::size_t> joined_;
};

} // namespace

void Roaming::lead(TapedRun& run, std::size_t foothold) const {
    std::vector<std::size_t> way;
    for (; foothold != 0; foothold = footholds[foothold].parent) way.push_back(foothold);
    std::ranges::reverse(way);
    land(run);
    for (const std::size_t index : way) {
        for (Tick tick = 0; tick < footholds[index].wait; ++tick) run.step();
        perform(footholds[index].stunt, run);
    }
}

Roaming roam(const Content& content, const Setup& setup, LabJob& job, std::size_t steps) {
    Search search{content, setup};
    while (!search.done() && !job.cancelled()) {
        search.tryBatch(job);
        // How much is left is not known, so each batch takes a share of it.
        const std::size_t share = steps / batchSize;
        job.advance(share);
        steps -= share;
    }
    job.advance(steps);
    return search.finish();
}

} // namespace ledgehound
