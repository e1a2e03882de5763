#include "support/random_room.hpp"

#include <ledgehound/nav/agent/navigator.hpp>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <unordered_map>

namespace ledgehound::completeness_test {
namespace {

constexpr double nearEnough = 0.15;

/// Every state that the motor's inputs can bring a body to, with no navmesh: left, right or neither, four heights of
/// jump, dropping and climbing, chosen afresh every two ticks. States within an eighth of a tile count as one.
class ExhaustiveSearch {
public:
    static constexpr Tick ticksPerChoice = 2;

    ExhaustiveSearch(const Terrain& terrain, const AgentParams& profile) : profile_(profile), around_(terrain, 2) {}

    /// For each state, how many choices it takes to get there from `start`; -1 if it cannot.
    std::vector<int> choicesFrom(const Body& start) {
        std::vector<std::size_t> open{stateOf(start)};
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

private:
    std::size_t stateOf(const Body& body) {
        auto key = static_cast<std::uint64_t>(body.groundContact);
        for (const double part :
             {body.position.x * 8, body.position.y * 8, body.velocity.x / profile_.speed * 2, body.velocity.y})
            key = key * 1024 + static_cast<std::uint64_t>(std::lround(part) + 512);
        const auto [known, fresh] = states_.try_emplace(key, bodies_.size());
        if (fresh) {
            bodies_.push_back(body);
            successors_.emplace_back();
        }
        return known->second;
    }

    void expand(std::size_t state) {
        const Body from = bodies_[state];
        std::vector<std::size_t> reached{state};
        const auto choose = [&](MoveIntent intent) {
            Body body = from;
            for (Tick tick = 0; tick < ticksPerChoice; ++tick) {
                move(body, intent, profile_.motorParams, around_);
                if (body.inHazard || hasFallenIntoPit(body.box())) return;
                intent.jumpSpeed = 0;
                intent.dropThrough = false;
            }
            reached.push_back(stateOf(body));
        };
        for (const double way : {-1.0, 0.0, 1.0}) {
            const Vec2 velocity{way * profile_.speed, 0};
            choose({.velocity = velocity});
            if (around_.terrain().ladderAt(from.position, from.size))
                choose({.velocity = {0, way * profile_.climbSpeed}, .holdLadder = true});
            if (from.groundContact == GroundContact::Air) continue;
            choose({.velocity = velocity, .dropThrough = true});
            for (const double share : {0.15, 0.4, 0.7, 1.0})
                choose({.velocity = velocity,
                        .jumpSpeed = jumpSpeedForHeight(share * profile_.jumpHeight, profile_.motorParams.gravity)});
        }
        successors_[state] = std::move(reached);
    }

    AgentParams profile_;
    CollisionQuery around_;
    std::unordered_map<std::uint64_t, std::size_t> states_;
    std::vector<Body> bodies_;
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

/// Compares the two between the middles of every two floors.
void compare(const NavWorld& navWorld, const NavMesh& mesh, ExhaustiveSearch& search, Tally& tally) {
    Navigator navigator;
    navigator.setNavWorld(navWorld);
    const auto middleOf = [&](const Surface& floor) { return floor.at(floor.standableRange(mesh.profile()).middle()); };
    for (const Surface& from : mesh.surfaces()) {
        if (from.kind != SurfaceKind::Floor) continue;
        const Body start = makeBodyAtRest(from, middleOf(from), mesh.profile());
        const std::vector<int> choices = search.choicesFrom(start);
        std::map<SurfaceId, int> quickest;
        for (std::size_t state = 0; state < choices.size(); ++state) {
            if (choices[state] < 0 || !search.body(state).grounded()) continue;
            const auto spot = mesh.surfaceMap().locateBody(search.body(state), 0);
            if (!spot || distance(spot->at, middleOf(mesh.surface(spot->surface))) > nearEnough) continue;
            int& best = quickest.try_emplace(spot->surface, choices[state]).first->second;
            best = std::min(best, choices[state]);
        }
        for (const auto& [to, count] : quickest) {
            if (count == 0) continue;
            ++tally.reachable;
            if (const auto ticks = ticksToFollow(navigator, mesh, start, middleOf(mesh.surface(to)))) {
                ++tally.found;
                tally.slowness += static_cast<double>(*ticks) / (count * ExhaustiveSearch::ticksPerChoice);
            }
        }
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

} // namespace
} // namespace ledgehound::completeness_test
