#pragma once

#include <ledgehound/editor/debug/hero_reach_query.hpp>
#include <ledgehound/overlay/backend/imgui_host.hpp>
#include <ledgehound/overlay/gizmos/what_if_preview.hpp>
#include <ledgehound/overlay/overlay.hpp>
#include <ledgehound/overlay/overlay_settings.hpp>
#include <ledgehound/overlay/panels/bottom_panels.hpp>
#include <ledgehound/overlay/panels/scenario_menu.hpp>
#include <ledgehound/overlay/panels/timeline_panel.hpp>
#include <ledgehound/overlay/properties/tuning_panel.hpp>
#include <ledgehound/overlay/save_ui/save_ui.hpp>
#include <ledgehound/overlay/tools/viewport_tools.hpp>

/// Private to the overlay_*.cpp files.
namespace ledgehound {

struct Overlay::Impl {
    Impl(SDL_Window* window, SDL_Renderer* renderer, SaveUi* saveUiOrNull)
        : gui(window, renderer), saveUi(saveUiOrNull) {}

    ImGuiHost gui;
    SaveUi* saveUi;
    std::optional<ProjectPaths> projectPaths;
    bool visible = false;
    /// When the overlay first shows a room, it inspects the nearest enemy.
    bool hasAutoSelectedEnemy = false;
    EditorSelection selection;
    std::optional<StagePreview> preview;
    OverlaySettings settings;
    OverlaySettings savedSettings;
    std::optional<std::filesystem::path> settingsFile;

    NavLinkArcCache linkArcCache;
    HeroReachQuery heroReachQuery;
    WhatIfPreview whatIfPreview;
    ViewportTools viewportTools;
    CameraControl previewCamera;
    TuningPanel tuning;
    TimelinePanel timeline;
    TimelinePanel previewTimeline;
    BottomPanels bottomPanels;
    ScenarioMenu scenarios;
    PromptDialog prompt;
    CommandPalette palette;
    bool opensShortcutHelp = false;
    /// The chords of the last frame's commands, which the game does not get.
    std::vector<std::string_view> boundKeyChords;
    std::optional<std::filesystem::path> requestedRoom;
    std::optional<std::filesystem::path> requestedFolder;
    /// The description and tick of the breakpoint that paused the game.
    std::optional<std::pair<std::string, Tick>> breakpointHit;

    // overlay.cpp
    bool hasNotices() const { return saveUi && saveUi->hasNotices(); }
    bool isSaveDialogOpen() const { return saveUi && saveUi->dialogIsOpen(); }
    bool blocksUndo() const;
    EditorContext makeContext(EditorSession& session);
    PanelLayout computeLayout() const;
    void drawPanelsUnderStage(const PanelLayout& layout, const EditorContext& context);
    void drawDialogs(const Box& viewport, const EditorContext& context);
    void drawWhileHidden(EditorSession& session);
    void saveSettingsIfChanged();

    // overlay_stage.cpp
    void drawRunOnStage(const GizmoPainter& painter, const EditorContext& context, double blend);
    void drawPreviewOnStage(const GizmoPainter& painter, const EditorContext& context, double blend);
    void handleStageClick(const State& state, Vec2 point);

    // overlay_commands.cpp
    CommandList listCommands(const EditorContext& context);
    void addFileCommands(CommandList& commands, const EditorContext& context);
    void addViewCommands(CommandList& commands);
    void addSearchOnlyCommands(CommandList& commands, const EditorContext& context);

    // overlay_menus.cpp
    /// Returns the command that was picked, or null.
    const UiCommand* drawMenuBar(const Box& area, const CommandList& commands, const EditorContext& context);
    void drawRoomMenu();
};

} // namespace ledgehound
