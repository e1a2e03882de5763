#pragma once

#include <ledgehound/campaign/campaign_session.hpp>

#include <variant>

/// What the menus read from the game, and the requests that they send back.
namespace ledgehound {

/// The room in which a playthrough begins.
inline constexpr std::string_view firstCampaignRoom = "run_1";

struct MenuContext {
    std::string roomTitle;
    /// Where rooms are found. Empty in a replay, where the room cannot be changed.
    std::optional<DataOptions> data;
    /// None where it cannot be changed: in a replay or a scenario.
    std::optional<Difficulty> difficulty;
    /// A saved playthrough other than the current one.
    std::optional<SaveGame> otherSave;
    Wallet wallet;
    CampaignStats stats;
    bool isPractising = false;
};

enum class MenuCommand : std::uint8_t {
    NewCampaign,
    ContinueCampaign,
    LeavePractice,
    RestartRoom,
    ToggleOverlay,
    Quit
};
/// A boss fight outside the playthrough.
struct PracticeRequest {
    std::filesystem::path room;
    /// Empty for the plain player.
    std::string hero;

    bool operator==(const PracticeRequest&) const = default;
};

/// A path is a room to go to.
using MenuRequest = std::variant<MenuCommand, Difficulty, std::filesystem::path, PracticeRequest>;

} // namespace ledgehound
