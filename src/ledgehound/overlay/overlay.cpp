#include <ledgehound/core/log.hpp>
#include <ledgehound/editor/debug/hero_reach_query.hpp>
#include <ledgehound/editor/documents/change_text.hpp>
#include <ledgehound/io/save/preferences.hpp>
#include <ledgehound/overlay/backend/font_atlas.hpp>
#include <ledgehound/overlay/backend/imgui_host.hpp>
#include <ledgehound/overlay/backend/shortcuts.hpp>
#include <ledgehound/overlay/gizmos/what_if_preview.hpp>
#include <ledgehound/overlay/overlay.hpp>
#include <ledgehound/overlay/overlay_settings.hpp>
#include <ledgehound/overlay/panels/bottom_panels.hpp>
#include <ledgehound/overlay/panels/scenario_menu.hpp>
#include <ledgehound/overlay/panels/stateless_panels.hpp>
#include <ledgehound/overlay/panels/timeline_panel.hpp>
#include <ledgehound/overlay/panels/tuning_panel.hpp>
#include <ledgehound/overlay/save_ui/save_ui.hpp>
#include <ledgehound/overlay/tools/viewport_tools.hpp>

#include <fmt/format.h>

#include <utility>

namespace ledgehound {
namespace {

/// Names also go straight into the labels of lists and menus.
void requestContentGlyphs(const Content& content) {
    for (const EnemyDef& enemy : content.data().enemies) {
        requestGlyphs(enemy.id);
        for (const AbilityDef& ability : enemy.abilities) requestGlyphs(ability.id);
    }
    for (const TreeDef& tree : content.data().trees) {
        requestGlyphs(tree.id);
        for (const TreeNodeDef& nodeDef : tree.nodes) requestGlyphs(nodeDef.name);
    }
    for (const EnemyPlacement& actor : content.room().actors) requestGlyphs(actor.name);
    for (const DoorDef& door : content.room().doors) requestGlyphs(door.name);
}

} // namespace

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

    OverlaySettings overlaySettings;
    OverlaySettings savedSettings;
    std::optional<std::filesystem::path> settingsFile;

    NavLinkArcCache linkArcCache;
    HeroReachQuery heroReachQuery;
    WhatIfPreview whatIfPreview;
    ViewportTools viewportTools;
    TuningPanel tuning;
    TimelinePanel timeline;
    BottomPanels bottomPanels;
    ScenarioMenu scenarios;
    /// The description and tick of the breakpoint that paused the game.
    std::optional<std::pair<std::string, Tick>> breakpointHit;

