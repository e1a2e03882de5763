#include <ledgehound/lab/cheese/cheese.hpp>
#include <ledgehound/lab/cheese/free_kills.hpp>
#include <ledgehound/lab/cheese/parallel_for_with_progress.hpp>
#include <ledgehound/lab/cheese/safe_spots.hpp>
#include <ledgehound/nav/route.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

namespace ledgehound {
namespace {

/// Progress steps for each stage of the analysis.
constexpr std::size_t progressStepsPerStage = 1000;
/// For each kind of finding.
constexpr std::size_t maxEvidenceReplays = 4;
constexpr std::size_t maxTrapCandidates = 32;

std::string formatCheesePosition(Vec2 place) { return fmt::format("({:.1f}, {:.1f})", place.x, place.y); }

FloorSpan makeFloorSpan(const PlayerReachability& reachability, std::span<const std::size_t> spanNodes) {
    const auto at = [&](std::size_t index) { return reachability.nodes[spanNodes[index]].at; };
    return {at(0), at(spanNodes.size() - 1), at(spanNodes.size() / 2), std::nullopt};
}

/// In straight pieces, so that a map can draw each as a line.
void addReachedSpans(const PlayerReachability& reachability, std::span<const std::size_t> spanNodes,
                     std::vector<FloorSpan>& reached) {
    constexpr double straight = 0.2;
    const FloorSpan whole = makeFloorSpan(reachability, spanNodes);
    const Vec2 span = whole.to - whole.from;
    const auto offLine = [&](std::size_t node) {
        return std::abs(cross(span, reachability.nodes[node].at - whole.from));
    };
    const auto bend = std::ranges::max_element(spanNodes, {}, offLine);
    if (offLine(*bend) <= straight * distance(whole.from, whole.to)) return reached.push_back(whole);
    addReachedSpans(reachability, {spanNodes.begin(), bend + 1}, reached);
    addReachedSpans(reachability, {bend, spanNodes.end()}, reached);
}

/// Walks the last part of a tile with taps, which are more precise than a held button.
void nudgePlayerTo(RecordedSimulation& run, double x) {
    constexpr double closeEnough = 0.02;
    constexpr int mostTaps = 100;
    for (int tap = 0; tap < mostTaps && std::abs(x - run.player().position.x) > closeEnough; ++tap) {
        run.step({x < run.player().position.x ? Button::Left : Button::Right});
        run.step();
    }
}

class CheeseAnalyzer {
public:
    CheeseAnalyzer(const Content& content, ArchetypeId kind, const CheeseOptions& options, LabJob& job)
        : arena_(content, kind, options.seed, job), options_(options), job_(job) {}

    CheeseResult run() {
        job_.addProgressSteps(7 * progressStepsPerStage);
        result_.enemy = arena_.enemy().id;
        result_.enemyStart = arena_.enemyStart();
        result_.playerStart = findPlayerStart(arena_.originalContent());

        const PlayerReachability everywhere =
            explorePlayerReachability(arena_.openDoorsContent(), arena_.setup(), job_, progressStepsPerStage);
        for (const auto& spanNodes : everywhere.walkOrClimbNodeGroups)
            addReachedSpans(everywhere, spanNodes, result_.playerReachableSpans);
        std::optional<PlayerReachability> gated;
        if (arena_.alertEnemyContent().room().doors == arena_.openDoorsContent().room().doors)
            job_.advance(progressStepsPerStage);
        else
            gated = explorePlayerReachability(arena_.alertEnemyContent(), arena_.setup(), job_, progressStepsPerStage);
        const PlayerReachability& whileItLives = gated ? *gated : everywhere;

        const SafeSpanSearchResult safeSpans = findSafeSpans(arena_, whileItLives, job_, 3 * progressStepsPerStage);
        for (const SafeSpan& safeSpan : safeSpans.spans) addSafeSpot(safeSpan, whileItLives);
        findTraps();
        findStuckSpots(everywhere);
        addFreeKills(result_, arena_, whileItLives, options_, job_, progressStepsPerStage);
        addCoverageNotes(everywhere, safeSpans);
        return std::move(result_);
    }

private:
    bool wantsEvidenceReplay(std::size_t found) const {
        return options_.evidenceReplays && found < maxEvidenceReplays && !job_.cancelled();
    }

