#include <ledgehound/overlay/gizmos/gizmos.hpp>
#include <ledgehound/overlay/gui.hpp>
#include <ledgehound/overlay/layout.hpp>
#include <ledgehound/overlay/overlay.hpp>
#include <ledgehound/overlay/panels/navigation.hpp>
#include <ledgehound/overlay/panels/panels.hpp>
#include <ledgehound/overlay/panels/pattern.hpp>
#include <ledgehound/overlay/panels/shelf.hpp>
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
    /// The tick that had been reached when events were last observed.
    Tick observed = 0;
    GizmoSet gizmos = defaultGizmos;
    LinkArcs arcs;
    TuningPanel tuning;
    Shelf shelf = Shelf::Inspector;
    NavigationPanel navigation;
    TimingPanel timing;
    Origins origins;

    void click(const State& state, Vec2 point) {
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Right)) navigation.pin(std::nullopt);
        if (!ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return;
        if (shelf == Shelf::WhyNot && enemyAt(state, point) == nullptr)
            navigation.pin(point);
        else
            focus.pick(state, point);
    }

    void drawShelf(const Box& whole, Bench& bench, const Subject& subject) {
        const Box area = drawShelfTabs(whole, shelf);
        if (shelf != Shelf::Timing) timing.hide();
        switch (shelf) {
        case Shelf::Inspector: return drawInspector(area, bench.simulation(), journal, focus);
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

    /// Time that has gone backward is a new run.
    void follow(const State& state) {
        if (state.tick < observed) journal.clear();
        observed = state.tick;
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
    const Box area = Layout{points}.stage;
    const double density = windowSize.x / points.x;
    return {area.min * density, area.max * density};
}

void Overlay::observe(const Simulation& simulation, std::span<const Event> events) {
    parts_->follow(simulation.state());
    parts_->journal.record(simulation.state(), events);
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
    parts.follow(simulation.state());
    if (!std::exchange(parts.everDrawn, true)) parts.focus.inspectNearest(simulation.state());

    const Layout layout{parts.gui.windowSize()};
    parts.gui.beginFrame(layout.scale);
    const Pen pen{camera, layout.stage};
    if (const auto pointer = pen.pointer()) parts.click(simulation.state(), *pointer);

    // Edits come before the gizmos, which then show them in this frame; a reset comes after all that reads the run.
    parts.tuning.draw(layout.tuning, bench, parts.focus);
    parts.focus.track(simulation);
    const Subject subject{simulation, parts.focus, blend};
    drawGizmos(parts.gizmos, pen, subject, debris, parts.arcs);
    if (parts.shelf == Shelf::WhyNot) parts.navigation.probe(pen, subject);
    drawLegend(layout.legend, parts.gizmos, subject);
    parts.drawShelf(layout.inspector, bench, subject);
    drawTransport(layout.transport, bench);
    Gui::endFrame();
}

} // namespace ledgehound
