#include <ledgehound/overlay/panels/attack_table.hpp>
#include <ledgehound/overlay/panels/bottom_panels.hpp>
#include <ledgehound/overlay/panels/lab/lab_panel.hpp>
#include <ledgehound/overlay/panels/stateless_panels.hpp>

namespace ledgehound {

BottomPanels::BottomPanels() : lab(std::make_unique<LabPanel>()) {}

BottomPanels::~BottomPanels() = default;

void BottomPanels::drawLabInViewport(const GizmoPainter& painter, const GizmoContext& context) const {
    lab->drawInViewport(painter, context);
}

bool BottomPanels::draw(const Box& whole, BottomTab& shown, EditorSession& session, EditorSelection& selection,
                        const SourceMap& origins) {
    const Box area = drawBottomTabs(whole, shown);
    const Simulation& simulation = session.simulation();
    const auto inPanel = [&](auto drawInside) {
        beginPanel(std::string{nameOf(shown)}.c_str(), area);
        drawInside();
        ImGui::End();
        return false;
    };
    if (shown != BottomTab::FrameProfiler) profiler.stopRecording();
    switch (shown) {
    case BottomTab::Inspector:
        transitionLog.update(session, selection.inspectedActor);
        drawInspector(area, simulation, transitionLog, selection);
        break;
    case BottomTab::RouteDiagnostics: return navigation.draw(area, session, {simulation, selection});
    case BottomTab::Attacks:
        return inPanel([&] {
            if (selection.navMeshArchetype.valid())
                drawAttackTable(simulation.content().data().enemy(selection.navMeshArchetype), origins);
        });
    case BottomTab::FrameProfiler: return inPanel([&] { profiler.draw(); });
    case BottomTab::Graph: return inPanel([&] { graph.draw(session, selection, breakpoints); });
    case BottomTab::Breakpoints: return inPanel([&] { breakpointPanel.draw(session, selection, breakpoints); });
    case BottomTab::Lab: return inPanel([&] { lab->draw(session, selection); });
    case BottomTab::Log: return inPanel([&] { log.draw(session, selection); });
    }
    return false;
}

} // namespace ledgehound
