#pragma once

#include <ledgehound/editor/editor_session.hpp>
#include <ledgehound/overlay/layout_preset.hpp>
#include <ledgehound/scenario/scenario.hpp>

struct SDL_Renderer;
struct SDL_Window;
union SDL_Event;

namespace ledgehound {

struct Camera;
class SaveUi;
class StagePreview;

/// The panels and gizmos over the game. It starts hidden. Only one may exist at a time, and not beyond its renderer.
class Overlay {
public:
    /// With `saveUi`, which must outlive it, it has the File and Edit menus and shows their notices, hidden or not.
    Overlay(SDL_Window* window, SDL_Renderer* renderer, SaveUi* saveUi = nullptr);
    ~Overlay();
    Overlay(const Overlay&) = delete;
    Overlay& operator=(const Overlay&) = delete;

    /// Give it every event. True if the game should ignore it: its shortcuts, any key while a text box, a menu or a
    /// dialog has the keyboard, and never a release.
    bool handleEvent(const SDL_Event& event);
    /// The files that the run was loaded from. The Scenarios menu appears once they are set.
    void setProjectPaths(ProjectPaths projectPaths);
    /// Loads the overlay settings from this file, and saves later changes to it.
    void loadSettingsFrom(std::filesystem::path file);
    void applyLayout(LayoutPreset layout);
    void toggle();
    bool visible() const;
    /// A dialog is open, and the run should wait.
    bool isAskingSomething() const;
    /// What to play and draw in place of the run, or null. It is valid until the next `draw`.
    StagePreview* stagePreview();
    /// The part of the window that is left for the game, in the units of `windowSize`, with y downward.
    Box computeGameViewRect(Vec2 windowSize) const;
    /// The camera to draw with: the designer may have panned or zoomed.
    Camera applyEditorPanAndZoom(const Camera& followed) const;

    /// Give it each tick's events, also while it is hidden.
    void recordAiStateChanges(const Simulation& simulation, std::span<const Event> events);
    /// Call with each tick's events. At a breakpoint, it pauses `session` and shows the overlay.
    void pauseIfBreakpointHit(EditorSession& session, std::span<const Event> events);
    /// Call once a frame, after the game is drawn and before it is presented. It may edit, pause or reset `session`.
    void draw(EditorSession& session, const Camera& camera, double blend);
    /// The scenario that was picked since the last call. Load it into the session before the next frame is drawn.
    std::optional<Scenario> takeOpenedScenario();
    std::optional<std::filesystem::path> takeRequestedRoom();
    /// Once there is one, start again with it as the data folder. Nothing is unsaved.
    const std::optional<std::filesystem::path>& requestedFolder() const;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace ledgehound