    bool hasNotices() const { return saveUi && saveUi->hasNotices(); }
    bool isSaveDialogOpen() const { return saveUi && saveUi->dialogIsOpen(); }
    /// A drag, a menu or a scenario's dialog refers to the edits as they are, so they cannot be undone meanwhile.
    bool blocksUndo() const {
        return visible && !isSaveDialogOpen() &&
               (ImGui::IsMouseDown(ImGuiMouseButton_Left) || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup));
    }
    const SourceMap& origins() const {
        static const SourceMap none;
        const DocumentSync* const documentSync = saveUi ? saveUi->documentSync() : nullptr;
        return documentSync ? documentSync->data().origins() : none;
    }
    /// Call after anything that can undo, reload or seek.
    void remapSelection(EditorSession& session) {
        selection.remapSelectionAfterDataChange(session.draft(), session.simulation().content().data());
    }

    void handleViewportClick(const State& state, Vec2 point) {
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Right)) bottomPanels.navigation.pinRouteGoal(std::nullopt);
        if (!ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return;
        if (overlaySettings.bottomTab == BottomTab::RouteDiagnostics && pickEnemyAt(state, point) == nullptr)
            bottomPanels.navigation.pinRouteGoal(point);
        else
            selection.selectActorAt(state, point);
    }

    void drawMenuBar(const Box& area, EditorSession& session) {
        if (beginMenuBar(area)) {
            if (saveUi) saveUi->drawMenus();
            remapSelection(session);
            if (projectPaths && saveUi && saveUi->documentSync())
                projectPaths->options.data.hero = saveUi->documentSync()->data().options().hero;
            if (projectPaths) scenarios.drawMenu(*projectPaths);
            if (ImGui::BeginMenu("View")) {
                if (ImGui::MenuItem("Default layout")) overlaySettings = {};
                ImGui::EndMenu();
            }
            ImGui::Separator();
            viewportTools.drawToolbar(session, selection);
            if (saveUi) saveUi->drawStatus();
            ImGui::EndMenuBar();
        }
        ImGui::End();
    }

    void drawViewport(const Box& area, EditorSession& session, const Camera& camera, double blend) {
        const GizmoPainter painter{camera, area};
        const Simulation& simulation = session.simulation();
        selection.updateLastGroundedPosition(simulation);
        const GizmoContext context{simulation, selection, blend};
        // Other gizmos would hide the lab's maps.
        const GizmoSet shown =
            overlaySettings.bottomTab == BottomTab::Lab ? GizmoSet{Gizmo::StateLabels} : overlaySettings.gizmos;
        drawGizmos(shown, painter, context, linkArcCache);
        if (shown.has(Gizmo::HeroReach))
            if (const auto& reach = heroReachQuery.update(simulation))
                drawReachability(painter, *reach->mesh, reach->surfaces);
        whatIfPreview.update(session);
        whatIfPreview.draw(painter, area, session);
        if (overlaySettings.bottomTab == BottomTab::RouteDiagnostics)
            bottomPanels.navigation.queryAndDrawRoute(painter, context);
        if (overlaySettings.bottomTab == BottomTab::Lab) bottomPanels.drawLabInViewport(painter, context);
        if (breakpointHit && breakpointHit->second != simulation.state().tick) breakpointHit.reset();
        if (const Vec2 top{camera.centre.x, camera.visibleArea().max.y - camera.visibleArea().size().y / 5};
            breakpointHit)
            painter.label(top, "Break: " + breakpointHit->first, ui_colors::warning);
        if (!viewportTools.update(painter, session, selection, shown))
            if (const auto pointer = painter.mouseWorldPosition()) handleViewportClick(simulation.state(), *pointer);
    }

    void saveSettingsIfChanged() {
        if (!settingsFile || overlaySettings == savedSettings || ImGui::IsAnyMouseDown()) return;
        savedSettings = overlaySettings;
        Diagnostics diagnostics;
        savePreferences(*settingsFile, describe(savedSettings), diagnostics);
        logDiagnosticsAsWarnings(diagnostics);
    }

    void drawWhileHidden(EditorSession& session) {
        tuning.endUndoStep(session);
        bottomPanels.profiler.stopRecording();
        if (!hasNotices()) return gui.releaseAllInputs();
        gui.beginFrame(PanelLayout{gui.windowSize()}.scale);
        saveUi->drawNotices({{}, gui.windowSize()});
        gui.finishFrame();
    }
};

Overlay::Overlay(SDL_Window* window, SDL_Renderer* renderer, SaveUi* saveUi)
    : impl_(std::make_unique<Impl>(window, renderer, saveUi)) {}
Overlay::~Overlay() = default;

bool Overlay::handleEvent(const SDL_Event& event) {
    const SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
    if (impl_->saveUi && !impl_->blocksUndo() && impl_->saveUi->handleEvent(event)) return true;
    // No text box has a use for F1, and it must always close the overlay.
    if (key == SDLK_F1) return false;
    if (!impl_->visible) return impl_->hasNotices() && impl_->gui.queueEvent(event);
    if (impl_->gui.queueEvent(event)) return true;
    if (key == SDLK_ESCAPE && event.key.repeat == 0) toggle();
    return key == SDLK_ESCAPE;
}

void Overlay::setProjectPaths(ProjectPaths projectPaths) {
    impl_->projectPaths = std::move(projectPaths);
    impl_->hasAutoSelectedEnemy = false;
}

void Overlay::loadSettingsFrom(std::filesystem::path file) {
    Diagnostics diagnostics;
    loadPreferences(file, describe(impl_->overlaySettings), diagnostics);
    logDiagnosticsAsWarnings(diagnostics);
    impl_->savedSettings = impl_->overlaySettings;
    impl_->settingsFile = std::move(file);
}

