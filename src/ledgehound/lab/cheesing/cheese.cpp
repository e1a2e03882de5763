#include <ledgehound/lab/cheese.hpp>
#include <ledgehound/lab/cheesing/in_parallel.hpp>
#include <ledgehound/lab/cheesing/safe_spots.hpp>
#include <ledgehound/nav/route.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

namespace ledgehound {
namespace {

/// Each of the study's parts is this many steps of the job.
constexpr std::size_t partSteps = 1000;
/// Of each kind of finding.
constexpr std::size_t mostWitnesses = 4;
constexpr std::size_t mostTraps = 32;

std::string written(Vec2 place) { return fmt::format("({:.1f}, {:.1f})", place.x, place.y); }

Perch perchOf(const Roaming& roaming, std::span<const std::size_t> stretch) {
    const auto at = [&](std::size_t index) { return roaming.footholds[stretch[index]].at; };
    return {at(0), at(stretch.size() - 1), at(stretch.size() / 2), std::nullopt};
}

/// In straight pieces, so that a map can draw each as a line.
void addReached(const Roaming& roaming, std::span<const std::size_t> stretch, std::vector<Perch>& reached) {
    constexpr double straight = 0.2;
    const Perch whole = perchOf(roaming, stretch);
    const Vec2 span = whole.to - whole.from;
    const auto offLine = [&](std::size_t foothold) {
        return std::abs(cross(span, roaming.footholds[foothold].at - whole.from));
    };
    const auto bend = std::ranges::max_element(stretch, {}, offLine);
    if (offLine(*bend) <= straight * distance(whole.from, whole.to)) return reached.push_back(whole);
    addReached(roaming, {stretch.begin(), bend + 1}, reached);
    addReached(roaming, {bend, stretch.end()}, reached);
}

/// Walks the last part of a tile by taps, which are finer than a stride.
void edgeTo(TapedRun& run, double x) {
    constexpr double closeEnough = 0.02;
    constexpr int mostTaps = 100;
    for (int tap = 0; tap < mostTaps && std::abs(x - run.player().position.x) > closeEnough; ++tap) {
        run.step({x < run.player().position.x ? Button::Left : Button::Right});
        run.step();
    }
}

class CheeseStudy {
public:
    CheeseStudy(const Content& content, KindId kind, const CheeseOptions& options, LabJob& job)
        : ground_(content, kind, options.seed, job), options_(options), job_(job) {}

    Cheese run() {
        job_.expect(6 * partSteps);
        cheese_.enemy = ground_.enemy().id;
        cheese_.enemyStart = ground_.enemyStart();
        cheese_.playerStart = playerStartOf(ground_.given());

        const Roaming everywhere = roam(ground_.opened(), ground_.setup(), job_, partSteps);
        for (const auto& stretch : everywhere.stretches) addReached(everywhere, stretch, cheese_.reached);
        std::optional<Roaming> gated;
        if (ground_.hunting().room().doors == ground_.opened().room().doors)
            job_.advance(partSteps);
        else
            gated = roam(ground_.hunting(), ground_.setup(), job_, partSteps);
        const Roaming& whileItLives = gated ? *gated : everywhere;

        const Refuges refuges = findRefuges(ground_, whileItLives, job_, 3 * partSteps);
        for (const Refuge& refuge : refuges.found) addSafeSpot(refuge, whileItLives);
        findTraps();
        findStuck(everywhere);
        describe(everywhere, refuges);
        return std::move(cheese_);
    }

private:
    bool wantsWitness(std::size_t found) const {
        return options_.witnesses && found < mostWitnesses && !job_.cancelled();
    }

    std::size_t keep(TapedRun& run, std::string_view what, std::size_t found, std::string claim) {
        if (run.recording)
            cheese_.witnesses.push_back(
                {fmt::format("{}-{}", what, found + 1), std::move(claim), std::move(*run.recording)});
        return cheese_.witnesses.size() - 1;
    }

    void addSafeSpot(const Refuge& refuge, const Roaming& roaming) {
        SafeSpot spot{refuge.where, refuge.swordplay.has_value()};
        const Vec2 at = spot.where.at;
        const std::string claim =
            fmt::format("At {} the {} never hits a player who stands still{}.", written(at), cheese_.enemy,
                        spot.hitsBack ? ", and the player can hit it from there unharmed" : "");
        const std::size_t found = cheese_.safeSpots.size();
        // After the walk, platforms and timers are not as they were in the trial. If that matters, it starts in place.
        for (const bool walks : {true, false}) {
            if (!wantsWitness(found) || spot.where.witness) break;
            TapedRun run =
                TapedRun::of(ground_.hunting(), ground_.setup(walks ? std::nullopt : std::optional{at}), true);
            if (walks) {
                roaming.lead(run, refuge.foothold);
                edgeTo(run, at.x);
            }
            if (refuge.swordplay ? ground_.fightBack(run, *refuge.swordplay)
                                 : ground_.standStill(run, ground_.patienceFor(at)).has_value())
                spot.where.witness = keep(run, "safe-spot", found, claim);
        }
        if (spot.hitsBack) cheese_.warnings.push_back({Concern::Cheese, cheese_.enemy, claim});
        cheese_.safeSpots.push_back(spot);
    }

