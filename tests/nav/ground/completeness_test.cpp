#include "support/random_room.hpp"

#include <ledgehound/nav/agent/navigator.hpp>
#include <ledgehound/nav/route.hpp>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <unordered_map>

namespace ledgehound::completeness_test {
namespace {

constexpr double nearEnough = 0.15;

/// Every state that the motor's inputs can bring a body to, with no navmesh: left, right or neither, four heights of
/// jump, dropping, climbing, air jumps and wall jumps, chosen afresh every two ticks. Near states count as one.
class ExhaustiveSearch {
public:
    static constexpr Tick ticksPerChoice = 2;

    ExhaustiveSearch(const Terrain& terrain, const AgentParams& profile, double statesPerTile = 8)
        : profile_(profile), around_(terrain, 2), statesPerTile_(statesPerTile) {}

    /// For each state, how many choices it takes to get there from `start`; -1 if it cannot.
    std::vector<int> choicesFrom(const Body& start) {
        std::vector<std::size_t> open{stateOf(start, 0)};
        std::vector<int> choices(bodies_.size(), -1);
        choices[open[0]] = 0;
        for (std::size_t next = 0; next < open.size(); ++next) {
            const std::size_t state = open[next];
            if (successors_[state].empty()) expand(state);
            choices.resize(bodies_.size(), -1);
            for (const std::size_t successor : successors_[state])
                if (choices[successor] < 0) {
                    choices[successor] = choices[state] + 1;
                    open.push_back(successor);
                }
        }
        return choices;
    }

    const Body& body(std::size_t state) const { return bodies_[state]; }

    /// States that earlier starts have found can hand a body a slightly better place than it had. A new search cannot.
    ExhaustiveSearch withNoStates() const { return {around_.terrain(), profile_, statesPerTile_}; }

private:
    std::size_t stateOf(const Body& body, int airJumpsUsed) {
        if (body.groundContact != GroundContact::Air) airJumpsUsed = 0;
        auto key = static_cast<std::uint64_t>(body.groundContact) + 4 * static_cast<std::uint64_t>(airJumpsUsed);
        for (const double part :
             {body.position.x * statesPerTile_, body.position.y * statesPerTile_,
              body.velocity.x / profile_.speed * statesPerTile_ / 4, body.velocity.y * statesPerTile_ / 8})
            key = key * 1024 + static_cast<std::uint64_t>(std::lround(part) + 512);
        const auto [known, fresh] = states_.try_emplace(key, bodies_.size());
        if (fresh) {
            bodies_.push_back(body);
            airJumpsUsed_.push_back(airJumpsUsed);
            successors_.emplace_back();
        }
        return known->second;
    }

    void expand(std::size_t state) {
        const Body from = bodies_[state];
        std::vector<std::size_t> reached{state};
        const int used = airJumpsUsed_[state];
        const auto jumpSpeed = [&](double height) { return jumpSpeedForHeight(height, profile_.motorParams.gravity); };
        const auto choose = [&](MoveIntent intent, int airJumps = 0) {
            Body body = from;
            for (Tick tick = 0; tick < ticksPerChoice; ++tick) {
                move(body, intent, profile_.motorParams, around_);
                if (body.inHazard || hasFallenIntoPit(body.box())) return;
                intent.jumpSpeed = 0;
                intent.dropThrough = intent.skipAcceleration = false;
            }
            reached.push_back(stateOf(body, used + airJumps));
        };
        for (const double way : {-1.0, 0.0, 1.0}) {
            const Vec2 velocity{way * profile_.speed, 0};
            choose({.velocity = velocity});
            if (around_.terrain().ladderAt(from.position, from.size))
                choose({.velocity = {0, way * profile_.climbSpeed}, .holdLadder = true});
            if (from.groundContact == GroundContact::Air) {
                if (used < profile_.airJumps)
                    for (const double share : {0.4, 1.0})
                        choose({.velocity = velocity, .jumpSpeed = jumpSpeed(share * profile_.airJumpHeight)}, 1);
                if (profile_.canWallJump() && way != 0 && hasWallBeside(from, way * 1e-3, around_))
                    choose({.velocity = {-way * profile_.wallJump.x, 0},
                            .jumpSpeed = jumpSpeed(profile_.wallJump.y),
                            .skipAcceleration = true});
                continue;
            }
            choose({.velocity = velocity, .dropThrough = true});
            for (const double share : {0.15, 0.4, 0.7, 1.0})
                choose({.velocity = velocity, .jumpSpeed = jumpSpeed(share * profile_.jumpHeight)});
        }
        successors_[state] = std::move(reached);
    }

