#include <ledgehound/core/log.hpp>
#include <ledgehound/editor/documents/change_text.hpp>
#include <ledgehound/io/save/preferences.hpp>
#include <ledgehound/overlay/backend/font_atlas.hpp>
#include <ledgehound/overlay/backend/imgui_compat.hpp>
#include <ledgehound/overlay/backend/shortcuts.hpp>
#include <ledgehound/overlay/commands/shortcut_help.hpp>
#include <ledgehound/overlay/overlay.hpp>
#include <ledgehound/overlay/overlay_impl.hpp>
#include <ledgehound/overlay/panels/stateless_panels.hpp>

#include <fmt/format.h>
#include <imgui_internal.h>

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

/// The camera that shows an area with a margin round it, at a whole number of pixels for each tile.
Camera frameArea(const Box& area, const Box& viewport) {
    constexpr Vec2 margin{3, 2.4};
    constexpr Vec2 leastSize{9, 5};
    const Vec2 size{std::max(area.size().x + margin.x, leastSize.x), std::max(area.size().y + margin.y, leastSize.y)};
    const double pixelsPerTile =
        std::max(1.0, std::floor(std::min(viewport.size().x / size.x, viewport.size().y / size.y)));
    const Vec2 centre{area.centre().x, area.min.y - margin.y / 3 + viewport.size().y / pixelsPerTile / 2};
    EditorCamera camera;
    camera.pan({centre, pixelsPerTile, viewport}, {});
    return camera.applyTo({.viewport = viewport});
}

} // namespace

/// A drag, a menu or a dialog refers to the edits as they are, so they cannot be undone meanwhile.
bool Overlay::Impl::blocksUndo() const {
    return visible && !isSaveDialogOpen() && (ImGui::IsMouseDown(ImGuiMouseButton_Left) || isAnyPopupOpen());
}

EditorContext Overlay::Impl::makeContext(EditorSession& session) {
    return {session, selection, preview, prompt, saveUi ? saveUi->documentSync() : nullptr};
}

PanelLayout Overlay::Impl::computeLayout() const {
    PanelArrangement panels = settings.panels;
    // The attack editor has a timeline of its own.
    if (preview && preview->subject() == StagePreview::Subject::Attack) panels.folded.set(Panel::Timeline, true);
    return PanelLayout{gui.windowSize(), panels};
}

void Overlay::Impl::drawPanelsUnderStage(const PanelLayout& layout, const EditorContext& context) {
    const std::optional<BottomTab> tab = settings.openTab();
    const Box area = drawBottomTabs(layout.bottomPanelRect, settings);
    if (tab != BottomTab::FrameProfiler) bottomPanels.profiler.stopRecording();
    if (tab && bottomPanels.draw(area, *tab, context, viewportTools.choice)) tuning.commitExternalEdit(context.session);
    const bool hasTimeline = layout.timelineRect.size().y > 0;
    if (preview) {
        if (hasTimeline) previewTimeline.draw(layout.timelineRect, preview->session(), preview->selection(), nullptr);
        if (drawPreviewBar(layout.playbackBarRect, *preview)) preview.reset();
        return;
    }
    if (hasTimeline) timeline.draw(layout.timelineRect, context.session, selection, whatIfPreview.editedRunTrace());
    if (timeline.takeSaveRequest()) scenarios.requestSave();
    drawPlaybackBar(layout.playbackBarRect, context.session, selection);
}

void Overlay::Impl::drawDialogs(const Box& viewport, const EditorContext& context) {
    if (projectPaths) scenarios.drawDialogs(viewport, context.session, *projectPaths);
    if (!isSaveDialogOpen()) prompt.draw(viewport);
    if (!prompt.isOpen() && context.isOnStage(StagePreview::Subject::Pattern)) preview.reset();
    if (!saveUi) return;
    saveUi->drawNotices(viewport);
    if (const auto id = saveUi->takeNewEnemyId()) context.selectEnemy(*id);
}

void Overlay::Impl::saveSettingsIfChanged() {
    if (!settingsFile || settings == savedSettings || ImGui::IsAnyMouseDown()) return;
    savedSettings = settings;
    Diagnostics diagnostics;
    savePreferences(*settingsFile, describe(savedSettings), diagnostics);
    logDiagnosticsAsWarnings(diagnostics);
}

void Overlay::Impl::drawWhileHidden(EditorSession& session) {
    tuning.endUndoStep(session);
    bottomPanels.profiler.stopRecording();
    bottomPanels.attacks.close(makeContext(session));
    if (!hasNotices()) return gui.releaseAllInputs();
    gui.beginFrame(computeLayout().scale);
    saveUi->drawNotices({{}, gui.windowSize()});
    gui.finishFrame();
}

Overlay::Overlay(SDL_Window* window, SDL_Renderer* renderer, SaveUi* saveUi)
    : impl_(std::make_unique<Impl>(window, renderer, saveUi)) {}

Overlay::~Overlay() = default;

bool Overlay::handleEvent(const SDL_Event& event) {
    Impl& impl = *impl_;
    if (event.type == SDL_RENDER_DEVICE_RESET) imgui::destroyFontTexture();
    const SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
    if (impl.saveUi && !impl.blocksUndo() && impl.saveUi->handleEvent(event)) return true;
    const bool isKeyForDialog =
        event.type == SDL_KEYDOWN && (impl.isSaveDialogOpen() || (impl.visible && isAnyPopupOpen()));
    // No text box has a use for F1, and it must always close the overlay.
    if (key == SDLK_F1) return false;
    if (!impl.visible) return (impl.hasNotices() && impl.gui.queueEvent(event)) || isKeyForDialog;
    if (impl.gui.queueEvent(event) || isKeyForDialog) return true;
    if (key != SDLK_ESCAPE)
        return event.type == SDL_KEYDOWN && std::ranges::any_of(impl.boundKeyChords, [&](std::string_view chord) {
                   return matchesKeyChord(event.key.keysym, chord);
               });
    if (event.key.repeat == 0 && (!impl.preview || impl.preview->subject() != StagePreview::Subject::Finding)) toggle();
    return true;
}

