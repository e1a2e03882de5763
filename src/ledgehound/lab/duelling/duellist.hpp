#pragma once

#include <ledgehound/lab/duel.hpp>
#include <ledgehound/lab/duelling/evasion.hpp>
#include <ledgehound/lab/duelling/wayfinder.hpp>

#include <deque>
#include <vector>

namespace ledgehound {

/// What sets one skill apart from another.
struct Aptitude {
    /// Seconds by which all that it sees is out of date, on average.
    double reaction = 0;
    /// The most by which it misjudges a distance in tiles, and a moment in seconds.
    double distanceError = 0;
    double timingError = 0;
    /// The shares of attacks that it overlooks, that it answers with any move at all, and that it ignores for the sake
    /// of one more blow.
    double oversight = 0;
    double panic = 0;
    double greed = 0;
    /// Seconds between two presses of Attack.
    Range cadence;
};

Aptitude aptitudeOf(Skill skill);

/// A bot that fights with buttons alone, by what it saw a moment ago.
class Duellist {
public:
    /// It looks, and changes its mind, once in this many ticks.
    static constexpr Tick glanceTicks = 3;

    /// Of `data` it reads only gravity and the player's own moves.
    Duellist(const Data& data, Skill skill, ActorId quarry, std::uint64_t seed);

    void see(Glimpse glimpse);
    /// Call once a tick. `mesh` is the room's for `guideProfileOf`.
    Buttons play(const OwnFigure& self, const NavMesh& mesh);

private:
    void believe(const Body& body);
    const SeenFoe* chooseFoe(const Body& body) const;
    void decide(const OwnFigure& self, const NavMesh& mesh);
    Footstep closeIn(const Body& body, const SeenFoe& foe, Range floor);
    bool dodge(const Hunch& hunch);
    Buttons move(const Body& body, const NavMesh& mesh);
    Buttons strike(const OwnFigure& self, Buttons buttons);

    const Data& data_;
    Aptitude aptitude_;
    ActorId quarry_;
    std::uint64_t seed_;
    Random random_;
    /// Its first blow's area, from its feet, when it faces right.
    Box sword_;

    Tick now_ = 0;
    std::deque<Glimpse> glimpses_;
    /// The glimpse that it has taken in, carried forward to the present with its errors.
    Glimpse belief_;
    Tick delay_ = 0;
    double misjudgement_ = 0;

    Wayfinder wayfinder_;
    /// Set while its foe is on another floor.
    std::optional<Spot> journey_;
    /// The last place on a floor that it was over.
    Vec2 foothold_;
    Footstep step_;
    bool dodging_ = false;
    /// It lets go of Jump at this height.
    double jumpTo_ = 0;
    Buttons held_;

    Tick decidesAt_ = 0;
    Tick strikesAt_ = 0;
    Tick dashesAt_ = 0;
    std::uint64_t lastPeril_ = 0;
};

} // namespace ledgehound
