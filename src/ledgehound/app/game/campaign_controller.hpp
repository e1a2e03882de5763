#pragma once

#include <ledgehound/app/launch.hpp>
#include <ledgehound/app/menus/menu_context.hpp>

#include <functional>
#include <map>
#include <set>

namespace ledgehound {

class EditorSession;
class Overlay;
class SaveUi;
class SceneRenderer;
struct Scenario;

/// Moves the editor session from room to room: through exits, from the menus, and into scenarios. Edits stay in force,
/// and a room that cannot be loaded leaves the run as it is.
class CampaignController {
public:
    /// The references must outlive it. `onRoomEntered` is called straight after each room change.
    CampaignController(EditorSession& session, SaveUi& saveUi, Overlay& overlay, std::function<void()> onRoomEntered)
        : session_(session), saveUi_(saveUi), overlay_(overlay), onRoomEntered_(std::move(onRoomEntered)) {}

    /// Both must outlive it. It is never called for a replay, which has no campaign.
    void start(const PreparedLaunch& launch, CampaignSession& campaign);
    /// Saves the playthrough, if one is under way. False if that failed.
    bool quit();
    /// The playthrough's run, even while a scenario is open.
    const Simulation& campaignSimulation() const;
    /// A playthrough is under way, and no script or scenario drives it.
    bool isCampaignUserControlled() const { return campaign_ && !script_ && !suspendedCampaignRun_; }

    /// Call before each tick. Applies the input script's commands, and returns `held` with the script's buttons.
    Buttons applyInputScript(Buttons held);
    /// Call after each tick. Takes exits and saves.
    void observe(std::span<const Event> events);
    /// Call when the session has started a new run.
    void onRunReset();
    /// Gives the scene the title of each room that an exit leads to.
    void updateExitTitles(SceneRenderer& scene);
    void forgetExitTitles() { lookedUpExitTargets_.clear(); }
    std::string statusMessage() const;
    MenuContext makeMenuContext() const;

    /// These need a campaign.
    void startNewCampaign();
    void continueSavedCampaign();
    void changeDifficulty(Difficulty difficulty);
    void openScenario(const Scenario& scenario);
    void startPractice(const PracticeRequest& practice);
    void leavePractice();
    /// Does nothing without a campaign.
    void goToRoom(const std::filesystem::path& room);

private:
    RoomOptions roomOptions() const;
    bool trySwitchHero(const std::string& hero);
    /// Saves the playthrough and sets it aside. False if that or the hero was refused.
    bool suspendCampaign(const std::string& hero);
    void enterRoomFromMenu(const std::optional<RoomTransition>& transition);
    void enterRoom(const RoomTransition& transition, const ProjectPaths& projectPaths);

    EditorSession& session_;
    SaveUi& saveUi_;
    Overlay& overlay_;
    std::function<void()> onRoomEntered_;
    const PreparedLaunch* launch_ = nullptr;
    CampaignSession* campaign_ = nullptr;
    /// The playthrough's run while a scenario or a practice fight is open. Those are not saved, and their exits lead
    /// nowhere.
    std::optional<Simulation> suspendedCampaignRun_;
    std::string suspendedCampaignHero_;
    std::optional<InputScript> script_;
    /// Lets a script continue through exits.
    Tick scriptTicksInEarlierRooms_ = 0;
    /// The exits' targets that have been looked up, and the titles of those that are rooms of the data.
    std::set<std::string> lookedUpExitTargets_;
    std::map<std::string, std::string> exitRoomTitlesById_;
};

} // namespace ledgehound
