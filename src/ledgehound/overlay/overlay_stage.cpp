#include <ledgehound/overlay/overlay_impl.hpp>
#include <ledgehound/overlay/theme.hpp>

namespace ledgehound {
namespace {

void drawStageTitle(const Box& viewport, std::string_view title, Color color) {
    ImGui::SetNextWindowPos(toImGui({viewport.centre().x, viewport.min.y + em(0.5F)}), ImGuiCond_Always, {0.5F, 0});
    ImGui::Begin("Stage title", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoInputs |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PushTextWrapPos(static_cast<float>(0.7 * viewport.size().x));
    drawUiText(title, color);
    ImGui::PopTextWrapPos();
    ImGui::End();
}

} // namespace

void Overlay::Impl::handleStageClick(const State& state, Vec2 point) {
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Right)) bottomPanels.navigation.pinRouteGoal(std::nullopt);
    if (!ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return;
    if (settings.openTab() == BottomTab::RouteDiagnostics && pickEnemyAt(state, point) == nullptr)
        bottomPanels.navigation.pinRouteGoal(point);
    else
        selection.selectActorAt(state, point);
}

void Overlay::Impl::drawRunOnStage(const GizmoPainter& painter, const EditorContext& context, double blend) {
    const Simulation& simulation = context.session.simulation();
    const std::optional<BottomTab> tab = settings.openTab();
    selection.updateLastGroundedPosition(simulation);
    const GizmoContext gizmoContext{simulation, selection, blend, settings.gizmosForAllEnemies};
    // Other gizmos would hide the lab's maps.
    const GizmoSet shown = tab == BottomTab::Lab ? GizmoSet{Gizmo::StateLabels} : settings.gizmos;
    if (tab == BottomTab::Lab) bottomPanels.lab.drawInViewport(painter, gizmoContext);
    drawGizmos(shown, painter, gizmoContext, linkArcCache);
    if (shown.has(Gizmo::HeroReach))
        if (const auto& reach = heroReachQuery.update(simulation))
            drawReachability(painter, *reach->mesh, reach->surfaces);
    whatIfPreview.update(context.session);
    whatIfPreview.draw(painter, painter.viewport(), context.session);
    if (tab == BottomTab::RouteDiagnostics) bottomPanels.navigation.queryAndDrawRoute(painter, gizmoContext);
    if (breakpointHit && breakpointHit->second != simulation.state().tick) breakpointHit.reset();
    if (breakpointHit) drawStageTitle(painter.viewport(), "Break: " + breakpointHit->first, ui_colors::warning);
    if (!viewportTools.update(painter, context, shown, tab == BottomTab::Room || selection.isRoomSelected))
        if (const auto pointer = painter.mouseWorldPosition()) handleStageClick(simulation.state(), *pointer);
}

void Overlay::Impl::drawPreviewOnStage(const GizmoPainter& painter, const EditorContext& context, double blend) {
    const Simulation& simulation = preview->session().simulation();
    const bool isAttack = preview->subject() == StagePreview::Subject::Attack;
    const EditorSelection nothing;
    drawGizmos(isAttack ? GizmoSet{Gizmo::HitBoxes} : GizmoSet{Gizmo::HitBoxes, Gizmo::StateLabels}, painter,
               {simulation, nothing, blend, true}, linkArcCache);
    previewCamera.update(painter, simulation.atlas().terrain().size());
    if (preview->isRecordingInput())
        drawStageTitle(painter.viewport(), "Recording: you are the dummy", ui_colors::error);
    isAttack ? bottomPanels.attacks.drawOnStage(painter, context)
             : drawStageTitle(painter.viewport(), preview->title(), ui_colors::text);
}

} // namespace ledgehound
