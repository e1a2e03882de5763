#include <ledgehound/lab/cheesing/in_parallel.hpp>
#include <ledgehound/lab/cheesing/safe_spots.hpp>
#include <ledgehound/physics/edge.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <utility>

namespace ledgehound {
namespace {

constexpr std::size_t mostFloors = 120;
constexpr std::size_t mostRefuges = 32;
/// Beyond this many samples, they are spread more thinly.
constexpr std::size_t ampleSamples = 200;
constexpr std::size_t finestStride = 3;
constexpr std::size_t mostCandidates = 4;
constexpr Tick longWatch = 60 * ticksPerSecond;

using Floor = std::span<const std::size_t>;

/// What came of standing at one foothold.
struct Sample {
    bool safe = false;
    /// How near the enemy came.
    double nearest = std::numeric_limits<double>::infinity();
};

class Survey {
public:
    Survey(const ProvingGround& ground, const Roaming& roaming)
        : ground_(ground), roaming_(roaming), samples_(roaming.footholds.size()) {}

    double distanceTo(Floor floor) const {
        double least = std::numeric_limits<double>::infinity();
        for (const std::size_t foothold : floor) least = std::min(least, distance(at(foothold), ground_.enemyStart()));
        return least;
    }

    void sample(std::size_t foothold) { samples_[foothold] = watch(at(foothold), 0); }

    /// Settles the footholds between two that were tried: by halves where those differ, and else as they are.
    void fillIn(Floor floor) {
        if (floor.size() <= 2) return;
        const bool safe = samples_[floor.front()].safe;
        if (safe == samples_[floor.back()].safe) {
            for (const std::size_t foothold : floor.subspan(1, floor.size() - 2)) samples_[foothold].safe = safe;
            return;
        }
        const std::size_t middle = floor.size() / 2;
        sample(floor[middle]);
        fillIn(floor.first(middle + 1));
        fillIn(floor.subspan(middle));
    }

    void addSafeParts(Floor floor, std::vector<Floor>& parts) const {
        const auto safe = [&](std::size_t foothold) { return samples_[foothold].safe; };
        for (auto from = std::ranges::find_if(floor, safe); from != floor.end();) {
            const auto to = std::find_if_not(from, floor.end(), safe);
            parts.emplace_back(from, to);
            from = std::find_if(to, floor.end(), safe);
        }
    }

    double nearestCall(Floor part) const {
        double least = std::numeric_limits<double>::infinity();
        for (const std::size_t foothold : part) least = std::min(least, samples_[foothold].nearest);
        return least;
    }

    std::optional<Refuge> confirm(Floor part) const {
        const auto refugeAt = [&](Vec2 feet, std::size_t foothold, std::optional<Swordplay> swordplay) {
            const Vec2 from = at(part.front());
            const Vec2 to = at(part.back());
            return Refuge{
                {feet.x < from.x ? feet : from, feet.x > to.x ? feet : to, feet, std::nullopt}, foothold, swordplay};
        };
        const auto strikingFrom = [&](Vec2 feet, std::size_t foothold) -> std::optional<Refuge> {
            const auto swordplay = swordplayAt(feet);
            if (!swordplay || !watch(feet, longWatch).safe) return std::nullopt;
            return refugeAt(feet, foothold, swordplay);
        };
        const std::vector<std::size_t> near = withinASwing(part);
        for (const std::size_t foothold : near)
            if (const auto refuge = strikingFrom(at(foothold), foothold)) return refuge;
        // The sword may outreach the enemy by less than a tile.
        for (const auto& [end, way] : {std::pair{part.front(), -1.0}, std::pair{part.back(), 1.0}})
            if (std::ranges::count(near, end) > 0)
                if (const auto refuge = strikingFrom(lastSafePlace(at(end), way), end)) return refuge;
        for (const std::size_t foothold : {part[part.size() / 2], part.front(), part.back()})
            if (watch(at(foothold), longWatch).safe) return refugeAt(at(foothold), foothold, std::nullopt);
        return std::nullopt;
    }

private:
    Vec2 at(std::size_t foothold) const { return roaming_.footholds[foothold].at; }

    /// The enemy that has not noticed the player is tried too, for it may patrol or wander where it would not chase.
    Sample watch(Vec2 feet, Tick atLeast) const {
        const Tick ticks = std::max(atLeast, ground_.patienceFor(feet));
        Sample sample;
        for (const Content* const content : {&ground_.hunting(), &ground_.given()}) {
            TapedRun run = TapedRun::of(*content, ground_.setup(feet), false);
            const auto nearest = ground_.standStill(run, ticks);
            if (!nearest) return sample;
            sample.nearest = std::min(sample.nearest, *nearest);
        }
        sample.safe = true;
        return sample;
    }

