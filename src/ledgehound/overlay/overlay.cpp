#include <ledgehound/io/preferences.hpp>
#include <ledgehound/overlay/arrangement.hpp>
#include <ledgehound/overlay/gizmos/ghosts.hpp>
#include <ledgehound/overlay/glyphs.hpp>
#include <ledgehound/overlay/gui.hpp>
#include <ledgehound/overlay/handling/handling.hpp>
#include <ledgehound/overlay/keeping/keeping.hpp>
#include <ledgehound/overlay/keeping/wording.hpp>
#include <ledgehound/overlay/overlay.hpp>
#include <ledgehound/overlay/panels/panels.hpp>
#include <ledgehound/overlay/panels/scenarios.hpp>
#include <ledgehound/overlay/panels/timeline.hpp>
#include <ledgehound/overlay/panels/tuning.hpp>
#include <ledgehound/overlay/shelf_panels.hpp>
#include <ledgehound/overlay/shortcuts.hpp>

#include <spdlog/spdlog.h>

#include <utility>

namespace ledgehound {
namespace {

/// Names also go straight into the labels of lists and menus.
void needGlyphsOf(const Content& content) {
    for (const EnemyDef& enemy : content.data().enemies) {
        needGlyphs(enemy.id);
        for (const AbilityDef& ability : enemy.abilities) needGlyphs(ability.id);
    }
    for (const TreeDef& tree : content.data().trees) {
        needGlyphs(tree.id);
        for (const TaskDef& task : tree.tasks) needGlyphs(task.name);
    }
    for (const Placement& actor : content.room().actors) needGlyphs(actor.name);
    for (const DoorDef& door : content.room().doors) needGlyphs(door.name);
}

} // namespace

struct Overlay::Parts {
    Parts(SDL_Window* window, SDL_Renderer* renderer, Keeping* keeps) : gui(window, renderer), keeping(keeps) {}

    Gui gui;
    Keeping* keeping;
    std::optional<Workplace> workplace;
    bool visible = false;
    /// In a room that has not been looked at yet, the nearest enemy is inspected.
    bool roomSeen = false;
    Focus focus;

    Arrangement arrangement;
    Arrangement remembered;
    std::optional<std::filesystem::path> arrangementFile;

    LinkArcs arcs;
    Ghosts ghosts;
    Handling handling;
    TuningPanel tuning;
    TimelinePanel timeline;
    ShelfPanels shelf;
    ScenarioMenu scenarios;
    /// The breakpoint that it is stopped at, and that tick.
    std::optional<std::pair<std::string, Tick>> stop;

    bool hasNotices() const { return keeping && keeping->hasNotices(); }
    bool keepingAsks() const { return keeping && keeping->dialogIsOpen(); }
    /// A drag, a menu or a scenario's dialog refers to the edits as they are, so they cannot be undone meanwhile.
    bool holdsEdits() const {
        return visible && !keepingAsks() &&
               (ImGui::IsMouseDown(ImGuiMouseButton_Left) || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup));
    }
    const Origins& origins() const {
        static const Origins none;
        const Keeper* const keeper = keeping ? keeping->keeper() : nullptr;
        return keeper ? keeper->data().origins() : none;
    }
    /// Call after anything that can undo, reload or seek.
    void refocus(Bench& bench) { focus.follow(bench.draft(), bench.simulation().content().data()); }

    void click(const State& state, Vec2 point) {
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Right)) shelf.navigation.pin(std::nullopt);
        if (!ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return;
        if (arrangement.shelf == Shelf::WhyNot && enemyAt(state, point) == nullptr)
            shelf.navigation.pin(point);
        else
            focus.pick(state, point);
    }

    void drawMenuBar(const Box& area, Bench& bench) {
        if (beginMenuBar(area)) {
            if (keeping) keeping->drawMenus();
            refocus(bench);
            if (workplace) scenarios.drawMenu(*workplace);
            if (ImGui::BeginMenu("View")) {
                if (ImGui::MenuItem("Default layout")) arrangement = {};
                ImGui::EndMenu();
            }
            ImGui::Separator();
            handling.drawTools(bench, focus);
            if (keeping) keeping->drawStatus();
            ImGui::EndMenuBar();
        }
        ImGui::End();
    }

    void drawStage(const Box& area, Bench& bench, const Camera& camera, const Debris& debris, double blend) {
        const Pen pen{camera, area};
        const Simulation& simulation = bench.simulation();
        focus.track(simulation);
        const Subject subject{simulation, focus, blend};
        // The lab's maps would be lost among the lines.
        const GizmoSet shown = arrangement.shelf == Shelf::Lab ? GizmoSet{Gizmo::States} : arrangement.gizmos;
        drawGizmos(shown, pen, subject, debris, arcs);
        ghosts.update(bench);
        ghosts.draw(pen, area, bench);
        if (arrangement.shelf == Shelf::WhyNot) shelf.navigation.probe(pen, subject);
        if (arrangement.shelf == Shelf::Lab) shelf.lab.drawOnStage(pen, subject);
        if (stop && stop->second != simulation.state().tick) stop.reset();
        if (const Vec2 top{camera.centre.x, camera.visible().max.y - camera.visible().size().y / 5}; stop)
            pen.label(top, "Break: " + stop->first, ink::warning);
        if (!handling.work(pen, bench, focus, shown))
            if (const auto pointer = pen.pointer()) click(simulation.state(), *pointer);
    }

    void keepArrangement() {
        if (!arrangementFile || arrangement == remembered || ImGui::IsAnyMouseDown()) return;
        remembered = arrangement;
        Diagnostics diagnostics;
        savePreferences(*arrangementFile, describe(remembered), diagnostics);
        logWarnings(diagnostics);
    }

    void drawHidden(Bench& bench) {
        tuning.settle(bench);
        shelf.timing.hide();
        if (!hasNotices()) return gui.release();
        gui.beginFrame(Layout{gui.windowSize()}.scale);
        keeping->drawNotices({{}, gui.windowSize()});
        gui.finishFrame();
    }
};

