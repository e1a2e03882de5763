#include <ledgehound/combat/hitboxes.hpp>
#include <ledgehound/lab/duel/duel_bot.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace ledgehound {
namespace {

/// The bot's reaction delay and distance error are drawn again this often.
constexpr Tick errorRerollTicks = 30;
constexpr double reactionJitter = 0.25;
/// The bot reacts only to threats that would hit this soon.
constexpr double threatHorizonSeconds = 0.5;
constexpr double panicSeconds = 0.25;
/// A summon is attacked first when it is this near, or this much nearer than its summoner.
constexpr double summonPriorityDistance = 2.5;
constexpr double fullJumpReleaseHeight = std::numeric_limits<double>::infinity();

/// It heals only this far from its enemy.
constexpr double minHealingDistance = 4;
/// After this long in one place, away from its enemy, it jumps forward for that long.
constexpr Tick blockedTicks = 2 * ticksPerSecond;
constexpr Tick obstacleJumpTicks = 24;

Box findPlainAttackReach(const PlayerDef& player, std::span<const MoveProfile> moves) {
    for (const MoveProfile& move : moves)
        if (move.reach && !move.needsAir) return *move.reach;
    return Box::fromFeet({}, player.size);
}

double distanceToObservedEnemy(const ObservedEnemy& enemy, const Body& body) {
    return distance(enemy.box.clamp(body.centre()), body.centre());
}

} // namespace

BotSkillParams getBotSkillParams(BotSkill skill) {
    switch (skill) {
    case BotSkill::Novice: return {0.40, 0.50, 0.12, 0.12, 0.15, 0.25, {0.25, 0.55}};
    case BotSkill::Average: return {0.27, 0.35, 0.08, 0.07, 0.09, 0.15, {0.20, 0.45}};
    case BotSkill::Expert: break;
    }
    return {0.18, 0.20, 0.05, 0.04, 0.05, 0.08, {0.15, 0.35}};
}

DuelBot::DuelBot(const Data& data, std::span<const MoveProfile> moves, BotSkill skill, std::uint64_t seed)
    : data_(data), moves_(moves), skillParams_(getBotSkillParams(skill)), seed_(seed), random_{mixBits(seed)},
      attackBox_(findPlainAttackReach(data.player, moves)), nextDecisionTick_(random_.intBetween(0, ticksPerSecond)),
      moveReadyTicks_(moves.size()) {}

bool DuelBot::canUse(const MoveProfile& move, const BotSelfState& self) const {
    return now_ >= moveReadyTicks_[static_cast<std::size_t>(&move - moves_.data())] && self.meter >= move.cost &&
           !(move.needsAir && self.body.grounded());
}

Buttons DuelBot::startAction(const MoveProfile& move) {
    moveReadyTicks_[static_cast<std::size_t>(&move - moves_.data())] =
        now_ + (move.buttons.has(Button::Attack) ? 0 : move.repeatTicks);
    actionButtons_ = move.buttons;
    isHoldingDefence_ = move.isDefence && move.lastsWhileHeld;
    actionReleaseTick_ = now_ + move.holdTicks;
    return move.buttons;
}

void DuelBot::addObservation(BotObservation observation) { observations_.push_back(std::move(observation)); }

Buttons DuelBot::computeButtons(const BotSelfState& self, const NavMesh& mesh) {
    if (now_ == 0) currentMove_ = {(lastFloorPoint_ = self.body.position).x};
    if (now_ % errorRerollTicks == 0) {
        reactionDelayTicks_ =
            secondsToTicks(skillParams_.reactionSeconds * random_.between(1 - reactionJitter, 1 + reactionJitter));
        distanceError_ = random_.between(-1, 1) * skillParams_.maxDistanceError;
    }
    if (now_ % observeIntervalTicks == 0) {
        updateEstimatedObservation(self.body);
        holdDefenceWhileThreatened(self.body);
        if (now_ >= nextDecisionTick_ && !navigator_.isTraversingLink()) decide(self, mesh);
    }
    const Buttons moveButtons = jumpIfBlocked(self.body, computeMoveButtons(self.body, mesh));
    heldButtons_ = now_ < actionReleaseTick_ ? moveButtons | actionButtons_ : addAttackButtons(self, moveButtons);
    ++now_;
    return heldButtons_;
}

