#pragma once

#include <ledgehound/app/game/campaign_controller.hpp>
#include <ledgehound/app/game/frontend.hpp>

namespace ledgehound {

/// Routes window events to the overlay and the menus, and carries out menu requests and their shortcut keys.
class MenuDispatcher {
public:
    /// All must outlive it.
    MenuDispatcher(GameFrontend& frontend, EditorSession& session, SaveUi& saveUi, Overlay& overlay,
                   CampaignController& campaign)
        : frontend_(frontend), session_(session), saveUi_(saveUi), overlay_(overlay), campaignController_(campaign) {}

    void handleEvent(const SDL_Event& event);
    /// Also hides the overlay.
    void openMenu(MenuPageId page);

private:
    void handleRequest(MenuCommand command);
    void handleRequest(Difficulty difficulty) { campaignController_.changeDifficulty(difficulty); }
    void handleRequest(const std::filesystem::path& room) { campaignController_.goToRoom(room); }
    void handleRequest(const PracticeRequest& practice) { campaignController_.startPractice(practice); }

    GameFrontend& frontend_;
    EditorSession& session_;
    SaveUi& saveUi_;
    Overlay& overlay_;
    CampaignController& campaignController_;
};

} // namespace ledgehound
