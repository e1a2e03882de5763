#include <ledgehound/overlay/panels/bottom_panels.hpp>
#include <ledgehound/overlay/panels/stateless_panels.hpp>
#include <ledgehound/overlay/theme.hpp>

namespace ledgehound {

bool BottomPanels::draw(const Box& area, BottomTab tab, const EditorContext& context, ToolChoice& toolChoice) {
    EditorSession& session = context.session;
    EditorSelection& selection = context.selection;
    const auto inPanel = [&](auto drawInside) {
        beginPanel(std::string{nameOf(tab)}.c_str(), area);
        drawInside();
        ImGui::End();
        return false;
    };
    switch (tab) {
    case BottomTab::Inspector:
        transitionLog.update(session, selection.inspectedActor);
        drawInspector(area, session.simulation(), transitionLog, selection);
        break;
    case BottomTab::Attacks: return inPanel([&] { attacks.draw(context); });
    case BottomTab::Tree: return inPanel([&] { tree.draw(context); });
    case BottomTab::Room: return inPanel([&] { room.draw(context, toolChoice); });
    case BottomTab::Lab: return inPanel([&] { lab.draw(context); });
    case BottomTab::RouteDiagnostics: return navigation.draw(area, session, {session.simulation(), selection});
    case BottomTab::Graph: return inPanel([&] { graph.draw(session, selection, breakpoints); });
    case BottomTab::Breakpoints: return inPanel([&] { breakpointPanel.draw(session, selection, breakpoints); });
    case BottomTab::Log: return inPanel([&] { log.draw(session, selection); });
    case BottomTab::FrameProfiler: return inPanel([&] { profiler.draw(); });
    }
    return false;
}

} // namespace ledgehound