void DuelBot::updateEstimatedObservation(const Body& body) {
    while (observations_.size() > 1 && observations_[1].tick <= now_ - reactionDelayTicks_ + observeIntervalTicks / 2)
        observations_.pop_front();
    if (observations_.empty()) return;
    estimatedObservation_ = observations_.front();
    const double age = secondsIn(now_ - estimatedObservation_.tick);
    for (ObservedEnemy& enemy : estimatedObservation_.enemies) {
        // An enemy that runs at the bot will stop in front of it.
        const double room = std::max(0.0, distanceToObservedEnemy(enemy, body) - body.size.x);
        const bool coming = enemy.velocity.x * (body.position.x - enemy.box.centre().x) > 0;
        const double run = enemy.velocity.x * age;
        enemy.box = enemy.box.translated({coming ? std::clamp(run, -room, room) : run, 0});
    }
    const bool inReach = std::ranges::any_of(estimatedObservation_.enemies, [&](const ObservedEnemy& enemy) {
        return distanceToObservedEnemy(enemy, body) < attackBox_.max.x;
    });
    std::erase_if(estimatedObservation_.threats, [&](const Threat& threat) {
        return Random::fromSeedAndStream(seed_, threat.id)
            .chance(skillParams_.overlookThreatChance + (inReach ? skillParams_.attackInsteadOfDodgeChance : 0));
    });
    for (Threat& threat : estimatedObservation_.threats) {
        Random errors = Random::fromSeedAndStream(seed_ + 1, threat.id);
        const double shift = errors.between(-1, 1) * skillParams_.maxTimingErrorSeconds - age;
        // It waits a little longer than it thinks it must, as people do.
        threat.damageWindowSeconds = {threat.damageWindowSeconds.min + shift,
                                      threat.damageWindowSeconds.max + shift + skillParams_.maxTimingErrorSeconds};
        threat.shape.coreBox =
            threat.shape.coreBox.translated({errors.between(-1, 1) * skillParams_.maxDistanceError, 0});
    }
}

void DuelBot::holdDefenceWhileThreatened(const Body& body) {
    if (!isHoldingDefence_ || now_ >= actionReleaseTick_) return;
    const Box standing = Box::fromFeet(body.position, data_.player.size);
    for (const Threat& threat : estimatedObservation_.threats)
        for (Tick tick = 0; tick < secondsToTicks(threatHorizonSeconds); ++tick)
            if (threat.hitsAt(standing, secondsIn(tick)))
                nextDecisionTick_ = actionReleaseTick_ =
                    std::max(actionReleaseTick_, now_ + tick + observeIntervalTicks);
}

const ObservedEnemy* DuelBot::chooseTarget(const Body& body) const {
    const auto enemy = std::ranges::min_element(estimatedObservation_.enemies, {}, [&](const ObservedEnemy& each) {
        const double gap = distanceToObservedEnemy(each, body);
        return !each.isSummon || gap < summonPriorityDistance ? gap : gap + summonPriorityDistance;
    });
    return enemy == estimatedObservation_.enemies.end() ? nullptr : &*enemy;
}

void DuelBot::decide(const BotSelfState& self, const NavMesh& mesh) {
    const Body& body = self.body;
    const ObservedEnemy* const enemy = chooseTarget(body);
    auto here = mesh.surfaceMap().floorBelow(body.centre());
    // Over a pit or spikes, it steers back to the floor that it came from.
    if (!here) here = mesh.surfaceMap().nearest(lastFloorPoint_, 1);
    if (!here) here = mesh.surfaceMap().nearest(body.position, mesh.terrain().size().x);
    if (enemy == nullptr || !here) return;
    lastFloorPoint_ = here->at;
    const Surface& floor = mesh.surface(here->surface);
    const Range standableXs = floor.standableRange(mesh.profile());

    navGoal_ = findFloorToAttackFrom({enemy->box.centre().x, enemy->box.min.y}, mesh);
    const bool beside =
        distanceToObservedEnemy(*enemy, body) < attackBox_.max.x && enemy->box.ys().contains(body.centre().y);
    if (navGoal_ && !body.climbing() && (navGoal_->surface == here->surface || beside)) navGoal_.reset();
    currentMove_ = planApproach(body, *enemy, standableXs);
    if (navGoal_) currentMove_.jumps = false;
    dodging_ = (!body.climbing() &&
                planDodge({data_, body, floor, estimatedObservation_.enemies, estimatedObservation_.threats}, self)) ||
               tryPlanHeal(self, *enemy);
    if (!currentMove_.action) currentMove_.targetX = standableXs.clamp(currentMove_.targetX);
}

