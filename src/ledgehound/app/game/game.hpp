#pragma once

#include <ledgehound/app/crash_replay_guard.hpp>
#include <ledgehound/app/game/frame_clock.hpp>
#include <ledgehound/app/game/frontend.hpp>
#include <ledgehound/app/game/replay_player.hpp>
#include <ledgehound/app/game/window.hpp>
#include <ledgehound/app/launch.hpp>
#include <ledgehound/app/menus/banner_controller.hpp>
#include <ledgehound/audio/audio_mixer.hpp>
#include <ledgehound/campaign/campaign_session.hpp>
#include <ledgehound/overlay/overlay.hpp>
#include <ledgehound/overlay/save_ui/save_ui.hpp>
#include <ledgehound/view/scene_renderer.hpp>

#include <map>
#include <set>

namespace ledgehound {

/// Joins the controls and menus, the run on the bench, its picture and the overlay, one frame at a time.
class Game {
public:
    /// A game that is not `interactive` takes pictures: it is silent, and neither reads nor writes the user's own
    /// files.
    Game(Window& window, const Content& content, const Setup& setup, bool interactive, SettingsFile settings = {});

    /// Call one of these before the first frame. What they are given must outlive the game.
    void startCampaign(const PreparedLaunch& launch, CampaignSession& campaign);
    void startReplay(const Replay& replay) { replayPlayer_.emplace(replay, session_); }
    /// From now on, a crash leaves a replay of the run in this room.
    void enableCrashReplay() { crashGuard_.emplace(session_.history().recording()); }

    /// Runs and draws a frame that lasts `seconds`.
    void frame(double seconds);
    bool closed() const { return saveUi_.quitting(); }
    /// Saves the journey, if one is under way. False if that failed.
    bool quit();
    /// The run that the journey has come to.
    const Simulation& campaignSimulation() const {
        return suspendedCampaignRun_ ? *suspendedCampaignRun_ : session_.simulation();
    }
    bool hasUnsavedEdits();

    EditorSession& session() { return session_; }
    Overlay& overlay() { return overlay_; }
    Frontend& frontend() { return frontend_; }

private:
    void handle(const SDL_Event& event);
    void applySettings();
    void runTicks(double seconds);
    void tick();
    void draw(double seconds);
    void playSound(std::string_view sound);
    /// Whether a menu may open unasked.
    bool isHumanPlaying() const;

    void openMenu(MenuPageId page);
    void handleMenuRequest(MenuCommand order);
    void handleMenuRequest(Difficulty difficulty);
    /// Goes to a room, with the edits in force. A bad file leaves the run as it is.
    void handleMenuRequest(const std::filesystem::path& room);
    void openScenario(const Scenario& scenario);
    RoomOptions roomOptions() const;
    void enterRoomFromMenu(const std::optional<RoomTransition>& arrival);
    void enterRoom(const RoomTransition& arrival, const ProjectPaths& projectPaths);
    void syncAfterSeekOrReset();
    void updateCrashReplay(const ContentVersion* comingEdit = nullptr);
    void updateExitTitles();
    void reloadArt();
    std::string statusMessage() const;

    Window& window_;
    bool interactive_;
    EditorSession session_;
    SaveUi saveUi_;
    AssetLocator assets_;
    SceneRenderer scene_;
    Overlay overlay_;
    std::optional<AudioMixer> mixer_;
    Frontend frontend_;
    BannerController bannerController_;
    FrameClock clock_;

    const PreparedLaunch* launch_ = nullptr;
    CampaignSession* campaign_ = nullptr;
    /// A scenario is no part of the journey: its exits lead nowhere, and it is not saved. This is the run that the
    /// journey was left at, while one is open.
    std::optional<Simulation> suspendedCampaignRun_;
    std::optional<ReplayPlayer> replayPlayer_;
    std::optional<InputScript> script_;
    /// Spent in earlier rooms, so that a script runs on through exits.
    Tick ticksInEarlierRooms_ = 0;
    int resetsSeen_ = 0;
    int seeksSeen_ = 0;
    /// The rooms that exits have led to, and the titles of those that are the data's.
    std::set<std::string> exitsSeen_;
    std::map<std::string, std::string> roomTitles_;
    std::optional<CrashReplayGuard> crashGuard_;
};

std::string makeWindowTitle(const RoomDef& room);

} // namespace ledgehound
