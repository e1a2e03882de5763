#include <ledgehound/overlay/arrangement.hpp>
#include <ledgehound/overlay/gizmos/ghosts.hpp>
#include <ledgehound/overlay/glyphs.hpp>
#include <ledgehound/overlay/gui.hpp>
#include <ledgehound/overlay/layout.hpp>
#include <ledgehound/overlay/overlay.hpp>
#include <ledgehound/overlay/panels/navigation.hpp>
#include <ledgehound/overlay/panels/panels.hpp>
#include <ledgehound/overlay/panels/pattern.hpp>
#include <ledgehound/overlay/panels/shelf.hpp>
#include <ledgehound/overlay/panels/timeline.hpp>
#include <ledgehound/overlay/panels/timing.hpp>
#include <ledgehound/overlay/panels/tuning.hpp>

#include <spdlog/spdlog.h>

#include <utility>

namespace ledgehound {

struct Overlay::Parts {
    Parts(SDL_Window* window, SDL_Renderer* renderer) : gui(window, renderer) {}

    Gui gui;
    bool visible = false;
    bool everDrawn = false;
    Focus focus;
    Journal journal;
    Arrangement arrangement;
    Ghosts ghosts;
    TimelinePanel timeline;
    LinkArcs arcs;
    TuningPanel tuning;
    NavigationPanel navigation;
    TimingPanel timing;
    Origins origins;

    void click(const State& state, Vec2 point) {
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Right)) navigation.pin(std::nullopt);
        if (!ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return;
        if (arrangement.shelf == Shelf::WhyNot && enemyAt(state, point) == nullptr)
            navigation.pin(point);
        else
            focus.pick(state, point);
    }

    void drawShelf(const Box& whole, Bench& bench, const Subject& subject) {
        Shelf& shelf = arrangement.shelf;
        const Box area = drawShelfTabs(whole, shelf);
        if (shelf != Shelf::Timing) timing.hide();
        switch (shelf) {
        case Shelf::Inspector:
            journal.recall(bench.history(), focus.actor);
            return drawInspector(area, bench.simulation(), journal, focus);
        case Shelf::WhyNot:
            if (navigation.draw(area, bench, subject)) tuning.adopt(bench);
            return;
        case Shelf::Attacks:
            beginPanel("Attacks", area);
            if (focus.kind.valid()) drawPattern(bench.simulation().content().data().enemy(focus.kind), origins);
            return ImGui::End();
        case Shelf::Timing:
            beginPanel("Timing", area);
            timing.draw();
            return ImGui::End();
        }
    }

    void drawMenuBar(const Box& area) {
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                            ImVec2{em(0.4F), std::max(0.0F, (static_cast<float>(area.size().y) - em(1)) / 2)});
        beginPanel("Menus", area, ImGuiWindowFlags_MenuBar | ImGuiWindowFlags_NoScrollbar);
        const bool open = ImGui::BeginMenuBar();
        ImGui::PopStyleVar();
        if (open) {
            if (ImGui::BeginMenu("View")) {
                if (ImGui::MenuItem("Default layout")) arrangement = {};
                ImGui::EndMenu();
            }
            ImGui::EndMenuBar();
        }
        ImGui::End();
    }
};

Overlay::Overlay(SDL_Window* window, SDL_Renderer* renderer) : parts_(std::make_unique<Parts>(window, renderer)) {}
Overlay::~Overlay() = default;

bool Overlay::handle(const SDL_Event& event) {
    const SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
    // No text box has a use for F1, and it must always close the overlay.
    if (!parts_->visible || key == SDLK_F1) return false;
    if (parts_->gui.take(event)) return true;
    // Escape backs out by one step, so that one press too many does not quit and lose the edits.
    if (key == SDLK_ESCAPE && event.key.repeat == 0) toggle();
    return key == SDLK_ESCAPE;
}

void Overlay::setOrigins(Origins origins) { parts_->origins = std::move(origins); }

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

void Overlay::observe(const Simulation& simulation, std::span<const Event> events) {
    const Enemy* const inspected = simulation.state().find(parts_->focus.actor);
    if (!parts_->visible || inspected == nullptr) return;
    for (const Event& event : events)
        if (const auto* const change = event.as<StateChanged>(); change && event.actor == inspected->id)
            spdlog::info("tick {}: {} {}: {} -> {} ({})", event.tick, simulation.defOf(*inspected).id,
                         event.actor.value, nameOf(change->from), nameOf(change->to), nameOf(change->reason));
}

void Overlay::draw(Bench& bench, const Camera& camera, const Debris& debris, double blend) {
    Parts& parts = *parts_;
    if (!parts.visible) {
        parts.tuning.settle(bench);
        parts.timing.hide();
        return;
    }
    const ProfileScope scope{"overlay"};
    const Simulation& simulation = bench.simulation();
    if (!std::exchange(parts.everDrawn, true)) parts.focus.inspectNearest(simulation.state());

    const Layout layout{parts.gui.windowSize(), parts.arrangement.panes};
    parts.gui.beginFrame(layout.scale);
    const Pen pen{camera, layout.stage};
    if (const auto pointer = pen.pointer()) parts.click(simulation.state(), *pointer);

    // Edits come before the gizmos, which then show them in this frame; a reset comes after all that reads the run.
    parts.tuning.draw(layout.tuning, bench, parts.focus);
    parts.focus.track(simulation);
    const Subject subject{simulation, parts.focus, blend};
    drawGizmos(parts.arrangement.gizmos, pen, subject, debris, parts.arcs);
    parts.ghosts.update(bench);
    parts.ghosts.draw(pen, layout.stage, bench);
    if (parts.arrangement.shelf == Shelf::WhyNot) parts.navigation.probe(pen, subject);
    drawLegend(layout.legend, parts.arrangement.gizmos, subject);
    parts.drawShelf(layout.inspector, bench, subject);
    parts.timeline.draw(layout.timeline, bench, parts.focus, parts.ghosts.would());
    drawTransport(layout.transport, bench, &parts.focus);
    parts.drawMenuBar(layout.menu);
    drawSplitters(layout, parts.arrangement.panes);
    Gui::endFrame();
}

} // namespace ledgehound
