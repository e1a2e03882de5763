#include <ledgehound/core/hash.hpp>
#include <ledgehound/lab/fair/escape_search.hpp>
#include <ledgehound/lab/fair/exhaustive_search.hpp>
#include <ledgehound/lab/hero_moves.hpp>

#include <algorithm>
#include <cmath>
#include <set>

namespace ledgehound {
namespace {

constexpr int randomPlansBeforeSearch = 4000;
/// A plain strike is tried only this near something that it could hit.
constexpr double strikeSearchDistance = 3.5;

std::int64_t toCell(double value, double size) { return std::llround(value / size); }

std::uint64_t hashPlayerCell(const FairnessTrialRun& run) {
    const Player& player = run.state().player;
    const Body& body = player.body;
    const PlayerMoveDef& move = run.trial().content.data().player.move;
    const Tick now = run.now();
    // Where it would come to rest stands for both its place and its speed.
    const double braking = std::max(1.0, move.acceleration * (body.grounded() ? 1 : move.airControl));
    const double slide = player.dashing(now) ? 0 : body.velocity.x * std::abs(body.velocity.x) / (2 * braking);
    const auto ticksLeft = [&](Tick until, Tick grain) { return (std::max(0, until - now) + grain - 1) / grain; };
    const std::optional<AbilityCast>& cast = player.abilityState.cast;
    const std::optional<ChargeState>& charge = player.abilityInput.charge;
    return hashCombine(0, toCell(body.position.x + slide, searchGrainTiles), toCell(body.position.y, searchGrainTiles),
                       toCell(body.velocity.y, 6), static_cast<int>(body.groundContact), toCell(body.size.y, 0.1),
                       player.dashing(now) ? sign(player.facing) : 0.0,
                       ticksLeft(player.timers.dashReadyTick, 4 * searchGrainTicks), player.airDashesUsed,
                       player.timers.input.airJumpsUsed, cast ? cast->ability.value : -1,
                       cast ? static_cast<int>(cast->part) : 0, cast ? sign(player.facing) : 0.0,
                       charge ? charge->heldTicks / (2 * searchGrainTicks) : 0);
}

std::uint64_t hashThreatCell(const State& state) {
    constexpr double cell = 4 * searchGrainTiles;
    std::uint64_t hash = hashCombine(0, state.projectiles.size(), state.closedDoors.mask);
    for (const Enemy& enemy : state.enemies) {
        const std::optional<AbilityCast>& cast = enemy.abilityState.cast;
        hash = hashCombine(hash, toCell(enemy.body.position.x, cell), toCell(enemy.body.position.y, cell),
                           enemy.healthState.hp, cast ? cast->ability.value : -1);
    }
    for (const Projectile& shot : state.projectiles)
        hash = hashCombine(hash, toCell(shot.position.x, cell), toCell(shot.position.y, cell));
    return hash;
}

bool isAnythingInStrikeRange(const State& state) {
    const Box reach = state.player.body.box().expanded(strikeSearchDistance);
    const auto isNear = [&](const Actor& actor) { return actor.alive() && reach.overlaps(actor.body.box()); };
    return std::ranges::any_of(state.enemies, isNear) || std::ranges::any_of(state.props.all, isNear) ||
           std::ranges::any_of(state.projectiles, [&](const Projectile& shot) {
               return reach.expanded(length(shot.motion.velocity) * secondsIn(searchGrainTicks))
                   .overlaps(shot.sweptBounds());
           });
}

/// A depth-first search. A node is the state one tick before the buttons may change.
class ButtonSearch {
public:
    ButtonSearch(PlanTester& tester, std::int64_t lastStep) : tester_(tester), run_(tester.run()), lastStep_(lastStep) {
        run_.restore(tester.trial().start);
        std::vector<HeroAction> actions = listHeroActions(run_.simulation());
        const Facing away = oppositeOf(tester.trial().towardAttacker());
        movesNearTargets_ = listCombinedMoves(actions, away);
        const Terrain& terrain = run_.simulation().atlas().terrain();
        // A down strike also bounces off spikes.
        if (!terrain.overlaps({{}, terrain.size()}, {TerrainMaterial::Hazard}))
            std::erase_if(actions, [](const HeroAction& action) { return action.onlyStrikes; });
        movesElsewhere_ = listCombinedMoves(actions, away);
    }

