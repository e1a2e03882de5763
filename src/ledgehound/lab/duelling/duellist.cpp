#include <ledgehound/lab/duelling/duellist.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace ledgehound {
namespace {

using Spring = Footstep::Spring;

/// Its delay and its sense of distance drift, and are drawn again this often.
constexpr Tick moodTicks = 30;
constexpr double reactionJitter = 0.25;
/// It minds only what would hurt it this soon.
constexpr double alarmSeconds = 0.5;
constexpr double panicSeconds = 0.25;
/// A summon is dealt with first when it is this near, or this much nearer than its master.
constexpr double summonNear = 2.5;
constexpr double fullJump = std::numeric_limits<double>::infinity();

Box swordOf(const PlayerDef& player) {
    const Body body{.size = player.size};
    const AbilityId slash = findAbility(player.abilities, player.combat.slash);
    if (!slash.valid()) return body.box();
    const auto shape = hitShapeOf(player.abilities[slash.index()].technique, body, Facing::Right);
    return shape ? shape->bounds() : body.box();
}

double gapTo(const SeenFoe& foe, const Body& body) { return distance(foe.box.clamp(body.centre()), body.centre()); }

} // namespace

Aptitude aptitudeOf(Skill skill) {
    switch (skill) {
    case Skill::Novice: return {0.40, 0.50, 0.12, 0.12, 0.15, 0.25, {0.25, 0.55}};
    case Skill::Average: return {0.27, 0.35, 0.08, 0.07, 0.09, 0.15, {0.20, 0.45}};
    case Skill::Expert: break;
    }
    return {0.18, 0.20, 0.05, 0.04, 0.05, 0.08, {0.15, 0.35}};
}

Duellist::Duellist(const Data& data, Skill skill, ActorId quarry, std::uint64_t seed)
    : data_(data), aptitude_(aptitudeOf(skill)), quarry_(quarry), seed_(seed), random_{scrambled(seed)},
      sword_(swordOf(data.player)), decidesAt_(random_.integer(0, ticksPerSecond)) {}

void Duellist::see(Glimpse glimpse) { glimpses_.push_back(std::move(glimpse)); }

Buttons Duellist::play(const OwnFigure& self, const NavMesh& mesh) {
    if (now_ == 0) step_ = {(foothold_ = self.body.position).x};
    if (now_ % moodTicks == 0) {
        delay_ = ticksIn(aptitude_.reaction * random_.between(1 - reactionJitter, 1 + reactionJitter));
        misjudgement_ = random_.between(-1, 1) * aptitude_.distanceError;
    }
    if (now_ % glanceTicks == 0) {
        believe(self.body);
        if (now_ >= decidesAt_ && !wayfinder_.crossing()) decide(self, mesh);
    }
    held_ = strike(self, move(self.body, mesh));
    ++now_;
    return held_;
}

void Duellist::believe(const Body& body) {
    while (glimpses_.size() > 1 && glimpses_[1].tick <= now_ - delay_ + glanceTicks / 2) glimpses_.pop_front();
    if (glimpses_.empty()) return;
    belief_ = glimpses_.front();
    const double age = secondsIn(now_ - belief_.tick);
    for (SeenFoe& foe : belief_.foes) {
        // A foe that runs at it will stop in front of it.
        const double room = std::max(0.0, gapTo(foe, body) - body.size.x);
        const bool coming = foe.velocity.x * (body.position.x - foe.box.centre().x) > 0;
        const double run = foe.velocity.x * age;
        foe.box = foe.box.moved({coming ? std::clamp(run, -room, room) : run, 0});
    }
    const bool inReach =
        std::ranges::any_of(belief_.foes, [&](const SeenFoe& foe) { return gapTo(foe, body) < sword_.max.x; });
    std::erase_if(belief_.perils, [&](const Peril& peril) {
        return Random::stream(seed_, peril.name).chance(aptitude_.oversight + (inReach ? aptitude_.greed : 0));
    });
    for (Peril& peril : belief_.perils) {
        Random errors = Random::stream(seed_ + 1, peril.name);
        const double shift = errors.between(-1, 1) * aptitude_.timingError - age;
        // It waits a little longer than it thinks it must, as people do.
        peril.seconds = {peril.seconds.min + shift, peril.seconds.max + shift + aptitude_.timingError};
        peril.shape.core = peril.shape.core.moved({errors.between(-1, 1) * aptitude_.distanceError, 0});
    }
}

const SeenFoe* Duellist::chooseFoe(const Body& body) const {
    const auto foe = std::ranges::min_element(belief_.foes, {}, [&](const SeenFoe& each) {
        const double gap = gapTo(each, body);
        return each.id == quarry_ || gap < summonNear ? gap : gap + summonNear;
    });
    return foe == belief_.foes.end() ? nullptr : &*foe;
}

