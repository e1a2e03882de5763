#pragma once

#include <ledgehound/app/play/travels.hpp>

#include <variant>

/// What the game tells its menus, and what they ask of it.
namespace ledgehound {

/// The room in which the run begins.
inline constexpr std::string_view firstRoomOfRun = "run_1";

struct MenuFacts {
    std::string roomTitle;
    /// Where rooms are found. A replay has none, and cannot be left for one.
    std::optional<DataOptions> data;
    /// None where it cannot be changed: in a replay or a scenario.
    std::optional<Difficulty> difficulty;
    /// A journey other than this one.
    std::optional<Save> saved;
    Purse purse;
    JourneyTally tally;
};

enum class MenuOrder : std::uint8_t { BeginRun, CarryOn, RestartRoom, OpenWorkbench, Quit };
/// A path is a room to go to.
using MenuRequest = std::variant<MenuOrder, Difficulty, std::filesystem::path>;

} // namespace ledgehound