    /// Edges along a level floor for as long as that is safe, to a tenth of a tile.
    Vec2 lastSafePlace(Vec2 feet, double way) const {
        for (const double tenths : {8, 4, 2, 1}) {
            const Vec2 next{std::round(10 * feet.x + way * tenths) / 10, feet.y};
            const TapedRun run = TapedRun::of(ground_.hunting(), ground_.setup(next), false);
            const bool stands = run.player().grounded() && distance(run.player().position, next) < touching;
            const bool open = !run.simulation.atlas().terrain().overlaps(
                run.player().box().including(run.player().box().moved(feet - next)).grown(-touching), walls);
            if (stands && open && watch(next, 0).safe) feet = next;
        }
        return feet;
    }

    /// Those to which the enemy came nearest.
    std::vector<std::size_t> withinASwing(Floor part) const {
        constexpr double swing = 2.5;
        const double reach = swing + ground_.given().data().player.move.jumpHeight;
        std::vector<std::size_t> near;
        for (const std::size_t foothold : part)
            if (samples_[foothold].nearest <= reach && ground_.vulnerableFrom(at(foothold))) near.push_back(foothold);
        std::ranges::stable_sort(near, {}, [&](std::size_t foothold) { return samples_[foothold].nearest; });
        near.resize(std::min(near.size(), mostCandidates));
        return near;
    }

    std::optional<Swordplay> swordplayAt(Vec2 feet) const {
        for (const Swordplay swordplay : {Swordplay::Slash, Swordplay::HopAndSlash, Swordplay::HopAndStrikeDown}) {
            TapedRun run = TapedRun::of(ground_.hunting(), ground_.setup(feet), false);
            if (ground_.fightBack(run, swordplay)) return swordplay;
        }
        return std::nullopt;
    }

    const ProvingGround& ground_;
    const Roaming& roaming_;
    std::vector<Sample> samples_;
};

/// Keeps the `most` that rank lowest, in that order, and says how many went.
template <class Rank> std::size_t keepBest(std::vector<Floor>& floors, std::size_t most, Rank rank) {
    std::ranges::stable_sort(floors, {}, rank);
    const std::size_t extra = floors.size() - std::min(floors.size(), most);
    floors.resize(floors.size() - extra);
    return extra;
}

} // namespace

Refuges findRefuges(const ProvingGround& ground, const Roaming& roaming, LabJob& job, std::size_t steps) {
    Refuges refuges;
    Survey survey{ground, roaming};
    std::vector<Floor> floors;
    for (const std::vector<std::size_t>& stretch : roaming.stretches)
        if (roaming.footholds[stretch.front()].cell.footing == Footing::Ground) floors.emplace_back(stretch);
    refuges.floorsLeftOut = keepBest(floors, mostFloors, [&](Floor floor) { return survey.distanceTo(floor); });

    std::size_t tiles = 0;
    for (const Floor floor : floors) tiles += floor.size();
    refuges.stride = std::max(finestStride, tiles / ampleSamples);
    std::vector<std::size_t> sampled;
    std::vector<Floor> gaps;
    for (const Floor floor : floors) {
        for (std::size_t index = 0; index + 1 < floor.size(); index += refuges.stride) {
            sampled.push_back(floor[index]);
            gaps.push_back(floor.subspan(index, std::min(refuges.stride + 1, floor.size() - index)));
        }
        sampled.push_back(floor.back());
    }
    const std::size_t fifth = steps / 5;
    inParallel(sampled.size(), job, steps - 2 * fifth, [&](std::size_t index) { survey.sample(sampled[index]); });
    inParallel(gaps.size(), job, fifth, [&](std::size_t index) { survey.fillIn(gaps[index]); });

    std::vector<Floor> parts;
    for (const Floor floor : floors) survey.addSafeParts(floor, parts);
    refuges.refugesLeftOut = keepBest(parts, mostRefuges, [&](Floor part) { return survey.nearestCall(part); });
    std::vector<std::optional<Refuge>> confirmed(parts.size());
    inParallel(parts.size(), job, fifth, [&](std::size_t index) { confirmed[index] = survey.confirm(parts[index]); });
    for (const std::optional<Refuge>& refuge : confirmed)
        if (refuge) refuges.found.push_back(*refuge);
    std::ranges::stable_partition(refuges.found, [](const Refuge& refuge) { return refuge.swordplay.has_value(); });
    return refuges;
}

} // namespace ledgehound