    ExhaustiveSearchResult run(Tick earliestTick) {
        while (run_.now() < earliestTick - 1 && !run_.isPlayerHarmed()) run_.step({});
        if (!run_.isPlayerHarmed()) pushNode();
        while (!stack_.empty()) {
            if (run_.stepCount() > lastStep_ || tester_.isCancelled()) return {};
            Node& node = stack_.back();
            plan_.steps.resize(stack_.size() - 1);
            if (node.untriedMoves.empty()) {
                stack_.pop_back();
                continue;
            }
            plan_.steps.push_back({node.snapshot.state.tick + 1, node.untriedMoves.back()});
            node.untriedMoves.pop_back();
            run_.restore(node.snapshot);
            for (Tick tick = 0; tick < searchGrainTicks && !run_.isPlayerHarmed() && !run_.isOver(); ++tick)
                run_.step(plan_.heldAt(run_.now()));
            if (run_.isPlayerHarmed()) continue;
            if (run_.isOver()) return {plan_};
            if (visited_.insert(hashCombine(hashPlayerCell(run_), hashThreatCell(run_.state()), run_.now())).second)
                pushNode();
        }
        return {.isExhausted = true};
    }

private:
    struct Node {
        TrialSnapshot snapshot;
        /// The last is tried first.
        std::vector<ButtonMove> untriedMoves;
    };

    /// False for a move that would do the same as another.
    bool isWorthTrying(const ButtonMove& move) const {
        const Player& player = run_.state().player;
        const Data& data = tester_.trial().content.data();
        const bool hasOwnBindings = !data.player.hasOnlyBasicMoves(run_.state().playerProgress.grantedMoves);
        if (move.held.has(Button::Dash) && player.timers.dashReadyTick > run_.now() + 1 && !hasOwnBindings)
            return false;
        if (!move.held.has(Button::Jump)) return true;
        if (!move.pressed.has(Button::Jump)) return player.risingInHeldJump;
        return !player.risingInHeldJump || hasOwnBindings;
    }

    void pushNode() {
        Node& node = stack_.emplace_back(Node{run_.snapshot()});
        const std::vector<ButtonMove>& moves =
            isAnythingInStrikeRange(run_.state()) ? movesNearTargets_ : movesElsewhere_;
        std::copy_if(moves.rbegin(), moves.rend(), std::back_inserter(node.untriedMoves),
                     [&](const ButtonMove& move) { return isWorthTrying(move); });
        // Going on the same way comes first, so that the fastest state of a cell is the one that is kept.
        if (plan_.steps.empty()) return;
        const Buttons run = plan_.steps.back().move.held;
        std::ranges::stable_partition(node.untriedMoves, [&](const ButtonMove& move) {
            return move.held.has(Button::Left) != run.has(Button::Left) ||
                   move.held.has(Button::Right) != run.has(Button::Right);
        });
    }

    PlanTester& tester_;
    FairnessTrialRun& run_;
    std::int64_t lastStep_;
    std::vector<ButtonMove> movesNearTargets_;
    std::vector<ButtonMove> movesElsewhere_;
    std::vector<Node> stack_;
    InputPlan plan_;
    std::set<std::uint64_t> visited_;
};

} // namespace

ExhaustiveSearchResult searchExhaustively(PlanTester& tester, Tick earliestTick, std::int64_t maxTicks) {
    if (!tester.idle().hitTick) return {InputPlan{}};
    if (*tester.idle().hitTick < earliestTick) return {.isExhausted = true};
    constexpr int plansInRound = 100;
    const std::int64_t firstStep = tester.run().stepCount();
    Random random{1};
    for (int count = 0; count < randomPlansBeforeSearch && tester.run().stepCount() < firstStep + maxTicks / 4;
         count += plansInRound)
        if (auto escape = findRandomEscape(tester, earliestTick, plansInRound, random)) return {std::move(escape)};
    return ButtonSearch{tester, firstStep + maxTicks}.run(earliestTick);
}

} // namespace ledgehound
