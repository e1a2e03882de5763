#include <ledgehound/overlay/panels/panels.hpp>
#include <ledgehound/overlay/panels/pattern.hpp>
#include <ledgehound/overlay/shelf_panels.hpp>

namespace ledgehound {

bool ShelfPanels::draw(const Box& whole, Shelf& shown, Bench& bench, Focus& focus, const Origins& origins) {
    const Box area = drawShelfTabs(whole, shown);
    const Simulation& simulation = bench.simulation();
    const auto inPanel = [&](auto drawInside) {
        beginPanel(std::string{nameOf(shown)}.c_str(), area);
        drawInside();
        ImGui::End();
        return false;
    };
    if (shown != Shelf::Timing) timing.hide();
    switch (shown) {
    case Shelf::Inspector:
        journal.follow(bench, focus.actor);
        drawInspector(area, simulation, journal, focus);
        break;
    case Shelf::WhyNot: return navigation.draw(area, bench, {simulation, focus});
    case Shelf::Attacks:
        return inPanel([&] {
            if (focus.kind.valid()) drawPattern(simulation.content().data().enemy(focus.kind), origins);
        });
    case Shelf::Timing: return inPanel([&] { timing.draw(); });
    case Shelf::Graph: return inPanel([&] { graph.draw(bench, focus, breakpoints); });
    case Shelf::Breakpoints: return inPanel([&] { breaks.draw(bench, focus, breakpoints); });
    case Shelf::Lab: return inPanel([&] { lab.draw(bench, focus); });
    case Shelf::Log: return inPanel([&] { log.draw(bench, focus); });
    }
    return false;
}

} // namespace ledgehound
