#pragma once

#include <ledgehound/core/random.hpp>
#include <ledgehound/core/time.hpp>
#include <ledgehound/defs/ability/motion_def.hpp>
#include <ledgehound/defs/ids.hpp>

namespace ledgehound {

struct CombatContext;

/// Turns Numbers into values. Two sources with the same seed draw the same values in the same order, so a range need
/// not be stored: whoever needs it draws it again.
class NumberSource {
public:
    /// Gives each number's typical value.
    NumberSource() = default;
    /// Formulas read `owner` and its `target`. With no owner, they have their typical values.
    NumberSource(const CombatContext* owner, ActorId target, std::uint64_t seed)
        : owner_(owner), target_(target), random_(Random{seed}) {}

    double operator()(const Number& number) { return number.isConstant() ? number.min : drawVarying(number); }
    int whole(const Number& number);
    /// A point within `extent` of the origin, on each axis.
    Vec2 offsetWithin(Vec2 extent);
    std::uint64_t nextSeed() { return random_ ? random_->next() : 0; }
    /// An empty condition is true.
    bool holds(std::string_view condition) const;

private:
    double drawVarying(const Number& number);

    const CombatContext* owner_ = nullptr;
    ActorId target_;
    std::optional<Random> random_;
};

} // namespace ledgehound