void Overlay::toggle() {
    impl_->visible = !impl_->visible;
    impl_->gui.releaseAllInputs();
}

bool Overlay::visible() const { return impl_->visible; }

Box Overlay::computeGameViewRect(Vec2 windowSize) const {
    if (!impl_->visible) return {{}, windowSize};
    const Vec2 points = impl_->gui.windowSize();
    const Box area = PanelLayout{points, impl_->overlaySettings.panelSizes}.viewport;
    const double density = windowSize.x / points.x;
    return {area.min * density, area.max * density};
}

Camera Overlay::applyEditorPanAndZoom(const Camera& followed) const {
    return impl_->visible ? impl_->viewportTools.applyEditorPanAndZoom(followed) : followed;
}

void Overlay::recordAiStateChanges(const Simulation& simulation, std::span<const Event> events) {
    const Enemy* const inspected = simulation.state().find(impl_->selection.inspectedActor);
    if (!impl_->visible || inspected == nullptr) return;
    for (const Event& event : events)
        if (const auto* const change = event.as<AiStateChanged>(); change && event.actor == inspected->id)
            logInfo(fmt::format("tick {}: {} {}: {} -> {} ({})", event.tick, simulation.getEnemyDef(*inspected).id,
                                event.actor.value, nameOf(change->from), nameOf(change->to), nameOf(change->reason)));
}

void Overlay::pauseIfBreakpointHit(EditorSession& session, std::span<const Event> events) {
    const auto hit = impl_->bottomPanels.breakpoints.checkForHits(session.simulation(), events);
    if (!hit) return;
    const State& state = session.simulation().state();
    session.setPaused(true);
    if (!visible()) toggle();
    impl_->remapSelection(session);
    if (const Enemy* const enemy = state.find(hit->actor)) impl_->selection.inspect(*enemy);
    impl_->breakpointHit = {hit->description, state.tick};
    logInfo(fmt::format("break at tick {}: {}", state.tick, hit->description));
}

void Overlay::draw(EditorSession& session, const Camera& camera, double blend) {
    Impl& impl = *impl_;
    if (!impl.visible) return impl.drawWhileHidden(session);
    const ProfileScope scope{"overlay"};
    impl.remapSelection(session);
    if (!std::exchange(impl.hasAutoSelectedEnemy, true))
        impl.selection.inspectEnemyNearestPlayer(session.simulation().state());
    requestContentGlyphs(session.committedContent());

    const PanelLayout layout{impl.gui.windowSize(), impl.overlaySettings.panelSizes};
    impl.gui.beginFrame(layout.scale);
    if (impl.isSaveDialogOpen()) blockShortcuts();
    // Edits come before the gizmos, which then show them in this frame. Seeks come last, as the game is already drawn.
    impl.tuning.draw(layout.tuningPanelRect, session, impl.selection, impl.saveUi);
    impl.remapSelection(session);
    impl.drawViewport(layout.viewport, session, camera, blend);
    impl.remapSelection(session);
    drawGizmoLegend(layout.gizmoLegendRect, impl.overlaySettings.gizmos, {session.simulation(), impl.selection});
    if (impl.bottomPanels.draw(layout.bottomPanelRect, impl.overlaySettings.bottomTab, session, impl.selection,
                               impl.origins()))
        impl.tuning.commitExternalEdit(session);
    impl.timeline.draw(layout.timelineRect, session, impl.selection, impl.whatIfPreview.editedRunTrace());
    if (impl.timeline.takeSaveRequest()) impl.scenarios.requestSave();
    drawPlaybackBar(layout.playbackBarRect, session, impl.selection);
    impl.drawMenuBar(layout.menuBarRect, session);
    drawPanelSplitters(layout, impl.overlaySettings.panelSizes);
    if (impl.projectPaths) impl.scenarios.drawDialogs(layout.viewport, session, *impl.projectPaths);
    if (impl.saveUi) impl.saveUi->drawNotices(layout.viewport);
    impl.saveSettingsIfChanged();
    impl.gui.finishFrame();
}

std::optional<Scenario> Overlay::takeOpenedScenario() { return impl_->scenarios.takeOpenedScenario(); }

} // namespace ledgehound
