#pragma once

#include <ledgehound/app/crash_replay_guard.hpp>
#include <ledgehound/app/game/frame_clock.hpp>
#include <ledgehound/app/game/game_assets.hpp>
#include <ledgehound/app/game/menu_dispatcher.hpp>
#include <ledgehound/app/game/replay_player.hpp>
#include <ledgehound/app/game/window.hpp>
#include <ledgehound/app/menus/banner_controller.hpp>
#include <ledgehound/editor/nav_prebaker.hpp>
#include <ledgehound/overlay/overlay.hpp>
#include <ledgehound/overlay/save_ui/save_ui.hpp>

namespace ledgehound {

/// The frame loop: it reads input, runs the ticks that are due, and draws the scene, the menus and the overlay.
class Game {
public:
    /// A game that is not `interactive` is for screenshots: it is silent, and neither reads nor writes the user's
    /// files.
    Game(Window& window, const Content& content, const Setup& setup, bool interactive, SettingsFile settings = {});

    /// Call one of these before the first frame. What they are given must outlive the game.
    void startCampaign(const PreparedLaunch& launch, CampaignSession& campaign);
    void startReplay(const Replay& replay) { replayPlayer_.emplace(replay, session_); }
    /// Call after `startReplay`, if the replay runs on this data. Edits can then be saved to it.
    void attachDataFolders(const DataOptions& data);
    /// From now on, a crash leaves a replay of the run in this room.
    void enableCrashReplay() { crashGuard_.emplace(session_.history().recording()); }

    /// Runs and draws a frame that lasts `seconds`.
    void frame(double seconds);
    bool isQuitting() const { return saveUi_.quitting() || overlay_.requestedFolder(); }
    /// Saves the playthrough, if one is under way. False if that failed.
    bool quit() { return campaignController_.quit(); }
    const Simulation& campaignSimulation() const { return campaignController_.campaignSimulation(); }
    bool hasUnsavedEdits();

    EditorSession& session() { return session_; }
    Overlay& overlay() { return overlay_; }
    GameFrontend& frontend() { return frontend_; }

private:
    /// A graphics or audio device can be lost at any time, and another can arrive.
    void handleDeviceEvent(const SDL_Event& event);
    void applySettings();
    void runTicks(double seconds);
    void tick();
    void runPreviewTicks(StagePreview& preview, double seconds);
    /// Clears the scene's effects when a preview begins, ends or jumps.
    void syncSceneWithPreview();
    /// That of the preview that is on the stage, or else the run's.
    const EditorSession& shownSession();
    void draw(double seconds);
    void playSound(std::string_view sound);
    /// Whether a menu may open by itself.
    bool isHumanPlaying() const;
    void syncAfterSeekOrReset();
    void updateCrashReplay(const ContentVersion* comingEdit = nullptr);
    std::string statusMessage() const;

    Window& window_;
    bool interactive_;
    EditorSession session_;
    NavPrebaker navPrebaker_;
    SaveUi saveUi_;
    GameAssets assets_;
    Overlay overlay_;
    GameFrontend frontend_;
    BannerController bannerController_;
    FrameClock clock_;
    CampaignController campaignController_;
    MenuDispatcher menuDispatcher_;
    std::optional<ReplayPlayer> replayPlayer_;
    int lastSeenResetCount_ = 0;
    int lastSeenSeekCount_ = 0;
    std::pair<int, int> lastSeenPreviewAndSeek_;
    std::optional<CrashReplayGuard> crashGuard_;
};

std::string makeWindowTitle(const RoomDef& room);

} // namespace ledgehound