void Overlay::setProjectPaths(ProjectPaths projectPaths) {
    impl_->projectPaths = std::move(projectPaths);
    impl_->hasAutoSelectedEnemy = false;
}

void Overlay::loadSettingsFrom(std::filesystem::path file) {
    Diagnostics diagnostics;
    loadPreferences(file, describe(impl_->settings), diagnostics);
    logDiagnosticsAsWarnings(diagnostics);
    impl_->savedSettings = impl_->settings;
    impl_->settingsFile = std::move(file);
}

void Overlay::applyLayout(LayoutPreset layout) { impl_->settings.applyLayout(layout); }

void Overlay::toggle() {
    impl_->visible = !impl_->visible;
    impl_->gui.releaseAllInputs();
}

bool Overlay::visible() const { return impl_->visible; }

bool Overlay::isAskingSomething() const { return impl_->visible && impl_->prompt.isOpen(); }

StagePreview* Overlay::stagePreview() { return impl_->visible && impl_->preview ? &*impl_->preview : nullptr; }

Box Overlay::computeGameViewRect(Vec2 windowSize) const {
    if (!impl_->visible) return {{}, windowSize};
    const Box area = impl_->computeLayout().viewport;
    const double density = windowSize.x / impl_->gui.windowSize().x;
    return {area.min * density, area.max * density};
}

Camera Overlay::applyEditorPanAndZoom(const Camera& followed) const {
    if (!impl_->visible) return followed;
    if (!impl_->preview) return impl_->viewportTools.camera().applyTo(followed);
    const std::optional<Box>& area = impl_->preview->framedArea;
    return impl_->previewCamera.camera.applyTo(area ? frameArea(*area, followed.viewport) : followed);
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
    impl_->makeContext(session).remapSelection();
    if (const Enemy* const enemy = state.find(hit->actor)) impl_->selection.inspect(*enemy);
    impl_->breakpointHit = {hit->description, state.tick};
    logInfo(fmt::format("break at tick {}: {}", state.tick, hit->description));
}

void Overlay::draw(EditorSession& session, const Camera& camera, double blend) {
    Impl& impl = *impl_;
    if (!impl.visible) return impl.drawWhileHidden(session);
    const ProfileScope scope{"overlay"};
    const EditorContext context = impl.makeContext(session);
    context.remapSelection();
    if (!std::exchange(impl.hasAutoSelectedEnemy, true))
        impl.selection.inspectEnemyNearestPlayer(session.simulation().state());
    requestContentGlyphs(session.committedContent());
    const PanelLayout layout = impl.computeLayout();
    const auto subjectOnStage = [&] { return impl.preview ? std::optional{impl.preview->subject()} : std::nullopt; };
    const auto drawnSubject = subjectOnStage();
    impl.gui.beginFrame(layout.scale);
    if (impl.isSaveDialogOpen()) blockShortcuts();
    // Leaving a text box commits it, before the save at the end of this frame.
    if (ImGui::GetIO().WantTextInput && wasKeyChordPressed("Ctrl+S")) ImGui::ClearActiveID();

    // Edits come before the gizmos, which then show them in this frame. Seeks come last, as the game is already drawn.
    impl.tuning.draw(layout.tuningPanelRect, context, impl.settings);
    AttackPanel& attacks = impl.bottomPanels.attacks;
    impl.settings.openTab() == BottomTab::Attacks ? attacks.updateStage(context) : attacks.close(context);
    if (const GizmoPainter painter{camera, layout.viewport}; subjectOnStage() == drawnSubject)
        impl.preview ? impl.drawPreviewOnStage(painter, context, blend) : impl.drawRunOnStage(painter, context, blend);
    context.remapSelection();
    impl.drawPanelsUnderStage(layout, context);
    context.remapSelection();
    drawPanelSplitters(layout, impl.settings.panels);

    const CommandList commands = impl.listCommands(context);
    impl.boundKeyChords.clear();
    std::ranges::transform(commands, std::back_inserter(impl.boundKeyChords), &UiCommand::keyChord);
    const std::array picked{findCommandByKey(commands), impl.drawMenuBar(layout.menuBarRect, commands, context),
                            impl.palette.draw(commands, layout.viewport)};
    drawShortcutHelp(commands, layout.viewport, std::exchange(impl.opensShortcutHelp, false));
    impl.drawDialogs(layout.viewport, context);
    if (const auto* const command = std::ranges::find_if(picked, std::identity{}); command != picked.end())
        (*command)->run();

    if (subjectOnStage() != drawnSubject) impl.previewCamera = {};
    impl.saveSettingsIfChanged();
    impl.gui.finishFrame();
}

std::optional<Scenario> Overlay::takeOpenedScenario() { return impl_->scenarios.takeOpenedScenario(); }

std::optional<std::filesystem::path> Overlay::takeRequestedRoom() {
    return std::exchange(impl_->requestedRoom, std::nullopt);
}

const std::optional<std::filesystem::path>& Overlay::requestedFolder() const { return impl_->requestedFolder; }

} // namespace ledgehound
