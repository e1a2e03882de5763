#pragma once

#include <ledgehound/lab/fair/escape_timing.hpp>

namespace ledgehound {

struct Escape {
    InputPlan plan;
    double dodgeChance = 0;
};

enum class EscapeSearchEffort : std::uint8_t {
    /// It stops at any escape, and does not estimate its chance.
    First,
    /// It stops at one that nearly always works.
    Quick,
    /// It tries every move from every tick, and looks for alternatives.
    Thorough
};

/// Builds escapes a step at a time: each step is a move that puts off the next hit. The best comes first. Finding none
/// proves nothing.
std::vector<Escape> findEscapes(PlanTester& tester, const HumanTiming& timing, EscapeSearchEffort effort);

/// Refines a plan that escapes, and estimates its chance closely.
Escape makeRefinedEscape(PlanTester& tester, const InputPlan& plan, const HumanTiming& timing);

/// An escape that begins as late as any that is found. The same plan fails a tick later.
InputPlan findLatestEscape(PlanTester& tester, const InputPlan& knownEscape);

/// The first of so many random plans that escapes.
std::optional<InputPlan> findRandomEscape(PlanTester& tester, Tick earliestTick, int tries, Random& random);

} // namespace ledgehound
