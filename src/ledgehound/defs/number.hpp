#pragma once

#include <ledgehound/core/box.hpp>

#include <optional>
#include <string>

namespace ledgehound {

/// A number as a file may give it: a constant, a range to draw from, or a formula.
struct Number {
    double min = 0;
    double max = 0;
    /// If there is one, it replaces `min` and `max`.
    std::string formula;
    /// What a formula's result is clamped to. `makeMoveset` copies it from the key's declaration.
    Range limits;

    Number() = default;
    Number(double constant) : min(constant), max(constant) {} // NOLINT(google-explicit-constructor)
    Number(double least, double most) : min(least), max(most) {}
    explicit Number(std::string text) : formula(std::move(text)) {}

    bool operator==(const Number& other) const {
        return min == other.min && max == other.max && formula == other.formula;
    }

    bool isConstant() const { return formula.empty() && min == max; }
    bool isAlwaysZero() const { return isConstant() && min == 0; }
    /// The middle of a range. In a Moveset, a formula has its result for the variables' starting values.
    double typical() const { return (min + max) / 2; }
};

/// The seconds of a time that is written in frames, such as "12f" or "12 frames".
std::optional<double> parseFramesAsSeconds(std::string_view text);

} // namespace ledgehound
