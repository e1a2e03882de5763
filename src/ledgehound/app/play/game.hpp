#pragma once

#include <ledgehound/app/crash_watch.hpp>
#include <ledgehound/app/launch.hpp>
#include <ledgehound/app/play/frame_clock.hpp>
#include <ledgehound/app/play/menus/herald.hpp>
#include <ledgehound/app/play/screening.hpp>
#include <ledgehound/app/play/shell.hpp>
#include <ledgehound/app/play/travels.hpp>
#include <ledgehound/app/play/window.hpp>
#include <ledgehound/overlay/keeping/keeping.hpp>
#include <ledgehound/overlay/overlay.hpp>
#include <ledgehound/view/scene.hpp>
#include <ledgehound/view/speaker.hpp>

#include <map>
#include <set>

namespace ledgehound {

/// Joins the controls and menus, the run on the bench, its picture and the overlay, one frame at a time.
class Game {
public:
    /// A game that is not `live` takes pictures: it is silent, and neither reads nor writes the user's own files.
    Game(Window& window, const Content& content, const Setup& setup, bool live, SettingsFile settings = {});

    /// Call one of these before the first frame. What they are given must outlive the game.
    void travel(const Launch& launch, Travels& travels);
    void screen(const Replay& replay) { screening_.emplace(replay, bench_); }
    /// From now on, a crash leaves a replay of the run in this room.
    void watchForCrashes() { crashWatch_.emplace(bench_.history().recording()); }

    /// Runs and draws a frame that lasts `seconds`.
    void frame(double seconds);
    bool closed() const { return keeping_.quitting(); }
    /// Saves the journey, if one is under way. False if that failed.
    bool quit();
    /// The run that the journey has come to.
    const Simulation& journeyRun() const { return setAside_ ? *setAside_ : bench_.simulation(); }
    bool hasUnsavedEdits();

    Bench& bench() { return bench_; }
    Overlay& overlay() { return overlay_; }
    Shell& shell() { return shell_; }

private:
    void handle(const SDL_Event& event);
    void followSettings();
    void runTicks(double seconds);
    void tick();
    void draw(double seconds);
    void play(std::string_view sound);
    /// Whether a menu may open unasked.
    bool playedByHand() const;

    void openMenu(MenuPageId page);
    void grant(MenuOrder order);
    void grant(Difficulty difficulty);
    /// Goes to a room, with the edits in force. A bad file leaves the run as it is.
    void grant(const std::filesystem::path& room);
    void open(const Scenario& scenario);
    RoomOptions roomOptions() const;
    void arrive(const std::optional<Arrival>& arrival);
    void enter(const Arrival& arrival, const Workplace& workplace);
    void catchUpWithJumps();
    void followForCrashes(const Edition* comingEdit = nullptr);
    void nameExits();
    void reloadArt();
    std::string notice() const;

    Window& window_;
    bool live_;
    Bench bench_;
    Keeping keeping_;
    Assets assets_;
    Scene scene_;
    Overlay overlay_;
    std::optional<Speaker> speaker_;
    Shell shell_;
    Herald herald_;
    FrameClock clock_;

    const Launch* launch_ = nullptr;
    Travels* travels_ = nullptr;
    /// A scenario is no part of the journey: its exits lead nowhere, and it is not saved. This is the run that the
    /// journey was left at, while one is open.
    std::optional<Simulation> setAside_;
    std::optional<Screening> screening_;
    std::optional<InputScript> script_;
    /// Spent in earlier rooms, so that a script runs on through exits.
    Tick ticksBefore_ = 0;
    int resetsSeen_ = 0;
    int seeksSeen_ = 0;
    /// The rooms that exits have led to, and the titles of those that are the data's.
    std::set<std::string> exitsSeen_;
    std::map<std::string, std::string> roomTitles_;
    std::optional<CrashWatch> crashWatch_;
};

std::string titleOf(const RoomDef& room);

} // namespace ledgehound