Overlay::Overlay(SDL_Window* window, SDL_Renderer* renderer, Keeping* keeping)
    : parts_(std::make_unique<Parts>(window, renderer, keeping)) {}
Overlay::~Overlay() = default;

bool Overlay::handle(const SDL_Event& event) {
    const SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
    if (parts_->keeping && !parts_->holdsEdits() && parts_->keeping->handle(event)) return true;
    // No text box has a use for F1, and it must always close the overlay.
    if (key == SDLK_F1) return false;
    if (!parts_->visible) return parts_->hasNotices() && parts_->gui.take(event);
    if (parts_->gui.take(event)) return true;
    if (key == SDLK_ESCAPE && event.key.repeat == 0) toggle();
    return key == SDLK_ESCAPE;
}

void Overlay::setWorkplace(Workplace workplace) {
    parts_->workplace = std::move(workplace);
    parts_->roomSeen = false;
}

void Overlay::rememberIn(std::filesystem::path file) {
    Diagnostics diagnostics;
    loadPreferences(file, describe(parts_->arrangement), diagnostics);
    logWarnings(diagnostics);
    parts_->remembered = parts_->arrangement;
    parts_->arrangementFile = std::move(file);
}

void Overlay::toggle() {
    parts_->visible = !parts_->visible;
    parts_->gui.release();
}

bool Overlay::visible() const { return parts_->visible; }

Box Overlay::stage(Vec2 windowSize) const {
    if (!parts_->visible) return {{}, windowSize};
    const Vec2 points = parts_->gui.windowSize();
    const Box area = Layout{points, parts_->arrangement.panes}.stage;
    const double density = windowSize.x / points.x;
    return {area.min * density, area.max * density};
}

Camera Overlay::steer(const Camera& followed) const {
    return parts_->visible ? parts_->handling.steer(followed) : followed;
}

void Overlay::observe(const Simulation& simulation, std::span<const Event> events) {
    const Enemy* const inspected = simulation.state().find(parts_->focus.actor);
    if (!parts_->visible || inspected == nullptr) return;
    for (const Event& event : events)
        if (const auto* const change = event.as<StateChanged>(); change && event.actor == inspected->id)
            spdlog::info("tick {}: {} {}: {} -> {} ({})", event.tick, simulation.defOf(*inspected).id,
                         event.actor.value, nameOf(change->from), nameOf(change->to), nameOf(change->reason));
}

void Overlay::stopAtBreakpoints(Bench& bench, std::span<const Event> events) {
    const auto hit = parts_->shelf.breakpoints.observe(bench.simulation(), events);
    if (!hit) return;
    const State& state = bench.simulation().state();
    bench.setPaused(true);
    if (!visible()) toggle();
    parts_->refocus(bench);
    if (const Enemy* const enemy = state.find(hit->actor)) parts_->focus.inspect(*enemy);
    parts_->stop = {hit->sentence, state.tick};
    spdlog::info("break at tick {}: {}", state.tick, hit->sentence);
}

void Overlay::draw(Bench& bench, const Camera& camera, const Debris& debris, double blend) {
    Parts& parts = *parts_;
    if (!parts.visible) return parts.drawHidden(bench);
    const ProfileScope scope{"overlay"};
    parts.refocus(bench);
    if (!std::exchange(parts.roomSeen, true)) parts.focus.inspectNearest(bench.simulation().state());
    needGlyphsOf(bench.latest());

    const Layout layout{parts.gui.windowSize(), parts.arrangement.panes};
    parts.gui.beginFrame(layout.scale);
    if (parts.keepingAsks()) blockShortcuts();
    // Edits come before the gizmos, which then show them in this frame. Seeks come last, as the game is already drawn.
    parts.tuning.draw(layout.tuning, bench, parts.focus, parts.keeping);
    parts.refocus(bench);
    parts.drawStage(layout.stage, bench, camera, debris, blend);
    parts.refocus(bench);
    drawLegend(layout.legend, parts.arrangement.gizmos, {bench.simulation(), parts.focus});
    if (parts.shelf.draw(layout.inspector, parts.arrangement.shelf, bench, parts.focus, parts.origins()))
        parts.tuning.adopt(bench);
    parts.timeline.draw(layout.timeline, bench, parts.focus, parts.ghosts.would());
    if (parts.timeline.takeSaveRequest()) parts.scenarios.requestSave();
    drawTransport(layout.transport, bench, parts.focus);
    parts.drawMenuBar(layout.menu, bench);
    drawSplitters(layout, parts.arrangement.panes);
    if (parts.workplace) parts.scenarios.drawDialogs(layout.stage, bench, *parts.workplace);
    if (parts.keeping) parts.keeping->drawNotices(layout.stage);
    parts.keepArrangement();
    parts.gui.finishFrame();
}

std::optional<Scenario> Overlay::takeScenario() { return parts_->scenarios.takeOpened(); }

} // namespace ledgehound
