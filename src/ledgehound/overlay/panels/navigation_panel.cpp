#include <ledgehound/overlay/panels/navigation_panel.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

bool canAskForRoutes(const GizmoContext& context) {
    const ArchetypeId kind = context.selection.navMeshArchetype;
    return kind.valid() && !context.simulation.content().kind(kind).isStationary();
}

void drawDoorToggles(EditorSession& session) {
    const Simulation& simulation = session.simulation();
    // A copy, because a command may replace the simulation's content.
    const Content content = simulation.content();
    const RoomDef& room = content.room();
    drawUiText("Doors", ui_colors::accent);
    ImGui::SameLine();
    drawUiText(room.doors.empty() ? "none here" : "ticked is open", ui_colors::dim);
    for (std::size_t index = 0; index < room.doors.size(); ++index) {
        const DoorId door = DoorId::at(index);
        bool open = !simulation.state().closedDoors.has(door);
        ImGui::PushID(door.value);
        if (ImGui::Checkbox("##open", &open)) session.apply(SetDoorOpen{door, open});
        ImGui::PopID();
        ImGui::SameLine();
        drawUiText(doorName(room, door));
    }
}

} // namespace

void NavigationPanel::queryAndDrawRoute(const GizmoPainter& painter, const GizmoContext& context) {
    if (const auto point = pinnedGoal_ ? pinnedGoal_ : painter.mouseWorldPosition())
        lastRouteGoal_ = liftOutOfGround(*point, context.simulation.atlas().terrain());
    const auto mesh = context.mesh();
    hasRouteQuery_ = canAskForRoutes(context) && lastRouteGoal_ && context.selection.lastGroundedPosition;
    if (!hasRouteQuery_) return;
    reachabilityQuery_.update(context.simulation, context.selection.navMeshArchetype,
                              *context.selection.lastGroundedPosition, *lastRouteGoal_);

    const auto& route = reachabilityQuery_.route();
    const auto& diagnosis = reachabilityQuery_.diagnosis();
    const Color color = route ? ui_colors::good : diagnosis ? ui_colors::error : ui_colors::dim;
    if (route) painter.path(route->feetPath, {ui_colors::good, 3});
    if (const auto floor = mesh ? mesh->surfaceMap().floorBelow(*lastRouteGoal_) : std::nullopt) {
        painter.line(*lastRouteGoal_, floor->at, {color, 1.5F, 3});
        painter.dot(floor->at, color, 5);
    }
    painter.circle(*lastRouteGoal_, 0.15, {color, 2, 0, pinnedGoal_ ? 1.0 : 0.0});
    painter.label(*lastRouteGoal_ + Vec2{0, 0.3},
                  route       ? fmt::format("{:.1f} s", route->seconds)
                  : diagnosis ? describeDiagnosis(*diagnosis, context.simulation.content().room())
                              : "no route",
                  color);
}

bool NavigationPanel::drawQueryResult(EditorSession& session, const GizmoContext& context) {
    if (!canAskForRoutes(context) || !hasRouteQuery_) {
        drawUiTextWrapped(canAskForRoutes(context) ? "Point at a spot in the room." : "Click an enemy that moves.",
                          ui_colors::dim);
        return false;
    }
    const Content& content = context.simulation.content();
    const EnemyDef& enemy = content.data().enemy(context.selection.navMeshArchetype);
    if (const auto& route = reachabilityQuery_.route()) {
        drawUiTextWrapped(fmt::format("{} gets there in {:.1f} s", enemy.id, route->seconds), ui_colors::good);
        drawUiTextWrapped(fmt::to_string(fmt::join(route->stepNames, " → ")), ui_colors::dim);
        return false;
    }
    drawUiTextWrapped(fmt::format("{} cannot get there", enemy.id), ui_colors::error);
    const auto& diagnosis = reachabilityQuery_.diagnosis();
    drawUiTextWrapped(diagnosis ? describeDiagnosis(*diagnosis, content.room()) : "Looking for the cause...");
    if (!diagnosis || !reachabilityQuery_.canApplyFix()) return false;
    for (const std::string& setting : formatFixesAsSetOptions(diagnosis->changes, enemy))
        drawUiTextWrapped("--set " + setting, ui_colors::dim);
    for (const RouteFix& alternative : diagnosis->alternatives)
        drawUiTextWrapped("or --set " + formatFixesAsSetOptions({&alternative, 1}, enemy).front(), ui_colors::dim);
    if (!ImGui::Button("Apply", {em(5), 0})) return false;
    reachabilityQuery_.applyFix(session);
    return true;
}

bool NavigationPanel::draw(const Box& area, EditorSession& session, const GizmoContext& context) {
    beginPanel("Navigation", area);
    ImGui::BeginChild("answer", {-em(11), 0});
    drawUiText("Why not?", ui_colors::accent);
    ImGui::SameLine();
    drawUiText(pinnedGoal_ ? "Pinned. Right-click to follow the mouse again." : "Click a spot to pin it.",
               ui_colors::dim);
    ImGui::Separator();
    const bool edited = drawQueryResult(session, context);
    ImGui::EndChild();
    ImGui::SameLine(0, em(1));
    ImGui::BeginChild("doors");
    drawDoorToggles(session);
    ImGui::EndChild();
    ImGui::End();
    return edited;
}

} // namespace ledgehound
