#pragma once

#include <ledgehound/lab/fair/fairness_stage.hpp>
#include <ledgehound/lab/hero_moves.hpp>
#include <ledgehound/sim/history/recording.hpp>

namespace ledgehound {

struct SparringStyle {
    std::uint64_t seed = 1;
    /// Which of the room's enemies of the studied kind it goes to, counted round and round.
    std::size_t opponentNumber = 0;
    bool isGod = true;
    /// How often it stands and waits, each time that the enemy's phase or its quarter of hp changes.
    int watchingBouts = 5;
    /// In the plain room, an enemy that cannot move is put in the air, as it may only attack downward.
    bool liftsEnemy = false;
    /// While it watches, it also jumps, dashes and uses its other moves, as some attacks answer only those.
    bool usesMoves = false;
};

/// A player that draws an enemy's attacks out. It teleports from place to place, and stands there or strikes.
class SparringPartner {
public:
    SparringPartner(const FairnessStage& stage, const SparringStyle& style)
        : stage_(stage), style_(style), random_{mixBits(style.seed)} {}

    /// Runs and records a tick. False, with no tick run, once the fight is over. `isCalm`: no attack is under way.
    bool playTick(Simulation& simulation, Recording& recording, bool isCalm);

    /// The studied enemy, or one that came of it.
    bool isOpponent(const Enemy& enemy) const { return enemy.firstAncestor() == enemy_ || enemy.id == enemy_; }
    /// Since when it has stood still.
    Tick idleSinceTick() const { return isStriking_ || !moveButtons_.empty() ? neverTick / 2 : boutStartTick_ + 2; }

private:
    void chooseEnemy(const State& state);
    const Enemy* chooseOpponent(const State& state);
    void beginBout(Simulation& simulation, Recording& recording, const Enemy& opponent);
    Vec2 choosePlaceToWatch(const Enemy& opponent);
    Vec2 choosePlaceToStrike(const Enemy& opponent);

    const FairnessStage& stage_;
    SparringStyle style_;
    Random random_;
    ActorId enemy_;
    /// The phase and the quarter of hp that it has watched.
    std::pair<int, int> progress_{-2, 0};
    int watchingBoutsLeft_ = 0;
    double lowestHp_ = std::numeric_limits<double>::infinity();
    int fruitlessStrikingBouts_ = 0;

    bool isStriking_ = false;
    bool waitsForCalm_ = false;
    Tick boutStartTick_ = 0;
    Tick boutEndTick_ = 0;
    Facing facing_ = Facing::Right;
    Buttons strikeButtons_;
    /// What it presses once in a bout of watching.
    Buttons moveButtons_;
};

} // namespace ledgehound
