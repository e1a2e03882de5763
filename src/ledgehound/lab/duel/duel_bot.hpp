#pragma once

#include <ledgehound/lab/duel/bot_navigator.hpp>
#include <ledgehound/lab/duel/dodge_predictor.hpp>
#include <ledgehound/lab/duel/duel.hpp>

#include <deque>
#include <vector>

namespace ledgehound {

struct BotSkillParams {
    /// The average age of what the bot observes.
    double reactionSeconds = 0;
    /// The most by which it misjudges a distance in tiles, and a moment in seconds.
    double maxDistanceError = 0;
    double maxTimingErrorSeconds = 0;
    /// The fractions of attacks that it overlooks, that it answers with a random move, and that it ignores to land one
    /// more hit.
    double overlookThreatChance = 0;
    double randomDodgeChance = 0;
    double attackInsteadOfDodgeChance = 0;
    /// Seconds between two presses of Attack.
    Range attackIntervalSeconds;
};

BotSkillParams getBotSkillParams(BotSkill skill);

/// A bot that fights using only buttons, from delayed observations.
class DuelBot {
public:
    /// It observes and decides once in this many ticks.
    static constexpr Tick observeIntervalTicks = 3;

    /// Of `data` it reads only gravity and the player's own moves.
    DuelBot(const Data& data, std::span<const MoveProfile> moves, BotSkill skill, std::uint64_t seed);

    void addObservation(BotObservation observation);
    /// Call once a tick. `mesh` is the room's for `makeBotAgentParams`.
    Buttons computeButtons(const BotSelfState& self, const NavMesh& mesh);

private:
    void updateEstimatedObservation(const Body& body);
    void holdDefenceWhileThreatened(const Body& body);
    const ObservedEnemy* chooseTarget(const Body& body) const;
    void decide(const BotSelfState& self, const NavMesh& mesh);
    BotDodgeMove planApproach(const Body& body, const ObservedEnemy& enemy, Range floor);
    bool planDodge(const DodgePredictor& predictor, const BotSelfState& self);
    bool canUse(const MoveProfile& move, const BotSelfState& self) const;
    Buttons startAction(const MoveProfile& move);
    bool tryPlanHeal(const BotSelfState& self, const ObservedEnemy& enemy);
    const MoveProfile* chooseStrike(const BotSelfState& self, const ObservedEnemy& enemy, Facing toward) const;
    Buttons computeMoveButtons(const Body& body, const NavMesh& mesh);
    Buttons jumpIfBlocked(const Body& body, Buttons buttons);
    Buttons addAttackButtons(const BotSelfState& self, Buttons buttons);

    const Data& data_;
    std::span<const MoveProfile> moves_;
    BotSkillParams skillParams_;

    std::uint64_t seed_;
    Random random_;
    /// The reach of its plain attack, relative to its feet, when it faces right.
    Box attackBox_;

    Tick now_ = 0;
    std::deque<BotObservation> observations_;
    /// The delayed observation, extrapolated to the present with the bot's errors.
    BotObservation estimatedObservation_;
    Tick reactionDelayTicks_ = 0;
    double distanceError_ = 0;

    BotNavigator navigator_;
    /// Set while the enemy is on another floor.
    std::optional<SurfacePoint> navGoal_;
    /// The last place on a floor that it was over.
    Vec2 lastFloorPoint_;
    BotDodgeMove currentMove_;
    bool dodging_ = false;
    /// It lets go of Jump at this height.
    double jumpReleaseHeight_ = 0;
    Buttons heldButtons_;

    Tick nextDecisionTick_ = 0;
    Tick nextAttackTick_ = 0;
    /// For each of its moves, when it can be used again.
    std::vector<Tick> moveReadyTicks_;
    /// The buttons of the action under way are held until then.
    Buttons actionButtons_;
    Tick actionReleaseTick_ = 0;
    bool isHoldingDefence_ = false;
    std::uint64_t lastThreatId_ = 0;
    struct {
        Vec2 position;
        Tick tick = 0;
    } lastProgress_;
    struct {
        Buttons buttons;
        Tick endTick = 0;
    } obstacleJump_;
};

} // namespace ledgehound