bool DuelBot::tryPlanHeal(const BotSelfState& self, const ObservedEnemy& enemy) {
    const auto heal =
        std::ranges::find_if(moves_, [&](const MoveProfile& move) { return move.heals && canUse(move, self); });
    if (heal == moves_.end() || self.missingHp < 1 || !self.body.grounded() || !estimatedObservation_.threats.empty() ||
        distanceToObservedEnemy(enemy, self.body) < minHealingDistance)
        return false;
    currentMove_ = {self.body.position.x, false, &*heal};
    return true;
}

BotDodgeMove DuelBot::planApproach(const Body& body, const ObservedEnemy& enemy, Range floor) {
    const double middle = enemy.box.centre().x;
    const double apart = enemy.box.size().x / 2 + std::max(body.size.x, 0.7 * attackBox_.max.x + distanceError_);
    const double side = body.position.x < middle ? -1 : 1;
    const double gap = std::abs(body.position.x - middle);
    const auto jumpIf = [&](bool wanted, double height) {
        if (!wanted || !body.grounded()) return false;
        jumpReleaseHeight_ = height;
        return true;
    };
    if (const double behind = middle - enemy.shieldedSideSign * apart;
        enemy.shieldedSideSign != 0 && floor.expanded(body.size.x / 2).contains(behind))
        return {behind, jumpIf(side == enemy.shieldedSideSign && gap < apart + 0.3, enemy.box.max.y + 0.4)};

    const double rise = enemy.box.min.y - body.position.y - attackBox_.max.y;
    const bool overhead = rise > 0 && rise < data_.player.move.jumpHeight && gap < apart + 1;
    // There is no need to back away from an enemy without contact damage.
    const double x = gap < apart && !enemy.hasContactDamage && gap > enemy.box.size().x / 2 ? body.position.x
                                                                                            : middle + side * apart;
    return {x, jumpIf(overhead, body.position.y + rise)};
}

bool DuelBot::planDodge(const DodgePredictor& predictor, const BotSelfState& self) {
    if (predictor.threats.empty()) return false;
    const BotDodgeMove intended =
        navGoal_ ? BotDodgeMove{predictor.body.position.x + predictor.body.velocity.x} : currentMove_;
    const Threat* const threat = predictor.predict(intended, threatHorizonSeconds).threat;
    if (threat == nullptr) return false;
    if (std::exchange(lastThreatId_, threat->id) != threat->id && random_.chance(skillParams_.randomDodgeChance)) {
        currentMove_ = {predictor.body.position.x + random_.between(-2, 2), random_.chance(0.5)};
        nextDecisionTick_ = now_ + secondsToTicks(panicSeconds);
    } else {
        std::vector<const MoveProfile*> defences;
        for (const MoveProfile& move : moves_)
            if (move.isDefence && canUse(move, self)) defences.push_back(&move);
        currentMove_ = predictor.chooseSafestMove(
            intended.targetX, self.body.grounded() || (self.hasAirJump && !heldButtons_.has(Button::Jump)), defences);
    }
    jumpReleaseHeight_ = fullJumpReleaseHeight;
    return true;
}