    AgentParams profile_;
    CollisionQuery around_;
    double statesPerTile_;
    std::unordered_map<std::uint64_t, std::size_t> states_;
    std::vector<Body> bodies_;
    std::vector<int> airJumpsUsed_;
    std::vector<std::vector<std::size_t>> successors_;
};

/// How long the real follower takes to bring a body to `goal`, if it does within a minute.
std::optional<Tick> ticksToFollow(Navigator& navigator, const NavMesh& mesh, Body body, Vec2 goal) {
    NavAgent agent{.goal = NavGoal{goal}, .speed = mesh.profile().speed};
    CollisionQuery collision{mesh.terrain()};
    for (Tick tick = 0; tick < secondsToTicks(60); ++tick) {
        if (body.grounded() && distance(body.position, goal) <= nearEnough) return tick;
        move(body, navigator.steer({agent, body, mesh.profile(), {}, LocomotionKind::Ground, tick}),
             mesh.profile().motorParams, collision);
    }
    return std::nullopt;
}

struct Tally {
    int reachable = 0;
    int found = 0;
    double slowness = 0;
};

Vec2 middleOf(const Surface& floor, const NavMesh& mesh) {
    return floor.at(floor.standableRange(mesh.profile()).middle());
}

/// How many choices it takes to the middle of each floor that the search reaches.
std::map<SurfaceId, int> findQuickestChoices(ExhaustiveSearch& search, const Body& start, const NavMesh& mesh) {
    const std::vector<int> choices = search.choicesFrom(start);
    std::map<SurfaceId, int> quickest;
    for (std::size_t state = 0; state < choices.size(); ++state) {
        if (choices[state] < 0 || !search.body(state).grounded()) continue;
        const auto spot = mesh.surfaceMap().locateBody(search.body(state), 0);
        if (!spot || distance(spot->at, middleOf(mesh.surface(spot->surface), mesh)) > nearEnough) continue;
        int& best = quickest.try_emplace(spot->surface, choices[state]).first->second;
        best = std::min(best, choices[state]);
    }
    return quickest;
}

/// Compares the two between the middles of every two floors.
void compare(const NavWorld& navWorld, const NavMesh& mesh, ExhaustiveSearch& search, Tally& tally) {
    Navigator navigator;
    navigator.setNavWorld(navWorld);
    for (const Surface& from : mesh.surfaces()) {
        if (from.kind != SurfaceKind::Floor) continue;
        const Body start = makeBodyAtRest(from, middleOf(from, mesh), mesh.profile());
        std::vector<SurfaceId> missed;
        for (const auto& [to, count] : findQuickestChoices(search, start, mesh)) {
            if (count == 0) continue;
            if (const auto ticks = ticksToFollow(navigator, mesh, start, middleOf(mesh.surface(to), mesh))) {
                ++tally.reachable;
                ++tally.found;
                tally.slowness += static_cast<double>(*ticks) / (count * ExhaustiveSearch::ticksPerChoice);
            } else {
                missed.push_back(to);
            }
        }
        if (missed.empty()) continue;
        ExhaustiveSearch fresh = search.withNoStates();
        const std::map<SurfaceId, int> confirmed = findQuickestChoices(fresh, start, mesh);
        tally.reachable +=
            static_cast<int>(std::ranges::count_if(missed, [&](SurfaceId to) { return confirmed.contains(to); }));
    }
}

TEST(Completeness, FindsWhatAnExhaustiveSearchFindsForAWeakerJumper) {
    Tally tally;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Random random = Random::fromSeedAndStream(seed, 4);
        EnemyDef enemy;
        enemy.body.size = {random.between(0.5, 1.5), random.between(0.6, 1.8)};
        enemy.move = {.runSpeed = random.between(4, 9),
                      .acceleration = random.between(40, 200),
                      .jumpHeight = random.between(2, 5)};
        const NavWorld navWorld{std::make_shared<const Terrain>(randomTerrain(random, 26, 16))};
        const NavMesh& mesh = *navWorld.mesh(makeAgentParams(enemy, {}));
        AgentParams weaker = mesh.profile();
        weaker.speed *= 0.95;
        weaker.jumpHeight *= 0.95;
        ExhaustiveSearch search{mesh.terrain(), weaker};
        compare(navWorld, mesh, search, tally);
    }
    const double slowness = tally.slowness / tally.found;
    fmt::print("{} of {} reachable pairs found; routes take {:.3f} of the quickest\n", tally.found, tally.reachable,
               slowness);
    EXPECT_GT(tally.reachable, 500);
    EXPECT_GE(tally.found, 0.99 * tally.reachable);
    EXPECT_LE(slowness, 1.10);
}

struct MidAirMoveSet {
    int airJumps = 0;
    bool wallJump = false;
};

struct MidAirCompleteness : testing::TestWithParam<MidAirMoveSet> {};

TEST_P(MidAirCompleteness, FindsWhatAnExhaustiveSearchFindsForAWeakerJumper) {
    Tally tally;
    int foundWithoutThem = 0;
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        Random random = Random::fromSeedAndStream(seed, 5);
        EnemyDef enemy;
        enemy.body.size = {random.between(0.5, 1.2), random.between(0.6, 1.6)};
        enemy.move = {.runSpeed = random.between(4, 7),
                      .acceleration = random.between(40, 150),
                      .jumpHeight = random.between(1.5, 3.2)};
        const NavWorld navWorld{std::make_shared<const Terrain>(randomTerrainWithWalls(random, 24, 20))};
        const auto plain = navWorld.mesh(makeAgentParams(enemy, {}));
        enemy.move.air = {GetParam().airJumps, random.between(1.2, 2.6), seed % 2 == 0 ? 3.0 : 0.0,
                          Vec2{random.between(5, 11), random.between(1.2, 2.6)} * (GetParam().wallJump ? 1 : 0)};
        const NavMesh& mesh = *navWorld.mesh(makeAgentParams(enemy, {}));
        AgentParams weaker = mesh.profile();
        for (double* const value : {&weaker.speed, &weaker.jumpHeight, &weaker.airJumpHeight, &weaker.wallJump.y})
            *value *= 0.95;
        ExhaustiveSearch search{mesh.terrain(), weaker, 4};
        compare(navWorld, mesh, search, tally);
        for (std::size_t index = 0; index < plain->surfaces().size(); ++index)
            foundWithoutThem +=
                static_cast<int>(std::ssize(plain->surfaces()) - 1 -
                                 std::ranges::count(computeSurfaceReachability(SurfaceId::at(index), *plain),
                                                    SurfaceReachability::Unreachable));
    }
    fmt::print("{} of {} reachable pairs found, and {} with plain jumps; routes take {:.3f} of the quickest\n",
               tally.found, tally.reachable, foundWithoutThem, tally.slowness / tally.found);
    EXPECT_GT(tally.reachable, 1.1 * foundWithoutThem);
    EXPECT_GE(tally.found, 0.98 * tally.reachable);
}

INSTANTIATE_TEST_SUITE_P(Completeness, MidAirCompleteness,
                         testing::Values(MidAirMoveSet{1, false}, MidAirMoveSet{2, false}, MidAirMoveSet{0, true},
                                         MidAirMoveSet{1, true}),
                         [](const auto& each) {
                             return fmt::format("AirJumps{}{}", each.param.airJumps,
                                                each.param.wallJump ? "AndWallJump" : "");
                         });

} // namespace
} // namespace ledgehound::completeness_test
