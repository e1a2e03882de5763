#pragma once

#include <ledgehound/core/enum_names.hpp>
#include <ledgehound/core/function_ref.hpp>

#include <optional>
#include <string_view>

/// Conditions and computed numbers, such as "hp_ratio < 0.5 and not enraged" or "4 + 2 * rage". True is 1, and false
/// is 0.
namespace ledgehound {

inline constexpr std::size_t maxFormulaLength = 200;

/// The names that every formula may read, beside its owner's variables, modifiers, parts and abilities.
enum class BuiltInValue : std::uint8_t {
    Hp,
    HpRatio,
    Grounded,
    Holding,
    Summons,
    Allies,
    Shots,
    InWindup,
    InActive,
    InRecovery,
    HasTarget,
    Distance,
    DistanceX,
    TargetHeight,
    TargetAbove,
    TargetBelow,
    TargetBehind,
    TargetFacing,
    TargetAirborne,
    TargetAttacking,
    TargetDashing,
    TargetHpRatio
};
constexpr auto enumValueNames(BuiltInValue) {
    return names("hp", "hp_ratio", "grounded", "holding", "summons", "allies", "shots", "in_windup", "in_active",
                 "in_recovery", "has_target", "distance", "distance_x", "target_height", "target_above", "target_below",
                 "target_behind", "target_facing", "target_airborne", "target_attacking", "target_dashing",
                 "target_hp_ratio");
}

enum class FormulaError : std::uint8_t {
    None,
    UnknownName,
    ExpectedValue,
    ExpectedClosingBracket,
    UnexpectedText,
    TooLong
};

struct FormulaResult {
    /// Always finite: a division by zero gives 0.
    double value = 0;
    FormulaError error = FormulaError::None;
    /// The word at which the error was found. It is empty at the end of the text.
    std::string_view word;
};

/// The value of a name, or nothing if there is no such name.
using FormulaNameLookup = FunctionRef<std::optional<double>(std::string_view)>;

/// It allocates nothing, and looks up every name, even one that cannot change the result.
FormulaResult evaluateFormula(std::string_view formula, FormulaNameLookup lookUp);

/// Whether a formula would read this as one name, and not as a keyword, a function or a number.
bool isFormulaName(std::string_view word);

} // namespace ledgehound
