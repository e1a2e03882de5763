#pragma once

#include <ledgehound/campaign/campaign_session.hpp>

#include <variant>

/// What the game tells its menus, and what they ask of it.
namespace ledgehound {

/// The room in which the run begins.
inline constexpr std::string_view firstCampaignRoom = "run_1";

struct MenuContext {
    std::string roomTitle;
    /// Where rooms are found. A replay has none, and cannot be left for one.
    std::optional<DataOptions> data;
    /// None where it cannot be changed: in a replay or a scenario.
    std::optional<Difficulty> difficulty;
    /// A journey other than this one.
    std::optional<SaveGame> otherSave;
    Wallet wallet;
    CampaignStats stats;
};

enum class MenuCommand : std::uint8_t { NewCampaign, ContinueCampaign, RestartRoom, ToggleOverlay, Quit };
/// A path is a room to go to.
using MenuRequest = std::variant<MenuCommand, Difficulty, std::filesystem::path>;

} // namespace ledgehound