Buttons DuelBot::computeMoveButtons(const Body& body, const NavMesh& mesh) {
    if (const auto buttons = navigator_.continueTraversal(body, data_)) return *buttons;
    if (navGoal_ && !dodging_)
        if (const auto buttons = navigator_.steerTowards(body, *navGoal_, mesh, data_)) return *buttons;
    if (body.climbing()) return heldButtons_.has(Button::Jump) ? Buttons{} : Buttons{Button::Down, Button::Jump};

    Buttons buttons = buttonsToRunTo(currentMove_.targetX, body, data_.player.move);
    buttons.set(Button::Jump,
                heldButtons_.has(Button::Jump) && body.velocity.y > 0 && body.position.y < jumpReleaseHeight_);
    if (std::exchange(currentMove_.jumps, false)) buttons.set(Button::Jump);
    const MoveProfile* const action = std::exchange(currentMove_.action, nullptr);
    if (!action) return buttons;
    // It sticks to an action that is held.
    nextDecisionTick_ = now_ + action->holdTicks;
    const double offset = currentMove_.targetX - body.position.x;
    return startAction(*action) | (offset == 0 ? Buttons{} : Buttons{offset > 0 ? Button::Right : Button::Left});
}

/// Its navmesh knows nothing of props, so it jumps over whatever stops its run.
Buttons DuelBot::jumpIfBlocked(const Body& body, Buttons buttons) {
    const ObservedEnemy* const enemy = chooseTarget(body);
    const bool isFighting = !enemy || distanceToObservedEnemy(*enemy, body) < attackBox_.max.x;
    if (isFighting || distance(body.position, lastProgress_.position) > 1) {
        lastProgress_ = {body.position, now_};
    } else if (now_ - lastProgress_.tick > blockedTicks && body.grounded() && !dodging_) {
        const bool goesLeft =
            buttons.has(Button::Left) || (!buttons.has(Button::Right) && enemy->box.centre().x < body.position.x);
        obstacleJump_ = {{Button::Run, Button::Jump, goesLeft ? Button::Left : Button::Right},
                         now_ + obstacleJumpTicks};
        lastProgress_.tick = now_;
    }
    return now_ < obstacleJump_.endTick ? obstacleJump_.buttons : buttons;
}

/// Of those that reach, the one that costs the most. It saves for a heal when it is hurt.
const MoveProfile* DuelBot::chooseStrike(const BotSelfState& self, const ObservedEnemy& enemy, Facing toward) const {
    const Body& body = self.body;
    const bool saves = self.missingHp >= 1 && std::ranges::any_of(moves_, &MoveProfile::heals);
    const MoveProfile* best = nullptr;
    for (const MoveProfile& move : moves_) {
        if (!move.reach || !canUse(move, self) || (saves && move.cost > 0)) continue;
        const bool isDownward = move.buttons.has(Button::Down);
        if (isDownward &&
            (body.velocity.y >= 0 || body.position.y <= enemy.box.centre().y || enemy.shieldedSideSign != 0))
            continue;
        const Box reach =
            Box::fromCorners(mirrorByFacing(move.reach->min, toward), mirrorByFacing(move.reach->max, toward))
                .translated(body.position);
        if (reach.expanded({distanceError_, 0}).overlaps(enemy.box) && (!best || move.cost > best->cost || isDownward))
            best = &move;
    }
    return best;
}

Buttons DuelBot::addAttackButtons(const BotSelfState& self, Buttons buttons) {
    const Body& body = self.body;
    const ObservedEnemy* const enemy = chooseTarget(body);
    if (enemy == nullptr || navigator_.isTraversingLink()) return buttons;
    const Vec2 offset = enemy->box.centre() - body.position;
    const Facing toward = facingFromDirection(offset.x, self.facing);
    if (enemy->shieldedSideSign == -sign(toward) && std::abs(currentMove_.targetX - body.position.x) > body.size.x)
        return buttons;

    const MoveProfile* const strike = chooseStrike(self, *enemy, toward);
    if (!strike) return buttons;
    if (!strike->buttons.has(Button::Down) && !strike->buttons.has(Button::Up) && self.facing != toward) {
        const bool still = !buttons.has(Button::Left) && !buttons.has(Button::Right);
        if (still) buttons.set(toward == Facing::Right ? Button::Right : Button::Left);
        return buttons;
    }
    if (now_ < nextAttackTick_) return buttons;
    nextAttackTick_ = now_ + secondsToTicks(random_.between(skillParams_.attackIntervalSeconds.min,
                                                            skillParams_.attackIntervalSeconds.max));
    return buttons | startAction(*strike);
}

} // namespace ledgehound