    /// The floors that its mesh leads to and not back from, the nearest first.
    std::vector<SurfaceId> oneWayFloors(const NavMesh& mesh) const {
        std::vector<SurfaceId> floors;
        const auto home = mesh.map().below(ground_.enemyStart());
        if (!home) return floors;
        const std::vector<Access> access = accessFrom(home->surface, mesh);
        for (std::size_t index = 0; index < access.size(); ++index)
            if (access[index] == Access::OneWay && mesh.surfaces()[index].kind == SurfaceKind::Floor)
                floors.push_back(SurfaceId::at(index));
        std::ranges::stable_sort(floors, {}, [&](SurfaceId floor) {
            return distance(mesh.surface(floor).nearest(home->at, mesh.profile()), home->at);
        });
        floors.resize(std::min(floors.size(), mostTraps));
        return floors;
    }

    /// Where the player can stand on that floor to draw the enemy in for good.
    std::optional<Perch> confirmTrap(const NavMesh& mesh, SurfaceId floor) const {
        const Surface& surface = mesh.surface(floor);
        const Range footing = surface.footing(mesh.profile());
        for (const double along : {footing.middle(), footing.min, footing.max}) {
            TapedRun run = TapedRun::of(ground_.hunting(), ground_.setup(surface.at(along)), false);
            const Vec2 at = run.player().position;
            if (ground_.lure(run, mesh, floor))
                return Perch{surface.points.front(), surface.points.back(), at, std::nullopt};
        }
        return std::nullopt;
    }

    void findTraps() {
        if (ground_.enemy().move.kind != Locomotion::Ground || job_.cancelled()) return job_.advance(partSteps);
        const auto mesh = ground_.hunting().atlas().mesh(ground_.kind().profile);
        const std::vector<SurfaceId> floors = oneWayFloors(*mesh);
        std::vector<std::optional<Perch>> traps(floors.size());
        inParallel(floors.size(), job_, partSteps,
                   [&](std::size_t index) { traps[index] = confirmTrap(*mesh, floors[index]); });
        for (std::size_t index = 0; index < floors.size(); ++index) {
            std::optional<Perch>& trap = traps[index];
            if (!trap) continue;
            const std::string claim = fmt::format("Lured to {}, the {} can never get back to where it starts.",
                                                  written(trap->at), cheese_.enemy);
            if (wantsWitness(cheese_.traps.size())) {
                TapedRun run = TapedRun::of(ground_.hunting(), ground_.setup(trap->at), true);
                if (ground_.lure(run, *mesh, floors[index]))
                    trap->witness = keep(run, "trap", cheese_.traps.size(), claim);
            }
            cheese_.warnings.push_back({Concern::Trap, cheese_.enemy, claim});
            cheese_.traps.push_back(*trap);
        }
    }

    void findStuck(const Roaming& roaming) {
        for (const std::vector<std::size_t>& stretch : roaming.stretches) {
            if (std::ranges::any_of(stretch, [&](std::size_t index) { return roaming.footholds[index].free; }))
                continue;
            Perch perch = perchOf(roaming, stretch);
            const std::string claim = fmt::format("The player can get to {} and never out again.", written(perch.at));
            if (wantsWitness(cheese_.stuck.size())) {
                TapedRun run = TapedRun::of(ground_.opened(), ground_.setup(), true);
                roaming.lead(run, stretch[stretch.size() / 2]);
                for (const int way : {-1, -1, 1, 1, 1}) perform({.way = way, .jumpFor = Stunt::never}, run);
                perch.witness = keep(run, "stuck", cheese_.stuck.size(), claim);
            }
            cheese_.warnings.push_back({Concern::Stuck, "player", claim});
            cheese_.stuck.push_back(perch);
        }
    }

    void describe(const Roaming& roaming, const Refuges& refuges) {
        std::vector<std::string>& lines = cheese_.coverage;
        lines.push_back(fmt::format("The player reached {} places unharmed, by {} patterns of walking, jumping, "
                                    "dashing, dropping and climbing from each. It did not bounce on enemies or spikes.",
                                    roaming.footholds.size(), stuntsFor(ground_.given().data()).size()));
        lines.push_back(fmt::format("The {} was alone, and was tried both as it is and made to notice the player "
                                    "anywhere. Floors were tried every {} tiles, and closer where the answer changed; "
                                    "ladders and moving platforms were not tried as safe spots.",
                                    cheese_.enemy, refuges.stride));
        if (!ground_.kind().pursues() || ground_.enemy().senses.leashRadius > 0)
            lines.emplace_back("It keeps to its post or its leash, so whole floors beyond its reach count as safe.");
        if (!ground_.given().room().doors.empty())
            lines.emplace_back("Every door that can open was taken as open, but for those that wait for this enemy's "
                               "death. A safe spot also holds with the doors as they are at first.");
        if (ground_.kind().crawls()) lines.emplace_back("Traps are not looked for with an enemy that crawls.");
        if (!roaming.complete) lines.emplace_back("The room is larger than the search, which stopped at that many.");
        if (refuges.floorsLeftOut > 0)
            lines.push_back(fmt::format("The {} floors farthest from it were not tried.", refuges.floorsLeftOut));
        if (refuges.refugesLeftOut > 0)
            lines.push_back(
                fmt::format("{} more stretches, far from it, seem safe and are not listed.", refuges.refugesLeftOut));
    }

    ProvingGround ground_;
    CheeseOptions options_;
    LabJob& job_;
    Cheese cheese_;
};

} // namespace

std::optional<Cheese> studyCheese(const Content& content, KindId kind, const CheeseOptions& options, LabJob& job) {
    Cheese cheese = CheeseStudy{content, kind, options, job}.run();
    if (job.cancelled()) return std::nullopt;
    return cheese;
}

} // namespace ledgehound