void Duellist::decide(const OwnFigure& self, const NavMesh& mesh) {
    const Body& body = self.body;
    const SeenFoe* const foe = chooseFoe(body);
    auto here = mesh.map().below(body.centre());
    // Over a pit or spikes, it makes for the floor that it came from.
    if (!here) here = mesh.map().nearest(foothold_, 1);
    if (!here) here = mesh.map().nearest(body.position, mesh.terrain().size().x);
    if (foe == nullptr || !here) return;
    foothold_ = here->at;
    const Surface& floor = mesh.surface(here->surface);
    const Range footing = floor.footing(mesh.profile());

    journey_ = floorToFight({foe->box.centre().x, foe->box.min.y}, mesh);
    const bool beside = gapTo(*foe, body) < sword_.max.x && foe->box.ys().contains(body.centre().y);
    if (journey_ && !body.climbing() && (journey_->surface == here->surface || beside)) journey_.reset();
    step_ = closeIn(body, *foe, footing);
    if (journey_) step_.spring = Spring::None;
    dodging_ = !body.climbing() && dodge({data_, body, floor, belief_.foes, belief_.perils});
    step_.toX = footing.clamp(step_.toX);
}

Footstep Duellist::closeIn(const Body& body, const SeenFoe& foe, Range floor) {
    const double middle = foe.box.centre().x;
    const double apart = foe.box.size().x / 2 + std::max(body.size.x, 0.7 * sword_.max.x + misjudgement_);
    const double side = body.position.x < middle ? -1 : 1;
    const double gap = std::abs(body.position.x - middle);
    const auto jumpIf = [&](bool wanted, double height) {
        if (!wanted || !body.grounded()) return Spring::None;
        jumpTo_ = height;
        return Spring::Jump;
    };
    if (const double behind = middle - foe.shieldSide * apart;
        foe.shieldSide != 0 && floor.grown(body.size.x / 2).contains(behind))
        return {behind, jumpIf(side == foe.shieldSide && gap < apart + 0.3, foe.box.max.y + 0.4)};

    const double rise = foe.box.min.y - body.position.y - sword_.max.y;
    const bool overhead = rise > 0 && rise < data_.player.move.jumpHeight && gap < apart + 1;
    // It has no need to back away from what cannot sting.
    const double x = gap < apart && !foe.stings && gap > foe.box.size().x / 2 ? body.position.x : middle + side * apart;
    return {x, jumpIf(overhead, body.position.y + rise)};
}

bool Duellist::dodge(const Hunch& hunch) {
    if (hunch.perils.empty()) return false;
    const Footstep intended = journey_ ? Footstep{hunch.body.position.x + hunch.body.velocity.x} : step_;
    const Peril* const peril = hunch.foresee(intended, alarmSeconds).peril;
    if (peril == nullptr) return false;
    if (std::exchange(lastPeril_, peril->name) != peril->name && random_.chance(aptitude_.panic)) {
        step_ = {hunch.body.position.x + random_.between(-2, 2), random_.chance(0.5) ? Spring::Jump : Spring::None};
        decidesAt_ = now_ + ticksIn(panicSeconds);
    } else {
        step_ = hunch.evade(intended.toX, now_ >= dashesAt_);
    }
    jumpTo_ = fullJump;
    return true;
}

Buttons Duellist::move(const Body& body, const NavMesh& mesh) {
    if (const auto buttons = wayfinder_.cross(body, data_)) return *buttons;
    if (journey_ && !dodging_)
        if (const auto buttons = wayfinder_.lead(body, *journey_, mesh, data_)) return *buttons;
    if (body.climbing()) return held_.has(Button::Jump) ? Buttons{} : Buttons{Button::Down, Button::Jump};

    Buttons buttons = runTo(step_.toX, body, data_.player.move);
    buttons.set(Button::Jump, held_.has(Button::Jump) && body.velocity.y > 0 && body.position.y < jumpTo_);
    const Spring spring = std::exchange(step_.spring, Spring::None);
    if (spring == Spring::Jump) buttons.set(Button::Jump);
    if (spring != Spring::Dash) return buttons;
    dashesAt_ = now_ + ticksIn(data_.player.dash.duration + data_.player.dash.cooldown);
    return {Button::Dash, step_.toX > body.position.x ? Button::Right : Button::Left};
}

Buttons Duellist::strike(const OwnFigure& self, Buttons buttons) {
    const Body& body = self.body;
    const SeenFoe* const foe = chooseFoe(body);
    if (foe == nullptr || wayfinder_.crossing() || buttons.has(Button::Dash)) return buttons;
    const Vec2 offset = foe->box.centre() - body.position;
    const Facing toward = facingAlong(offset.x, self.facing);
    if (foe->shieldSide == -sign(toward) && std::abs(step_.toX - body.position.x) > body.size.x) return buttons;

    const Box blade = Box::spanning(faced(sword_.min, toward), faced(sword_.max, toward)).moved(body.position);
    const Box underfoot = body.box().moved({0, -body.size.y});
    const bool above = !body.grounded() && body.velocity.y < 0 && body.position.y > foe->box.centre().y &&
                       foe->shieldSide == 0 && underfoot.overlaps(foe->box);
    if (!above && !blade.grown({misjudgement_, 0}).overlaps(foe->box)) return buttons;
    if (!above && self.facing != toward) {
        const bool still = !buttons.has(Button::Left) && !buttons.has(Button::Right);
        if (still) buttons.set(toward == Facing::Right ? Button::Right : Button::Left);
        return buttons;
    }
    if (now_ < strikesAt_) return buttons;
    strikesAt_ = now_ + ticksIn(random_.between(aptitude_.cadence.min, aptitude_.cadence.max));
    buttons.set(Button::Attack);
    buttons.set(Button::Down, above);
    return buttons;
}

} // namespace ledgehound