    std::size_t addEvidenceReplay(RecordedSimulation& run, std::string_view what, std::size_t found,
                                  std::string description) {
        if (run.recording)
            result_.evidenceReplays.push_back(
                {fmt::format("{}-{}", what, found + 1), std::move(description), std::move(*run.recording)});
        return result_.evidenceReplays.size() - 1;
    }

    void addSafeSpot(const SafeSpan& safeSpan, const PlayerReachability& reachability) {
        SafeSpot spot{safeSpan.floorSpan, safeSpan.playerAttackPattern.has_value()};
        const Vec2 at = spot.floorSpan.at;
        const std::string description =
            fmt::format("At {} the {} never hits a player who stands still{}.", formatCheesePosition(at), result_.enemy,
                        spot.canHitEnemy ? ", and the player can hit it from there unharmed" : "");
        const std::size_t found = result_.safeSpots.size();
        // After the walk, platforms and timers are not as they were in the trial. If that changes the outcome, the
        // player starts at the spot instead.
        for (const bool walks : {true, false}) {
            if (!wantsEvidenceReplay(found) || spot.floorSpan.evidenceReplayIndex) break;
            RecordedSimulation run = RecordedSimulation::create(
                arena_.alertEnemyContent(), arena_.setup(walks ? std::nullopt : std::optional{at}), true);
            if (walks) {
                reachability.walkPlayerTo(run, safeSpan.node);
                nudgePlayerTo(run, at.x);
            }
            if (safeSpan.playerAttackPattern
                    ? arena_.runPlayerFightBackTrial(run, *safeSpan.playerAttackPattern)
                    : arena_.runIdlePlayerTrial(run, arena_.computeTrialDurationTicks(at)).has_value())
                spot.floorSpan.evidenceReplayIndex = addEvidenceReplay(run, "safe-spot", found, description);
        }
        if (spot.canHitEnemy) result_.warnings.push_back({LabWarningKind::Cheese, result_.enemy, description});
        result_.safeSpots.push_back(spot);
    }

    /// The floors that the enemy's mesh leads to but not back from, the nearest first.
    std::vector<SurfaceId> findOneWayFloors(const NavMesh& mesh) const {
        std::vector<SurfaceId> floors;
        const auto home = mesh.surfaceMap().floorBelow(arena_.enemyStart());
        if (!home) return floors;
        const std::vector<SurfaceReachability> access = computeSurfaceReachability(home->surface, mesh);
        for (std::size_t index = 0; index < access.size(); ++index)
            if (access[index] == SurfaceReachability::OneWay && mesh.surfaces()[index].kind == SurfaceKind::Floor)
                floors.push_back(SurfaceId::at(index));
        std::ranges::stable_sort(floors, {}, [&](SurfaceId floor) {
            return distance(mesh.surface(floor).nearest(home->at, mesh.profile()), home->at);
        });
        floors.resize(std::min(floors.size(), maxTrapCandidates));
        return floors;
    }

    /// Where the player can stand on that floor to lure the enemy into the trap.
    std::optional<FloorSpan> confirmTrap(const NavMesh& mesh, SurfaceId floor) const {
        const Surface& surface = mesh.surface(floor);
        const Range standableXs = surface.standableRange(mesh.profile());
        for (const double along : {standableXs.middle(), standableXs.min, standableXs.max}) {
            RecordedSimulation run =
                RecordedSimulation::create(arena_.alertEnemyContent(), arena_.setup(surface.at(along)), false);
            const Vec2 at = run.player().position;
            if (arena_.runLureEnemyIntoTrapTrial(run, mesh, floor))
                return FloorSpan{surface.points.front(), surface.points.back(), at, std::nullopt};
        }
        return std::nullopt;
    }

    void findTraps() {
        if (arena_.enemy().move.kind != LocomotionKind::Ground || job_.cancelled())
            return job_.advance(progressStepsPerStage);
        const auto mesh = arena_.alertEnemyContent().atlas().mesh(arena_.kind().profile);
        const std::vector<SurfaceId> floors = findOneWayFloors(*mesh);
        std::vector<std::optional<FloorSpan>> traps(floors.size());
        parallelForWithProgress(floors.size(), job_, progressStepsPerStage,
                                [&](std::size_t index) { traps[index] = confirmTrap(*mesh, floors[index]); });
        for (std::size_t index = 0; index < floors.size(); ++index) {
            std::optional<FloorSpan>& trap = traps[index];
            if (!trap) continue;
            const std::string description = fmt::format("Lured to {}, the {} can never get back to where it starts.",
                                                        formatCheesePosition(trap->at), result_.enemy);
            if (wantsEvidenceReplay(result_.enemyTrapSpans.size())) {
                RecordedSimulation run =
                    RecordedSimulation::create(arena_.alertEnemyContent(), arena_.setup(trap->at), true);
                if (arena_.runLureEnemyIntoTrapTrial(run, *mesh, floors[index]))
                    trap->evidenceReplayIndex =
                        addEvidenceReplay(run, "trap", result_.enemyTrapSpans.size(), description);
            }
            result_.warnings.push_back({LabWarningKind::Trap, result_.enemy, description});
            result_.enemyTrapSpans.push_back(*trap);
        }
    }

