#pragma once

#include <ledgehound/core/diagnostic.hpp>
#include <ledgehound/defs/data.hpp>
#include <ledgehound/defs/field.hpp>

#include <optional>

namespace ledgehound {

/// Something wrong with a value, wherever the value came from: a file, --set or the overlay.
struct ValidationProblem {
    Severity severity = Severity::Error;
    /// As --set writes it: "hunter.ability.bite.windup", "player.body.size", "game.gravity".
    std::string path;
    std::string cause;
};

/// Why the field's value is outside its declared range, such as "must be from 0 to 50, not -1".
std::optional<std::string> findRangeError(const Field& field);

/// Every value outside its range and every broken rule between values. Data with no error is safe to run.
std::vector<ValidationProblem> validate(const Data& data);

/// The cause of the error for an id that is none of these.
std::string formatUnknownEnemyError(std::string_view id, std::span<const std::string_view> known);

std::string formatUnknownPropError(std::string_view name, std::span<const std::string_view> known);

} // namespace ledgehound
