
#include <ledgehound/overlay/gizmos/gizmos.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

struct LegendSwatch {
    std::string_view name;
    GizmoStroke stroke;
};

struct LegendRow {
    Gizmo gizmo;
    const char* name;
    std::string_view help;
    std::vector<LegendSwatch> swatches;
};

std::vector<LegendRow> buildLegendRows() {
    using namespace strokes;
    const auto state = [](std::string_view name, AiStateId id) { return LegendSwatch{name, {aiStateColor(id), 6}}; };
    return {
        {Gizmo::Senses,
         "Senses",
         "Where an enemy starts to fight, notices and gives up. The leash is around its home.",
         {{"chase", chaseRadius}, {"vision", visionRadius}, {"lose", loseTargetRadius}, {"leash", leashRadius}}},
        {Gizmo::Attacks,
         "Attacks",
         "An attack can start when the player's centre is in its circle.",
         {{"range", ineligibleAttackRange},
          {"eligible", eligibleAttackRange},
          {"runs", runningAttackRange},
          {"min", minRange}}},
        {Gizmo::SightRays,
         "Sight rays",
         "From the eye to the player, whenever an enemy looks.",
         {{"clear", sightClear}, {"blocked", sightBlocked}}},
        {Gizmo::Patrols, "Patrols", "The points that an enemy patrols between.", {{"route", patrol}}},
        {Gizmo::NavSurfaces,
         "Surfaces",
         "Where the middle of its feet can go.",
         {{"floor", strokes::floorSurface}, {"ladder", ladderSurface}, {"platform", movingPlatform}}},
        {Gizmo::Links,
         "Links",
         "Each arc was simulated with the real motor. Point at one to pick it out.",
         {{"jump", jumpLink},
          {"fall", fallLink},
          {"drop", dropLink},
          {"ladder", ladderLink},
          {"air jump", airJumpLink},
          {"wall", wallLink}}},
        {Gizmo::RidesTeleportsAndForbiddenAreas,
         "Fixtures",
         "Links that the room provides, and the areas that it keeps routes out of.",
         {{"ride", rideLink}, {"teleport", teleportLink}, {"forbidden", forbiddenArea}}},
        {Gizmo::Reachability,
         "Reach",
         "Where the inspected enemy can go and come back from, can only go, and cannot go.",
         {{"reachable", reachable}, {"one-way", reachableOneWay}, {"no way", unreachable}}},
        {Gizmo::HeroReach,
         "Hero reach",
         "Where the player can go and come back from, can only go, and cannot go, by its own movement.",
         {{"reachable", reachable}, {"one-way", reachableOneWay}, {"no way", unreachable}}},
        {Gizmo::Paths, "Paths", "The way that an enemy is going.", {{"current", path}, {"falls short", failedPath}}},
        {Gizmo::HitBoxes,
         "Boxes",
         "A hit lands when a hit box meets a hurt box.",
         {{"hurt", hurtBox}, {"winding up", windupHitBox}, {"hit", hitBox}}},
        {Gizmo::PhysicsShapes,
         "Box2D",
         "The rigid bodies: props and rigid shots.",
         {{"awake", awakeBody}, {"asleep", sleepingBody}, {"joints", rigidJoint}, {"contacts", rigidContact}}},
        {Gizmo::StateLabels,
         "States",
         "The state, and any running ability, above each head.",
         {state("rest", AiStateId::Idle), state("alert", AiStateId::Alert), state("pursue", AiStateId::Approach),
          state("attack", AiStateId::Attack)}},
    };
}

void drawLegendSwatch(const LegendSwatch& key) {
    const Vec2 start = fromImGui(ImGui::GetCursorScreenPos()) + Vec2{0, std::floor(em(0.5F)) + 0.5};
    const float width = em(1.3F);
    drawStrokedPolyline(*ImGui::GetWindowDrawList(), std::array{toImGui(start), toImGui(start + Vec2{width, 0})},
                        key.stroke);
    ImGui::Dummy({width, 0});
    ImGui::SameLine(0, em(0.4F));
    drawUiText(key.name, ui_colors::dim);
}

std::string formatNavMeshStats(const GizmoContext& context) {
    if (!context.selection.navMeshArchetype.valid()) return {};
    const std::string& id = context.simulation.content().data().enemy(context.selection.navMeshArchetype).id;
    const auto mesh = context.mesh();
    if (!mesh) return fmt::format("{} does not walk", id);
    return fmt::format("{}: {} surfaces, {} links", id, mesh->surfaces().size(), mesh->links().size());
}

} // namespace

void drawGizmoMenu(GizmoSet& shown, bool& showsAllEnemies, const GizmoContext& context) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2{0, 0});
    ImGui::Checkbox("For every enemy, not only the selected one", &showsAllEnemies);
    ImGui::Separator();
    for (const LegendRow& row : buildLegendRows()) {
        if (bool on = shown.has(row.gizmo); ImGui::Checkbox(row.name, &on)) shown.set(row.gizmo, on);
        drawLastWidgetTooltip(row.help);
        for (const LegendSwatch& swatch : row.swatches) {
            ImGui::SameLine(&swatch == row.swatches.data() ? em(8) : 0, em(0.8F));
            drawLegendSwatch(swatch);
        }
    }
    ImGui::PopStyleVar();
    ImGui::Separator();
    drawUiText(formatNavMeshStats(context), ui_colors::dim);
}

} // namespace ledgehound