    void findStuckSpots(const PlayerReachability& reachability) {
        for (const std::vector<std::size_t>& spanNodes : reachability.walkOrClimbNodeGroups) {
            if (std::ranges::any_of(spanNodes, [&](std::size_t index) { return reachability.nodes[index].canEscape; }))
                continue;
            FloorSpan floorSpan = makeFloorSpan(reachability, spanNodes);
            const std::string description =
                fmt::format("The player can get to {} and never out again.", formatCheesePosition(floorSpan.at));
            if (wantsEvidenceReplay(result_.playerStuckSpans.size())) {
                RecordedSimulation run = RecordedSimulation::create(arena_.openDoorsContent(), arena_.setup(), true);
                reachability.walkPlayerTo(run, spanNodes[spanNodes.size() / 2]);
                for (const int direction : {-1, -1, 1, 1, 1})
                    runInputMacro({.direction = direction, .jumpHoldTicks = InputMacro::never}, run);
                floorSpan.evidenceReplayIndex =
                    addEvidenceReplay(run, "stuck", result_.playerStuckSpans.size(), description);
            }
            result_.warnings.push_back({LabWarningKind::Stuck, "player", description});
            result_.playerStuckSpans.push_back(floorSpan);
        }
    }

    void addCoverageNotes(const PlayerReachability& reachability, const SafeSpanSearchResult& safeSpans) {
        std::vector<std::string>& lines = result_.coverageNotes;
        lines.push_back(fmt::format(
            "The player reached {} places unharmed, by {} patterns of walking, jumping and "
            "its other moves from each. It did not bounce on enemies or spikes.",
            reachability.nodes.size(),
            makeInputMacros(arena_.originalContent().data(), arena_.originalContent().room().grantedMoves).size()));
        lines.push_back(fmt::format("The {} was alone, and was tried both as it is and made to notice the player "
                                    "anywhere. Floors were tried every {} tiles, and closer where the answer changed; "
                                    "ladders and moving platforms were not tried as safe spots.",
                                    result_.enemy, safeSpans.sampleStride));
        lines.emplace_back("For a kill at no cost, the player starts beside the enemy and repeats one attack at "
                           "several distances and speeds, or bounces on its head. It must work with three seeds, and "
                           "for ten seconds on end.");
        if (!arena_.kind().canPursue() || arena_.enemy().senses.leashRadius > 0)
            lines.emplace_back("It keeps to its post or its leash, so whole floors beyond its reach count as safe.");
        if (!arena_.originalContent().room().doors.empty())
            lines.emplace_back("Every door that can open was taken as open, but for those that wait for this enemy's "
                               "death. A safe spot also holds with the doors as they are at first.");
        if (arena_.kind().crawls()) lines.emplace_back("Traps are not looked for with an enemy that crawls.");
        if (!reachability.searchCompleted)
            lines.emplace_back("The room is larger than the search, which stopped at that many.");
        if (safeSpans.skippedFloorCount > 0)
            lines.push_back(fmt::format("The {} floors farthest from it were not tried.", safeSpans.skippedFloorCount));
        if (safeSpans.skippedSpanCount > 0)
            lines.push_back(fmt::format("{} more stretches, far from it, seem safe and are not listed.",
                                        safeSpans.skippedSpanCount));
    }

    CheeseTrialRunner arena_;
    CheeseOptions options_;
    LabJob& job_;
    CheeseResult result_;
};

} // namespace

std::optional<CheeseResult> findCheeseSpots(const Content& content, ArchetypeId kind, const CheeseOptions& options,
                                            LabJob& job) {
    CheeseResult cheese = CheeseAnalyzer{content, kind, options, job}.run();
    if (job.cancelled()) return std::nullopt;
    return cheese;
}

} // namespace ledgehound
