#include <ledgehound/overlay/gizmos/gizmos.hpp>
#include <ledgehound/overlay/gui.hpp>
#include <ledgehound/overlay/layout.hpp>
#include <ledgehound/overlay/overlay.hpp>
#include <ledgehound/overlay/panels/panels.hpp>
#include <ledgehound/overlay/panels/tuning.hpp>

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

    /// Time that has gone backward is a new run.
    void follow(const State& state) {
        if (state.tick < observed) journal.clear();
        observed = state.tick;
    }
};

Overlay::Overlay(SDL_Window* window, SDL_Renderer* renderer) : parts_(std::make_unique<Parts>(window, renderer)) {}
Overlay::~Overlay() = default;

bool Overlay::handle(const SDL_Event& event) {
    // No text box has a use for F1, and it must always close the overlay.
    if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_F1) return false;
    return parts_->visible && parts_->gui.take(event);
}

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
}

void Overlay::draw(Bench& bench, const Camera& camera, const Debris& debris, double blend) {
    Parts& parts = *parts_;
    if (!parts.visible) {
        parts.tuning.settle(bench);
        return;
    }
    const Simulation& simulation = bench.simulation();
    parts.follow(simulation.state());
    if (!std::exchange(parts.everDrawn, true)) parts.focus.inspectNearest(simulation.state());

    const Layout layout{parts.gui.windowSize()};
    parts.gui.beginFrame(layout.scale);
    const Pen pen{camera, layout.stage};
    const std::optional<Vec2> pointer = pen.pointer();
    if (pointer && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) parts.focus.pick(simulation.state(), *pointer);

    // Edits come before the gizmos, which then show them in this frame; a reset comes after all that reads the run.
    parts.tuning.draw(layout.tuning, bench, parts.focus);
    const Subject subject{simulation, parts.focus, blend};
    drawGizmos(parts.gizmos, pen, subject, debris, parts.arcs);
    drawLegend(layout.legend, parts.gizmos, subject);
    drawInspector(layout.inspector, simulation, parts.journal, parts.focus);
    drawTransport(layout.transport, bench);
    Gui::endFrame();
}

} // namespace ledgehound
