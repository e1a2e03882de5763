#include <ledgehound/lab/fair/sparring/sparring_partner.hpp>

#include <algorithm>
#include <cmath>

namespace ledgehound {
namespace {

constexpr Tick maxSparringTicks = 20 * 60 * ticksPerSecond;
constexpr Tick maxWaitForCalmTicks = 12 * ticksPerSecond;
constexpr Tick strikingBoutTicks = 40;
/// After so many bouts that took no hp, the enemy is taken to be unbeatable.
constexpr int maxFruitlessStrikingBouts = 40;
/// In a bout of watching, a move is pressed during these ticks.
constexpr TickSpan sparringMoveTicks{30, 45};

} // namespace

void SparringPartner::chooseEnemy(const State& state) {
    std::vector<ActorId> candidates;
    for (const Enemy& enemy : state.enemies)
        if (enemy.kind == stage_.enemy) candidates.push_back(enemy.id);
    if (!candidates.empty()) enemy_ = candidates[style_.opponentNumber % candidates.size()];
}

/// Mostly the studied enemy, while it lives.
const Enemy* SparringPartner::chooseOpponent(const State& state) {
    std::vector<const Enemy*> living;
    for (const Enemy& enemy : state.enemies)
        if (enemy.alive() && isOpponent(enemy)) living.push_back(&enemy);
    if (living.empty()) return nullptr;
    return living[random_.chance(0.7) ? 0 : random_.next() % living.size()];
}

Vec2 SparringPartner::choosePlaceToWatch(const Enemy& opponent) {
    const Data& data = stage_.content.data();
    const std::vector<AbilityDef>& abilities = data.enemy(opponent.kind).abilities;
    const std::size_t choice = random_.next() % (abilities.size() + 1);
    const AbilityTriggerRange range =
        choice < abilities.size() ? abilities[choice].params.triggerRange : AbilityTriggerRange{usualAttackRadius};
    const double nearest = opponent.body.grounded() ? (opponent.body.size.x + data.player.size.x) / 2 + 0.1 : 0;
    const double farthest = std::min(range.radius, maxFairnessSampleOffset.x);
    const double side = random_.chance(0.5) ? 1 : -1;
    if (range.offset.y > opponent.body.size.y / 2)
        return opponent.body.centre() + Vec2{side * range.offset.x, range.offset.y};

    const double ahead = range.offset.x + random_.between(std::min(range.minRange, farthest), farthest);
    const Vec2 wanted = opponent.body.position + Vec2{side * std::max(nearest, ahead), 0};
    const double rise = random_.chance(0.3) ? random_.between(-farthest, farthest) : 0;
    const bool wantsCorner = !stage_.isPlainRoom && random_.chance(0.3);
    std::optional<Vec2> best;
    const auto consider = [&](Vec2 place) {
        const Vec2 goal = wanted + Vec2{0, rise};
        if (!Box::fromFeet(place, data.player.size).expanded(0.1).overlaps(opponent.body.box()) &&
            (!best || distance(place, goal) < distance(*best, goal)))
            best = place;
    };
    for (const Surface& floor : stage_.floors) {
        if (!wantsCorner) consider(floor.at(wanted.x));
        consider(floor.points.front());
        consider(floor.points.back());
    }
    return best.value_or(wanted);
}

Vec2 SparringPartner::choosePlaceToStrike(const Enemy& opponent) {
    const Vec2 size = stage_.content.data().player.size;
    const Box box = opponent.body.box();
    if (strikeButtons_.has(Button::Down)) return {box.centre().x, box.max.y + 0.6};
    const double side = random_.chance(0.5) ? 1 : -1;
    const double rise = random_.chance(0.3) ? random_.between(0, box.size().y) : 0;
    return opponent.body.position + Vec2{side * ((box.size().x + size.x) / 2 + random_.between(0.2, 0.7)), rise};
}

void SparringPartner::beginBout(Simulation& simulation, Recording& recording, const Enemy& opponent) {
    const State& state = simulation.state();
    const Enemy* const enemy = state.find(enemy_);
    const BossFight* const fight = state.findBossFight(enemy_);
    const std::pair progress{fight ? fight->phase.value : -1,
                             enemy ? static_cast<int>(std::ceil(4 * enemy->hpRatio())) : 0};
    if (std::exchange(progress_, progress) != progress) watchingBoutsLeft_ = style_.watchingBouts;
    const double hp = enemy && enemy->alive() ? enemy->healthState.hp : -1;
    fruitlessStrikingBouts_ = hp < lowestHp_ ? 0 : fruitlessStrikingBouts_ + (isStriking_ ? 1 : 0);
    lowestHp_ = std::min(lowestHp_, hp);

    std::vector<Buttons> strikes;
    std::vector moves{Buttons{Button::Jump}};
    for (const HeroAction& action : listHeroActions(simulation))
        (action.move.held.has(Button::Attack) || action.move.held.has(Button::Cast) ? strikes : moves)
            .push_back(action.move.held);
    isStriking_ = watchingBoutsLeft_-- <= 0;
    moveButtons_ = style_.usesMoves && !isStriking_ ? moves[random_.next() % moves.size()] : Buttons{};
    strikeButtons_ = strikes.empty() ? Buttons{} : strikes[random_.chance(0.6) ? 0 : random_.next() % strikes.size()];
    waitsForCalm_ = !isStriking_ && random_.chance(0.8);
    boutStartTick_ = state.tick;
    boutEndTick_ = state.tick + (isStriking_ ? strikingBoutTicks : secondsToTicks(random_.between(0.8, 3)));

    const Vec2 place = isStriking_ ? choosePlaceToStrike(opponent) : choosePlaceToWatch(opponent);
    facing_ = facingFromDirection(opponent.body.position.x - place.x, facing_);
    recording.apply(simulation, MoveActor{playerId, place});
}

bool SparringPartner::playTick(Simulation& simulation, Recording& recording, bool isCalm) {
    const State& state = simulation.state();
    if (state.tick == 0) {
        constexpr double liftedHeight = 5;
        chooseEnemy(state);
        if (style_.liftsEnemy && stage_.isPlainRoom && stage_.content.kind(stage_.enemy).isStationary())
            recording.apply(simulation, MoveActor{enemy_, stage_.floorCentre() + Vec2{0, liftedHeight}});
    }
    const bool isBoutOver =
        state.tick >= boutEndTick_ && (isCalm || !waitsForCalm_ || state.tick >= boutEndTick_ + maxWaitForCalmTicks);
    if (isBoutOver) {
        const Enemy* const opponent = chooseOpponent(state);
        // The last enemy's death may still do harm, so the fight goes on until it is calm.
        if (!state.player.alive() || (!opponent && (isCalm || waitsForCalm_)) || state.tick >= maxSparringTicks ||
            fruitlessStrikingBouts_ > maxFruitlessStrikingBouts)
            return false;
        waitsForCalm_ = true;
        if (opponent) beginBout(simulation, recording, *opponent);
    }

    const Tick age = state.tick - boutStartTick_;
    const bool strikes = isStriking_ && age % 4 == 1 && age < strikingBoutTicks / 2;
    recording.step(simulation, age == 0 && state.player.facing != facing_ ? Buttons{buttonToward(facing_)}
                               : strikes                                  ? strikeButtons_
                               : age >= sparringMoveTicks.from && age < sparringMoveTicks.until ? moveButtons_
                                                                                                : Buttons{});
    return true;
}

} // namespace ledgehound
