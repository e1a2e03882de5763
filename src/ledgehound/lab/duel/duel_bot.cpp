#include <ledgehound/combat/hitboxes.hpp>
#include <ledgehound/lab/duel/duel_bot.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace ledgehound {
namespace {

using DodgeAction = BotDodgeMove::DodgeAction;

/// The bot's reaction delay and distance error are drawn again this often.
constexpr Tick errorRerollTicks = 30;
constexpr double reactionJitter = 0.25;
/// The bot reacts only to threats that would hit this soon.
constexpr double threatHorizonSeconds = 0.5;
constexpr double panicSeconds = 0.25;
/// A summon is attacked first when it is this near, or this much nearer than its summoner.
constexpr double summonPriorityDistance = 2.5;
constexpr double fullJumpReleaseHeight = std::numeric_limits<double>::infinity();

Box computePlayerAttackBox(const PlayerDef& player) {
    const Body body{.size = player.size};
    const AbilityId slash = findAbility(player.abilities, player.combat.slashAbilityId);
    if (!slash.valid()) return body.box();
    const auto shape = findFirstHitShape(makeMoveset(player).abilities[slash.index()], body, Facing::Right);
    return shape ? shape->bounds() : body.box();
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

DuelBot::DuelBot(const Data& data, BotSkill skill, ActorId targetId, std::uint64_t seed)
    : data_(data), skillParams_(getBotSkillParams(skill)), targetId_(targetId), seed_(seed), random_{mixBits(seed)},
      attackBox_(computePlayerAttackBox(data.player)), nextDecisionTick_(random_.intBetween(0, ticksPerSecond)) {}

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
        if (now_ >= nextDecisionTick_ && !navigator_.isTraversingLink()) decide(self, mesh);
    }
    heldButtons_ = addAttackButtons(self, computeMoveButtons(self.body, mesh));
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

const ObservedEnemy* DuelBot::chooseTarget(const Body& body) const {
    const auto enemy = std::ranges::min_element(estimatedObservation_.enemies, {}, [&](const ObservedEnemy& each) {
        const double gap = distanceToObservedEnemy(each, body);
        return each.id == targetId_ || gap < summonPriorityDistance ? gap : gap + summonPriorityDistance;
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
    if (navGoal_) currentMove_.action = DodgeAction::None;
    dodging_ = !body.climbing() &&
               planDodge({data_, body, floor, estimatedObservation_.enemies, estimatedObservation_.threats});
    currentMove_.targetX = standableXs.clamp(currentMove_.targetX);
}

BotDodgeMove DuelBot::planApproach(const Body& body, const ObservedEnemy& enemy, Range floor) {
    const double middle = enemy.box.centre().x;
    const double apart = enemy.box.size().x / 2 + std::max(body.size.x, 0.7 * attackBox_.max.x + distanceError_);
    const double side = body.position.x < middle ? -1 : 1;
    const double gap = std::abs(body.position.x - middle);
    const auto jumpIf = [&](bool wanted, double height) {
        if (!wanted || !body.grounded()) return DodgeAction::None;
        jumpReleaseHeight_ = height;
        return DodgeAction::Jump;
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

bool DuelBot::planDodge(const DodgePredictor& predictor) {
    if (predictor.threats.empty()) return false;
    const BotDodgeMove intended =
        navGoal_ ? BotDodgeMove{predictor.body.position.x + predictor.body.velocity.x} : currentMove_;
    const Threat* const threat = predictor.predict(intended, threatHorizonSeconds).threat;
    if (threat == nullptr) return false;
    if (std::exchange(lastThreatId_, threat->id) != threat->id && random_.chance(skillParams_.randomDodgeChance)) {
        currentMove_ = {predictor.body.position.x + random_.between(-2, 2),
                        random_.chance(0.5) ? DodgeAction::Jump : DodgeAction::None};
        nextDecisionTick_ = now_ + secondsToTicks(panicSeconds);
    } else {
        currentMove_ = predictor.chooseSafestMove(intended.targetX, now_ >= nextDashTick_);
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
    const DodgeAction action = std::exchange(currentMove_.action, DodgeAction::None);
    if (action == DodgeAction::Jump) buttons.set(Button::Jump);
    if (action != DodgeAction::Dash) return buttons;
    nextDashTick_ = now_ + secondsToTicks(data_.player.dash.duration + data_.player.dash.cooldown);
    return {Button::Dash, currentMove_.targetX > body.position.x ? Button::Right : Button::Left};
}

Buttons DuelBot::addAttackButtons(const BotSelfState& self, Buttons buttons) {
    const Body& body = self.body;
    const ObservedEnemy* const enemy = chooseTarget(body);
    if (enemy == nullptr || navigator_.isTraversingLink() || buttons.has(Button::Dash)) return buttons;
    const Vec2 offset = enemy->box.centre() - body.position;
    const Facing toward = facingFromDirection(offset.x, self.facing);
    if (enemy->shieldedSideSign == -sign(toward) && std::abs(currentMove_.targetX - body.position.x) > body.size.x)
        return buttons;

    const Box blade = Box::fromCorners(mirrorByFacing(attackBox_.min, toward), mirrorByFacing(attackBox_.max, toward))
                          .translated(body.position);
    const Box underfoot = body.box().translated({0, -body.size.y});
    const bool above = !body.grounded() && body.velocity.y < 0 && body.position.y > enemy->box.centre().y &&
                       enemy->shieldedSideSign == 0 && underfoot.overlaps(enemy->box);
    if (!above && !blade.expanded({distanceError_, 0}).overlaps(enemy->box)) return buttons;
    if (!above && self.facing != toward) {
        const bool still = !buttons.has(Button::Left) && !buttons.has(Button::Right);
        if (still) buttons.set(toward == Facing::Right ? Button::Right : Button::Left);
        return buttons;
    }
    if (now_ < nextAttackTick_) return buttons;
    nextAttackTick_ = now_ + secondsToTicks(random_.between(skillParams_.attackIntervalSeconds.min,
                                                            skillParams_.attackIntervalSeconds.max));
    buttons.set(Button::Attack);
    buttons.set(Button::Down, above);
    return buttons;
}

} // namespace ledgehound
